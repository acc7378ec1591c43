#include "io/tiled/TileIds.h"

#include "io/QtText.h"
#include "io/assets/Files.h"
#include "io/assets/Png.h"
#include "io/tiled/Writer.h"

#include <QFile>
#include <QImageReader>

namespace tarn::tiled {
namespace {

int keptCount(const XmlNode& node, std::string_view name) {
    return plainNumber(valueOr(node, name)).value_or(0);
}

/// Zero if the file does not say.
ivec2 storedGrid(const Tileset& tileset, ivec2 onSheet) {
    const XmlNode& kept = keptIn(tileset.source);
    const XmlNode* image = childOf(kept, "image");
    const ivec2 bySize =
        image ? tileset.gridOn({keptCount(*image, "width"), keptCount(*image, "height")}) : ivec2(0);
    const int columns = keptCount(kept, "columns");
    // A count that no sheet bears out is a slip, which Tiled never notices.
    const bool trustsCount = columns > 0 && (bySize.x == 0 || columns == bySize.x || columns == onSheet.x);
    if (trustsCount) {
        return {columns, std::max(bySize.y, (keptCount(kept, "tilecount") + columns - 1) / columns)};
    }
    // A width alone is too little reason to count columns that the sheet does not have.
    return onSheet.x > 0 && bySize.x > onSheet.x ? onSheet : bySize;
}

ivec2 sheetGrid(const Tileset& tileset) {
    return tileset.gridOn(imageSizeOf(tileset.src).value_or(ivec2(0)));
}

} // namespace

std::optional<ivec2> imageSizeOf(const Path& image) {
    const Path file = locateFile(image);
    if (file.empty()) {
        return std::nullopt;
    }
    // Qt would print libpng's remarks on colour profiles.
    QFile opened(toQt(file));
    if (const QByteArray head = opened.open(QIODevice::ReadOnly) ? opened.read(64) : QByteArray();
        isPng(head.toStdString())) {
        return pngSize(head.toStdString());
    }
    const QSize size = QImageReader(toQt(file)).size();
    return size.isEmpty() ? std::nullopt : std::optional(ivec2(size.width(), size.height()));
}

bool isCollection(const Tileset& tileset) {
    return tileset.src.empty() && !childOf(keptIn(tileset.source), "image");
}

ivec2 idGridOf(const Tileset& tileset, ivec2 needed) {
    for (const auto& [at, tile] : tileset.tiles) {
        needed = glm::max(needed, at + 1);
        for (const TileFrame& frame : tile.frames) {
            needed = glm::max(needed, frame.tile + 1);
        }
    }
    for (const TerrainSet& set : tileset.terrainSets) {
        for (const auto& [at, marks] : set.tiles) {
            needed = glm::max(needed, at + 1);
        }
    }
    if (isCollection(tileset)) {
        return {needed.x, 1};
    }
    const ivec2 onSheet = sheetGrid(tileset);
    const ivec2 stored = storedGrid(tileset, onSheet);
    return {stored.x >= std::max(needed.x, 1) ? stored.x : std::max(onSheet.x, needed.x),
            std::max({stored.y, onSheet.y, needed.y})};
}

bool changesIds(const Tileset& tileset) {
    const int columns = isCollection(tileset) ? 0 : keptCount(keptIn(tileset.source), "columns");
    return columns > 0 && columns != idGridOf(tileset).x;
}

} // namespace tarn::tiled
