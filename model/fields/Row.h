#pragma once

#include "model/Fields.h"

namespace tarn {

// What the tables of attributes are written with.

template <class T>
struct Unwrapped {
    using Type = T;
};

template <class T>
struct Unwrapped<std::optional<T>> {
    using Type = T;
};

template <class Pointer>
struct MemberOf;

template <class O, class T>
struct MemberOf<T O::*> {
    using Owner = O;
    using Type = T;
};

template <class T>
Value toValue(const T& member) {
    if constexpr (std::is_enum_v<T>) {
        return static_cast<int>(member);
    } else if constexpr (std::is_same_v<T, typename Unwrapped<T>::Type>) {
        return member;
    } else {
        return member ? Value(*member) : Value();
    }
}

template <class T>
T fromValue(const Value& value) {
    if constexpr (std::is_enum_v<T>) {
        return static_cast<T>(std::get<int>(value));
    } else {
        return std::holds_alternative<std::monostate>(value) ? T{}
                                                             : T(std::get<typename Unwrapped<T>::Type>(value));
    }
}

template <class T>
FieldType typeOf() {
    // FieldType lists Value's alternatives in order, after monostate.
    return std::is_enum_v<T> ? FieldType::Choice : static_cast<FieldType>(toValue(T{}).index() - 1);
}

template <auto Member, class Owner = typename MemberOf<decltype(Member)>::Owner>
Field<Owner> row(FieldInfo info, bool (*isOffered)(const Owner&) = [](const Owner&) { return true; }) {
    using Type = typename MemberOf<decltype(Member)>::Type;
    info.type = typeOf<typename Unwrapped<Type>::Type>();
    static const Owner defaults{};
    info.defaultValue = toValue(defaults.*Member);
    return {std::move(info), [](const Owner& owner) { return toValue(owner.*Member); },
            [](Owner& owner, const Value& value) { owner.*Member = fromValue<Type>(value); }, isOffered};
}

template <class Owner>
bool never(const Owner& /*owner*/) {
    return false;
}

inline FieldInfo opaque(std::string_view name, std::string_view label, std::string_view tooltip) {
    return {.name = name, .label = label, .tooltip = tooltip, .usesAlpha = false};
}

inline FieldInfo classField() {
    return {"class", "Class", "What kind of thing it is to the game."};
}

inline FieldInfo colorKeyField() {
    return opaque("color-key", "Colour key", "Pixels of this colour are clear.");
}

inline FieldInfo rectField() {
    return {.name = "rect",
            .label = "Rect",
            .tooltip = "The part of the image to show, in pixels. Blank shows all of it.",
            .min = 0,
            .max = limits::imageSide,
            .step = 1,
            .axes = "XYWH"};
}

inline FieldInfo durationField() {
    return {.name = "ms",
            .label = "Milliseconds",
            .tooltip = "How long the frame shows.",
            .min = 0,
            .max = 16'000'000,
            .step = 10};
}

inline FieldInfo textureSizeField(std::string_view tooltip) {
    return {.name = "texture-size",
            .label = "Texture size",
            .tooltip = tooltip,
            .min = 0,
            .step = 0.25F,
            .axes = "WH"};
}

inline FieldInfo textureOffsetField() {
    return {.name = "texture-offset",
            .label = "Texture offset",
            .tooltip = "Metres to the right and down.",
            .step = 0.05F};
}

inline FieldInfo textureRotationField() {
    return {.name = "texture-rotation", .label = "Texture angle", .tooltip = "Degrees clockwise.", .step = 5};
}

constexpr float positive = 0.001F;

} // namespace tarn
