#include "app/commands/BuiltIns.h"

#include "viewport/tools/LightTool.h"
#include "viewport/tools/Translation.h"

namespace tarn {
namespace {

constexpr Color stone{0xb8, 0xb0, 0xa4};

template <Shape Kind>
Object standing(vec3 point) {
    return {.content = Mesh{.shape = Kind, .color = stone}, .transform = {point + vec3(0, 0.5F, 0)}};
}

Object ground(vec3 point) {
    return {.content = Mesh{.shape = Shape::Quad, .color = stone},
            .transform = {point, {-90, 0, 0}, {8, 8, 1}}};
}

} // namespace

const std::vector<BuiltIn>& builtIns() {
    static const std::vector<BuiltIn> table{
        {"light", Text::tr("Light"),
         Text::tr("A light with a range. It shows best once the map's ambient light is dimmed."), lightAbove},
        {"mirror", Text::tr("Mirror"),
         Text::tr("A framed mirror. The first one adds mirror.edef to the project."), nullptr},
        {"ground", Text::tr("Ground"), Text::tr("A flat piece of ground."), ground},
        {"box", Text::tr("Box"), Text::tr("A box, as part of the map."), standing<Shape::Box>},
        {"quad", Text::tr("Quad"), Text::tr("An upright square, as part of the map."), standing<Shape::Quad>},
        {"sphere", Text::tr("Sphere"), Text::tr("A sphere, as part of the map."), standing<Shape::Sphere>},
        {"cylinder", Text::tr("Cylinder"), Text::tr("A cylinder, as part of the map."),
         standing<Shape::Cylinder>},
    };
    return table;
}

} // namespace tarn
