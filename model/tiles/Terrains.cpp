#include "model/tiles/Terrains.h"

#include "model/Text.h"

namespace tarn {

std::string unusedTerrainName(const Tileset& tileset, const std::string& wish) {
    return unusedName(wish, [&](const std::string& name) {
        return std::ranges::any_of(tileset.terrainSets, [&](const TerrainSet& set) {
            return std::ranges::count(set.terrains, name, &Terrain::name) > 0;
        });
    });
}

int addTerrainSet(Tileset& tileset, TerrainKind kind) {
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::count(tileset.terrainSets, name, &TerrainSet::name) > 0;
    };
    tileset.terrainSets.push_back({unusedName("set", isTaken), kind});
    return static_cast<int>(tileset.terrainSets.size()) - 1;
}

std::optional<TerrainIndex> addTerrain(Tileset& tileset, int set, std::span<const ivec2> tiles) {
    static constexpr std::array<Color, 8> colors{{{255, 84, 84},
                                                  {255, 220, 60},
                                                  {200, 90, 255},
                                                  {60, 230, 120},
                                                  {70, 130, 255},
                                                  {255, 140, 40},
                                                  {255, 110, 200},
                                                  {60, 230, 230}}};
    TerrainSet& home =
        tileset
            .terrainSets[set < std::ssize(tileset.terrainSets) ? set
                                                               : addTerrainSet(tileset, TerrainKind::Corner)];
    const TerrainIndex added{set, static_cast<int>(home.terrains.size())};
    if (added.mark() > std::numeric_limits<TerrainMarks::value_type>::max()) {
        return std::nullopt;
    }
    home.terrains.push_back(
        {unusedTerrainName(tileset, "terrain"), colors[(set + added.terrain) % colors.size()]});
    for (const ivec2 tile : tiles) {
        home.tiles[tile] = plainMarks(home.kind, added.mark());
    }
    return added;
}

void removeTerrain(Tileset& tileset, TerrainIndex index) {
    TerrainSet& set = tileset.terrainSets[index.set];
    set.terrains.erase(set.terrains.begin() + index.terrain);
    // Without it, its shores would seem to border nothing.
    std::erase_if(set.tiles,
                  [&](const auto& tile) { return std::ranges::count(tile.second, index.mark()) > 0; });
    for (auto& [at, marks] : set.tiles) {
        for (std::uint8_t& mark : marks) {
            mark = mark > index.mark() ? mark - 1 : mark;
        }
    }
    if (set.terrains.empty()) {
        tileset.terrainSets.erase(tileset.terrainSets.begin() + index.set);
    }
}

std::optional<ivec2> emblemOf(const Tileset& tileset, TerrainIndex index) {
    const auto& tiles = tileset.terrainSets[index.set].tiles;
    const auto share = [&](const auto& tile) {
        return std::pair(std::ranges::count(tile.second, index.mark()),
                         tileset.tile(tile.first) ? tileset.tile(tile.first)->chance : 1);
    };
    const auto best = std::ranges::max_element(tiles, {}, share);
    return best != tiles.end() && share(*best).first > 0 ? std::optional(best->first) : std::nullopt;
}

} // namespace tarn
