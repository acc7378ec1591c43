#include "app/panels/ObjectQuery.h"

#include "io/QtText.h"

namespace tarn {
namespace {

bool holdsWord(std::string_view text, const QString& word) {
    return word.isEmpty() || (!text.empty() && toQt(text).contains(word, Qt::CaseInsensitive));
}

bool hasFlag(const Flags& flags, const QString& word) {
    return std::ranges::any_of(flagTable(),
                               [&](const FlagInfo& info) {
                                   return flags.has(info.flag) &&
                                          toQt(info.name).startsWith(word, Qt::CaseInsensitive);
                               }) ||
           std::ranges::any_of(flags.unknown, [&](const std::string& name) { return holdsWord(name, word); });
}

/// Or any of their members.
template <class Test>
bool anyProperty(std::span<const Property> properties, const Test& isWanted) {
    return std::ranges::any_of(properties, [&](const Property& property) {
        return isWanted(property) || anyProperty(property.members, isWanted);
    });
}

} // namespace

ObjectQuery::ObjectQuery(const QString& text, const Assets& assets) : assets_(assets) {
    using enum Term::Kind;
    for (const QString& word : text.simplified().split(' ', Qt::SkipEmptyParts)) {
        const Term::Kind kind = word.startsWith("def:")    ? Definition
                                : word.startsWith("flag:") ? Flag
                                : word.contains('=')       ? Property
                                                           : Any;
        terms_.push_back({kind,
                          kind == Any        ? word
                          : kind == Property ? word.section('=', 0, 0)
                                             : word.section(':', 1),
                          word.section('=', 1)});
    }
}

const ObjectQuery::Shared& ObjectQuery::sharedBy(const Entity& entity) const {
    const auto [entry, isNew] = definitions_.try_emplace(entity.def);
    if (isNew) {
        entry->second = {assets_.findDefinition(entity.def), toQt(entity.def.stem())};
    }
    return entry->second;
}

bool ObjectQuery::matches(const Object& object) const {
    return std::ranges::all_of(terms_, [&](const Term& term) { return matches(term, object); });
}

bool ObjectQuery::matches(const Term& term, const Object& object) const {
    const Entity* entity = object.entity();
    const Shared* shared = entity ? &sharedBy(*entity) : nullptr;
    const tarn::Definition* definition = shared ? shared->definition.get() : nullptr;
    const auto byDefinition = [&] { return shared && shared->name.contains(term.word, Qt::CaseInsensitive); };
    const auto byFlag = [&] {
        return entity && (entity->flags ? hasFlag(*entity->flags, term.word)
                                        : definition && hasFlag(definition->tree.flags, term.word));
    };
    const auto byProperty = [&](const auto& isWanted) {
        const auto isInherited = [&](const Property& property) {
            return std::ranges::count(object.properties, property.name, &Property::name) == 0;
        };
        return anyProperty(object.properties, isWanted) ||
               (definition && std::ranges::any_of(definition->properties, [&](const Property& property) {
                    return isInherited(property) && anyProperty({&property, 1}, isWanted);
                }));
    };
    switch (term.kind) {
    case Term::Kind::Definition:
        return byDefinition();
    case Term::Kind::Flag:
        return byFlag();
    case Term::Kind::Property:
        return byProperty([&](const Property& property) {
            return holdsWord(property.name, term.word) && holdsWord(property.value, term.value);
        });
    case Term::Kind::Any:
        break;
    }
    return byDefinition() || holdsWord(entity ? object.name : displayName(object), term.word) ||
           holdsWord(object.className, term.word) || QAnyStringView(object.id) == term.word || byFlag() ||
           byProperty([&](const Property& property) {
               return holdsWord(property.name, term.word) || holdsWord(property.value, term.word);
           });
}

} // namespace tarn
