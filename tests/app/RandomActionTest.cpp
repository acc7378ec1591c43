#include "tests/app/Driver.h"
#include "tests/support/Printing.h"

#include <random>

using namespace tarn;
using namespace tarn::test;

namespace {

/// Does what a restless designer might, the same for each seed.
class Monkey {
public:
    Monkey(Driver& editor, unsigned seed, QStringList toolKeys)
        : editor_(editor), random_(seed), toolKeys_(std::move(toolKeys)) {}

    void act() {
        const unsigned kind = random_() % 32;
        if (kind < 2) {
            editor_.dropItem("Definitions", oneOf({"hero", "Mirror", "Box", "Light"}), somewhere());
        } else if (kind < 3) {
            trigger(oneOf(menuActions));
        } else if (kind < 4) {
            chooseSomeLayer();
        } else if (kind < 9) {
            editor_.keys(oneOf(toolKeys_));
        } else if (kind < 15) {
            editor_.keys(oneOf(editKeys));
        } else if (kind < 19) {
            editor_.click(onSomething());
        } else {
            drag(kind < 25);
        }
    }

private:
    static inline const QStringList editKeys{"Ctrl+A",  "Ctrl+D", "Del",       "X",       "Ctrl+C", "Ctrl+X",
                                             "Ctrl+V",  "Ctrl+Z", "Ctrl+Z",    "Ctrl+Y",  "Esc",    "Left",
                                             "PgUp",    "Ctrl+]", "Ctrl+[",    "Shift+G", "Ctrl+G", "H",
                                             "Shift+H", "End",    "Shift+End", "Return"};
    static inline const QStringList menuActions{
        "add-layer",   "add-tile-layer", "add-water",        "add-shadow",   "add-group",   "ungroup",
        "raise",       "lower",          "delete-layer",     "delete-layer", "invert-mask", "clear-mask",
        "remove-mask", "marker-polygon", "marker-rectangle", "hatch",        "space-evenly"};

    QString oneOf(const QStringList& choices) {
        return choices[static_cast<qsizetype>(random_() % choices.size())];
    }

    QPoint somewhere() {
        return editor_.viewport().rect().center() +
               QPoint{static_cast<int>(random_() % 240), static_cast<int>(random_() % 240)} - QPoint(120, 120);
    }

    QPoint onSomething() {
        const std::vector<const Object*> selected = editor_.document().selectedObjects();
        const auto place = selected.empty() || random_() % 2 == 0
                               ? std::nullopt
                               : editor_.viewport().toolContext().lens.project(
                                     editor_.document().scene().object(selected.front()->id)->bounds.centre());
        return place && editor_.viewport().rect().contains(place->toPoint()) ? place->toPoint() : somewhere();
    }

    void trigger(const QString& id) const { editor_.window.findChild<QAction*>(id)->trigger(); }

    void chooseSomeLayer() {
        if (const std::vector<Layer>& layers = editor_.map().layers; !layers.empty()) {
            editor_.document().focusOnLayer(layers[random_() % layers.size()].id);
        }
    }

    /// An interrupted one is cancelled, undone, or has what it is working on deleted under it.
    void drag(bool isInterrupted) {
        editor_.press(onSomething(), Qt::LeftButton,
                      std::array{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier,
                                 Qt::ControlModifier, Qt::AltModifier}[random_() % 6]);
        editor_.moveTo(somewhere());
        if (isInterrupted) {
            const unsigned kind = random_() % 12;
            kind == 0
                ? trigger(oneOf(menuActions))
                : editor_.keys(oneOf(kind < 7 ? QStringList{"Esc", "Ctrl+Z", "Del"} : editKeys + toolKeys_));
            editor_.moveTo(somewhere());
        }
        editor_.release();
    }

    Driver& editor_;
    std::mt19937 random_;
    QStringList toolKeys_;
};

} // namespace

class RandomActionTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { Driver::prepareApplication(); }

private slots:
    void initTestCase() { Driver::prepareLook(); }

    /// TARN_SEED gives other runs.
    void undoingAllGivesTheFirstBytesAndRedoingAllTheLast_data() {
        QTest::addColumn<QString>("view");
        QTest::addColumn<QString>("tools");
        QTest::newRow("sprites and water") << "2" << "W W E R L B O U Shift+E Ctrl+R T";
        QTest::newRow("tiles") << "2" << "B B F I Shift+R Shift+L U O Shift+E Y Z D ]";
        QTest::newRow("rooms in the plan") << "1" << "W W N N Shift+N K Shift+K E R Ctrl+PgUp Ctrl+PgDown";
        QTest::newRow("perspective") << "3" << "W W E R L B N K Ctrl+R Shift+S";
    }

    void undoingAllGivesTheFirstBytesAndRedoingAllTheLast() {
        QFETCH(const QString, view);
        QFETCH(const QString, tools);
        const TempFolder folder;
        writePond(folder,
                  "<entity def='hero.edef'/><entity def='hero.edef' position='2 0 1'/><light position='-2 2 0' "
                  "shadows='false'/><room points='-3 -3, 1 -3, 1 1, -3 1'/><portal from='1 -2' to='1 -1'/>");
        folder.write("land.tileset", "<tileset src='hero.png'><tile at='0 1' stand='0'/></tileset>");
        std::string map = folder.read("pond.tarn");
        folder.write("pond.tarn", map.insert(map.rfind("</map>"),
                                             "<tileset src='land.tileset' first='1' size='1 2'/><layer "
                                             "name='tiles' kind='tiles'><row at='-2 0'>1 2 1 2</row></layer>"));
        Driver editor(folder, "pond.tarn");
        editor.window.setUpdatesEnabled(false); // A software rasteriser would take most of the time.
        editor.keys(view);
        if (tools.startsWith('B')) {
            editor.document().chooseTiles({.tileset = folder.path("land.tileset")});
            editor.keys("I");
            editor.drag(editor.at({-1.5, 0, 0.5}), editor.at({-0.5, 0, 0.5}));
        }
        const std::string first = editor.state();
        Monkey monkey(editor, qEnvironmentVariableIntValue("TARN_SEED") + qHash(tools), tools.split(' '));
        for (int action = 0; action < 600; ++action) {
            monkey.act();
            if (editor.map().objects.size() > 150) {
                editor.keys("Esc, Esc, Esc, Shift+H, Ctrl+A, Del");
            }
            if (action % 20 == 0) {
                editor.window.setUpdatesEnabled(true);
                editor.window.repaint();
                editor.window.setUpdatesEnabled(false);
            }
        }
        editor.document().interrupt();
        QUndoStack& stack = editor.document().undoStack();
        stack.setIndex(stack.count());
        const std::string last = editor.state();
        QCOMPARE_GT(stack.count(), 50);
        stack.setIndex(0);
        QCOMPARE(editor.state(), first);
        stack.setIndex(stack.count());
        QCOMPARE(editor.state(), last);
    }
};

QTEST_MAIN(RandomActionTest)
#include "RandomActionTest.moc"
