#include "tests/support/Pictures.h"
#include "tests/support/Printing.h"
#include "tests/support/Program.h"
#include "tests/support/TestMap.h"

#include <QTest>

#include <epoxy/gl.h>
#include <tarn/Runtime.h>

using namespace tarn;
using namespace tarn::test;

namespace {

constexpr ivec2 frameSize(160, 96);

/// The water is wet from x = 2 to 4, and the one tile is at x = 11.
void writeLevel(const TempFolder& folder, std::string_view objects) {
    Image sheet({32, 16}, {255, 0, 0});
    sheet.at({20, 4}) = {0, 0, 255};
    folder.write("sheet.png", sheet);
    Image mask({4, 1}, {0, 0, 0});
    mask.at({2, 0}) = mask.at({3, 0}) = Color();
    folder.write("mask.png", mask);
    folder.write("hero.edef",
                 "<edef><mtree flags='noshadow|glows'><sprite src='sheet.png' rect='0 0 16 16'><animation "
                 "name='walk'><frame rect='16 0 16 16'/></animation></sprite></mtree>"
                 "<collision shape='rectangle' position='-8 -4' size='16 8'/><property name='stats' "
                 "type='class'><property name='speed' type='float' value='1.5'/>"
                 "<property name='lives' type='int' value='3'/></property></edef>");
    folder.write("land.tileset",
                 "<tileset src='sheet.png'><tile at='1 0' class='rock'><collision shape='rectangle' size='8 "
                 "16'/><property name='hard' type='bool' value='true'/></tile></tileset>");
    folder.write(
        "level.tarn",
        fmt::format(
            "<map ambient='#404040'><camera name='main'/><tileset src='land.tileset' first='1' size='2 1'/>"
            "<layer name='land' kind='tiles' shift='10 0'><row at='1 0'>2x</row></layer>"
            "<layer kind='reflection' mask='mask.png' size='4 4' reflectivity='0.5'/><layer name='things' "
            "shift='1 0'>{}</layer></map>",
            objects));
}

runtime::Level loadLevel(const TempFolder& folder, const char* name = "level.tarn") {
    runtime::Result<runtime::Level> level = runtime::Level::load(folder.path(name).native());
    if (!level) {
        throw std::runtime_error(level.error());
    }
    return std::move(*level);
}

/// Into a framebuffer of the game's own, with no depth, in a context that the game has left in a mess.
Image drawAsAGame(runtime::Renderer& renderer, const runtime::Level& level) {
    GLuint framebuffer = 0;
    GLuint color = 0;
    glGenFramebuffers(1, &framebuffer);
    glGenRenderbuffers(1, &color);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, color);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, frameSize.x, frameSize.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
    glBlendEquation(GL_FUNC_SUBTRACT);
    glColorMask(GL_FALSE, GL_TRUE, GL_TRUE, GL_TRUE);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 7);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, 1, 1);
    Image image(frameSize);
    if (renderer.draw(level, level.defaultCamera(frameSize), {frameSize})) {
        for (int y = 0; y < frameSize.y; ++y) {
            glReadPixels(0, frameSize.y - 1 - y, frameSize.x, 1, GL_RGBA, GL_UNSIGNED_BYTE, &image.at({0, y}));
        }
    }
    return image;
}

} // namespace

class RuntimeTest : public QObject {
    Q_OBJECT

    Studio studio_;

private slots:
    void findsObjectsWithTheirPropertiesAndShapes() {
        const TempFolder folder;
        writeLevel(folder, "<marker id='z' class='spawn' shape='rectangle' size='2 1' position='5 0 "
                           "5'/><entity id='a' name='hero' def='hero.edef' position='2 0 0'>"
                           "<property name='stats' type='class'><property name='lives' type='int' "
                           "value='9007199254740993'/></property></entity>");
        const runtime::Level level = loadLevel(folder);
        QCOMPARE(level.objects(), (std::vector<std::string>{"z", "a"}));
        QCOMPARE(level.objectsIn({2, -1}, {4, 1}), level.named("hero"));
        const runtime::Object hero = level.object(level.named("hero").at(0)).value();
        QCOMPARE(hero.transform.position, vec3(3, 0, 0));
        QCOMPARE(hero.definition, "hero.edef");
        QCOMPARE(hero.flags, (std::vector<std::string>{"noshadow", "glows"}));
        QVERIFY(hero.properties ==
                (runtime::Properties{{"stats.speed", 1.5}, {"stats.lives", std::int64_t{9007199254740993}}}));
        const runtime::Shape spawn = level.object(level.ofClass("spawn").at(0))->shapes.at(0);
        QVERIFY(spawn.contains({7.9F, 5.5F}) && !spawn.contains({5.9F, 5.5F}));
        QVERIFY(!level.object("nobody"));
    }

