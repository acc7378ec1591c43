#include "model/check/Validators.h"

#include <fmt/core.h>

namespace tarn {
namespace {

/// What is wrong with a set of flags, and the flags put right.
struct Complaint {
    std::string message;
    std::string fixLabel;
    Flags mended;
};

using Rule = std::optional<Complaint> (*)(const Flags&);

std::optional<Complaint> hasUnknownFlag(const Flags& flags) {
    if (flags.unknown.empty()) {
        return std::nullopt;
    }
    std::string names;
    for (const std::string& name : flags.unknown) {
        names += fmt::format("{}\"{}\"", names.empty() ? "" : ", ", name);
    }
    const bool several = flags.unknown.size() > 1;
    return Complaint{fmt::format("unknown flag{} {}", several ? "s" : "", names),
                     several ? "Remove the flags" : "Remove the flag",
                     {flags.known, {}}};
}

std::optional<Complaint> isReflectiveAndTransparent(const Flags& flags) {
    if (!flags.has(Flag::Reflective) || !flags.has(Flag::Transparent)) {
        return std::nullopt;
    }
    return Complaint{"a reflective entity cannot be transparent too; reflective wins", "Untick transparent",
                     flags.with(Flag::Transparent, false)};
}

template <Rule Broken>
void checkObject(const Scene& /*scene*/, const SceneObject& object, Problems& problems) {
    const Entity* entity = object.source->entity();
    if (const auto complaint = entity && entity->flags ? Broken(*entity->flags) : std::nullopt) {
        const auto mend = [id = object.source->id, mended = complaint->mended](const Map& map, const Assets&) {
            return changeObjects(map, {id},
                                 [&](Object& changed) { std::get<Entity>(changed.content).flags = mended; });
        };
        problems.push_back({.message = complaint->message, .fix = Fix{complaint->fixLabel, mend}});
    }
}

template <Rule Broken>
void checkDefinition(const Scene& /*scene*/, const Path& path, const Definition& definition,
                     Problems& problems) {
    if (const auto complaint = Broken(definition.tree.flags)) {
        const auto mend = [path, mended = complaint->mended](const Map&, const Assets& assets) {
            return changeDefinition(assets, path, [&](Definition& changed) { changed.tree.flags = mended; });
        };
        problems.push_back({Severity::Warning, complaint->message, definition.tree.source.line,
                            Fix{complaint->fixLabel, mend}});
    }
}

} // namespace

const Validator unknownFlags{checkObject<hasUnknownFlag>, checkDefinition<hasUnknownFlag>};
const Validator reflectiveAndTransparent{checkObject<isReflectiveAndTransparent>,
                                         checkDefinition<isReflectiveAndTransparent>};

} // namespace tarn
