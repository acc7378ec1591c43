#include "io/QtText.h"
#include "io/SaveTransaction.h"
#include "tests/support/Must.h"
#include "tests/support/Printing.h"
#include "tests/support/TestMap.h"

#include <QImage>
#include <QScopeGuard>

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

using namespace tarn;
using namespace tarn::test;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

constexpr std::string_view pond = "<map><layer name='water' kind='reflection' mask='art/drawn.png' size='4 2'/>"
                                  "<layer><entity id='a' def='art/reed.edef'/></layer></map>";

Path writePond(const TempFolder& folder) {
    folder.write("art/drawn.png", Image({2, 1}, {10, 10, 10}));
    folder.write("art/reed.edef", "<edef/>");
    return folder.write("pond.tarn", pond);
}

void paint(TestMap& level, std::uint8_t value, int layer = 0) {
    Layer painted = level.map.layers.at(layer);
    painted.mask = std::make_shared<const Mask>(ivec2(2, 1), std::array{value, value});
    Edit edit;
    edit.put(level.map, painted);
    level.apply(edit);
}

Result<SaveReport> saveAs(TestMap& level, const Path& file) {
    return level.opened.file.save(file, level.map, level.assets);
}

int maskValueIn(const Path& map, int layer = 0) {
    const auto mask = TestMap(map).map.layers.at(layer).mask;
    return mask ? mask->at({0, 0}) : -1;
}

} // namespace

