#include "io/EngineFiles.h"
#include "io/Opening.h"
#include "io/QtDecoders.h"
#include "io/QtText.h"
#include "io/assets/Dds.h"
#include "io/native/NativeFormat.h"
#include "io/native/ValueText.h"
#include "model/scene/Prefab.h"
#include "tests/support/Must.h"
#include "tests/support/Pictures.h"
#include "tests/support/Program.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTest>

#include <fmt/core.h>

#include <random>

using namespace tarn;
using namespace tarn::test;

namespace {

const QString corpus = TARN_SOURCE_DIR "/../shared/corpus/emergence";
const std::string game = "games/Demo/data/";

std::string words(std::initializer_list<std::uint32_t> numbers) {
    return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * 4};
}

std::string replaced(const std::string& text, const char* from, const char* to) {
    return toQt(text).replace(from, to).toStdString();
}

std::string packed(const std::string& text) {
    const std::string stream = qCompress(QByteArray::fromStdString(text)).sliced(4).toStdString();
    return "EGZL" + words({std::uint32_t(stream.size()), std::uint32_t(text.size())}) + stream;
}

std::string inBase64(const std::string& text) {
    QString result = toQt(text).replace("format='text'", "format='base64'");
    const QRegularExpression floats(" (pos|norm|tex0|color|range|min|max)='([-0-9. ]+)'");
    for (const QRegularExpressionMatch& match : floats.globalMatch(toQt(text))) {
        const std::vector<float> numbers = parseNumbers(match.captured(2).toStdString()).value();
        const QByteArray bytes(reinterpret_cast<const char*>(numbers.data()), numbers.size() * 4);
        result.replace(match.captured(), QString(" %1='%2'").arg(match.captured(1), bytes.toBase64()));
    }
    return result.toStdString();
}

/// The pixel format is its flags, its code, its bits and four masks.
std::string dds(ivec2 size, const std::string& format, const std::string& pixels) {
    std::string header = "DDS " + words({124, 0, std::uint32_t(size.y), std::uint32_t(size.x)});
    header.resize(80);
    header += format;
    header.resize(128);
    return header + pixels;
}

std::string member(const char* name, const std::string& value) {
    return fmt::format("<property name='{}' value='{}'/>", name, value);
}

std::string component(const char* id, const char* mesh, const std::string& more,
                      const std::string& children = {}) {
    return fmt::format("<component id='{}' class='EGMeshComponent'><properties><struct name='ComponentDef'>{}"
                       "<struct name='m_Mesh'>{}</struct></struct></properties>{}</component>",
                       id, more, member("Filename", mesh), children);
}

std::string material(const char* group, const char* texture, const char* diffuse) {
    return fmt::format("<array name='m_Materials'><struct name='-'>{}<struct name='Material'>{}{}</struct>"
                       "</struct></array>",
                       member("MeshGroupId", group), member("Texture0", texture), member("Diffuse", diffuse));
}

std::string definition(const std::string& components, const char* isLit = "true") {
    return fmt::format("<edef><properties><struct name='EntDef'>{}{}</struct></properties>{}</edef>",
                       member("m_Id", "ENT_Lamp"), member("m_bIsLit", isLit), components);
}

const std::string meshText = "<emesh version='123' format='text'>\n"
                             "<material id='1' tex0='/game/textures/stone' diffuse='1 1 1 1'/>\n"
                             "<mesh id='1' name='Front' first_triangle='1' triangles='1' material='1'/>\n"
                             "<mesh id='2' name='Back' first_triangle='2' triangles='1' material='0'/>\n"
                             "<vertex id='1' pos='0 0 0' norm='0 0 -1' tex0='0 1'/>\n"
                             "<vertex id='3' pos='1 0 0' norm='0 0 -1' tex0='1 1'/>\n"
                             "<vertex id='2' pos='0 1 0' norm='0 0 -1' tex0='0 0'/>\n"
                             "<triangle id='1' v1='1' v2='2' v3='3'/>\n"
                             "<triangle id='2' v1='1' v2='3' v3='2'/>\n"
                             "</emesh>";

