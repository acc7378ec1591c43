#include "io/QtDecoders.h"
#include "io/QtText.h"
#include "io/tiled/MadeFiles.h"
#include "model/check/Checker.h"
#include "tests/support/Must.h"
#include "tests/support/Pictures.h"
#include "tests/support/Printing.h"
#include "tests/support/Program.h"
#include "tests/support/TestMap.h"

#include <QFile>
#include <QRegularExpression>
#include <QStringEncoder>

#include <numeric>
#include <random>

using namespace tarn;
using namespace tarn::test;

namespace {

/// Both XML and JSON are written here with single quotes.
std::string requoted(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

bool has(const std::string& text, const std::string& part) {
    return text.find(requoted(part)) != std::string::npos;
}

const std::string sheet = "name='land' tilewidth='8' tileheight='8' tilecount='8' columns='4'>"
                          "<image source='sheet.png' width='32' height='16'/>";
const std::string external = "<tileset firstgid='1' source='land.tsx'/>";

std::string tmx(const std::string& content, const std::string& attributes = {}) {
    return "<map version='1.10' orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8' " +
           attributes + ">\n" + content + "</map>";
}

std::string csv(const std::string& gids) {
    return "<layer name='ground' width='2' height='2'><data encoding='csv'>" + gids + "</data></layer>";
}

std::string objectLayer(const std::string& objects) {
    return "<objectgroup>" + objects + "</objectgroup>";
}

const std::string embedded = "<tileset firstgid='1' " + sheet + "</tileset>";
const std::string tileObject = "<object id='1' gid='2' x='8' y='16' width='24' height='12'";

struct Project : TempFolder {
    Project() {
        write("sheet.png", Image({32, 16}, {0, 200, 0}));
        write("land.tsx", "<tileset " + sheet + "</tileset>");
    }

    /// Gives the warnings.
    std::string save(TestMap& level, std::string_view name) const {
        level.apply(tiled::moveMadeFiles(level.map, level.assets, path(name)));
        std::string warnings;
        for (const Error& warning :
             must(level.opened.file.save(path(name), level.map, level.assets)).warnings) {
            warnings += warning.cause + '\n';
        }
        return warnings;
    }

    void replace(std::string_view name, const std::string& from, const std::string& to) const {
        write(name, toQt(read(name)).replace(toQt(requoted(from)), toQt(requoted(to))).toStdString());
    }

    /// As a.tmx, with a tile object whose definition was edited and saved.
    void writeEditedObject() const {
        TestMap level(write("a.tmx", tmx(embedded + objectLayer(tileObject + "/>"))));
        level.apply(
            changeDefinition(level.assets, level.map.object("1")->entity()->def, [](Definition& changed) {
                std::get<Sprite>(changed.tree.nodes[0].content).pivot = vec2(4, 6);
            }));
        save(level, "a.tmx");
    }

    std::string convert(std::string_view from, std::string_view to) const {
        TestMap level(path(from));
        save(level, to);
        return read(to);
    }
};

ivec2 tileAt(const Map& map, ivec2 cell) {
    return tileOf(map.tileRanges, map.layers.front().tiles.at(cell)).value().at;
}

} // namespace

class TiledTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryEncoding_data() {
        QTest::addColumn<QString>("data");
        QTest::newRow("csv") << "<data encoding='csv'>\r\n2147483649, 0,\r\n6,8\r\n</data>";
        QTest::newRow("elements")
            << "<data><tile gid='2147483649'/><tile/><tile gid='6'/><tile gid='8'/></data>";
        QTest::newRow("base64") << "<data encoding='base64'>\n AQAAgAAAAAAG\nAAAACAAAAA==\n</data>";
        QTest::newRow("zlib")
            << "<data encoding='base64' compression='zlib'>eJxjZGBoYAACNiDmAGIABvAAkA==</data>";
        QTest::newRow("gzip")
            << "<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkYGhgAAI2IOYAYgC73mLhEAAAAA==</data>";
        QTest::newRow("zstd")
            << "<data encoding='base64' compression='zstd'>KLUv/SAQgQAAAQAAgAAAAAAGAAAACAAAAA==</data>";
    }

