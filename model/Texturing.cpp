#include "model/Texturing.h"

#include <algorithm>

namespace tarn {
namespace {

vec2 sizeAtWidth(const DroppedTexture& texture, float width) {
    return width > 0 ? vec2(width, roundTo(width * texture.size.y / texture.size.x, 1e-4F)) : texture.size;
}

/// The first texture in a room sets the size for those that follow.
void adoptSize(Room& room, const DroppedTexture& texture) {
    const auto isPlain = [](const Face& face) { return face.texture.empty(); };
    if (room.wallTexture.empty() && room.floorTexture.empty() && room.ceilingTexture.empty() &&
        std::ranges::all_of(room.faces, isPlain)) {
        room.textureSize = texture.size;
    }
}

/// The colour of something plain was its look, and would only stain an image.
template <class Owner>
void dress(Owner& owner, const DroppedTexture& texture) {
    if (std::exchange(owner.texture, texture.file).empty()) {
        owner.color = Color();
    }
    owner.textureSize = sizeAtWidth(texture, owner.textureSize.x);
}

} // namespace

DroppedTexture droppedTexture(const Path& file, ivec2 pixels, const MapSettings& settings) {
    constexpr int mostInPixelArt = 64;
    const bool isPixelArt = settings.filter == Filter::Nearest && pixels.x <= mostInPixelArt;
    return {file, vec2(pixels) / (isPixelArt ? settings.pixelsPerUnit : static_cast<float>(pixels.x) / 2)};
}

void applyTexture(Mesh& mesh, const DroppedTexture& texture) {
    const bool wasStretched = mesh.textureSize == vec2(0) && (!mesh.texture.empty() || !mesh.src.empty());
    dress(mesh, texture);
    mesh.textureSize = wasStretched ? vec2(0) : mesh.textureSize;
}

void applyTexture(Room& room, int side, const DroppedTexture& texture) {
    adoptSize(room, texture);
    Face face = room.face(side);
    dress(face, texture);
    room.setFace(std::move(face));
}

void applyToAllWalls(Room& room, const DroppedTexture& texture) {
    adoptSize(room, texture);
    std::vector<Face> walls;
    for (int side = 0; side < std::ssize(room.points); ++side) {
        dress(walls.emplace_back(room.face(side)), texture);
    }
    if (std::exchange(room.wallTexture, texture.file).empty()) {
        room.wallColor = Color();
    }
    for (Face& wall : walls) {
        room.setFace(std::move(wall));
    }
}

} // namespace tarn
