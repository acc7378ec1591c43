#include "io/Aseprite.h"

#include "io/QtText.h"
#include "io/assets/FileSource.h"
#include "io/assets/Files.h"
#include "model/Sheet.h"
#include "model/tiles/SheetGuess.h"
#include "tests/support/Must.h"
#include "tests/support/Printing.h"
#include "tests/support/TempFolder.h"

#include <QStringEncoder>

#include <random>

using namespace tarn;
using namespace tarn::test;
using namespace std::string_literals;

namespace {

/// Written with single quotes.
std::string json(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

/// Frame n is at x = 10 n and lasts 100 + n milliseconds. As names, 10 sorts before 2.
std::string sheetOf(int count, bool asHash, const std::string& meta = {}) {
    std::string frames;
    for (int n = 0; n < count; ++n) {
        frames += fmt::format("{}{}{{'frame': {{'x': {}, 'y': 0, 'w': 10, 'h': 20}}, 'duration': {}}}",
                              n > 0 ? ",\n" : "", asHash ? fmt::format("'h\\u00e9ro {{ {}': ", n) : "", 10 * n,
                              100 + n);
    }
    return json("{'frames': " + (asHash ? "{" + frames + "}" : "[" + frames + "]") + ",\n'meta': {" + meta +
                "'image': 'hero.png'}}");
}

std::string orderOf(const Animation& animation) {
    std::string order;
    for (const Frame& frame : animation.frames) {
        order += fmt::format("{:x}", frame.rect->x / 10);
    }
    return order;
}

std::string textOf(const std::optional<SheetGrid>& grid) {
    return grid ? fmt::format("{}x{} {} {}", grid->cell.x, grid->cell.y, grid->margin, grid->spacing) : "none";
}

void fill(Image& image, const PixelRect& rect) {
    for (int i = 0; i < rect.width * rect.height; ++i) {
        image.at(rect.start() + ivec2(i % rect.width, i / rect.width)) = {std::uint8_t(i), 9, 9};
    }
}

} // namespace

/// Cutting a sheet: as Aseprite's JSON says, by a guessed grid, or by transparency.
class AsepriteTest : public QObject {
    Q_OBJECT

    TempFolder folder_;

    Result<Sprite> read(const std::string& text) { return readAseprite(folder_.write("hero.json", text)); }

private slots:
    void readsFramesInFileOrder_data() {
        QTest::addColumn<std::string>("text");
        QTest::newRow("array") << sheetOf(12, false);
        QTest::newRow("hash") << sheetOf(12, true);
        QTest::newRow("byte order mark") << "\xef\xbb\xbf" + sheetOf(12, true);
        QStringEncoder toUtf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QTest::newRow("UTF-16") << QByteArray(toUtf16(toQt(sheetOf(12, true)))).toStdString();
    }

    void readsFramesInFileOrder() {
        QFETCH(std::string, text);
        const Sprite sprite = must(read(text));
        QCOMPARE(sprite.src, folder_.path("hero.png"));
        QCOMPARE(sprite.animation, sprite.animations.at(0).name);
        QCOMPARE(orderOf(sprite.animations.at(0)), "0123456789ab"s);
        QCOMPARE(sprite.animations.at(0).frames.at(11).milliseconds, 111);
        QCOMPARE(*sprite.pivot, vec2(5, 20));
        QCOMPARE(asepriteFileBeside(sprite.src), folder_.path("hero.json"));
    }

    void tagsBecomeAnimationsInTheirDirections() {
        std::string tags;
        for (const char* direction : {"forward", "reverse", "pingpong", "pingpong_reverse"}) {
            tags += fmt::format("{{'name': 'run', 'from': 1, 'to': 4, 'direction': '{}'}},", direction);
        }
        const Sprite sprite = must(read(sheetOf(
            6, true,
            "'frameTags': [" + tags + "{'name': 'idle', 'from': 5, 'to': 5, 'direction': 'pingpong'}],")));
        std::string all;
        for (const Animation& animation : sprite.animations) {
            all += fmt::format("{}:{} ", animation.name, orderOf(animation));
        }
        QCOMPARE(all, "run:1234 run-2:4321 run-3:123432 run-4:432123 idle:5 "s);
    }

    void trimmedFramesKeepTheirPlacesAboutASlicesPivot() {
        const std::string frames = "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 8, 'h': 9}, "
                                   "'spriteSourceSize': {'x': 3, 'y': 5}, 'sourceSize': {'w': 16, 'h': 16}},"
                                   "{'frame': {'x': 8, 'y': 0, 'w': 6, 'h': 9}, 'spriteSourceSize': {'x': 4, "
                                   "'y': 1}, 'sourceSize': {'w': 16, 'h': 16}}],"
                                   "'meta': {'image': 'C:\\\\art\\\\knight.png'";
        folder_.write("knight.png", Image({14, 9}));
        const Sprite plain = must(read(json(frames + "}}")));
        QCOMPARE(plain.src, folder_.path("knight.png"));
        QCOMPARE(*plain.pivot, vec2(5, 9));
        QCOMPARE(*plain.animations.at(0).frames.at(1).pivot, vec2(4, 13));

        const Sprite sliced = must(read(
            json(frames + ", 'slices': [{'name': 'box', 'keys': [{'frame': 0, 'bounds': {'x': 0, 'y': 0}}]},"
                          "{'name': 'foot', 'keys': [{'frame': 0, 'bounds': {'x': 2, 'y': 10}, 'pivot': {'x': "
                          "4, 'y': 2}}]}]}}")));
        QCOMPARE(*sliced.pivot, vec2(3, 7));
        QCOMPARE(*sliced.animations.at(0).frames.at(1).pivot, vec2(2, 11));
    }

