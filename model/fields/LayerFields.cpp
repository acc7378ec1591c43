#include "model/fields/Row.h"

#include <algorithm>

namespace tarn {
namespace {

bool reflects(const Layer& layer) {
    return layer.kind == LayerKind::Reflection;
}

bool shades(const Layer& layer) {
    return layer.kind == LayerKind::Shadow;
}

bool isFlat(const Layer& layer) {
    return layer.isFlat();
}

bool hasSun(const Layer& layer) {
    return shades(layer) && layer.shadowSource == ShadowSource::Sun;
}

bool hasWaterline(const Layer& layer) {
    return reflects(layer) && layer.waterline;
}

bool ripples(const Layer& layer) {
    return reflects(layer) && layer.ripple > 0;
}

bool hasMask(const Layer& layer) {
    return layer.mask != nullptr;
}

template <LayerKind Kind>
bool isOfKind(const Layer& layer) {
    return layer.kind == Kind;
}

bool isNotFlat(const Layer& layer) {
    return !layer.isFlat();
}

bool drawsSprites(const Layer& layer) {
    return !shades(layer);
}

FieldInfo shader(std::string_view name, std::string_view label, std::string_view tooltip) {
    return {.name = name, .label = label, .tooltip = tooltip, .asset = AssetKind::Shader};
}

std::vector<Field<Layer>> drawingRows() {
    return {
        row<&Layer::name>({"name", "Name", "The layer's name."}),
        row<&Layer::kind>({.name = "kind",
                           .label = "Kind",
                           .tooltip = "What the layer holds.",
                           .choices = {"objects", "reflection", "shadow", "tiles", "image", "group"}},
                          never<Layer>),
        row<&Layer::visible>({"visible", "Visible", "A hidden layer gives no light or reflection either."}),
        row<&Layer::locked>(
            {"locked", "Locked", "No tool changes a locked layer, and clicks pass through it."}),
        row<&Layer::opacity>({.name = "opacity",
                              .label = "Opacity",
                              .tooltip = "Multiplies the alpha of all that the layer draws.",
                              .min = 0,
                              .max = 1,
                              .step = 0.05F}),
        row<&Layer::tint>({"tint", "Tint", "Multiplies the colour of all that the layer draws."}, isNotFlat),
        row<&Layer::blend>({.name = "blend",
                            .label = "Blend",
                            .tooltip = "Add suits glows and fire; multiply suits stains and shade.",
                            .choices = {"normal", "add", "multiply"}}),
        row<&Layer::shift>({.name = "shift",
                            .label = "Offset",
                            .tooltip = "Moves all that the layer holds along the ground, in metres.",
                            .axes = "XZ"},
                           isNotFlat),
        row<&Layer::parallax>({.name = "parallax",
                               .label = "Parallax",
                               .tooltip = "How fast it scrolls in the 2D camera: 1 with the map, 0 not at all.",
                               .min = -1000,
                               .max = 1000,
                               .step = 0.05F,
                               .axes = "XZ"},
                              isNotFlat),
        row<&Layer::sortsTogether>(
            {"sort-together", "Sort together",
             "Sorts the entities and standing tiles of all its layers by depth, as if they were one layer."},
            isOfKind<LayerKind::Group>),
        row<&Layer::cellSize>({.name = "cell",
                               .label = "Cell size",
                               .tooltip = "In pixels.",
                               .min = 1,
                               .max = limits::imageSide,
                               .step = 1,
                               .axes = "WH"},
                              isOfKind<LayerKind::Tiles>),
        row<&Layer::tileOrder>({.name = "order",
                                .label = "Draw order",
                                .tooltip = "Of tiles that are larger than their cells, the later is on top.",
                                .choices = {"right-down", "right-up", "left-down", "left-up"}},
                               isOfKind<LayerKind::Tiles>),
        row<&Layer::image>({.name = "image",
                            .label = "Image",
                            .tooltip = "It lies on the ground, with its top left corner at the layer's offset.",
                            .asset = AssetKind::Image},
                           isOfKind<LayerKind::Image>),
        row<&Layer::colorKey>(colorKeyField(), never<Layer>),
        row<&Layer::repeatsX>({"repeat-x", "Repeat across", "Repeats the image to the left and the right."},
                              isOfKind<LayerKind::Image>),
        row<&Layer::repeatsZ>({"repeat-z", "Repeat down", "Repeats the image up and down."},
                              isOfKind<LayerKind::Image>),
        row<&Layer::takesLights>(
            {"takes-lights", "Takes lights",
             "Untick it for a sky or far hills, which then take only the ambient light."},
            +[](const Layer& layer) {
                return isOfKind<LayerKind::Tiles>(layer) || isOfKind<LayerKind::Image>(layer);
            }),
        row<&Layer::sort>({.name = "sort",
                           .label = "Sort by",
                           .tooltip = "What decides which object is in front, in the 2D camera.",
                           .choices = {"depth", "file"}},
                          isOfKind<LayerKind::Objects>),
    };
}

std::vector<Field<Layer>> classAndShaderRows() {
    return {
        row<&Layer::className>(classField()),
        row<&Layer::effect>(
            shader("effect", "Effect", "A fragment shader that draws each of its sprites and tiles."),
            drawsSprites),
        row<&Layer::effectVertex>(shader("effect-vertex", "Effect's vertices",
                                         "A vertex shader that places each of its sprites and tiles."),
                                  drawsSprites),
        row<&Layer::composite>(
            shader("composite", "Composite", "A fragment shader that lays the whole layer over the picture.")),
    };
}

std::vector<Field<Layer>> waterAndShadowRows() {
    return {
        row<&Layer::maskFile>({.name = "mask",
                               .label = "Mask",
                               .tooltip = "A grey image of where the layer reflects.",
                               .asset = AssetKind::Mask},
                              never<Layer>),
        row<&Layer::origin>({.name = "origin",
                             .label = "Mask origin",
                             .tooltip = "The corner of the mask with the least X and Z.",
                             .axes = "XZ"},
                            hasMask),
        row<&Layer::size>({.name = "size",
                           .label = "Mask size",
                           .tooltip = "The ground that the mask covers, in metres.",
                           .min = positive,
                           .axes = "XZ"},
                          hasMask),
        row<&Layer::reflectivity>({.name = "reflectivity",
                                   .label = "Reflectivity",
                                   .tooltip = "How strong the reflection is where the mask is full.",
                                   .min = 0,
                                   .max = 1,
                                   .step = 0.05F},
                                  reflects),
        row<&Layer::elevation>(
            {"elevation", "Elevation", "The height of the water or of the shadows, in metres."}, isFlat),
        row<&Layer::waterline>({"waterline", "Waterline",
                                "The Z of the line about which side-view water flips the layers below it."},
                               hasWaterline),
        row<&Layer::waterColor>(
            {"water-color", "Water colour",
             "Laid under the reflection wherever the mask is painted. An alpha of 0 is none."},
            reflects),
        row<&Layer::ripple>({.name = "ripple",
                             .label = "Ripple",
                             .tooltip = "How far waves push the reflection sideways, in metres.",
                             .min = 0,
                             .max = 100,
                             .step = 0.025F},
                            reflects),
        row<&Layer::rippleLength>({.name = "ripple-length",
                                   .label = "Wave length",
                                   .tooltip = "Metres from one wave to the next.",
                                   .min = positive},
                                  ripples),
        row<&Layer::rippleSpeed>({"ripple-speed", "Wave speed", "How many waves pass in a second."}, ripples),
        row<&Layer::shadowSource>({.name = "source",
                                   .label = "Cast by",
                                   .tooltip = "One sun for all, or each light away from itself.",
                                   .choices = {"sun", "lights"}},
                                  shades),
        row<&Layer::shadowOffset>({.name = "offset",
                                   .label = "Direction",
                                   .tooltip = "Where the shadow of a point 1 m up falls.",
                                   .min = -100,
                                   .max = 100,
                                   .axes = "XZ"},
                                  hasSun),
        row<&Layer::shadowColor>(opaque("color", "Colour", "The colour of the shadows."), shades),
    };
}

} // namespace

template <>
const std::vector<Field<Layer>>& fieldsOf() {
    static const std::vector table = [] {
        std::vector<Field<Layer>> all;
        for (const auto rows : {drawingRows, waterAndShadowRows, classAndShaderRows}) {
            std::ranges::move(rows(), std::back_inserter(all));
        }
        return all;
    }();
    return table;
}

} // namespace tarn
