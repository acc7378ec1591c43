#include "app/dialogs/CollisionView.h"
#include "app/tiles/PaletteView.h"
#include "io/QtText.h"
#include "model/tiles/CellArea.h"
#include "tests/app/Driver.h"
#include "tests/support/Printing.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QSpinBox>

using namespace tarn;
using namespace tarn::test;

namespace {

constexpr Color grassColor{70, 160, 60};
constexpr Color pondColor{50, 110, 220};

Color flatColor(int column) {
    return column == 0 ? grassColor : Color{static_cast<std::uint8_t>(40 * column), 20, 20};
}

/// Of 16 pixels. A row of plain tiles, the first of grass, over a pond of 3 x 3 and its inner corners.
Image tileSheet(int columns = 5) {
    Image sheet({16 * columns, 64}, {0, 0, 0, 0});
    for (int i = 0; i < sheet.size.x * sheet.size.y; ++i) {
        const ivec2 pixel(i % sheet.size.x, i / sheet.size.x);
        if (pixel.y < 16) {
            sheet.at(pixel) = flatColor(pixel.x / 16);
        } else if (pixel.x < 48) {
            sheet.at(pixel) = PixelRect{8, 24, 32, 32}.contains(pixel) ? pondColor : grassColor;
        } else if (pixel.x < 80 && pixel.y < 48) {
            sheet.at(pixel) = PixelRect{56, 24, 16, 16}.contains(pixel) ? grassColor : pondColor;
        }
    }
    return sheet;
}

TempFolder& withTiles(TempFolder& folder, std::string_view objects = {}) {
    writePond(folder, objects);
    folder.write("sheet.png", tileSheet());
    folder.write("sheet.tileset", "<tileset name='sheet' src='sheet.png'/>");
    return folder;
}

/// A Tiled map of 3 x 2: grass, which is a terrain, under one tile of the second column and the objects.
TempFolder& withTiledMap(TempFolder& folder, bool isInfinite = false) {
    folder.write("sheet.png", tileSheet());
    const auto layer = [&](const std::string& name, const std::string& cells) {
        return "<layer name='" + name + "' width='3' height='2'><data encoding='csv'>" +
               (isInfinite ? "<chunk x='0' y='0' width='3' height='2'>" + cells + "</chunk>" : cells) +
               "</data></layer>";
    };
    folder.write(
        "field.tmx",
        std::string(
            "<map orientation='orthogonal' width='3' height='2' tilewidth='16' tileheight='16' infinite='") +
            (isInfinite ? "1" : "0") +
            "'><tileset firstgid='1' name='sheet' tilewidth='16' tileheight='16' tilecount='20' columns='5'>"
            "<image source='sheet.png' width='80' height='64'/><wangsets><wangset name='land' type='corner'>"
            "<wangcolor name='grass' color='#00ff00'/><wangtile tileid='0' wangid='0,1,0,1,0,1,0,1'/>"
            "</wangset></wangsets></tileset>" +
            layer("Ground", "1,1,1,1,1,1") + layer("Fringe", "0,2,0,0,0,0") +
            "<objectgroup name='Objects'/></map>");
    return folder;
}

struct TileDriver : Driver {
    using Driver::Driver;

    PaletteView* palette() { return qobject_cast<PaletteView*>(control("Tile palette")); }
    QPoint onTile(ivec2 tile, vec2 within = vec2(0.5F)) { return palette()->pointOf(tile, within).toPoint(); }
    void choose(ivec2 from, ivec2 to) { drag(onTile(from), onTile(to), Qt::LeftButton, {}, palette()); }
    void choose(ivec2 tile) { choose(tile, tile); }
    QPoint cell(int x, int y) const { return at({x + 0.5, 0, y + 0.5}); }
    const TileGrid& tiles() const { return document().currentLayer()->tiles; }
    std::string layerName() const { return document().currentLayer()->name; }
    TilesetPtr tileset() const { return workspace.assets().findTileset(document().tileChoice().tileset); }

    /// Each tile's column in its sheet, or a dot, with "/" between rows.
    std::string columns(const PixelRect& rect) const {
        std::string text;
        for (int i = 0; i < rect.width * rect.height; ++i) {
            const auto tile =
                tileOf(map().tileRanges, tiles().at(rect.start() + ivec2(i % rect.width, i / rect.width)));
            text += (i > 0 && i % rect.width == 0 ? "/" : "") + (tile ? std::to_string(tile->at.x) : ".");
        }
        return text;
    }