    void readsEveryEncoding() {
        QFETCH(QString, data);
        const Project project;
        project.write("a.tmx", tmx(external + "<layer>" + data.toStdString() + "</layer>"));
        const std::string written = project.convert("a.tmx", "b.tmx");
        QVERIFY(has(written, data.left(data.indexOf('>') + 1).toStdString()));
        project.convert("b.tmx", "c.tmj");
        for (const char* name : {"a.tmx", "b.tmx", "c.tmj"}) {
            const TestMap level(project.path(name));
            std::array<Cell, 4> cells{};
            level.map.layers[0].tiles.readRow({0, 0}, std::span(cells).first(2));
            level.map.layers[0].tiles.readRow({0, 1}, std::span(cells).last(2));
            QVERIFY((cells == std::array<Cell, 4>{flipX | 1, 0, 6, 8}));
            QVERIFY(tileAt(level.map, {0, 1}) == ivec2(1, 1));
        }
    }

    void refusesBrokenFiles_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        const auto row = [](const char* cause, const char* name, const std::string& text, int line) {
            QTest::newRow(cause) << name << toQt(requoted(text)) << line;
        };
        const std::string json = "{'tilewidth': 8, 'tileheight': 8, 'width': 2, 'height': 1,\n'layers': [";
        row("is staggered", "a.tmx", "<map orientation='staggered'/>", 1);
        row("a newer Tiled", "a.tmx", "<map version='99'/>", 1);
        row("tilewidth takes", "a.tmx", "<map tilewidth='0' tileheight='8'/>", 1);
        row("x takes", "a.tmx", tmx("<objectgroup><object x='1,5'/></objectgroup>"), 2);
        row("tintcolor takes", "a.tmx", tmx("<group tintcolor='#12'/>"), 2);
        row("too short", "a.tmx", tmx(csv("1,2,3")), 2);
        row("too long", "a.tmx", tmx(csv("1,2,3,4,5")), 2);
        row("not \"x\"", "a.tmx", tmx(csv("1,2,\nx,4")), 3);
        row("corrupt", "a.tmx", tmx("<layer><data encoding='base64' compression='zlib'>AAAA</data></layer>"),
            2);
        row("unpacks past", "a.tmx",
            tmx("<layer width='1'><data encoding='base64' "
                "compression='zlib'>eJxjZGBoYAACNiDmAGIABvAAkA==</data></layer>"),
            2);
        row("cells, unpacked", "a.tmx",
            tmx("<layer width='99999' height='99999'><data encoding='csv'>1</data></layer>"), 2);
        row("1048576, which is the limit", "a.tmx", tmx("<layer><data><chunk x='2000000'/></data></layer>"), 2);
        row("the tile id 99999999", "a.tmx", tmx(csv("1,2,3,99999999")), 2);
        row("empty", "a.tmj", "", 1);
        row("cut short", "a.tmj", json, 2);
        row("not JSON", "a.tmj", "hello", 1);
        row("two roots", "a.tmj", json + "]}{}", 2);
        row("not a Tiled map", "a.json", "{'frames': []}", 1);
        row("conflict markers", "a.tmj", json + "\n<<<<<<< HEAD\n]}", 3);
        row("nested past", "a.tmj", json + std::string(1000, '['), 2);
        row("opacity takes", "a.tmj", json + "\n{'type': 'group', 'opacity': 'nan'}]}", 3);
    }

    void refusesBrokenFiles() {
        QFETCH(QString, name);
        QFETCH(QString, text);
        const Project project;
        const auto source = makeFileSource();
        Assets assets(source);
        const Result<Opened> opened =
            openFile(project.write(name.toStdString(), text.toStdString()), *source, assets);
        QVERIFY(!opened);
        QVERIFY2(has(opened.error().cause, QTest::currentDataTag()), opened.error().cause.c_str());
        QTEST(opened.error().line, "line");
    }

    void keepsAllThroughTarnAndJson() {
        const Project project;
        const std::vector<std::string> objects{
            "<object id='3' name='a &amp; b' type='npc' gid='3221225474' x='78.17424242424' y='0.1' "
            "width='12.5' height='8' rotation='-10.4469'/>",
            "<object id='4' x='1' y='2' width='30' height='9' visible='0'>",
            "<object id='9' x='0' y='0' rotation='45'>"};
        const std::vector<std::string> parts{
            "<text wrap='1'>Hi\nthere</text>",
            "<polygon points='0,0 1027.27,-3.0303 0.333333333333333,7'/>",
            "<property name='say' value='1&#10;&quot;2&quot; 池'/>",
            "<property name='tint' type='color' value='#80112233'/>",
            "<property name='to' type='object' value='9'/>",
            "<property name='url' type='file' value='http://a.example/b'/>",
            "<property name='mood' type='int' propertytype='Mood' value='2'/>",
            "<property name='loot' type='list'><item type='int' value='9007199254740993'/></property>",
            ("<property name='body' type='class' propertytype='Body'><properties><property name='mass' "
             "type='float' value='2'/></properties></property>"),
            "<editorsettings><chunksize height='4' width='8'/></editorsettings>"};
        project.write("a.tmx",
                      tmx(parts.back() + "<properties>" +
                              std::accumulate(parts.begin() + 2, parts.end() - 1, std::string()) +
                              "</properties><tileset firstgid='1' " + sheet +
                              "</tileset><objectgroup mode='screen'>" + objects[0] + objects[1] + parts[0] +
                              "</object>" + objects[2] + parts[1] + "</object></objectgroup>",
                          "mine='yes'"));
        project.convert("a.tmx", "b.tmj");
        project.convert("b.tmj", "c.tarn");
        const std::string back =
            toQt(project.convert("c.tarn", "d.tmx")).replace(QRegularExpression(">\\s+<"), "><").toStdString();
        for (const auto& list : {objects, parts, {"mine='yes'", "mode='screen'"}}) {
            for (const std::string& part : list) {
                QVERIFY2(has(back, part), qPrintable(toQt(part) + " in " + toQt(back)));
            }
        }
        QVERIFY(!has(back, "tarn:"));
    }

    void numbersComeBackAsWritten() {
        const Project project;
        std::mt19937 random(1);
        std::string objects;
        std::vector<std::string> places;
        for (int i = 1; i <= 200; ++i) {
            const auto number = [&] {
                return fmt::format("{:.{}g}", 1 + random() % 90000 / 7.0, 5 + random() % 11);
            };
            places.push_back(
                fmt::format("x='{}' y='{}' width='{}' height='{}'", number(), number(), number(), number()));
            objects +=
                fmt::format("<object id='{}' {} {}/>", i, i % 2 == 0 ? "gid='2147483650'" : "", places.back());
        }
        project.write("a.tmx", "<map tilewidth='31' tileheight='7'>" + external + "<objectgroup>" + objects +
                                   "</objectgroup></map>");
        project.convert("a.tmx", "b.tarn");
        const std::string back = project.convert("b.tarn", "c.tmx");
        for (const std::string& place : places) {
            QVERIFY2(has(back, place), place.c_str());
        }
    }

    void whatTarnAddsComesBack() {
        const Project project;
        project.write("water.png", Image({4, 4}, {90, 90, 90}));
        project.write("lamp.edef", "<edef><mtree><light name='a:b'/></mtree></edef>");
        project.write(
            "a.tarn",
            "<map pixels-per-unit='10' ambient='#102030' max-mirrors='3'><camera name='c' zoom='2'/>"
            "<property name='hp' type='int' value='3' min='1' max='9'/>"
            "<property name='mood' type='enum' value='b' choices='a|b'/>"
            "<tileset src='land.tsx' first='1' size='4 2'/><layer kind='group' sort-together='true'>"
            "<layer kind='tiles' blend='add'/><layer kind='tiles' cell='4 4' order='left-up'/></layer>"
            "<layer name='w' kind='reflection' mask='water.png' size='2 2' waterline='1' effect='e.frag'>"
            "<uniform name='u' value='1 2'/></layer><layer kind='shadow' source='lights'/><layer>"
            "<light id='sun' position='0.1 2.3 4.7' range='9' locked='true'>"
            "<property name='to' type='object' value='lamp'/></light>"
            "<entity id='lamp' def='lamp.edef' flags='' rotation='1 2 3'><override node='a:b' "
            "range='2'/></entity>"
            "<geometry id='box' shape='box' scale='1 2 3'/>"
            "<room id='hall' points='0 0, 4 0, 4 3' height='5' position='1 2 3' wall-texture='water.png'/>"
            "<portal id='door' from='1 0' to='2 0' top='2'/></layer></map>");
        // Without what is kept for Tiled, and so without the ends of elements.
        const auto bare = [&](const std::string& text) {
            return toQt(text).remove(QRegularExpression(R"(<tiled[^>]*/>|mask=\S+|</\w+>|/?>|\s)"));
        };
        const QString first = bare(project.convert("a.tarn", "a.tarn"));
        for (const char* name : {"b.tmx", "c.tmj"}) {
            project.convert("a.tarn", name);
            QCOMPARE(bare(project.convert(name, "back.tarn")), first);
            QCOMPARE(TestMap(project.path(name)).map.layers[3].mask->texels().front(), 90);
        }
    }

    void warnsOfWhatItCannotCarry() {
        const Project project;
        TestMap level(project, "<map mine='1'><layer><fog/></layer></map>");
        const std::string warnings = project.save(level, "a.tmx");
        QVERIFY(has(warnings, "mine") && has(warnings, "<fog>"));
        TestMap commented(project.write("b.tmx", tmx("<!-- note -->")));
        QVERIFY(has(project.save(commented, "c.tmj"), "comments"));
        QVERIFY(has(project.convert("b.tmx", "d.tmx"), "<!-- note -->"));
    }

    void savingLeavesNoLitter() {
        const Project project;
        project.write("a.tmx",
                      tmx("<tileset firstgid='1' " + sheet +
                          "</tileset><tileset firstgid='9' source='land.tsx'/>"
                          "<objectgroup><object id='1' gid='2'/><object id='2' gid='9'/></objectgroup>"));
        const QStringList before = project.files();
        const std::string tileset = project.read("land.tsx");
        project.convert("a.tmx", "a.tmx");
        QCOMPARE(project.files(), before);
        QCOMPARE(project.read("land.tsx"), tileset);
        project.convert("a.tmx", "b.tarn");
        const QStringList made = project.files();
        QCOMPARE(made.size(), before.size() + 4);
        project.convert("a.tmx", "b.tarn");
        QCOMPARE(project.files(), made);
    }

    void aChangedDefinitionIsWrittenAndNamed() {
        const Project project;
        TestMap level(project.write(
            "a.tmx", tmx(external + "<objectgroup><object id='1' gid='2' x='8' y='16'/></objectgroup>")));
        const Path definition = level.map.object("1")->entity()->def;
        level.apply(changeDefinition(level.assets, definition, [](Definition& changed) {
            std::get<Sprite>(changed.tree.nodes[0].content).pivot = vec2(4, 6);
        }));
        level.apply(changeObjects(level.map, {"1"}, [](Object& object) { object.transform.scale.x = -2; }));
        project.save(level, "a.tmx");
        QVERIFY(has(project.read("a.tmx"), "gid='2147483650' x='0' y='18' width='16' height='8'"));
        const TestMap again(project.path("a.tmx"));
        QCOMPARE(again.map.object("1")->entity()->def, definition);
        QCOMPARE(again.map.object("1")->transform.position, vec3(1, 0, 2));
        QCOMPARE(again.map.object("1")->transform.scale, vec3(-2, 1, 1));
    }

    void aTileObjectOutlivesItsDefinition_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("saved elsewhere") << "name='land'" << "name='land'";
        QTest::newRow("tileset renamed") << "name='land'" << "name='desert'";
        QTest::newRow("definition missing") << ".edef" << "-gone.edef";
    }

    void aTileObjectOutlivesItsDefinition() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        const Project project;
        project.writeEditedObject();
        project.replace("a.tmx", from.toStdString(), to.toStdString());
        project.convert("a.tmx", "sub/b.tarn");
        for (const char* name : {"a.tmx", "sub/b.tarn"}) {
            const std::string back = project.convert(name, "far/c.tmx");
            QVERIFY2(has(back, "gid='2' x='-4' y='19' width='24' height='12'") && has(back, "tarn:def"),
                     back.c_str());
            QCOMPARE(toQt(back).count("<tileset"), 1);
        }
    }

    void aGidThatWasChangedInTiledWins() {
        const Project project;
        project.writeEditedObject();
        project.replace("a.tmx", "gid='2'", "gid='7'");
        QVERIFY(has(TestMap(project.path("a.tmx")).map.repaired.at(0).cause, "another tile"));
        QVERIFY(has(project.convert("a.tmx", "b.tmx"), "gid='7' x='-4' y='19' width='24' height='12'/>"));
    }

    void anUneditedDefinitionStaysItsTile() {
        const Project project;
        project.write("a.tmx", tmx(external + objectLayer(tileObject + "/>")));
        project.convert("a.tmx", "b.tarn");
        project.replace("land.tsx", "</tileset>",
                        "<tile id='1'><properties><property name='hp'/></properties></tile></tileset>");
        QVERIFY(has(project.convert("b.tarn", "c.tmx"), tileObject + "/>"));
        QVERIFY(QFile::remove(toQt(project.path("land.tsx"))));
        QVERIFY(has(project.convert("b.tarn", "c.tmx"), tileObject + "/>"));
        QVERIFY(QFile::remove(toQt(project.path("land-objects/tile-1-0.edef"))));
        TestMap level(project.path("b.tarn"));
        QVERIFY(has(project.save(level, "c.tmx"), "written as points"));
    }

    void objectsKeepTheirSizeWhateverTheirImageDoes() {
        const Project project;
        project.write("a.tmx", tmx("<tileset firstgid='1' name='props'><tile id='1'><image source='p.png' "
                                   "width='48' height='24'/></tile></tileset>" +
                                   objectLayer(tileObject + "/>")));
        project.convert("a.tmx", "b.tarn");
        QCOMPARE(TestMap(project.path("b.tarn")).map.object("1")->transform.scale, vec3(0.5F, 0.5F, 1));
        for (const ivec2 size : {ivec2(48, 24), ivec2(64, 64)}) {
            project.write("p.png", Image(size));
            TestMap level(project.path("b.tarn"));
            QCOMPARE(has(project.save(level, "c.tmx"), "changed size"), size.x == 64);
            QVERIFY(has(project.read("c.tmx"), tileObject + "/>"));
        }
    }

    void editingAnEmbeddedTilesetChangesNoOtherMap() {
        const Project project;
        project.write("a.tmx", tmx(embedded + objectLayer(tileObject + "/>")));
        project.convert("a.tmx", "b.tarn");
        const std::string before = project.read("land.tileset");
        const QStringList files = project.files();
        TestMap level(project.path("a.tmx"));
        QVERIFY(!project.files().contains(
            toQt(level.map.object("1")->entity()->def.relativeTo(project.path(".")))));
        level.apply(changeTileset(level.assets, level.map.tileRanges[0].src,
                                  [](Tileset& tileset) { tileset.className = "new"; }));
        project.save(level, "a.tmx");
        QVERIFY(has(project.read("a.tmx"), "class='new'"));
        QCOMPARE(project.read("land.tileset"), before);
        QCOMPARE(project.files(), files);
    }

    void tilesOfOneClassAreNamedByPlace() {
        const Project project;
        const TestMap level(project.write(
            "a.tmx",
            tmx("<tileset firstgid='1' " + sheet +
                "<tile id='0' type='prop'/><tile id='5' type='prop'/><tile id='2' type='key'/></tileset>" +
                objectLayer("<object id='1' gid='6'/><object id='2' gid='3'/>"))));
        QCOMPARE(level.map.object("1")->entity()->def.stem(), std::string("prop-1-1"));
        QCOMPARE(level.map.object("2")->entity()->def.stem(), std::string("key"));
    }

    void oddValuesComeThrough_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const std::string& text, const std::string& written,
                            const char* warning = "") {
            QTest::newRow(name) << toQt(requoted(text)) << toQt(written) << warning;
        };
        const auto property = [&](const char* name, const std::string& rest, const char* warning = "") {
            row(name, tmx("<properties><property name='p' " + rest + "/></properties>"), rest, warning);
        };
        const auto tileset = [](const std::string& content) {
            return tmx("<tileset firstgid='1' " + sheet + content + "</tileset>");
        };
        property("a fraction as an int", "type='int' value='1.5'", "kept as text");
        property("infinity", "type='float' value='inf'", "kept as text");
        property("an absolute path", "type='file' value='/usr/share/x.ogg'");
        row("a folder", tmx("<properties><property name='p' type='file' value='dir/'/></properties>"),
            "value='../dir/'");
        row("a blank property", tmx("<properties><property name='p'>\n</property></properties>"),
            "value='&#10;'");
        row("a blank text", tmx(objectLayer("<object><text> </text></object>")), "<text> </text>",
            "rectangles");
        row("opacity", tmx("<group name='g' opacity='1.5'/>"), "name='g'/>", "read as 1");
        row("a short colour", tmx("", "backgroundcolor='#fa0'"), "'#ffaa00'");
        row("an unlisted terrain",
            tileset("<terraintypes><terrain name='a'/></terraintypes><tile id='0' terrain='0,0,,1'/>"),
            "wangid='0,1,0,0,0,0,0,1'", "not in its set");
        row("old terrains", tileset("<terraintypes><terrain name='a'/></terraintypes>"), "<wangcolor",
            "before Tiled 1.5");
        row("old JSON", "{'tilewidth': 8, 'tileheight': 8, 'layers': [], 'properties': {'a': 'b'}}",
            "name='a' value='b'", "before Tiled 1.2");
        row("a frame of no tile",
            tileset("<tile id='0'><animation><frame tileid='-1'/><frame tileid='2' "
                    "duration='-5'/></animation></tile>"),
            "<frame tileid='2' duration='0'/>", "names no tile");
        row("an export target",
            tmx("<editorsettings><export target='out/x.lua' format='lua'/></editorsettings>"),
            "target='../out/x.lua'");
        row("a resource", tmx("<tileset firstgid='1' source=':/automap-tiles.tsx'/>"),
            "source=':/automap-tiles.tsx'");
        row("a resource's address", tmx("<tileset firstgid='1' source='qrc:///a.tsx'/>"),
            "source='qrc:///a.tsx'");
        row("a tileset twice", tmx(external + "<tileset firstgid='9' source='land.tsx'/>" + csv("1,2,9,10")),
            "1,2,\n1,2", "listed twice");
        row("a negative width",
            tmx(external + objectLayer("<object id='1' gid='2' x='8' y='16' width='-8' height='8'/>")),
            "gid='2' x='8' y='16' width='-8' height='8'/>");
        row("a stale width",
            tmx("<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='sheet.png' width='64' "
                "height='64'/></tileset>"),
            "columns='4'");
    }

    void oddValuesComeThrough() {
        QFETCH(QString, text);
        QFETCH(QString, written);
        QFETCH(QString, warning);
        const Project project;
        TestMap level(project.write("a.tmx", text.toStdString()));
        std::string warnings = project.save(level, "far/away/b.tarn");
        for (const Error& repair : level.map.repaired) {
            warnings += repair.cause;
        }
        TestMap converted(project.path("far/away/b.tarn"));
        warnings += project.save(converted, "sub/c.tmx");
        QVERIFY2(warning.isEmpty() ? warnings.empty() : has(warnings, warning.toStdString()), warnings.c_str());
        project.convert("sub/c.tmx", "sub/d.tmj");
        for (const std::string& back : {project.read("sub/c.tmx"), project.convert("sub/d.tmj", "sub/e.tmx")}) {
            QVERIFY2(has(back, written.toStdString()) && !has(back, "old-"), back.c_str());
        }
    }

    void aNegativeWidthReachesLeft() {
        const Project project;
        const TestMap level(project.write(
            "a.tmx",
            tmx(external + objectLayer("<object id='1' gid='2' x='8' y='16' width='-8' height='8'/>"))));
        QCOMPARE(level.map.object("1")->transform.position, vec3(1, 0, 2));
        QCOMPARE(level.map.object("1")->transform.scale, vec3(-1, 1, 1));
    }

    void warnsOfClassMembersThatMayBeFiles() {
        const Project project;
        TestMap level(
            project.write("a.tmj", requoted("{'tilewidth': 8, 'tileheight': 8, 'layers': [], 'properties': "
                                            "[{'name': 'c', 'type': 'class', 'value': {'face': 'x.png'}}]}")));
        QVERIFY(project.save(level, "b.tmj").empty());
        QVERIFY(has(project.save(level, "sub/c.tmj"), "'face' is a file"));
    }

    void iconsFollowNewColumns() {
        const Project project;
        project.write("sheet.png", Image({48, 16}));
        const Path file = project.write(
            "land.tsx", "<tileset " + sheet +
                            "<wangsets><wangset tile='5'><wangcolor tile='4'/></wangset></wangsets></tileset>");
        TestMap level(project.write("a.tmx", tmx(external)));
        level.apply(
            changeTileset(level.assets, file, [](Tileset& tileset) { tileset.describe({5, 0}).chance = 2; }));
        QVERIFY(has(must(saveShared(file, level.assets.unsaved())).warnings.at(0).cause, "new ids"));
        QVERIFY(has(project.read("land.tsx"), "tile='7'") && has(project.read("land.tsx"), "tile='6'"));
    }

    void instancesFollowATemplateThatChanges() {
        const Project project;
        const auto writeTemplate = [&](const std::string& object, const std::string& properties) {
            project.write("t.tx", "<template>" + external + "<object " + object + "><properties>" + properties +
                                      "</properties></object></template>");
        };
        writeTemplate("gid='2' name='old' width='8' height='8'",
                      "<property name='a' value='1'/><property name='b'/>");
        const std::string instance = "<object id='1' template='t.tx' x='1' y='2'/>";
        TestMap level(
            project.write("a.tmx", tmx(external + objectLayer(instance + "<object id='2' template='t.tx'/>"))));
        level.apply(changeObjects(level.map, {"2"}, [](Object& object) { object.name = "mine"; }));
        project.save(level, "b.tarn");
        writeTemplate("gid='5' name='new' type='coin' width='16' height='16'",
                      "<property name='a' value='2'/><property name='c'/>");
        const std::string back = project.convert("b.tarn", "c.tmx");
        QVERIFY2(has(back, instance) && has(back, "template='t.tx' name='mine' x='0' y='0'/>"), back.c_str());
    }

    void instancesKeepOnlyWhatIsTheirOwn() {
        const Project project;
        project.write(
            "t/coin.tj",
            requoted("{'type': 'template', 'tileset': {'firstgid': 1, 'source': '../land.tsx'}, 'object':"
                     "{'gid': 6, 'name': 'coin', 'width': 16, 'height': 16,"
                     "'properties': [{'name': 'worth', 'type': 'int', 'value': 5}]}}"));
        TestMap level(project.write(
            "a.tmx",
            tmx(external + "<objectgroup><object id='1' template='t/coin.tj' x='1' y='2'/>"
                           "<object id='2' template='t/coin.tj' name='coin' x='1' y='2'/></objectgroup>")));
        QCOMPARE(level.map.object("1")->properties.front().value, std::string("5"));
        QCOMPARE(level.map.object("1")->transform.scale, vec3(2, 2, 1));
        level.apply(
            changeObjects(level.map, {"2"}, [](Object& object) { object.properties.front().value = "7"; }));
        project.save(level, "far/b.tarn");
        const std::string back = project.convert("far/b.tarn", "c.tmx");
        QVERIFY(has(back, "<object id='1' template='t/coin.tj' x='1' y='2'/>"));
        QVERIFY(has(back, "<object id='2' template='t/coin.tj' name='coin' x='1' y='2'>"));
        QVERIFY(has(back, "value='7'"));
    }

    void tilesKeepTheirPicturesOnAWiderSheet() {
        const Project project;
        project.write("sheet.png", Image({48, 16}));
        TestMap level(project.write("a.tmx", tmx(external + csv("6,0,0,0"))));
        QVERIFY(tileAt(level.map, {0, 0}) == ivec2(1, 1));
        QVERIFY(numberTiles(level.map.tileRanges, project.path("land.tsx"), {6, 2}));
        QVERIFY(project.save(level, "b.tmx").empty());
        QVERIFY(has(project.read("b.tmx"), "source='land.tsx'"));

        level.map.layers[0].tiles.set({1, 0}, cellOf(level.map.tileRanges, {project.path("land.tsx"), {5, 0}}));
        QVERIFY(has(project.save(level, "c.tmx"), "own copy of land.tsx"));
        QVERIFY(has(project.read("c.tmx"), "8,6,"));
        QVERIFY(tileAt(TestMap(project.path("c.tmx")).map, {0, 0}) == ivec2(1, 1));
    }

    void aMissingTilesetLosesNothing() {
        const Project project;
        const std::string object = "<object id='1' gid='2147483655' x='1' y='2' width='8' height='9'/>";
        project.write("a.tmx", tmx("<tileset firstgid='1' source='gone.tsx'/>" + csv("6,0,0,1") +
                                   "<objectgroup>" + object + "</objectgroup>"));
        const TestMap level(project.path("a.tmx"));
        QVERIFY(has(Checker(level.scene).problems().front().message, "gone.tsx"));
        project.convert("a.tmx", "b.tarn");
        const std::string back = project.convert("b.tarn", "c.tmx");
        QVERIFY(has(back, "6,0,\n0,1") && has(back, object) && has(back, "source='gone.tsx'"));
        project.write("gone.tsx", project.read("land.tsx"));
        QVERIFY(tileAt(TestMap(project.path("b.tarn")).map, {0, 0}) == ivec2(1, 1));
    }

    void anEditedTilesetKeepsAll_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::newRow("old terrains")
            << "t.tsx"
            << toQt("<tileset " + sheet +
                    "<terraintypes><terrain name='a'/><terrain name='b'/></terraintypes><tile id='5' "
                    "terrain='0,1,,1'/></tileset>");
        QTest::newRow("old Wang set")
            << "t.xml"
            << toQt("<tileset " + sheet +
                    "<wangsets><wangset><wangcornercolor name='a'/><wangcornercolor name='b'/>"
                    "<wangtile tileid='5' wangid='0x10002020'/></wangset></wangsets></tileset>");
        QTest::newRow("old JSON")
            << "t.json"
            << "{'image': 'sheet.png', 'tilewidth': 8, 'tileheight': 8, 'terrains': [{'name': 'a'},"
               "{'name': 'b'}], 'tiles': {'5': {'terrain': [0, 1, -1, 1]}}}";
    }

    void anEditedTilesetKeepsAll() {
        QFETCH(QString, name);
        QFETCH(QString, text);
        const Project project;
        const Path file = project.write(name.toStdString(), requoted(text.toStdString()));
        TestMap level(
            project.write("a.tmx", tmx("<tileset firstgid='1' source='" + name.toStdString() + "'/>")));
        level.apply(changeTileset(level.assets, file, [](Tileset& tileset) {
            Tile& tile = tileset.describe({2, 1});
            tile.stand = 0;
            tile.frames = {{{3, 1}, 40}};
            tile.colliders = {{.marker = {MarkerShape::Ellipse, {3, 4}}}};
        }));
        project.save(level, "a.tmx");
        const TilesetPtr tileset = must(TestMap(project.path("a.tmx")).assets.tileset(file));
        QVERIFY((tileset->terrainSets.at(0).tiles.at({1, 1}) == TerrainMarks{0, 2, 0, 2, 0, 0, 0, 1}));
        const Tile& tile = tileset->tiles.at({2, 1});
        QVERIFY(tile.stand == 0 && tile.frames.at(0).tile == ivec2(3, 1));
        QCOMPARE(tile.colliders.at(0).marker.size, vec2(3, 4));
    }

    void tilesPastTheEdgeAreKept() {
        const Project project;
        TestMap level(project.write("a.tmx", tmx(external + csv("1,1,1,1"))));
        for (const ivec2 place : {ivec2(5, 0), ivec2(-20, -1)}) {
            level.map.layers[0].tiles.set(place, 3);
            QVERIFY(has(project.save(level, "b.tmj"), place.x > 0 ? "grows to 6 x 2" : "infinite"));
            QCOMPARE(TestMap(project.path("b.tmj")).map.layers[0].tiles.at(place), 3U);
        }
    }

    void rendersAtItsOwnSizeWithNoParallax() {
        const Project project;
        Image sheetImage({32, 16});
        for (int y = 0; y < 16; ++y) {
            for (int x = 0; x < 32; ++x) {
                sheetImage.at({x, y}) = {static_cast<std::uint8_t>(x * 8), static_cast<std::uint8_t>(y * 16),
                                         0};
            }
        }
        project.write("sheet.png", sheetImage);
        // Large enough to be drawn in several bands.
        constexpr int side = 151;
        std::string gids = "6";
        for (int i = 1; i < side * side; ++i) {
            gids += ",6";
        }
        project.write("a.tmx", "<map width='151' height='151' tilewidth='8' tileheight='8'>" + external +
                                   "<layer offsety='-3' parallaxx='0.5'><data encoding='csv'>" + gids +
                                   "</data></layer></map>");
        Image expected({side * 8, side * 8 + 3}, {0, 0, 0});
        for (int y = 0; y < side * 8; ++y) {
            for (int x = 0; x < side * 8; ++x) {
                expected.at({x, y}) = sheetImage.at({8 + x % 8, 8 + y % 8});
            }
        }
        project.convert("a.tmx", "b.tarn");
        for (const char* name : {"a.tmx", "b.tarn"}) {
            QCOMPARE(runTarn(project, {"render", name, "-o", "out.png"}).status, 0);
            QCOMPARE(wrongShare(expected, readPicture(project.path("out.png"))), 0.0);
        }
    }

    void untidyFilesReadTheSame() {
        const Project project;
        const auto mapWith = [](const std::string& source, const std::string& object) {
            return tmx("<tileset firstgid='1' source='" + source + "'/><objectgroup><object id='1' " + object +
                       "/><object id='1'/></objectgroup>");
        };
        QStringEncoder utf16(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom);
        project.write(
            "a.tmx",
            QByteArray(utf16(toQt(mapWith(".\\Land.TSX", "gid=' 2 ' x='1e1' y='+10.' visible='False'"))))
                .toStdString());
        const TestMap level(project.path("a.tmx"));
        QVERIFY(level.map.object("1")->entity() && level.map.object("1")->hidden && level.map.object("2"));
        QCOMPARE(level.map.object("1")->transform.position, vec3(1.25F, 0, 1.25F));
        QVERIFY(has(level.map.repaired.at(0).cause, "duplicate id"));
    }
};

QTEST_GUILESS_MAIN(TiledTest)
#include "TiledTest.moc"
