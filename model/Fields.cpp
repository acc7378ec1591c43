#include "model/Fields.h"

#include "model/Overloaded.h"

namespace tarn {

int numberCount(FieldType type) {
    return type == FieldType::Rect || type == FieldType::Vec4   ? 4
           : type == FieldType::Vec3                            ? 3
           : type == FieldType::Vec2 || type == FieldType::Pair ? 2
                                                                : 1;
}

bool takesWholeNumbers(FieldType type) {
    return type == FieldType::Int || type == FieldType::Rect || type == FieldType::Pair;
}

vec4 numbersOf(const Value& value) {
    return std::visit(Overloaded{[](int number) { return vec4(number, 0, 0, 0); },
                                 [](float number) { return vec4(number, 0, 0, 0); },
                                 [](vec2 numbers) { return vec4(numbers, 0, 0); },
                                 [](ivec2 numbers) { return vec4(numbers, 0, 0); },
                                 [](vec4 numbers) { return numbers; },
                                 [](vec3 numbers) { return vec4(numbers, 0); },
                                 [](PixelRect rect) { return vec4(rect.start(), rect.size()); },
                                 [](const auto&) { return vec4(0); }},
                      value);
}

Value valueOfNumbers(FieldType type, vec4 numbers) {
    const glm::ivec4 whole(glm::round(numbers));
    switch (type) {
    case FieldType::Int:
        return whole.x;
    case FieldType::Rect:
        return PixelRect{whole.x, whole.y, whole.z, whole.w};
    case FieldType::Pair:
        return ivec2(whole);
    case FieldType::Vec4:
        return numbers;
    case FieldType::Vec2:
        return vec2(numbers);
    case FieldType::Vec3:
        return vec3(numbers);
    default:
        return numbers.x;
    }
}

const FieldInfo* findNodeField(std::string_view name) {
    static const std::array<Node, 3> kinds{{{.content = Mesh{}}, {.content = Sprite{}}, {.content = Light{}}}};
    for (const Node& node : kinds) {
        if (const FieldInfo* field = findField(node, name); field && name != "name") {
            return field;
        }
    }
    return nullptr;
}

} // namespace tarn
