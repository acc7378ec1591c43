#include "app/definition/NodeList.h"
#include "app/definition/Preview.h"
#include "io/QtText.h"
#include "io/native/NativeFormat.h"
#include "tests/app/Driver.h"
#include "tests/support/Printing.h"
#include "viewport/tools/Gizmos.h"
#include "viewport/tools/LightTool.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QSignalSpy>
#include <QWindow>

#include <random>

using namespace tarn;
using namespace tarn::test;

namespace {

constexpr const char* lamp = "<edef><mtree>"
                             "<mesh name='post' shape='box' position='0 1 0' rotation='0 90 0' scale='2 2 2'/>"
                             "<mesh name='arm' shape='box' position='3 1 0' color='#ff0000'/>"
                             "<light name='bulb' position='3 2.5 0' range='3'/></mtree></edef>";

/// The editor, open on lamp.edef, in a map with two instances of it.
struct Lamps {
    explicit Lamps(std::string_view definition = lamp, std::string_view overrides = {}) {
        folder.write("lamp.edef", definition);
        writePond(
            folder,
            fmt::format(
                "<entity id='a' def='lamp.edef'/><entity id='b' def='lamp.edef' position='0 0 -9'>{}</entity>",
                overrides),
            Projection::Perspective);
        editor.window.files().open(folder.path("pond.tarn"));
        editor.clickItem("Definitions", "lamp");
        editor.keys("Return");
    }

    Preview& preview() { return *qobject_cast<Preview*>(editor.control("Preview")); }
    const MeshTree& tree() const {
        return editor.workspace.assets().findDefinition(editor.map().object("a")->entity()->def)->tree;
    }
    const Node& node(const std::string& name) const {
        const auto all = flattenedNodes(tree());
        return *all.at(std::ranges::find(all, name, &Node::name) - all.begin());
    }
    vec3 lightOf(const char* id) const {
        return roundTo(editor.document().scene().object(id)->lights.at(0).position, 0.001F);
    }
    QPoint at(vec3 point) { return preview().toolContext().lens.project(point).value().toPoint(); }
    Color pixelAt(vec3 point) {
        const QColor color = preview().grabFramebuffer().pixelColor(at(point));
        return {static_cast<std::uint8_t>(color.red()), static_cast<std::uint8_t>(color.green()),
                static_cast<std::uint8_t>(color.blue())};
    }
    QPoint handle(const QString& name) {
        std::vector<Handle> all = transformHandles(preview().toolContext(), preview().tool());
        std::ranges::move(rangeHandles(preview().toolContext()), std::back_inserter(all));
        return all.at(std::ranges::find(all, name, &Handle::name) - all.begin()).tipAt.toPoint();
    }

    /// Each name, after a dot for each node above it.
    QString outline() const {
        QStringList names;
        const std::vector<int> depths = nodeDepths(tree().nodes);
        for (const Node* one : flattenedNodes(tree())) {
            names.append(QString(depths[names.size()], '.') + toQt(one->name));
        }
        return names.join(' ');
    }

    /// On the middle of a node's row or, with a height of 0, just above it.
    void dropOn(const QString& name, const QMimeData& data, qreal height = 0.5) {
        auto* list = qobject_cast<QTreeWidget*>(editor.control("Nodes"));
        const QRect row = list->visualItemRect(list->findItems(name, Qt::MatchRecursive).front());
        const QPoint point(row.center().x(), row.top() + static_cast<int>(row.height() * height));
        QDragEnterEvent entering(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDragMoveEvent moving(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent dropping(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&entering, &moving, &dropping}) {
            QApplication::sendEvent(list->viewport(), event);
        }
    }

    void dragSelectionTo(const QString& name, qreal height = 0.5) {
        const auto* list = qobject_cast<QTreeWidget*>(editor.control("Nodes"));
        dropOn(name,
               *std::unique_ptr<QMimeData>(list->model()->mimeData(list->selectionModel()->selectedIndexes())),
               height);
    }

    TempFolder folder;
    Driver editor;
};

bool has(const std::string& text, const char* part) {
    return text.find(part) != std::string::npos;
}

} // namespace

/// The definition editor, through the real window.
class DefinitionTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { Driver::prepareApplication(); }

private slots:
    void initTestCase() { Driver::prepareLook(); }