    void dropOnPalette(const std::vector<Path>& files) {
        QList<QUrl> urls;
        for (const Path& file : files) {
            urls.append(QUrl::fromLocalFile(toQt(file)));
        }
        QMimeData data;
        data.setUrls(urls);
        QDragEnterEvent entering({20, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent dropping({20, 20}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(control("Tiles"), &entering);
        QApplication::sendEvent(control("Tiles"), &dropping);
    }
};

void typeInto(QWidget& dialog, const QString& name, const QString& text) {
    for (QSpinBox* box : dialog.findChildren<QSpinBox*>()) {
        if (box->accessibleName() == name) {
            box->selectAll();
            QTest::keyClicks(box, text);
        }
    }
}

} // namespace

/// Tilesets, the palette and the tile tools, in the real window.
class TileTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { Driver::prepareApplication(); }

private slots:
    void initTestCase() { Driver::prepareLook(); }

    void aDroppedSheetBecomesATilesetAndALayerInOneStep() {
        const TempFolder folder;
        writePond(folder);
        TileDriver editor(folder, "pond.tarn");
        const std::string before = editor.state();
        editor.onDialog("Use as a Tileset…");
        editor.onDialog([](QWidget& dialog) {
            typeInto(dialog, "Tile width", "32");
            clickButton(dialog, "OK");
        });
        editor.dropFile(folder.write("sheet.png", tileSheet()), editor.cell(0, 0));
        QTRY_COMPARE(editor.viewport().tool(), ToolKind::Brush);
        QCOMPARE(editor.map().layers[1].cellSize, ivec2(32));
        QCOMPARE(editor.map().layers[2].kind, LayerKind::Reflection);
        QVERIFY(editor.map().tileRanges.empty());
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.state(), before);
        QVERIFY(editor.document().tileChoice().empty());
        editor.keys("Ctrl+Y");
        editor.choose({0, 0});
        editor.click(editor.cell(0, 0));
        QCOMPARE(editor.pixelAt({1.5, 0, 0.5}), flatColor(1));
        editor.keys("Ctrl+S");
        QVERIFY(folder.read("sheet.tileset").find("32 32") != std::string::npos);
    }

    void separateImagesBecomeOneTileset() {
        const TempFolder folder;
        writePond(folder);
        TileDriver editor(folder, "pond.tarn");
        editor.dropOnPalette({folder.write("props/a.png", Image({16, 16}, flatColor(1))),
                              folder.write("props/b.png", Image({16, 32}, flatColor(2)))});
        QTRY_COMPARE(editor.document().tileChoice().tileset, folder.path("props/props.tileset"));
        editor.click(editor.cell(0, 0));
        editor.onDialog("Add");
        editor.dropOnPalette({folder.write("props/c.png", Image({16, 16}, flatColor(3)))});
        QTRY_COMPARE(editor.tileset()->tiles.size(), 3U);
        editor.choose({1, 0}, {2, 0});
        editor.click(editor.cell(2, 0));
        QCOMPARE(editor.pixelAt({0.5, 0, 0.5}), flatColor(1));
        QCOMPARE(editor.pixelAt({1.5, 0, -0.5}), flatColor(2));
        QCOMPARE(editor.pixelAt({2.5, 0, 0.5}), flatColor(3));
    }

