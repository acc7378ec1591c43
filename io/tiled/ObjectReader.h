#pragma once

#include "io/tiled/MadeFiles.h"
#include "io/tiled/Templates.h"
#include "io/tiled/TileObjects.h"

namespace tarn::tiled {

/// Turns a map's <object> elements into entities and markers, and into whatever Tarn wrote as one.
class ObjectReader {
public:
    /// Settles the ids of all objects under the root, since a property may name any of them.
    ObjectReader(Reader& reader, XmlNode& root, const TileRanges& ranges, Assets& assets, Path folder);

    Object read(XmlNode node, float pixelsPerUnit);

    int highestTile = 0;
    std::vector<Error> faults;

private:
    struct MadeTile {
        TileShape shape;
        Path definition; ///< Made when it is first needed.
    };

    void settleIds(XmlNode& root);
    const Template* readTemplate(XmlNode& node, Properties& properties);
    MadeTile* madeTile(const TileName& name);
    /// Empty if the object has none, or none that is still of use.
    Path takeOwnDefinition(Properties& properties, const TileName& name, int line);
    void readTileObject(XmlNode& node, Object& object, const TileName& name, Cell flips, float pixelsPerUnit);
    void readMarker(XmlNode& node, Object& object, Cell unknownGid, Scale pixels);
    void readOverrides(Object& object);

    Reader& reader_;
    const TileRanges& ranges_;
    Assets& assets_;
    Path folder_;
    Templates templates_;
    TileFileNames names_;
    std::set<Path> faultyTemplates_;
    std::map<Path, std::map<ivec2, std::optional<MadeTile>, ByRows>> tiles_;
};

} // namespace tarn::tiled