    void aModelBecomesATorchAndEveryTorchFollows() {
        const TempFolder folder;
        writePond(folder, {}, Projection::Perspective);
        const Path model = folder.write("bracket.obj", "v -1 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
        Driver editor(folder, "pond.tarn");
        editor.dropFile(model, editor.at({0, 0, 0}));
        QTRY_COMPARE(editor.document().selection().size(), 1U);
        editor.keys("Ctrl+D");
        editor.clickControl("Edit Definition");
        editor.clickControl("Add Light");
        editor.clickControl("unlit");
        editor.clickControl("noshadow");
        editor.enter("File name", "torch");
        editor.enter("Colour", "#0000ff");
        editor.keys("Ctrl+S");
        QVERIFY(has(folder.read("torch.edef"), "flags=\"unlit|noshadow\""));
        QVERIFY(has(folder.read("torch.edef"), "<light name=\"light\" color=\"#0000ff\" position=\"0 2 0\"/>"));
        QVERIFY(!folder.files().contains("bracket.edef"));
        const std::vector<ObjectId> torches = editor.document().scene().instancesOf(folder.path("torch.edef"));
        QCOMPARE(torches.size(), 2U);
        for (const ObjectId& id : torches) {
            QCOMPARE(editor.document().scene().object(id)->lights.at(0).color, vec3(0, 0, 1));
        }

        const auto* name = qobject_cast<QLineEdit*>(editor.control("File name"));
        editor.keys("Ctrl+Z, Ctrl+Z");
        QCOMPARE(name->text(), "bracket");
        editor.keys("Ctrl+Y");
        QCOMPARE(name->text(), "torch");
        editor.keys("Ctrl+Z, Ctrl+Z, Ctrl+Z, Ctrl+Z");
        editor.keys("Ctrl+Z, Ctrl+Z"); // The definition itself is gone.
        QVERIFY(!name->isVisible());
        QVERIFY(editor.window.findChild<QDockWidget*>("layers")->isVisible());
    }

    void keysRearrangeNodesAndLeaveThemInPlace() {
        Lamps lamps(lamp, "<override node='bulb' position='4 2 1' range='8'/>");
        Driver& editor = lamps.editor;
        const std::string first = editor.state();
        editor.clickItem("Nodes", "bulb");
        editor.keys("Alt+Up");
        QCOMPARE(lamps.outline(), "post bulb arm");
        editor.keys("Alt+Right");
        QCOMPARE(lamps.outline(), "post .bulb arm");
        QCOMPARE(lamps.node("bulb").transform.position, vec3(0, 0.75F, 1.5F));
        editor.keys("F2");
        editor.type("wire");
        editor.keys("Ctrl+S");
        QVERIFY(has(lamps.folder.read("lamp.edef"), "wire"));
        QCOMPARE(lamps.outline(), "post .wire arm");
        QCOMPARE(lamps.lightOf("a"), vec3(3, 2.5F, 0));
        QCOMPARE(lamps.lightOf("b"), vec3(4, 2, -8));
        QCOMPARE(editor.document().scene().object("b")->lights.at(0).range, 8.0F);

        editor.clickItem("Nodes", "post");
        editor.keys("Ctrl+D");
        QCOMPARE(lamps.outline(), "post .wire post-2 .wire-2 arm");
        editor.keys("Del");
        editor.clickItem("Nodes", "wire");
        editor.clickControl("Take Out of Its Parent");
        editor.keys("Ctrl+X, Ctrl+V");
        QCOMPARE(lamps.outline(), "post arm wire");
        QCOMPARE(lamps.lightOf("b"), vec3(4, 2, -8));
        for (int step = 0; step < 8; ++step) {
            editor.keys("Ctrl+Z");
        }
        QCOMPARE(editor.state(), first);
    }

    void dropsNestReorderAndAdd() {
        Lamps lamps;
        lamps.editor.clickItem("Nodes", "bulb");
        lamps.dragSelectionTo("arm");
        QTRY_COMPARE(lamps.outline(), "post arm .bulb");
        lamps.editor.clickItem("Nodes", "arm");
        lamps.dragSelectionTo("bulb"); // Not under itself.
        lamps.dragSelectionTo("post", 0);
        QTRY_COMPARE(lamps.outline(), "arm .bulb post");
        QMimeData image;
        image.setUrls({QUrl::fromLocalFile(toQt(lamps.folder.path("hero.png")))});
        lamps.dropOn("post", image);
        QTRY_COMPARE(lamps.outline(), "arm .bulb post .hero");
        QCOMPARE(lamps.node("hero").transform.scale, vec3(0.5F));
        QCOMPARE(lamps.editor.document().undoStack().count(), 3);
    }

    void gizmosInThePreviewEditTheDefinition() {
        Lamps lamps("<edef><mtree><mesh name='post' shape='box' rotation='0 90 0' scale='2 2 2'>"
                    "<mesh name='arm' shape='box' position='0 0 1.5' scale='0.5 0.5 0.5'>"
                    "<light name='bulb' position='0 2 0' range='2.2'/></mesh></mesh></mtree></edef>");
        Driver& editor = lamps.editor;
        Preview& preview = lamps.preview();
        editor.click(lamps.at({3, 0.3F, 0.5F}), {}, &preview);
        editor.control("Mesh: arm");
        const QPoint tip = lamps.handle("Lift");
        editor.press(tip, Qt::LeftButton, {}, &preview);
        editor.moveTo(tip - QPoint(0, 40));
        QVERIFY(lamps.lightOf("b").y > 2.1F);
        editor.keys("Esc");
        editor.release();
        QCOMPARE(lamps.lightOf("b"), vec3(3, 2, -9));
        QCOMPARE(editor.document().undoStack().count(), 0);

        editor.drag(tip, tip - QPoint(0, 40), Qt::LeftButton, {}, &preview);
        const Transform lifted = lamps.node("arm").transform;
        QVERIFY(lifted.position.y > 0.05F);
        QCOMPARE(groundOf(lifted.position), vec2(0, 1.5F));
        QCOMPARE(lifted.rotation + lifted.scale, vec3(0.5F));
        QCOMPARE(lamps.node("bulb").transform.position, vec3(0, 2, 0));
        editor.keys("Ctrl+Z, R");
        QCOMPARE(lamps.lightOf("b"), vec3(3, 2, -9));
        const QPoint middle = lamps.handle("Scale");
        editor.drag(middle, middle + QPoint(36, -36), Qt::LeftButton, {}, &preview);
        QCOMPARE(lamps.node("arm").transform.scale, vec3(1));

        editor.keys("Ctrl+Z, W");
        editor.clickItem("Nodes", "bulb");
        editor.drag(lamps.handle("Set range"), lamps.at({1, 0, 0}), Qt::LeftButton, {}, &preview);
        QCOMPARE_LE(std::abs(std::get<Light>(lamps.node("bulb").content).range - std::sqrt(8.0F)), 0.1F);
        editor.keys("PgUp");
        QCOMPARE(lamps.lightOf("a"), vec3(3, 2.01F, 0));
        QCOMPARE(editor.document().undoStack().count(), 2);
    }

    void withoutTheKeyLightItsOwnLightShows() {
        Lamps lamps("<edef><mtree><mesh shape='box' position='0 0.5 0'/><light color='#ff0000' position='0 0.5 "
                    "1'/></mtree></edef>");
        const Color keyed = lamps.pixelAt({0, 0.5F, 0.5F});
        lamps.editor.clickControl("Key Light");
        const Color own = lamps.pixelAt({0, 0.5F, 0.5F});
        QVERIFY(keyed.g > 150 && own.g < 60 && own.r > 240);
    }

    void aFaultyMirrorIsMendedFromTheEditor() {
        Lamps lamps("<edef><mtree><mesh name='pane' shape='quad' color='#ff00ff' position='0 1 0.4' scale='2 2 "
                    "1'/></mtree></edef>");
        lamps.editor.clickControl("reflective");
        QWidget* warnings = lamps.editor.control("Problems of the definition");
        auto* fix = warnings->findChild<QAbstractButton*>();
        QCOMPARE(fix->text(), "Make it clear");
        lamps.editor.click(fix->rect().center(), {}, fix);
        QTRY_VERIFY(!warnings->isVisible());
        QCOMPARE(lamps.node("pane").transform.position, vec3(0, 1, 0));
        QVERIFY(lamps.pixelAt({0, 0.1F, 0}).g > 40); // The ground, in the glass.
    }

    void aSavedDefinitionIsCopiedAndNoFileIsOverwritten() {
        Lamps lamps;
        Driver& editor = lamps.editor;
        const std::string hero = lamps.folder.read("hero.edef");
        editor.clickControl("unlit");
        editor.onDialog("OK");
        editor.enter("File name", "hero");
        editor.onDialog([](QWidget& dialog) {
            QTest::keyClick(dialog.focusWidget(), Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(dialog.focusWidget(), "lantern");
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        });
        editor.clickControl("Save As…");
        QVERIFY(has(lamps.folder.read("lantern.edef"), "unlit"));
        QVERIFY(!has(lamps.folder.read("pond.tarn"), "lamp.edef"));
        QCOMPARE(lamps.folder.read("lamp.edef"), std::string(lamp));
        QCOMPARE(lamps.folder.read("hero.edef"), hero);
    }

    void itFollowsTheCopyThatSavingMakesOfAnEnginesDefinition() {
        Lamps lamps("<edef><properties><struct name='EntDef'/></properties></edef>");
        lamps.editor.clickControl("Add Light");
        lamps.editor.keys("Ctrl+S");
        lamps.editor.enter("Range", "9");
        QCOMPARE(lamps.editor.map().object("a")->entity()->def, lamps.folder.path("entities/lamp.edef"));
        QCOMPARE(lamps.editor.document().scene().object("a")->lights.at(0).range, 9.0F);
    }

    void aModelOpenedAloneIsSavedUnderItsNewName() {
        const TempFolder folder;
        folder.write("bracket.obj", "v -1 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
        Driver editor(folder, "bracket.obj");
        editor.clickControl("Add Light");
        editor.enter("File name", "torch");
        QTRY_COMPARE(editor.workspace.active().title(), "torch.edef");
        editor.clickControl("unlit");
        editor.keys("Ctrl+S");
        QCOMPARE(folder.files(), (QStringList{"bracket.obj", "torch.edef"}));
        QVERIFY(has(folder.read("torch.edef"), "<light") && has(folder.read("torch.edef"), "unlit"));
    }

    void deleteMeansWhatWasLastPointedAt() {
        Lamps lamps;
        Driver& editor = lamps.editor;
        editor.click(editor.at({0, 1, 1}));
        QCOMPARE(editor.selected().id, ObjectId("a"));
        editor.clickItem("Nodes", "arm");
        editor.clickControl("unlit");
        editor.keys("Del");
        QCOMPARE(lamps.outline(), "post bulb");
        editor.click(editor.at({0, 1, 1}));
        editor.keys("Del");
        QVERIFY(!editor.map().object("a"));
    }

    void theWindowIsAsItWasAfterwards() {
        Lamps lamps;
        Driver& editor = lamps.editor;
        editor.clickControl("Done");
        editor.window.resize(1200, 800);
        QTRY_COMPARE(editor.window.windowHandle()->width(), 1200);
        editor.clickItem("Definitions", "lamp");
        const QSize before = editor.viewport().size();
        editor.keys("Return");
        QVERIFY(lamps.preview().width() > 300);
        editor.keys("Esc, Esc");
        QTRY_COMPARE(editor.viewport().size(), before);
        QCOMPARE(editor.window.width(), 1200);
    }

    void anIdleEditorDrawsNothing() {
        Lamps lamps;
        QSignalSpy frames(&lamps.preview(), &QOpenGLWidget::frameSwapped);
        const auto staysStill = [&] { return !frames.wait(500); };
        QVERIFY(QTest::qWaitFor(staysStill, 10'000));
    }

    void undoTakesBackRandomKeysAndDrags() {
        Lamps lamps(lamp, "<override node='arm' position='4 2 1'/>");
        Driver& editor = lamps.editor;
        Preview& preview = lamps.preview();
        const std::string first = editor.state();
        const QStringList keys{
            "L",      "W",      "E",      "R",        "X",        "Del",       "Ctrl+D", "Ctrl+A",
            "Ctrl+Z", "Ctrl+Y", "Alt+Up", "Alt+Down", "Alt+Left", "Alt+Right", "Left",   "Ctrl+X, Ctrl+V"};
        std::mt19937 random(7);
        const auto anyKey = [&] { editor.keys(keys[static_cast<int>(random() % keys.size())]); };
        const auto anyNode = [&] {
            const std::vector<PlacedNode> placed = placedNodes(lamps.tree());
            const vec3 origin = placed.empty() ? vec3(0) : vec3(placed[random() % placed.size()].matrix()[3]);
            const QPoint point = preview.toolContext().lens.project(origin).value_or(QPointF()).toPoint();
            return preview.rect().contains(point) ? point : preview.rect().center();
        };
        for (int step = 0; step < 20; ++step) {
            const QPoint from = anyNode();
            editor.press(from, Qt::LeftButton, {}, &preview);
            editor.moveTo(from + QPoint(static_cast<int>(random() % 41) - 20, 9));
            if (step % 3 == 0) {
                anyKey();
            }
            editor.release();
            anyKey();
            QVERIFY(!editor.document().isPreviewing());
        }
        QVERIFY(editor.state() != first);
        editor.document().undoStack().setIndex(0);
        QCOMPARE(editor.state(), first);
    }

    void movesKeepRandomNodesWhereTheyAre() {
        Lamps lamps;
        Document& document = lamps.editor.document();
        const Path path = lamps.folder.path("lamp.edef");
        std::mt19937 random(4);
        const auto any = [&](int most) {
            return static_cast<float>(static_cast<int>(random() % (2 * most + 1)) - most);
        };
        Definition definition;
        for (int count = 0; count < 8; ++count) {
            const vec3 scale = vec3(count % 3 == 0 ? -1 : 1, 1, 1) * (1 + any(4) / 8);
            definition.tree.nodes.push_back(
                {std::to_string(count),
                 Mesh{.shape = Shape::Box},
                 {{any(3), any(3), any(3)}, {any(180), any(180), any(180)}, scale}});
        }
        Edit start;
        start.put(path, definition);
        document.apply("start", start);
        for (int move = 0; move < 200; ++move) {
            const NodePlace place{move % 4 == 0 ? std::nullopt : std::optional<size_t>(random() % 8),
                                  random() % 3};
            NodeEdit moved = moveNodes(document.scene(), path, {random() % 4, 4 + random() % 4}, place);
            QVERIFY(!moved.bent);
            document.apply("move", std::move(moved.edit));
            QCOMPARE(placedNodes(lamps.tree()).size(), 8U);
        }
        for (const PlacedNode& placed : placedNodes(lamps.tree())) {
            const mat4 first = definition.tree.nodes[std::stoi(placed.node->name)].transform.matrix();
            QCOMPARE_LT(glm::distance(transformPoint(first, vec3(1, 2, 3)),
                                      transformPoint(placed.matrix(), vec3(1, 2, 3))),
                        0.01F);
        }
    }
};

QTEST_MAIN(DefinitionTest)
#include "DefinitionTest.moc"