const std::string levelText =
    "<emap version='2' format='text'>\n"
    "<material id='1' tex0='/game/textures/STONE' diffuse='1 1 1 1'/>\n"
    "<segment id='1' first_vertex='1' triangles='1' material='1'/>\n"
    "<vertex id='1' pos='0 1 0' norm='0 1 0' tex0='0 0' color0='0 0 0 1'/>\n"
    "<vertex id='2' pos='0 1 20' norm='0 1 0' tex0='0 1'/>\n"
    "<vertex id='3' pos='20 1 0' norm='0 1 0' tex0='1 0'/>\n"
    "<region id='1' name='a'/><region id='2' name='b'/><portal id='1' to='2' radius='1000'/>\n"
    "<graph id='1' name='nav'><vertex id='1' pos='2 2 2'><edge to='1'/></vertex></graph>\n"
    "<light id='1' pos='2 3 7' color='2 1 0 1' range='4.5'/>\n"
    "<tag id='1' pos='2 3 7' rotation='90 90 0' type='entity' entity='ENT_Lamp' init_string='on'/>\n"
    "<tag id='2' pos='1 2 3' rotation='0 0 0' type='FUNCTION' info='Z28oKQ=='/>\n"
    "<geo_brushes><aabb min='0 0 1' max='2 3 5'/></geo_brushes>\n"
    "</emap>";

/// A small game, in the engine's layout.
struct Game : TempFolder {
    Game() {
        write(game + "textures/Stone.dds",
              dds({1, 1}, words({0x40, 0, 24, 0xff0000, 0xff00, 0xff}), "\x30\x60\x90"));
        write(game + "objects/MSH_Pane.emesh", meshText);
        write(game + "objects/lamp.edef", definition(component("Base", "msh_pane", "")));
        write(game + "maps/level.emap", levelText);
    }

    Result<Opened> open(const std::string& name) { return openFile(path(name), *source, assets); }

    Definition imported(const std::string& text) const {
        return std::get<Definition>(*must(source->readShared(write(game + "objects/other.edef", text))));
    }

    std::shared_ptr<const FileSource> source = makeFileSource();
    Assets assets{source};
};

std::vector<const Object*> objectsOf(const Map& map, std::string_view kind, std::string_view className = {}) {
    std::vector<const Object*> objects;
    for (const auto& [id, object] : map.objects) {
        if (kindName(*object) == kind && object->className == className) {
            objects.push_back(object.get());
        }
    }
    map.sortInFileOrder(objects);
    return objects;
}

bool isNear(vec3 a, vec3 b) {
    return glm::distance(a, b) < 1e-4F;
}

/// Of those that wind anticlockwise about their normal.
int frontTriangles(const Model& model) {
    int count = 0;
    for (const Primitive& primitive : model.primitives) {
        const Geometry& geometry = *primitive.geometry;
        for (size_t i = 0; i < geometry.indices.size(); i += 3) {
            const auto at = [&](size_t corner) { return geometry.vertices[geometry.indices[i + corner]]; };
            const vec3 across = glm::cross(at(1).position - at(0).position, at(2).position - at(0).position);
            count += glm::dot(across, at(0).normal) > 0 ? 1 : 0;
        }
    }
    return count;
}

} // namespace