    void eachToolPaintsInOneStep() {
        TempFolder folder;
        TileDriver editor(withTiles(folder), "pond.tarn");
        editor.choose({1, 0});
        const int steps = editor.document().undoStack().count();
        editor.drag(editor.cell(0, 0), editor.cell(4, 0));
        editor.click(editor.cell(4, 3), Qt::ShiftModifier);
        editor.keys("Shift+L");
        editor.drag(editor.cell(0, 0), editor.cell(0, 3));
        editor.keys("U");
        editor.drag(editor.cell(4, 4), editor.cell(0, 3));
        editor.choose({2, 0}, {3, 0});
        editor.keys("F");
        editor.click(editor.cell(1, 1));
        editor.keys("E");
        editor.click(editor.cell(0, 4));
        editor.keys("B");
        editor.drag(editor.cell(3, 4), editor.cell(4, 4), Qt::RightButton);
        QCOMPARE(editor.columns(editor.tiles().bounds()), "11111/12321/12321/11111/.11..");
        QCOMPARE(editor.document().undoStack().count(), steps + 7);

        const std::string before = editor.state();
        editor.drag(editor.cell(-5, -5), editor.cell(-3, -3), Qt::RightButton);
        editor.press(editor.cell(-5, 0));
        editor.moveTo(editor.cell(2, 2));
        editor.keys("Esc");
        editor.release();
        QCOMPARE(editor.state(), before);
        QCOMPARE(editor.document().undoStack().count(), steps + 7);
    }

    void picksFlipsAndTurnsAStamp() {
        TempFolder folder;
        TileDriver editor(withTiles(folder), "pond.tarn");
        editor.choose({1, 0}, {3, 0});
        editor.click(editor.cell(1, 0));
        editor.drag(editor.cell(1, 0), editor.cell(2, 0), Qt::LeftButton, Qt::AltModifier);
        QCOMPARE(editor.document().tileChoice().tiles, (std::vector<ivec2>{{2, 0}, {3, 0}}));
        editor.keys("X");
        editor.click(editor.cell(1, 1));
        editor.keys("Z");
        editor.click(editor.cell(3, 1));
        QCOMPARE(editor.columns({0, 0, 4, 2}), "1233/32.2");
        QCOMPARE(editor.tiles().at({0, 1}) & allFlips, flipX);
    }

    void fillsOpenGroundToTheViewByChance() {
        TempFolder folder;
        TileDriver editor(withTiles(folder), "pond.tarn");
        editor.choose({2, 0});
        editor.enter("Chance", "0");
        editor.choose({0, 0}, {2, 0});
        editor.clickControl("Random Tiles");
        editor.viewport().setFocus();
        editor.keys("F");
        editor.click(editor.cell(0, 0));
        const std::string painted = editor.columns(editor.tiles().bounds());
        QVERIFY(painted.find('0') != std::string::npos && painted.find('1') != std::string::npos);
        QCOMPARE(painted.find_first_of("2."), std::string::npos);
        QCOMPARE_LE(std::abs(editor.tiles().bounds().width * 32 - editor.viewport().width()), 64);
    }

    void movesCopiesAndPastesARegion() {
        TempFolder folder;
        TileDriver editor(withTiles(folder), "pond.tarn");
        editor.choose({1, 0}, {3, 0});
        editor.click(editor.cell(1, 0));
        editor.keys("R");
        editor.drag(editor.cell(1, 0), editor.cell(2, 0));
        editor.drag(editor.cell(1, 0), editor.cell(2, 1));
        editor.drag(editor.cell(2, 1), editor.cell(0, 2), Qt::LeftButton, Qt::ControlModifier);
        editor.keys("Right");
        editor.keys("X");
        QCOMPARE(editor.columns({0, 0, 4, 3}), "1.../..23/.32.");
        editor.keys("F"); // It keeps within the region.
        editor.click(editor.cell(0, 1));
        editor.keys("Ctrl+X");
        QCOMPARE(editor.columns({0, 0, 4, 3}), "1.../..23/....");
        editor.keys("Ctrl+Shift+V");
        QCOMPARE(editor.columns({0, 2, 4, 1}), ".32.");
        editor.keys("Ctrl+A");
        editor.keys("Del");
        QVERIFY(editor.tiles().bounds().empty());

        editor.keys("Ctrl+S");
        QVERIFY(editor.window.files().open(
            folder.write("other.tarn", "<map><camera name='main' zoom='2'/></map>")));
        editor.keys("Ctrl+V");
        editor.click(editor.cell(1, 0));
        QCOMPARE(editor.pixelAt({0.5, 0, 0.5}), flatColor(3));
        QCOMPARE(editor.pixelAt({1.5, 0, 0.5}), flatColor(2));
    }