    void namesTheCause_data() {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<QString>("message");
        const std::string good = sheetOf(3, true);
        const auto with = [&](const char* before, const char* after) {
            return toQt(good).replace(toQt(json(before)), toQt(json(after))).toStdString();
        };
        QTest::newRow("empty") << " \n"s << ": the file is empty";
        QTest::newRow("cut short") << good.substr(0, good.size() - 9) << ":4: the file is cut short";
        QTest::newRow("not JSON") << "<map/>"s << ":1: the file is not JSON";
        QTest::newRow("conflict") << with("'meta'", "<<<<<<< HEAD\n'meta'") << ":4: the file has git conflict";
        QTest::newRow("LFS") << "version https://git-lfs.github.com/spec/v1"s << "Git LFS pointer";
        QTest::newRow("encoding") << with("hero", "h") + "\xff\xff" << "not valid UTF-8";
        QTest::newRow("a Tiled map") << json("{'layers': []}") << "it has no frames";
        QTest::newRow("width") << with("'w': 10", "'w': -1")
                               << "frame 0: \"w\" takes a whole number from 0 to 16384";
        QTest::newRow("duration") << with("102", "'slow'") << ":3: frame 2: \"duration\" takes";
        QTest::newRow("rotated") << with("'duration'", "'rotated': true, 'duration'")
                                 << "frame 0: it is rotated";
        QTest::newRow("no image") << with("'image'", "'app'") << "it names no image";
        QTest::newRow("tag past the end")
            << sheetOf(3, false, "'frameTags': [{'name': 'a', 'from': 1, 'to': 3}],")
            << ": \"to\" takes a whole number from 1 to 2";
        QTest::newRow("direction") << sheetOf(3, false,
                                              "'frameTags': [{'from': 0, 'to': 1, 'direction': 'up'}],")
                                   << "takes forward, reverse";
    }

    void namesTheCause() {
        QFETCH(std::string, text);
        QFETCH(QString, message);
        const Result<Sprite> sprite = read(text);
        QVERIFY(!sprite);
        QCOMPARE(sprite.error().file, folder_.path("hero.json").text());
        QVERIFY2(toQt(sprite.error().text()).contains(message), sprite.error().text().c_str());
    }

    void refusesASheetOfAnotherSize() {
        const Path file = folder_.write("hero.json", sheetOf(3, false, "'size': {'w': 30, 'h': 20},"));
        const Path sheet = folder_.path("renamed.png");
        QCOMPARE(must(readAsepriteFor(file, sheet, {30, 20})).src, sheet);
        QCOMPARE(readAsepriteFor(file, sheet, {60, 20}).error().cause,
                 "it describes a sheet of 30 x 20 pixels, but renamed.png is 60 x 20"s);
    }

    void guessesTheGridOfFiguresThatFillTheirCells() {
        std::mt19937 random(1);
        const auto upTo = [&](int most) { return static_cast<int>(random() % (most + 1)); };
        for (int round = 0; round < 60; ++round) {
            const SheetGrid grid{{12 + upTo(30), 12 + upTo(30)}, upTo(3), 1 + upTo(2)};
            const ivec2 count(3 + upTo(3), 3 + upTo(3));
            Image sheet(count * grid.pitch() - grid.spacing + 2 * grid.margin);
            for (int i = 0; i < count.x * count.y - 2; ++i) {
                fill(sheet, grid.rectAt({i % count.x, i / count.x}));
            }
            QCOMPARE(textOf(guessGrid(sheet)), textOf(grid));
            QCOMPARE(filledCells(sheet, grid, sheet.rect()), figuresIn(islandsOf(sheet), sheet.rect()));
        }
    }

    void guessesOnRealSheets_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("grid");
        QTest::newRow("character") << "sprites/sunnyland/foxy.png" << "33x32 0 0";
        QTest::newRow("spaced") << "sprites/kenney-roguelike-rpg/roguelikeSheet_transparent.png" << "16x16 0 1";
        QTest::newRow("keyed") << "sprites/kenney-roguelike-rpg/roguelikeSheet_magenta.png" << "16x16 0 1";
        QTest::newRow("ruled") << "tiled/tiled-examples/tmw_desert_spacing.png" << "32x32 1 1";
        QTest::newRow("one figure") << "sprites/aseprite-kayahr/kayahr.png" << "none";
    }

    void guessesOnRealSheets() {
        QFETCH(QString, file);
        QFETCH(QString, grid);
        const Path path = Path::fromUtf8(TARN_SOURCE_DIR) / ("../shared/corpus/" + file.toStdString());
        if (locateFile(path).empty()) {
            QSKIP("../shared/corpus is absent");
        }
        const ImagePtr sheet = must(FileSource().readImage(path));
        const std::optional<Color> key = guessTileset(*sheet).colorKey;
        QCOMPARE(toQt(textOf(guessGrid(key ? sheet->without(*key) : *sheet))), grid);
    }

    void aHatAboveAHeadIsPartOfItsFigure() {
        Image sheet({40, 40});
        for (const PixelRect& part :
             {PixelRect{20, 2, 6, 12}, {2, 6, 6, 8}, {3, 3, 4, 1}, {2, 20, 3, 3}, {5, 23, 3, 3}}) {
            fill(sheet, part);
        }
        QCOMPARE(figuresIn(islandsOf(sheet), sheet.rect()),
                 (std::vector<PixelRect>{{2, 3, 6, 11}, {20, 2, 6, 12}, {2, 20, 6, 6}}));
    }
};

QTEST_GUILESS_MAIN(AsepriteTest)
#include "AsepriteTest.moc"