class EmergenceTest : public QObject {
    Q_OBJECT

private slots:
    void levelOpensRightHanded() {
        Game files;
        const Map map = must(files.open(game + "maps/level.emap")).map;
        const Model model = *must(files.assets.model(files.path(game + "maps/level.emap")));
        QCOMPARE(frontTriangles(model), 1);
        QVERIFY(isNear(model.primitives.at(0).geometry->bounds.min, {0, 1, -20}));
        QVERIFY(model.primitives[0].geometry->vertices[0].color == Color());
        QVERIFY(model.primitives[0].material.texture->at({0, 0}) == Color({0x90, 0x60, 0x30}));

        const Object& light = *objectsOf(map, "light").at(0);
        QVERIFY(isNear(light.transform.position, {2, 3, -7}));
        QVERIFY(std::get<Light>(light.content).color == Color({255, 128, 0}));
        QCOMPARE(std::get<Light>(light.content).intensity, 2.0F);

        // About Y, the engine's +X goes to -Z, and then about X to +Y.
        const Object& lamp = *objectsOf(map, "entity").at(0);
        QVERIFY(isNear(rotationMatrix(lamp.transform.rotation) * vec3(1, 0, 0), {0, 1, 0}));
        QVERIFY(lamp.entity()->def == files.path(game + "objects/lamp.edef"));
        QVERIFY(lamp.entity()->flags.value().has(Flag::NoShadow));
        QCOMPARE(lamp.properties.at(0).value, "on");

        QCOMPARE(objectsOf(map, "marker", "FUNCTION").at(0)->properties.back().value, "go()");
        QVERIFY(isNear(objectsOf(map, "marker", "aabb").at(0)->transform.position, {0, 0, -5}));
        QCOMPARE(objectsOf(map, "marker", "region").size(), 2U);
        QCOMPARE(map.cameras.at(0).position.y, 2.6F);
    }

    void everyEncodingGivesTheSameMap() {
        const auto mapOf = [](const char* name, const std::string& bytes) {
            Game files;
            const Path file = files.write(game + name, bytes);
            return replaced(formatMap(must(files.open(game + name)).map, file), ".emapc", ".emap");
        };
        const std::string plain = mapOf("a.emap", levelText);
        const QString wide = QChar(0xfeff) + toQt(levelText);
        QCOMPARE(mapOf("a.emap", inBase64(levelText)), plain);
        QCOMPARE(mapOf("a.emapc", packed(inBase64(levelText))), plain);
        QCOMPARE(mapOf("a.emap", std::string(reinterpret_cast<const char*>(wide.data()), wide.size() * 2)),
                 plain);
    }

    void childrenInheritThePoseButNotTheStretch() {
        const Game files;
        const std::string child =
            component("Child", "msh_pane", member("m_BasePose", "RqTS1:0 0 0 1 , 0 0 1 , 1"));
        const std::string parent =
            member("m_BasePose", "RqTS1:0 3 0 3 , 0 0 5 , 2") + member("m_ScaleVector", "7 7 7");
        const Definition read = files.imported(definition(
            component("Parent", "msh_pane", parent + member("m_bIsHidden", "True"), child), "false"));
        QCOMPARE(read.tree.nodes.size(), 1U);
        QVERIFY(isNear(transformPoint(read.tree.nodes[0].transform.matrix(), {1, 0, 0}), {2, 0, -3}));
        QVERIFY(read.tree.flags == Flags().with(Flag::Unlit));
    }

    void materialReplacesOnlyItsGroup() {
        const Game files;
        files.write(game + "objects/Red.png", Image({1, 1}, {255, 0, 0}));
        const Definition read = files.imported(definition(
            component("Base", "msh_pane",
                      material("Back", "red", "ARGB32:51 255 255 0") + member("m_bIsTransparent", "true"))));
        const Prefab prefab = flatten(read.tree, {}, {}, files.assets);
        QCOMPARE(prefab.surfaces.size(), 2U);
        QCOMPARE(prefab.surfaces[0].material.texture->at({0, 0}).r, 0x90);
        QCOMPARE(prefab.surfaces[1].material.texture->at({0, 0}).r, 255);
        QVERIFY(prefab.surfaces[1].material.color == vec4(1, 1, 0, 0.2F));
        QVERIFY(prefab.flags == Flags().with(Flag::Transparent));
    }