    void deleteTakesWhatWasSelectedLast() {
        TempFolder folder;
        TileDriver editor(withTiles(folder, "<entity id='hero' def='hero.edef'/>"), "pond.tarn");
        editor.dropFile(folder.path("sheet.tileset"), editor.cell(0, 0));
        QTRY_COMPARE(editor.viewport().tool(), ToolKind::Brush);
        editor.click(editor.cell(3, 3));
        editor.keys("Ctrl+A");
        QVERIFY(!editor.document().region().empty());
        editor.document().select({"hero"});
        editor.keys("Del");
        QVERIFY(!editor.map().object("hero"));
        QCOMPARE(editor.map().layers[1].tiles.bounds(), (PixelRect{3, 3, 1, 1}));
    }

    void turningToTilesDeselectsObjects() {
        TempFolder folder;
        TileDriver editor(withTiles(folder, "<entity id='hero' def='hero.edef'/>"), "pond.tarn");
        editor.dropFile(folder.path("sheet.tileset"), editor.cell(0, 0));
        QTRY_COMPARE(editor.viewport().tool(), ToolKind::Brush);
        const std::array<std::function<void()>, 3> turns{[&] { editor.choose({1, 0}); },
                                                         [&] { editor.clickItem("Layers", "tiles"); },
                                                         [&] { editor.click(editor.cell(3, 3)); }};
        for (const auto& turn : turns) {
            editor.document().select({"hero"});
            turn();
            QVERIFY(editor.document().selection().empty());
        }
    }

    void standingTilesLeaveTheGroundWholeUnlessItIsChosen() {
        TempFolder folder;
        TileDriver editor(withTiledMap(folder), "field.tmx");
        editor.clickItem("Layers", "Ground");
        editor.choose({2, 0});
        editor.clickControl("Stand");
        QCOMPARE(editor.document().undoStack().count(), 1);
        editor.click(editor.cell(0, 0));
        QCOMPARE(editor.layerName(), "standing");
        editor.choose({0, 0});
        QCOMPARE(editor.columns({0, 0, 3, 1}), "000");
        editor.choose({2, 0});
        QCOMPARE(editor.columns({0, 0, 3, 1}), "2..");
        editor.clickItem("Layers", "Ground");
        editor.click(editor.cell(1, 0));
        QCOMPARE(editor.columns({0, 0, 3, 1}), "020");
        editor.clickControl("Use a Layer That Sorts with Sprites");
        QCOMPARE(editor.layerName(), "standing");
    }

    void aLayerThatHasTheStandingTilesJoinsTheObjects() {
        TempFolder folder;
        TileDriver editor(withTiledMap(folder), "field.tmx");
        editor.choose({1, 0});
        editor.clickControl("Stand");
        const std::vector<Layer>& layers = editor.map().layers;
        QCOMPARE(layers.size(), 4U);
        QCOMPARE(editor.layerName(), "Fringe");
        QVERIFY(layers[1].sortsTogether && layers[2].parent == layers[1].id &&
                layers[3].parent == layers[1].id);
        QCOMPARE(layers[2].name, "Fringe");
    }

    void aTerrainGoesToItsTilesUntilALayerIsChosen() {
        TempFolder folder;
        TileDriver editor(withTiledMap(folder), "field.tmx");
        editor.clickItem("Terrains", "grass");
        QCOMPARE(editor.layerName(), "Ground");
        editor.clickItem("Layers", "Fringe");
        editor.clickItem("Terrains", "grass");
        QCOMPARE(editor.layerName(), "Fringe");
    }

    void tilesStopAtTheBoundsOfAFiniteMapOnly() {
        for (const bool isInfinite : {false, true}) {
            TempFolder folder;
            TileDriver editor(withTiledMap(folder, isInfinite), "field.tmx");
            editor.viewport().setCamera({});
            editor.choose({3, 0});
            editor.drag(editor.cell(-1, 1), editor.cell(3, 1));
            QCOMPARE(editor.columns({-1, 1, 5, 1}), isInfinite ? "33333" : ".333.");
            editor.keys("Ctrl+A");
            editor.keys("Up");
            QCOMPARE(editor.tiles().bounds().y, isInfinite ? -1 : 0);
        }
    }

