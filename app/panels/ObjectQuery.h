#pragma once

#include "model/Assets.h"
#include "model/Map.h"

#include <QStringList>

namespace tarn {

/// What is typed in the outline's search. An object must match every word, by its name, its class, its
/// definition, a flag in force or a property. `def:oak` and `flag:unlit` look at only those, and `team=red` at
/// a property and its value.
class ObjectQuery {
public:
    ObjectQuery(const QString& text, const Assets& assets);

    bool isEmpty() const { return terms_.empty(); }
    bool matches(const Object& object) const;

private:
    struct Term {
        enum class Kind { Any, Definition, Flag, Property } kind;
        QString word;
        QString value;
    };
    /// What all instances of one definition have in common.
    struct Shared {
        DefinitionPtr definition;
        QString name;
    };

    bool matches(const Term& term, const Object& object) const;
    const Shared& sharedBy(const Entity& entity) const;

    const Assets& assets_;
    std::vector<Term> terms_;
    mutable std::unordered_map<Path, Shared> definitions_;
};

} // namespace tarn