    void findsTilesCollidersAndWater() {
        const TempFolder folder;
        writeLevel(folder, "<entity id='a' def='hero.edef'/>");
        runtime::Level level = loadLevel(folder);
        const runtime::Tile tile = level.tileAt("land", {11.5F, 0.5F}).value();
        QVERIFY(tile.className == "rock" && tile.flippedX && tile.at == ivec2(1, 0) &&
                std::get<bool>(tile.properties.at("hard")));
        QVERIFY(!level.tileAt("land", {10.5F, 0.5F}) && !level.tileAt("sky", {11.5F, 0.5F}));
        const auto solidsAt = [&](vec2 point) { return level.collidersIn(point, point).size(); };
        QVERIFY(solidsAt({11.75F, 0.5F}) == 1 && solidsAt({11.25F, 0.5F}) == 0);
        QCOMPARE(level.collidersIn({1.4F, 0.2F}, {1.4F, 0.2F}).at(0).owner, "a");
        QVERIFY(level.place("a", {{50, 0, 0}}));
        QVERIFY(solidsAt({1.4F, 0.2F}) == 0 && solidsAt({50.4F, 0.2F}) == 1);
        QCOMPARE((QList{level.reflectivityAt({1, 1}), level.reflectivityAt({2, 1}),
                        level.reflectivityAt({3, 1}), level.reflectivityAt({4.1F, 1})}),
                 (QList{0.0F, 0.25F, 0.5F, 0.0F}));
    }

    void drawsChangesAsTheEditorWould() {
        const TempFolder folder;
        writeLevel(folder,
                   "<entity id='a' def='hero.edef'/><entity id='b' def='hero.edef' position='-3 0 0'/>");
        runtime::Level level = loadLevel(folder);
        runtime::Renderer renderer = runtime::Renderer::create().value();
        const auto expected = [&] {
            return studio_.picture(TestMap(folder.path("level.tarn")).scene, frameSize);
        };
        const Image before = drawAsAGame(renderer, level);
        QCOMPARE(wrongShare(expected(), before), 0.0);

        const runtime::Id lamp = level.addLight({}, {9, 1, 0}).value();
        QVERIFY(level.place("a", {{3, 0, 0}}) && level.remove("b") && level.place(lamp, {{2, 1, 0}}) &&
                level.setLight(lamp, {.color = {1, 0, 1}}));
        QVERIFY(level.play(level.addEntity("hero.edef", {{0, 0, 2}}).value(), "walk"));
        folder.write("walker.edef", "<edef><mtree><sprite src='sheet.png' rect='16 0 16 16'/></mtree></edef>");
        writeLevel(folder, "<entity def='hero.edef' position='2 0 0'/><light position='1 1 0' "
                           "color='#ff00ff'/><entity def='walker.edef' position='-1 0 2'/>");
        const Image after = drawAsAGame(renderer, level);
        QCOMPARE(wrongShare(expected(), after), 0.0);
        QCOMPARE_GT(wrongShare(before, after), 0.02);
    }

    void saysWhatIsWrong() {
        const TempFolder folder;
        writeLevel(folder, "<entity id='a' def='hero.edef'/>");
        runtime::Level level = loadLevel(folder);
        QVERIFY(!level.place("a", {vec3(NAN)}) && !level.place("b", {}) && !level.setLight("a", {}) &&
                !level.play("a", "fly") && !level.remove("b"));
        QVERIFY(level.addEntity("ghost.edef", {}).error().find("ghost.edef") != std::string::npos);
        QVERIFY(!level.addLight({}, vec3(0), "land"));
        QCOMPARE(level.objects().size(), 1U);
        std::filesystem::remove(folder.path("sheet.png").native());
        QVERIFY(runtime::Level::load(folder.path("level.tarn").native())
                    .error()
                    .ends_with("sheet.png: the file is missing"));
    }

    void aWalkerStopsAtAWall() {
        const TempFolder folder;
        folder.write("level.tarn", "<map><layer><room points='0 0, 4 0, 4 4, 0 4'/></layer></map>");
        const runtime::Level level = loadLevel(folder);
        runtime::Walker walker(level, {2, 1, 2});
        vec3 eye(0);
        for (int step = 0; step < 50; ++step) {
            eye = walker.advance(level, {0.1F, 0}, 0.02F);
        }
        QVERIFY(eye.x > 3.5F && eye.x < 4 && qFuzzyCompare(eye.y, 1.6F));
    }
};

QTEST_GUILESS_MAIN(RuntimeTest)
#include "RuntimeTest.moc"