    void collisionOverABlockIsCutToItsTiles() {
        TempFolder folder;
        TileDriver editor(withTiles(folder), "pond.tarn");
        editor.choose({1, 0}, {3, 0});
        editor.onDialog([&](QWidget& dialog) {
            auto* view = dialog.findChild<CollisionView*>();
            QTest::keyClick(dialog.windowHandle(), Qt::Key_R);
            editor.drag(view->toWidget(vec2(10, 4)).toPoint(), view->toWidget(vec2(20, 12)).toPoint(),
                        Qt::LeftButton, {}, view);
            clickButton(dialog, "OK");
        });
        editor.clickControl("Collision…");
        const TilesetPtr tileset = editor.tileset();
        QCOMPARE(tileset->tiles.size(), 2U);
        QCOMPARE(tileset->tile({1, 0})->colliders.at(0).marker.size, vec2(6, 8));
        QCOMPARE(tileset->tile({2, 0})->colliders.at(0).position, vec2(0, 4));
        QVERIFY(editor.viewport().settings().showCollision);
    }

    void aTypedValueGoesToTheTileThatItWasTypedFor() {
        TempFolder folder;
        TileDriver editor(withTiles(folder), "pond.tarn");
        editor.choose({1, 0});
        editor.clickControl("Class");
        editor.type("wall");
        editor.choose({2, 0});
        QCOMPARE(editor.tileset()->tiles.size(), 1U);
        QCOMPARE(editor.tileset()->tiles.at({1, 0}).className, "wall");
    }

    void placesAsepritesDataFromOutsideTheProject() {
        TempFolder folder;
        const TempFolder elsewhere;
        TileDriver editor(withTiles(folder), "pond.tarn");
        elsewhere.write("walker.png", Image({32, 16}, heroTop));
        QString json = "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 16, 'h': 16}, 'duration': 70}, "
                       "{'frame': {'x': 16, 'y': 0, 'w': 16, 'h': 16}, 'duration': 90}], "
                       "'meta': {'app': 'https://www.aseprite.org/', 'image': 'walker.png'}}";
        editor.onDialog("Copy");
        editor.onDialog("OK");
        editor.dropFile(elsewhere.write("data.json", json.replace("'", "\"").toStdString()), editor.cell(0, 0));
        QTRY_COMPARE(editor.document().selection().size(), 1U);
        const DefinitionPtr made = editor.workspace.assets().findDefinition(editor.selected().entity()->def);
        const auto& sprite = std::get<Sprite>(made->tree.nodes.front().content);
        QCOMPARE(sprite.src, folder.path("walker.png"));
        QCOMPARE(sprite.animations.at(0).frames.at(1).milliseconds, 90);
    }

    void followsTheLayersKindOffsetAndLock() {
        TempFolder folder;
        TileDriver editor(withTiles(folder), "pond.tarn");
        Document& document = editor.document();
        editor.choose({1, 0});
        const LayerId id = document.currentLayer()->id;
        document.apply({}, changeLayer(editor.map(), id, [](Layer& layer) { layer.shift = {3, 1}; }));
        editor.click(editor.cell(0, 0));
        QCOMPARE(editor.tiles().bounds(), (PixelRect{-3, -1, 1, 1}));

        document.apply({}, changeLayer(editor.map(), id, [](Layer& layer) { layer.locked = true; }));
        const std::string before = editor.state();
        editor.click(editor.cell(2, 2));
        editor.keys("Ctrl+A");
        editor.keys("Del");
        editor.keys("Left");
        QCOMPARE(editor.state(), before);

        document.focusOnLayer(editor.map().layers[2].id);
        editor.keys("B");
        editor.click(editor.cell(2, 2));
        QCOMPARE(document.undoStack().undoText(), "Paint mask");
        editor.choose({2, 0});
        QCOMPARE(document.currentLayer()->id, id);
    }

    void aPondChoosesItsOwnShores() {
        TempFolder folder;
        TileDriver editor(withTiles(folder), "pond.tarn");
        editor.choose({0, 1}, {2, 3});
        editor.clickControl("Make Terrain");
        editor.clickItem("Terrains", "ground");
        editor.viewport().setFocus();
        editor.keys("F");
        editor.click(editor.cell(0, 0));
        editor.clickItem("Terrains", "terrain");
        editor.viewport().setFocus();
        editor.keys("U");
        editor.drag(editor.cell(0, 0), editor.cell(3, 3));
        editor.keys("B");
        editor.drag(editor.at({3, 0, 3}), editor.at({3.1, 0, 3}), Qt::RightButton);
        QCOMPARE(editor.columns({0, 0, 4, 4}), "0112/0112/0132/0120");
        QCOMPARE(editor.pixelAt({2.2, 0, 2.2}), pondColor);
        QCOMPARE(editor.pixelAt({2.8, 0, 2.8}), grassColor);
        QCOMPARE(editor.pixelAt({-4, 0, -4}), grassColor);
    }

