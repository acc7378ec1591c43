#include "model/Room.h"

#include <algorithm>
#include <utility>

namespace tarn {

Face Room::face(int side) const {
    const auto own = std::ranges::find(faces, side, &Face::side);
    Face result = own == faces.end() ? Face{side} : *own;
    result.open = result.open || (side == ceilingSide && !hasCeiling);
    if (result.texture.empty()) {
        result.texture = side == floorSide ? floorTexture : side == ceilingSide ? ceilingTexture : wallTexture;
    }
    result.color = result.color.value_or(side == floorSide     ? floorColor
                                         : side == ceilingSide ? ceilingColor
                                                               : wallColor);
    result.textureSize = result.textureSize == vec2(0) ? textureSize : result.textureSize;
    return result;
}

void Room::setFace(Face face) {
    if (face.side == ceilingSide) {
        hasCeiling = !std::exchange(face.open, false);
    }
    if (face.side < 0) {
        (face.side == floorSide ? floorTexture : ceilingTexture) = std::exchange(face.texture, {});
        Color& color = face.side == floorSide ? floorColor : ceilingColor;
        color = std::exchange(face.color, std::nullopt).value_or(color);
    }
    face.texture = face.texture == wallTexture ? Path() : face.texture;
    face.color = face.color == wallColor ? std::nullopt : face.color;
    face.textureSize = face.textureSize == textureSize ? vec2(0) : face.textureSize;

    std::erase_if(faces, [&](const Face& other) { return other.side == face.side; });
    if (face.open || !face.texture.empty() || face.color || face.textureSize != vec2(0) ||
        face.textureOffset != vec2(0) || face.textureRotation != 0 || face.source.foreign) {
        const auto next =
            std::ranges::find_if(faces, [&](const Face& other) { return other.side > face.side; });
        faces.insert(next, std::move(face));
    }
}

void Room::splitWall(int wall, vec2 at) {
    Face half = face(wall);
    points.insert(points.begin() + wall + 1, at);
    for (Face& later : faces) {
        later.side += later.side > wall ? 1 : 0;
    }
    half.side = wall + 1;
    half.source = {};
    setFace(std::move(half));
}

void Room::removeCorner(int corner) {
    points.erase(points.begin() + corner);
    std::erase_if(faces, [&](const Face& other) { return other.side == corner; });
    for (Face& later : faces) {
        later.side -= later.side > corner ? 1 : 0;
    }
}

} // namespace tarn
