#include "app/commands/BuiltIns.h"

#include "model/Authoring.h"
#include "viewport/tools/LightTool.h"
#include "viewport/tools/Translation.h"

namespace tarn {
namespace {

constexpr Color stone{0xb8, 0xb0, 0xa4};

template <Shape Kind>
Object standing() {
    return {.content = Mesh{.shape = Kind, .color = stone}, .transform = {{0, 0.5F, 0}}};
}

Object ground() {
    return {.content = Mesh{.shape = Shape::Quad, .color = stone},
            .transform = {vec3(0), {-90, 0, 0}, {8, 8, 1}}};
}

Object ramp() {
    return {.content = Mesh{.shape = Shape::Ramp, .color = stone},
            .transform = {{0, 0.5F, 0}, vec3(0), {2, 1, 4}}};
}

Object stairs() {
    return {.content = Mesh{.shape = Shape::Stairs, .color = stone},
            .transform = {{0, 1.5F, 0}, vec3(0), {2, 3, 4}}};
}

Object light() {
    return lightAt({});
}

} // namespace

const std::vector<BuiltIn>& builtIns() {
    static const std::vector<BuiltIn> table{
        {"light", Text::tr("Light"),
         Text::tr("A light with a range. It shows best once the map's ambient light is dimmed."), light},
        {"mirror", Text::tr("Mirror"),
         Text::tr("A framed mirror. The first one adds mirror.edef to the project."), nullptr, standingMirror},
        {"glass", Text::tr("Glass"),
         Text::tr("A block that bends what is behind it. The first one adds glass.edef to the project."),
         nullptr, glassBlock},
        {"ground", Text::tr("Ground"), Text::tr("A flat piece of ground."), ground},
        {"box", Text::tr("Box"), Text::tr("A box, as part of the map."), standing<Shape::Box>},
        {"quad", Text::tr("Quad"), Text::tr("An upright square, as part of the map."), standing<Shape::Quad>},
        {"sphere", Text::tr("Sphere"), Text::tr("A sphere, as part of the map."), standing<Shape::Sphere>},
        {"cylinder", Text::tr("Cylinder"), Text::tr("A cylinder, as part of the map."),
         standing<Shape::Cylinder>},
        {"ramp", Text::tr("Ramp"), Text::tr("A slope, as part of the map."), ramp},
        {"stairs", Text::tr("Stairs"), Text::tr("A flight that climbs one storey."), stairs},
    };
    return table;
}

} // namespace tarn
