#include "model/PropertyRules.h"

#include "model/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

namespace tarn {
namespace {

PropertyPath belowFirst(const PropertyPath& path) {
    return {path.begin() + 1, path.end()};
}

const Properties& membersOf(const Properties& properties, const std::string& name) {
    static const Properties none;
    const Property* found = findProperty(properties, {name});
    return found ? found->members : none;
}

bool holdsNumber(const Property& property) {
    return property.type == PropertyType::Int || property.type == PropertyType::Float;
}

std::string withinRange(const Property& property) {
    const std::string& text = property.value;
    double number = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc()) {
        return text;
    }
    // The ends are floats, so 0.1 must be compared as one.
    const bool isLow = property.min && static_cast<float>(number) < *property.min;
    const bool isHigh = property.max && static_cast<float>(number) > *property.max;
    if (!isLow && !isHigh) {
        return text;
    }
    return property.type == PropertyType::Float
               ? fmt::format("{}", isLow ? *property.min : *property.max)
               : std::to_string(std::llround(isLow ? std::ceil(*property.min) : std::floor(*property.max)));
}

} // namespace

std::vector<std::pair<PropertyPath, const Property*>> flattenedProperties(const Properties& properties) {
    std::vector<std::pair<PropertyPath, const Property*>> result;
    for (const Property& property : properties) {
        result.emplace_back(PropertyPath{property.name}, &property);
        for (auto& [path, member] : flattenedProperties(property.members)) {
            path.insert(path.begin(), property.name);
            result.emplace_back(std::move(path), member);
        }
    }
    return result;
}

const Property* findProperty(const Properties& properties, const PropertyPath& path) {
    const auto found = std::ranges::find(properties, path.front(), &Property::name);
    if (found == properties.end()) {
        return nullptr;
    }
    return path.size() == 1 ? &*found : findProperty(found->members, belowFirst(path));
}

Property* findProperty(Properties& properties, const PropertyPath& path) {
    return const_cast<Property*>(findProperty(std::as_const(properties), path));
}

std::string dottedName(const PropertyPath& path) {
    return fmt::format("{}", fmt::join(path, "."));
}

Properties propertiesInForce(const Properties& inherited, const Properties& own) {
    Properties result = inherited;
    for (const Property& property : own) {
        Property* base = findProperty(result, {property.name});
        if (!base) {
            result.push_back(property);
        } else if ((base->type == PropertyType::Class) != (property.type == PropertyType::Class)) {
            *base = property;
        } else {
            base->value = property.value;
            base->members = propertiesInForce(base->members, property.members);
            base->source = property.source;
        }
    }
    return result;
}

Property& ownProperty(Properties& own, const PropertyPath& path, const Properties& model,
                      const Properties& inherited) {
    const Property& like = *findProperty(model, {path.front()});
    Property* property = findProperty(own, {like.name});
    if (!property) {
        property = &own.emplace_back(Property{.name = like.name, .typeName = like.typeName});
        if (!findProperty(inherited, {like.name})) {
            std::tie(property->choices, property->min, property->max) =
                std::tie(like.choices, like.min, like.max);
        }
    }
    if (std::exchange(property->type, like.type) != like.type) {
        property->value.clear();
    }
    return path.size() == 1 ? *property
                            : ownProperty(property->members, belowFirst(path), like.members,
                                          membersOf(inherited, like.name));
}

void removeProperty(Properties& own, const PropertyPath& path, const Properties& inherited) {
    const auto found = std::ranges::find(own, path.front(), &Property::name);
    if (found == own.end()) {
        return;
    }
    if (path.size() > 1) {
        removeProperty(found->members, belowFirst(path), membersOf(inherited, path.front()));
    }
    if (path.size() == 1 || (found->members.empty() && findProperty(inherited, {path.front()}))) {
        own.erase(found);
    }
}

std::vector<std::string> choicesOf(const Property& property) {
    std::vector<std::string> choices;
    const std::string_view all = property.choices;
    for (size_t start = 0; property.type == PropertyType::Enum && start < all.size();) {
        const size_t end = std::min(all.find('|', start), all.size());
        if (const std::string_view choice = trimmed(all.substr(start, end - start)); !choice.empty()) {
            choices.emplace_back(choice);
        }
        start = end + 1;
    }
    return choices;
}

std::string allowedValue(const Property& property) {
    if (holdsNumber(property)) {
        return withinRange(property);
    }
    const std::vector<std::string> choices = choicesOf(property);
    if (choices.empty() || std::ranges::count(choices, property.value) > 0) {
        return property.value;
    }
    const auto alike = std::ranges::find(choices, lowerAscii(trimmed(property.value)), lowerAscii);
    return alike != choices.end() ? *alike : choices.front();
}

std::string rangeText(const Property& property) {
    return !holdsNumber(property)         ? ""
           : property.min && property.max ? fmt::format("{} to {}", *property.min, *property.max)
           : property.min                 ? fmt::format("at least {}", *property.min)
           : property.max                 ? fmt::format("at most {}", *property.max)
                                          : "";
}

} // namespace tarn