    void marksATerrainOnTheSheet() {
        TempFolder folder;
        TileDriver editor(withTiles(folder), "pond.tarn");
        editor.choose({1, 2});
        editor.clickControl("Make Terrain");
        const int steps = editor.document().undoStack().count();
        editor.drag(editor.onTile({0, 1}, {0.8, 0.8}), editor.onTile({2, 1}, {0.2, 0.8}), Qt::LeftButton, {},
                    editor.palette());
        const auto marks = [&](ivec2 tile) { return editor.tileset()->terrainSets.front().tiles.at(tile); };
        QCOMPARE(marks({0, 1}), (TerrainMarks{0, 0, 0, 1, 0, 0, 0, 0}));
        QCOMPARE(marks({1, 1}), (TerrainMarks{0, 0, 0, 1, 0, 1, 0, 0}));
        QCOMPARE(editor.document().undoStack().count(), steps + 1);
        const QPoint corner = editor.onTile({0, 1}, {0.8, 0.8});
        editor.drag(corner, corner, Qt::RightButton, {}, editor.palette());
        QCOMPARE(editor.tileset()->terrainSets.front().tiles.size(), 3U);
        editor.clickControl("Remove Terrain");
        QVERIFY(editor.tileset()->terrainSets.empty() && editor.document().tileChoice().empty());
    }

    void aSpritePassesBehindStandingTiles() {
        TempFolder folder;
        TileDriver editor(withTiles(folder, "<entity id='hero' def='hero.edef' position='0.5 0 0'/>"),
                          "pond.tarn");
        editor.dropFile(folder.path("sheet.tileset"), editor.cell(0, 0));
        QTRY_COMPARE(editor.viewport().tool(), ToolKind::Brush);
        editor.choose({1, 0}, {1, 2});
        editor.clickControl("Stand");
        QCOMPARE(editor.tileset()->tile({1, 0})->stand, 2);
        QCOMPARE(editor.tileset()->tile({1, 2})->stand, 0);
        editor.click(editor.cell(0, -1));
        QCOMPARE(editor.pixelAt({0.5, 0, -1.5}), flatColor(1));
        editor.document().apply(
            {}, changeObjects(editor.map(), {"hero"}, [](Object& hero) { hero.transform.position.z = 1.25F; }));
        QCOMPARE(editor.pixelAt({0.5, 0, -0.5}), heroTop);
    }

    void animatesTheChosenTiles() {
        TempFolder folder;
        TileDriver editor(withTiles(folder), "pond.tarn");
        editor.choose({1, 0}, {3, 0});
        editor.clickControl("Animate");
        editor.enter("Time 2, ms", "250");
        editor.clickControl("Reset Frame 1");
        const std::vector<TileFrame> frames = editor.tileset()->tile({1, 0})->frames;
        QCOMPARE(frames.size(), 2U);
        QCOMPARE(frames[0].tile, ivec2(2, 0));
        QCOMPARE(frames[0].milliseconds, 250);
    }

    void aSheetThatGrowsKeepsWhatIsPainted() {
        TempFolder folder;
        TileDriver editor(withTiles(folder), "pond.tarn");
        editor.choose({1, 2});
        editor.click(editor.cell(0, 0));
        folder.write("sheet.png", tileSheet(6));
        QTRY_COMPARE(editor.workspace.assets().image(folder.path("sheet.png")).value()->size.x, 96);
        editor.palette()->revealTile({5, 0});
        editor.choose({5, 0});
        editor.click(editor.cell(1, 0));
        QCOMPARE(editor.pixelAt({0.5, 0, 0.5}), pondColor);
        QCOMPARE(editor.pixelAt({1.5, 0, 0.5}), flatColor(5));
    }
};

QTEST_MAIN(TileTest)
#include "TileTest.moc"
