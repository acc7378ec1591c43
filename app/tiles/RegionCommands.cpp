#include "app/tiles/RegionCommands.h"

#include "io/QtText.h"
#include "io/native/NativeFormat.h"
#include "viewport/tools/Translation.h"
#include "viewport/tools/tiles/TileDrags.h"
#include "viewport/tools/tiles/TileTargets.h"
#include "viewport/widget/Viewport.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tarn {
namespace {

QString changeTiles(Document& document, const QString& name, const std::function<QString(TileWork&)>& change) {
    const Layer* layer = layerForTiles(document);
    if (QString obstacle = obstacleToTiles(document, layer); !obstacle.isEmpty()) {
        return obstacle;
    }
    TileWork work(document, *layer);
    work.canvas().clip = allCells;
    const QString refusal = change(work);
    work.finish(document, name);
    return refusal.isEmpty() ? work.trouble() : refusal;
}

} // namespace

QString copyRegion(const Document& document) {
    const Layer* layer = layerForTiles(document);
    TileCanvas canvas{.clip = document.region()};
    canvas.lay(layer ? layer->tiles : TileGrid(), ivec2(0));
    if (canvas.touched.empty()) {
        return Text::tr("The selected cells of this layer are empty");
    }
    Map fragment{.tileRanges = document.map().tileRanges};
    fragment.layers.push_back({.kind = LayerKind::Tiles, .cellSize = layer->cellSize, .tiles = canvas.tiles});
    QGuiApplication::clipboard()->setText(toQt(formatMap(fragment, {})));
    return {};
}

QString deleteRegion(Document& document) {
    return changeTiles(document, Text::tr("Delete tiles"), [&](TileWork& work) {
        work.canvas().clear(document.region());
        return QString();
    });
}

QString turnRegion(Document& document, StampTurn turn) {
    return changeTiles(document, Text::tr("Turn tiles"), [&](TileWork& work) {
        const PixelRect from = document.region();
        const Stamp stamp = turned(stampOfRegion({}, work.layer().tiles, from), turn);
        const PixelRect to = stampRect(from.start() + from.size() / 2, stamp.size);
        if (const PixelRect room = work.bounds().united(from); room.united(to) != room) {
            return Text::tr("Turned, the tiles would cross the map's bounds");
        }
        work.canvas().clear(from);
        work.canvas().lay(stamp.cells, to.start());
        document.selectRegion(to);
        return QString();
    });
}

void selectAllTiles(Viewport& viewport) {
    Document& document = viewport.toolContext().document;
    viewport.setTool(ToolKind::Region);
    const Layer* layer = layerForTiles(document);
    document.selectRegion(layer ? layer->tiles.bounds() : PixelRect());
}

void turnStamp(Document& document, StampTurn turn) {
    TileChoice choice = document.tileChoice();
    choice.stamp = turned(choice.stamp, turn);
    document.chooseTiles(std::move(choice));
}

std::optional<QString> pasteTiles(Viewport& viewport, bool inPlace) {
    const Result<Map> fragment = parseMap(QGuiApplication::clipboard()->text().toStdString(), {});
    if (!fragment || !fragment->objects.empty() || fragment->layers.empty() ||
        fragment->layers.front().tiles.chunkCount() == 0) {
        return std::nullopt;
    }
    const Layer& copied = fragment->layers.front();
    const PixelRect rect = copied.tiles.bounds();
    Stamp stamp = stampOfRegion(fragment->tileRanges, copied.tiles, rect);
    Document& document = viewport.toolContext().document;
    Edit edit;
    const LayerId layer =
        layerForTiles(document) ? layerForTiles(document)->id : addTileLayer(edit, document, copied.cellSize);
    document.apply(Text::tr("Add layer"), std::move(edit));
    document.setCurrentLayer(layer);
    if (!inPlace) {
        ToolSettings settings = viewport.settings();
        settings.randomTiles = false;
        viewport.setSettings(settings);
        viewport.setTool(ToolKind::Brush);
        document.selectRegion({});
        chooseStamp(document, std::move(stamp));
        return QString();
    }
    viewport.setTool(ToolKind::Region);
    document.selectRegion(rect);
    return changeTiles(document, Text::tr("Paste tiles"), [&](TileWork& work) {
        const std::optional<Stamp> own = work.adopt(stamp, document.assets());
        if (!own) {
            return Text::tr("The map has no numbers left for these tiles");
        }
        work.canvas().clip = work.bounds();
        work.canvas().lay(own->cells, rect.start());
        return rect.intersected(work.bounds()) == rect
                   ? QString()
                   : Text::tr("Tiles outside the map's bounds were left out");
    });
}

} // namespace tarn