/// A map, its masks and its definitions on disk.
class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void mapsHoldTheSameUntilATexelOfTarnishDiffers() {
        const TempFolder folder;
        folder.write("spots.png", Image({4, 4}, {9, 9, 9}));
        const TestMap first(folder,
                            "<map><layer><entity id='a' def='mirror.edef' tarnish='spots.png'/></layer></map>");
        QVERIFY(holdTheSame(first.map, TestMap(folder.path("map.tarn")).map));
        folder.write("spots.png", Image({4, 4}, {10, 10, 10}));
        QVERIFY(!holdTheSame(first.map, TestMap(folder.path("map.tarn")).map));
    }

    void anUnchangedMaskStaysWhereItIs() {
        const TempFolder folder;
        TestMap level(writePond(folder));
        const std::string png = folder.read("art/drawn.png");
        must(saveAs(level, folder.path("pond.tarn")));
        QCOMPARE(folder.files(), (QStringList{"art/drawn.png", "art/reed.edef", "pond.tarn"}));
        QCOMPARE(folder.read("art/drawn.png"), png);
    }

    void aPaintedMaskIsNamedAfterItsMapAndLayer() {
        const TempFolder folder;
        TestMap level(writePond(folder));
        const std::string png = folder.read("art/drawn.png");
        for (const int value : {100, 200}) {
            paint(level, value);
            must(saveAs(level, folder.path("pond.tarn")));
            QCOMPARE(maskValueIn(folder.path("pond.tarn")), value);
        }
        QCOMPARE(folder.files(),
                 (QStringList{"art/drawn.png", "art/reed.edef", "pond.tarn", "pond.water.png"}));
        QCOMPARE(folder.read("art/drawn.png"), png);
        QCOMPARE(QImage(toQt(folder.path("pond.water.png"))).format(), QImage::Format_Grayscale8);
    }

    void aMaskNeverTakesAnotherFile() {
        const TempFolder folder;
        folder.write("map.a-b.png", "a stranger");
        TestMap level(folder,
                      "<map><layer name='a/b' kind='reflection'/><layer name='a/b' kind='reflection'/></map>");
        paint(level, 1, 0);
        paint(level, 2, 1);
        must(saveAs(level, folder.path("map.tarn")));
        QCOMPARE(folder.files(), (QStringList{"map.a-b-2.png", "map.a-b-3.png", "map.a-b.png", "map.tarn"}));
        QCOMPARE(folder.read("map.a-b.png"), "a stranger"s);
        QCOMPARE(maskValueIn(folder.path("map.tarn"), 0), 1);
        QCOMPARE(maskValueIn(folder.path("map.tarn"), 1), 2);
    }

    void aCopyHasItsOwnMasks_data() {
        QTest::addColumn<std::string>("original");
        QTest::addColumn<std::string>("copy");
        QTest::addColumn<bool>("byHand");
        QTest::newRow("saved as") << "pond.tarn"s << "lake.tarn"s << false;
        QTest::newRow("copied") << "pond.tarn"s << "lake.tarn"s << true;
        QTest::newRow("copied to a shorter name") << "pond.old.tarn"s << "pond.tarn"s << true;
    }

    void aCopyHasItsOwnMasks() {
        QFETCH(std::string, original);
        QFETCH(std::string, copy);
        QFETCH(bool, byHand);
        const TempFolder folder;
        TestMap first(folder, "<map><layer name='water' kind='reflection'/></map>");
        paint(first, 50);
        must(saveAs(first, folder.path(original)));
        if (byHand) {
            folder.write(copy, folder.read(original));
        } else {
            must(saveAs(first, folder.path(copy)));
        }
        TestMap second(folder.path(copy));
        paint(second, 200);
        must(saveAs(second, folder.path(copy)));
        QCOMPARE(maskValueIn(folder.path(original)), 50);
        QCOMPARE(maskValueIn(folder.path(copy)), 200);
    }

    void pathsStillResolveFromAnotherFolder() {
        const TempFolder folder;
        TestMap level(writePond(folder));
        must(saveAs(level, folder.path("maps/new/lake.tarn")));
        const QString text = toQt(folder.read("maps/new/lake.tarn"));
        QVERIFY(text.contains("def=\"../../art/reed.edef\""));
        QVERIFY(text.contains("mask=\"lake.water.png\""));
        QCOMPARE(maskValueIn(folder.path("maps/new/lake.tarn")), 10);
    }

    void aLinkStaysALink() {
        const TempFolder folder;
        const Path link = folder.path("links/latest.tarn");
        fs::create_directories(link.folder().native());
        fs::create_symlink(writePond(folder).native(), link.native());
        TestMap level(link);
        QVERIFY(level.assets.findDefinition(level.map.object("a")->entity()->def));
        paint(level, 77);
        must(saveAs(level, link));
        QVERIFY(fs::is_symlink(link.native()));
        QCOMPARE(maskValueIn(folder.path("pond.tarn")), 77);
    }

    void editedDefinitionsAreSavedWithTheMap() {
        const TempFolder folder;
        TestMap level(writePond(folder));
        Edit edit;
        edit.put(folder.path("art/reed.edef"), Definition{.physics = {PhysicsType::Static}});
        level.apply(edit);
        must(saveAs(level, folder.path("pond.tarn")));
        QVERIFY(toQt(folder.read("art/reed.edef")).contains("<physics type=\"static\"/>"));
    }

    void brokenReferencesSurviveASave() {
        const TempFolder folder;
        folder.write("art/drawn.png", "not a picture");
        TestMap level(folder, pond);
        must(saveAs(level, folder.path("map.tarn")));
        QVERIFY(toQt(folder.read("map.tarn")).contains("mask=\"art/drawn.png\" size=\"4 2\""));
        QVERIFY(toQt(folder.read("map.tarn")).contains("def=\"art/reed.edef\""));
        QCOMPARE(folder.read("art/drawn.png"), "not a picture"s);
    }

    void aMaskIsReadByItsBrightness_data() {
        QTest::addColumn<QImage::Format>("format");
        QTest::newRow("grey") << QImage::Format_Grayscale8;
        QTest::newRow("16-bit grey") << QImage::Format_Grayscale16;
        QTest::newRow("RGB") << QImage::Format_RGB888;
        QTest::newRow("RGBA") << QImage::Format_RGBA8888;
        QTest::newRow("16-bit RGBA") << QImage::Format_RGBA64;
        QTest::newRow("indexed") << QImage::Format_Indexed8;
    }

    void aMaskIsReadByItsBrightness() {
        QFETCH(QImage::Format, format);
        const TempFolder folder;
        const Path file = writePond(folder);
        QImage image(3, 1, QImage::Format_RGB32);
        image.fill(Qt::white);
        image.setPixel(0, 0, qRgb(0, 0, 0));
        image.setPixel(1, 0, qRgb(128, 128, 128));
        QVERIFY(image.convertToFormat(format).save(toQt(folder.path("art/drawn.png"))));
        const TestMap level(file);
        QCOMPARE(level.map.layers[0].mask->texels(), (std::vector<std::uint8_t>{0, 128, 255}));
        QCOMPARE(maskExtent(level.map.layers[0], level.map.settings), vec2(4, 2));
    }

    void openingFinishesASaveThatWasCutOffAfterItsJournal() {
        const TempFolder folder;
        folder.write("map.tarn", "<map/>");
        folder.write(".map.tarn.tarn-new", "<map max-mirrors='5'/>");
        folder.write("art/done.edef", "renamed before the cut");
        folder.write("art/.left.edef.tarn-new", "new");
        folder.write(".map.tarn.tarn-journal", "art/done.edef\0art/left.edef\0map.tarn\0"s);
        QCOMPARE(TestMap(folder.path("map.tarn")).map.settings.maxMirrors, 5);
        QCOMPARE(folder.files(), (QStringList{"art/done.edef", "art/left.edef", "map.tarn"}));
        QCOMPARE(folder.read("art/left.edef"), "new"s);
    }

    void aSaveThatWasCutOffBeforeItsJournalChangesNothing() {
        const TempFolder folder;
        folder.write(".map.tarn.tarn-new", "<map max-mir");
        TestMap level(folder, "<map max-mirrors='3'/>");
        QCOMPARE(level.map.settings.maxMirrors, 3);
        must(saveAs(level, folder.path("map.tarn")));
        QCOMPARE(folder.files(), QStringList{"map.tarn"});
    }

    void aFullDiskLeavesTheOldFiles() {
        const TempFolder folder;
        const Path mask = folder.write("a.png", "old mask");
        const Path map = folder.write("b.tarn", "old map");
        const Result<> saved = [&] {
            // A limit on the size of files fails a write just as a full disk does.
            rlimit before{};
            getrlimit(RLIMIT_FSIZE, &before);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &before); });
            const rlimit small{100, before.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &small);
            return writeTogether(map, {{mask, "new mask"}, {map, std::string(200, 'x')}});
        }();
        QVERIFY(!saved);
        QCOMPARE(saved.error().file, map.text());
        QCOMPARE(folder.files(), (QStringList{"a.png", "b.tarn"}));
        QCOMPARE(folder.read("a.png"), "old mask"s);
        QCOMPARE(folder.read("b.tarn"), "old map"s);
    }

    void aReadOnlyFolderLeavesTheOldFilesAndCanBeTriedAgain() {
        const TempFolder folder;
        const Path file = writePond(folder);
        TestMap level(file);
        paint(level, 99);
        const Result<SaveReport> saved = [&] {
            fs::permissions(folder.path().native(), fs::perms(0555));
            // Permissions do not bind root.
            constexpr uid_t nobody = 65534;
            const bool wasRoot = geteuid() == 0 && seteuid(nobody) == 0;
            const auto restore = qScopeGuard([&] {
                QVERIFY(!wasRoot || seteuid(0) == 0);
                fs::permissions(folder.path().native(), fs::perms::owner_all);
            });
            return saveAs(level, file);
        }();
        QVERIFY(!saved);
        QVERIFY2(saved.error().cause.starts_with("cannot write"), saved.error().cause.c_str());
        QCOMPARE(folder.read("pond.tarn"), std::string(pond));
        must(saveAs(level, file));
        QCOMPARE(maskValueIn(file), 99);
    }
};

QTEST_GUILESS_MAIN(SavingTest)
#include "SavingTest.moc"