    void onlyTheReflectiveComponentIsGlass() {
        const Game files;
        const Definition read =
            files.imported(definition(component("Glass", "msh_pane", member("m_bIsReflective", "true")) +
                                      component("Frame", "msh_pane", "")));
        QVERIFY(read.tree.flags.has(Flag::Reflective));
        QCOMPARE(std::get<Mesh>(read.tree.nodes.at(0).content).color.a, 0);
        QCOMPARE(std::get<Mesh>(read.tree.nodes.at(1).content).color.a, 255);
    }

    void missingFilesAreListedAndStoodInFor() {
        const Game files;
        files.write(game + "a.emap", replaced(replaced(levelText, "STONE", "lost"), "ENT_Lamp", "ent_lamp"));
        const Outcome checked = runTarn(files, {"check", toQt(game + "a.emap")});
        QCOMPARE(checked.status, 1);
        QVERIFY(checked.output.contains("/game/textures/lost: the file is missing"));
        QVERIFY(checked.output.contains("a.emap:10: error: cannot use ent_lamp.edef"));
        QCOMPARE(runTarn(files, {"convert", toQt(game + "a.emap"), "a.tarn"}).status, 0);

        const Path flame = files.write("a.emesh", replaced(meshText, "stone", "flame"));
        const Model model = *must(files.assets.model(flame));
        QCOMPARE(model.faults.size(), 1U);
        QCOMPARE(model.primitives.at(0).material.texture->at({0, 0}).a, 0);
    }

    void brokenFilesAreRefusedWithTheCause() {
        const std::string whole = packed(levelText);
        const std::string lamp = definition(component("A", "msh_pane", member("m_BasePose", "RqTS1:0 0 1")));
        const std::vector<std::array<std::string, 3>> cases{
            {"a.emapc", "EGZL12", "cut short"},
            {"a.emapc", whole.substr(0, 99), "cut short"},
            {"a.emapc", std::string(whole).replace(8, 4, words({0xffffffff})), "past the limit of 512 MiB"},
            {"a.emapc", std::string(whole).replace(8, 4, words({99})), "the 99 bytes"},
            {"a.emapc", std::string(whole).replace(12, 4, "oops"), "corrupt"},
            {"a.emap", levelText.substr(0, 200), "cut short"},
            {"a.emap", meshText, "wrong root"},
            {"a.emap", replaced(levelText, "version='2'", "version='3'"), "version 3"},
            {"a.emap", replaced(levelText, "triangles='1'", "triangles='4000000000'"), ":3: triangles of"},
            {"a.emap", replaced(levelText, "first_vertex='1'", "first_vertex='2'"), ":3: first_vertex of"},
            {"a.emap", replaced(levelText, "material='1'", "material='2'"), ":3: material of"},
            {"a.emap", replaced(levelText, "'4.5'", "'-1'"), ":9: range of"},
            {"a.emap", replaced(levelText, "'0 1 20'", "'0 nan 20'"), ":5: pos of"},
            {"a.emap", inBase64(replaced(levelText, "'0 1 20'", "'0 1'")), ":5: pos of"},
            {"a.emesh", replaced(meshText, "v3='3'", "v3='4'"), ":8: v3 of"},
            {"a.emesh", replaced(meshText, "v3='3'", "v3='0'"), ":8: v3 of"},
            {"a.emesh", replaced(meshText, "vertex id='3'", "vertex id='1'"), ":6: a second <vertex>"},
            {"a.emesh", replaced(meshText, "first_triangle='2'", "first_triangle='3'"),
             ":4: first_triangle of"},
            {"a.edef", lamp, "m_BasePose takes"},
            {"a.dds", dds({9000, 9000}, words({4}) + "DXT1", "12345678"), "cut short"},
            {"a.dds", dds({1 << 30, 1}, words({4}) + "DXT1", ""), "limit"},
            {"a.dds", dds({1, 1}, words({4}) + "DX10", words({98, 3, 0, 1, 0})), "DXGI format 98"}};
        for (const auto& [name, bytes, cause] : cases) {
            Game files;
            files.write(name, bytes);
            const Result<Opened> opened = files.open(name);
            const std::string said = opened ? "it opened" : opened.error().text();
            QVERIFY2(toQt(said).contains(toQt(cause)) && toQt(said).contains(toQt(name)),
                     fmt::format("{}: {}", cause, said).c_str());
        }
    }

