#pragma once

#include "model/scene/Scene.h"

// Makes new things: objects, definitions and maps.
namespace tarn {

/// Gives objects new ids and the last places in a layer, and puts them in the edit. Returns the ids.
std::vector<ObjectId> addObjects(Edit& edit, const Map& map, std::vector<Object> objects,
                                 std::optional<LayerId> layer);

/// A layer of that kind with an unused id and name, not yet in the map.
Layer newLayer(const Map& map, LayerKind kind, const std::string& name);

/// A new definition with a name on each node, so that any can be overridden. One that is over 2 m across is lit
/// as a surface.
Definition finished(Definition definition, const MapSettings& settings, const Assets& assets);
/// Of one node, or of the pieces of one picture.
Definition definitionOf(std::variant<Mesh, Sprite, Light> content, const MapSettings& settings,
                        const Assets& assets);
Definition definitionOf(const std::vector<Sprite>& pieces, const MapSettings& settings, const Assets& assets);

/// A tile's image and rect, with its frames as an animation. With no such tile, it names no image.
Sprite spriteOfTile(const Tileset& tileset, ivec2 at);
/// The columns and rows that hold all of its tiles. A sheet that cannot be read has none.
ivec2 gridOf(const Tileset& tileset, const Assets& assets);

/// A framed mirror that stands on the ground and faces +Z.
Definition standingMirror();

/// A block of glass that stands on the ground.
Definition glassBlock();

/// A map that holds one instance of a definition, to show it.
Map mapShowing(const Path& definition);

} // namespace tarn
