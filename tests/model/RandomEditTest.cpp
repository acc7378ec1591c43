#include "io/native/NativeFormat.h"
#include "model/check/Checker.h"
#include "tests/support/Must.h"
#include "tests/support/Pictures.h"
#include "tests/support/Printing.h"
#include "tests/support/RandomEditor.h"

using namespace tarn;
using namespace tarn::test;

namespace {

constexpr int editCount = 80;
constexpr ivec2 side(48);
/// A shadow map that was kept may be finer than a fresh one.
constexpr double twoPixels = 2.0 / (48 * 48);

/// All that a save would write.
std::string bytesOf(const TestMap& level) {
    std::string bytes = level.text();
    for (const auto& [path, definition] : level.assets.unsaved()) {
        bytes += formatShared(*definition, path);
    }
    for (const Layer& layer : level.map.layers) {
        if (layer.mask) {
            const std::vector<std::uint8_t> texels = layer.mask->texels();
            bytes += std::to_string(qHashBits(texels.data(), texels.size()));
        }
    }
    return bytes;
}

std::string summaryOf(const Problems& problems) {
    std::string summary;
    for (const Problem& problem : problems) {
        summary += problem.object + ": " + problem.message + "\n";
    }
    return summary;
}

/// So that the other one takes the pictures.
void swapCameras(TestMap& level) {
    level.apply({.cameras = std::vector{level.map.cameras[1], level.map.cameras[0]}});
}

} // namespace

/// What must hold after any run of edits.
class RandomEditTest : public QObject {
    Q_OBJECT

    Studio studio_;

private slots:
    void initTestCase_data() {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 1; seed <= 8; ++seed) {
            QTest::addRow("seed %u", seed) << seed;
        }
    }

    void undoAndRedoGiveTheSameBytes() {
        QFETCH_GLOBAL(unsigned, seed);
        const TempFolder folder;
        RandomEditor editor(folder, seed);
        std::vector<Edit> edits;
        std::vector<std::string> states{bytesOf(editor.level)};
        for (int i = 0; i < editCount; ++i) {
            editor.level.apply(edits.emplace_back(editor.nextEdit()));
            states.push_back(bytesOf(editor.level));
        }
        QVERIFY(states.back() != states.front());
        for (int i = editCount - 1; i >= 0; --i) {
            editor.level.apply(edits[i]);
            QCOMPARE(bytesOf(editor.level), states[i]);
        }
        for (int i = 0; i < editCount; ++i) {
            editor.level.apply(edits[i]);
            QCOMPARE(bytesOf(editor.level), states[i + 1]);
        }
    }

    void aSavedMapOpensTheSame() {
        QFETCH_GLOBAL(unsigned, seed);
        const TempFolder folder;
        RandomEditor editor(folder, seed);
        TestMap& level = editor.level;
        for (int i = 1; i <= editCount; ++i) {
            level.apply(editor.nextEdit());
            if (i % 20 != 0) {
                continue;
            }
            must(level.opened.file.save(folder.path("map.tarn"), level.map, level.assets));
            TestMap reopened(folder.path("map.tarn"));
            QCOMPARE_LE(wrongShare(studio_.picture(level.scene, side), studio_.picture(reopened.scene, side)),
                        twoPixels);
            QCOMPARE(reopened.text(), folder.read("map.tarn"));
            // Only saving names the masks.
            for (Layer& layer : reopened.map.layers) {
                layer.maskFile = {};
            }
            QCOMPARE(reopened.text(), level.text());
        }
    }

    void anUpdatedSceneMatchesAFreshOne() {
        QFETCH_GLOBAL(unsigned, seed);
        const TempFolder folder;
        RandomEditor editor(folder, seed);
        TestMap& level = editor.level;
        Checker checker(level.scene);
        for (int i = 0; i < editCount; ++i) {
            Edit edit = editor.nextEdit();
            checker.invalidate(level.apply(edit));
            if (i % 7 == 0) {
                checker.invalidate(level.apply(edit));
            }
            swapCameras(level);
            const Scene fresh(level.map, level.assets);
            QCOMPARE(summaryOf(checker.problems()), summaryOf(Checker(fresh).problems()));
            const Image updated = studio_.picture(level.scene, side);
            QVERIFY2(wrongShare(studio_.picture(fresh, side), updated) <= twoPixels, level.text().c_str());
        }
    }
};

QTEST_GUILESS_MAIN(RandomEditTest)
#include "RandomEditTest.moc"