    void mangledLevelsAreRefusedOrConvertSoundly() {
        std::mt19937 random(4);
        const Game files;
        int opened = 0;
        for (int round = 0; round < 300; ++round) {
            std::string text = round % 2 == 0 ? levelText : inBase64(levelText);
            text[random() % text.size()] = "0129-e/A' "[random() % 10];
            Assets assets(files.source);
            if (const Result<Opened> level =
                    openFile(files.write(game + "a.emap", text), *files.source, assets)) {
                must(parseMap(formatMap(level->map, {}), {}));
                ++opened;
            }
        }
        QVERIFY(opened > 30);
    }

    void ddsFormatsDecode() {
        // The first row picks the four colours between red and blue, or between blue and red.
        const std::string falling = words({0x001ff800, 0xe4});
        const std::string rising = words({0xf800001f, 0xe4});
        const std::string coded = words({4});
        const std::vector<std::tuple<std::string, std::string, Color>> cases{
            {coded + "DXT1", falling, {85, 0, 170}},
            {coded + "DXT1", rising, {0, 0, 0, 0}},
            {coded + "DXT3", words({0x5000, 0}) + rising, {170, 0, 85, 0x55}},
            {coded + "DXT5", words({70 | 2 << 25, 0}) + falling, {85, 0, 170, 60}},
            {coded + "DX10", words({72, 3, 0, 1, 0}) + falling, {85, 0, 170}},
            {coded + "DX10", words({87, 3, 0, 1, 0, 0, 0, 0, 0x04010203}), {1, 2, 3, 4}},
            {words({0x41, 0, 32, 0xff, 0xff00, 0xff0000, 0xff000000}),
             words({0, 0, 0, 0x04030201}),
             {1, 2, 3, 4}},
            {words({0x40, 0, 16, 0xf800, 0x7e0, 0x1f}), words({0, 0x07e00000}), {0, 255, 0}},
            {words({0x20000, 0, 8, 0xff}), words({0x09000000}), {9, 9, 9}}};
        for (const auto& [format, pixels, last] : cases) {
            QCOMPARE(formatColor(must(decodeDds(dds({4, 1}, format, pixels))).at({3, 0})), formatColor(last));
        }
    }

    void convertedLevelLooksTheSame() {
        const Game files;
        const QString level = toQt(game + "maps/level.emap");
        QCOMPARE(runTarn(files, {"convert", level, "out/a.tarn"}).status, 0);
        const std::string first = files.read("out/a.tarn");
        const QStringList written = files.files();
        QVERIFY(toQt(files.read("out/entities/lamp.edef")).contains("<mtree"));
        QCOMPARE(runTarn(files, {"convert", level, "out/a.tarn"}).status, 0);
        QCOMPARE(files.read("out/a.tarn"), first);
        QCOMPARE(files.files(), written);

        const TempFolder elsewhere;
        runTarn(files, {"render", level, "-o", "a.png", "--size", "64x64"});
        const Outcome drawn =
            runTarn(elsewhere, {"render", toQt(files.path("out/a.tarn")), "-o", "a.png", "--size", "64x64"});
        QCOMPARE(drawn.errors, "");
        const Image picture = readPicture(files.path("a.png"));
        QVERIFY(picture.at({32, 63}).r > 40);
        QCOMPARE(wrongShare(picture, readPicture(elsewhere.path("a.png"))), 0.0);
    }

