#include "io/RecoveryFile.h"

#include "io/native/NativeFormat.h"
#include "tests/support/Must.h"
#include "tests/support/Printing.h"
#include "tests/support/RandomEditor.h"

#include <QTest>

using namespace tarn;
using namespace tarn::test;

class RecoveryFileTest : public QObject {
    Q_OBJECT

private slots:
    void holdsTheLastOfAnyEdits() {
        const TempFolder folder;
        RandomEditor editor(folder, 7);
        TestMap& level = editor.level;
        RecoveryFile file(folder.path("copy.sqlite"));
        for (int step = 0; step < 60; ++step) {
            Edit edit = editor.nextEdit();
            if (step % 3 == 0) { // Tiles and tarnish come and go too.
                edit = {.layers = level.map.layers};
                edit.layers->push_back({.id = 1000 + step, .kind = LayerKind::Tiles});
                edit.layers->back().tiles.set({step * 9 - 200, -step}, flipX | (step + 1));
                edit.put({.id = "mirror",
                          .layer = level.map.layers.front().id,
                          .order = -1,
                          .content = Entity{.tarnish = std::make_shared<const Mask>(
                                                ivec2(2, 1), std::array<std::uint8_t, 2>{
                                                                 0, static_cast<std::uint8_t>(step)})}});
            }
            level.apply(edit);
            must(file.write({{}, level.map, level.assets.unsaved()}, !edit.objects.empty()));
            const UnsavedWork read = must(RecoveryFile::read(folder.path("copy.sqlite")));
            QCOMPARE(formatMap(read.map, {}), formatMap(level.map, {}));
            for (size_t i = 0; i < read.map.layers.size(); ++i) {
                const auto& mask = level.map.layers[i].mask;
                QVERIFY(mask ? read.map.layers[i].mask->texels() == mask->texels() : !read.map.layers[i].mask);
            }
            if (const Object* mirror = level.map.object("mirror");
                mirror && mirror->entity() && mirror->entity()->tarnish) {
                QCOMPARE(read.map.object("mirror")->entity()->tarnish->texels(),
                         mirror->entity()->tarnish->texels());
            }
            QCOMPARE(read.shared.size(), level.assets.unsaved().size());
            for (const auto& [path, shared] : level.assets.unsaved()) {
                QCOMPARE(formatShared(*read.shared.at(path), path), formatShared(*shared, path));
            }
        }
    }

    void aDamagedOneIsAnError() {
        const TempFolder folder;
        QVERIFY(!RecoveryFile::read(folder.write("copy.sqlite", "not a database, whatever its name may say")));
    }
};

QTEST_GUILESS_MAIN(RecoveryFileTest)
#include "RecoveryFileTest.moc"