    void engineFilesAreNeverReplaced() {
        const Game files;
        const std::string name = game + "entities/lamp.edef";
        const std::string text = definition(component("Base", "../objects/msh_pane", ""));
        files.write(name, text);
        files.write(game + "entities/lamp.emesh", meshText);
        QFile::link(toQt(files.path(game + "maps/level.emap")), toQt(files.path("link.tarn")));
        const QString level = toQt(game + "maps/level.emap");
        QVERIFY(runTarn(files, {"convert", toQt(name), toQt(name)}).errors.contains("never replaces"));
        QCOMPARE(runTarn(files, {"convert", toQt(game + "entities/lamp.emesh"), toQt(name)}).status, 1);
        QCOMPARE(runTarn(files, {"convert", level, "link.tarn"}).status, 1);
        QCOMPARE(runTarn(files, {"convert", level, level}).status, 2);
        QCOMPARE(runTarn(files, {"convert", toQt(game + "entities/lamp.emesh"), toQt(game + "entities/a.tarn")})
                     .status,
                 0);
        QCOMPARE(runTarn(files, {"convert", level, toQt(game + "a.tarn")}).status, 0);
        QCOMPARE(files.read(name), text);
        QCOMPARE(files.read(game + "maps/level.emap"), levelText);
    }

    void editedDefinitionGoesToANewFile() {
        Game files;
        const Path lamp = files.path(game + "objects/lamp.edef");
        const std::string before = files.read(game + "objects/lamp.edef");
        const Path target =
            files.write("a.tarn", "<map><layer><entity def='" + lamp.text() + "'/></layer></map>");
        Opened opened = must(files.open("a.tarn"));
        changeDefinition(files.assets, lamp, [](Definition& changed) {
            changed.tree.nodes[0].name = "Edited";
        }).swapInto(opened.map, files.assets);
        QVERIFY(!opened.file.save(target, opened.map, files.assets));

        copyEngineDefinitions(opened.map, files.assets, *files.source, target, target)
            .swapInto(opened.map, files.assets);
        must(opened.file.save(target, opened.map, files.assets));
        QCOMPARE(files.read(game + "objects/lamp.edef"), before);
        QVERIFY(toQt(files.read("a.tarn")).contains("\"entities/lamp.edef"));
        QVERIFY(toQt(files.read("entities/lamp.edef")).contains("Edited"));
    }

    void publishedDungeonHasItsCounts() {
        if (!QFileInfo::exists(corpus)) {
            QSKIP("This needs ../shared/corpus beside the project.");
        }
        const std::shared_ptr<const FileSource> source = makeFileSource();
        Assets assets(source);
        const Opened opened =
            must(openFile(toPath(corpus) / "games/ExGame/data/mapsf/map_demo_dungeon.emapc", *source, assets));
        const Model model = *must(assets.model(opened.file.path()));
        QCOMPARE(frontTriangles(model), 3120);
        QVERIFY(model.faults.empty());
        const Box bounds = flatten(*objectsOf(opened.map, "geometry").at(0), {}, assets).surfaceBounds;
        QVERIFY(isNear(bounds.min, {-0.5F, -20, -24.5F}) && isNear(bounds.max, {42, 4.5F, 0.5F}));
        QCOMPARE(objectsOf(opened.map, "light").size(), 4U);
        QCOMPARE(objectsOf(opened.map, "marker", "FUNCTION").size(), 3U);
        QCOMPARE(objectsOf(opened.map, "marker", "aabb").size(), 65U);

        std::vector<size_t> triangles;
        for (const Object* entity : objectsOf(opened.map, "entity")) {
            size_t& count = triangles.emplace_back();
            for (const Surface& surface : flatten(*entity, {}, assets).surfaces) {
                count += surface.geometry->indices.size() / 3;
            }
        }
        QCOMPARE(triangles, (std::vector<size_t>{712, 12, 712, 712, 92, 712}));
        const Transform door = objectsOf(opened.map, "entity").at(4)->transform;
        QVERIFY(isNear(door.position, {30, 0, -8}) && isNear(door.rotation, {0, 90, 0}));
    }
};

QTEST_GUILESS_MAIN(EmergenceTest)
#include "EmergenceTest.moc"
