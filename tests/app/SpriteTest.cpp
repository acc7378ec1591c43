#include "app/dialogs/CollisionView.h"
#include "app/dialogs/SheetView.h"
#include "app/dialogs/SpritePreview.h"
#include "io/QtText.h"
#include "model/PropertyRules.h"
#include "tests/app/Driver.h"
#include "tests/support/Printing.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>

using namespace tarn;
using namespace tarn::test;
using namespace std::string_literals;

namespace {

constexpr Color keyColor{255, 0, 255};

/// Two rows of four 20 x 24 cells, of which the last is empty. Each figure's red tells its number.
Image characterSheet(Color background = {0, 0, 0, 0}) {
    Image sheet({80, 48}, background);
    for (int figure = 0; figure < 7; ++figure) {
        for (int i = 0; i < 12 * 16; ++i) {
            sheet.at({figure % 4 * 20 + 4 + i % 12, figure / 4 * 24 + 5 + i / 12}) = {
                std::uint8_t(100 + figure), 200, 0};
        }
    }
    return sheet;
}

void writeRunners(const TempFolder& folder) {
    writePond(folder, "<entity id='a' def='runner.edef'/><entity id='b' def='runner.edef' position='4 0 0'/>");
    folder.write("sheet.png", characterSheet());
    folder.write("runner.edef",
                 "<edef><mtree><sprite name='body' src='sheet.png' rect='0 0 20 24' animation='idle'>"
                 "<animation name='idle'><frame rect='20 0 20 24'/></animation>"
                 "<animation name='run'><frame rect='0 24 20 24'/><frame rect='20 24 20 24'/></animation>"
                 "</sprite></mtree></edef>");
}

constexpr vec3 middleOfA(0, 0.7F, 0);

vec2 middleOfCell(int column, int row) {
    return {column * 20 + 10, row * 24 + 10};
}

void clickOn(Driver& editor, PictureView* view, vec2 pixel) {
    editor.click(view->toWidget(pixel).toPoint(), {}, view);
}

void dragOn(Driver& editor, PictureView* view, vec2 from, vec2 to) {
    editor.drag(view->toWidget(from).toPoint(), view->toWidget(to).toPoint(), Qt::LeftButton, {}, view);
}

void pressIn(QWidget& dialog, const QString& keys) {
    QTest::keySequence(dialog.windowHandle(), QKeySequence(keys));
}

void typeIn(QWidget& dialog, const QString& text) {
    pressIn(dialog, "Ctrl+A");
    QTest::keyClicks(dialog.focusWidget(), text);
}

QWidget* fieldOf(QWidget& dialog, const QString& name) {
    const QList<QWidget*> all = dialog.findChildren<QWidget*>();
    return *std::ranges::find(all, name, &QWidget::accessibleName);
}

void fillIn(QWidget& dialog, const QString& name, const QString& text) {
    fieldOf(dialog, name)->setFocus();
    typeIn(dialog, text);
}

void choose(QWidget* control, const QString& text) {
    auto* list = qobject_cast<QComboBox*>(control);
    const int steps = list->findText(text, Qt::MatchStartsWith) - list->currentIndex();
    for (int step = 0; step < std::abs(steps); ++step) {
        QTest::keyClick(list, steps > 0 ? Qt::Key_Down : Qt::Key_Up);
    }
}

Sprite spriteOf(const Driver& editor, const Path& definition) {
    return std::get<Sprite>(editor.workspace.assets().findDefinition(definition)->tree.nodes.at(0).content);
}

/// Each frame's number on the sheet, and its time.
std::string framesOf(const Animation& animation) {
    std::string text = animation.name;
    for (const Frame& frame : animation.frames) {
        text += fmt::format(" {}:{}", frame.rect->x / 20 + frame.rect->y / 24 * 4, frame.milliseconds);
    }
    return text;
}

bool isShown(const Driver& editor, const QString& name) {
    return std::ranges::any_of(editor.window.findChildren<QWidget*>(), [&](const QWidget* one) {
        return one->isVisible() && one->accessibleName() == name;
    });
}

void declare(Driver& editor, const QString& button, const QString& type,
             const std::map<QString, QString>& fields) {
    editor.onDialog([=](QWidget& dialog) {
        choose(fieldOf(dialog, "Type"), type);
        for (const auto& [name, text] : fields) {
            fillIn(dialog, name, text);
        }
        clickButton(dialog, "OK");
    });
    editor.clickControl(button);
}

} // namespace

/// Sheets, animations, collision shapes and properties for the game.
class SpriteTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { Driver::prepareApplication(); }

private slots:
    void initTestCase() { Driver::prepareLook(); }

    void aDragAlongARowMakesAnAnimatedEntity() {
        const TempFolder folder;
        writePond(folder);
        folder.write("sheet.png", characterSheet(keyColor));
        Driver editor(folder, "pond.tarn");
        editor.onDialog([&](QWidget& dialog) {
            auto* sheet = dialog.findChild<SheetView*>();
            dragOn(editor, sheet, middleOfCell(0, 1), middleOfCell(3, 1));
            dragOn(editor, sheet, {30, 45}, {30, 43});
            const auto* preview = dialog.findChild<SpritePreview*>();
            QVERIFY(QTest::qWaitFor([&] { return preview->frameShown() > 0; }));
            clickButton(dialog, "OK");
        });
        editor.dropItem("Assets", "sheet", editor.at(vec3(0)));
        const Sprite sprite = spriteOf(editor, folder.path("sheet.edef"));
        QCOMPARE(framesOf(sprite.animations.at(0)), "animation 4:100 5:100 6:100"s);
        QCOMPARE(*sprite.pivot, vec2(10, 19));
        QVERIFY(std::ranges::none_of(sprite.animations[0].frames,
                                     [](const Frame& frame) { return frame.pivot.has_value(); }));
        QCOMPARE(editor.pixelAt({0, 0.4F, 0}).g, 200);
        QCOMPARE(editor.pixelAt({0.5F, 0.4F, 0}), groundColor);
    }

    void aSecondRowMakesASecondAnimationAndEscAsksFirst() {
        const TempFolder folder;
        writePond(folder);
        folder.write("sheet.png", characterSheet());
        Driver editor(folder, "pond.tarn");
        editor.onDialog([&](QWidget& dialog) {
            auto* sheet = dialog.findChild<SheetView*>();
            dragOn(editor, sheet, middleOfCell(0, 0), middleOfCell(3, 0));
            dragOn(editor, sheet, middleOfCell(0, 1), middleOfCell(2, 1));
            editor.clickItem("Animations", "animation");
            dragOn(editor, sheet, middleOfCell(1, 0), middleOfCell(2, 0));
            editor.onDialog("Keep");
            pressIn(dialog, "Esc");
        });
        editor.dropItem("Assets", "sheet", editor.at(vec3(0)));
        QCOMPARE(editor.document().selection().size(), 1U);
        const Sprite sprite = spriteOf(editor, folder.path("sheet.edef"));
        QCOMPARE(sprite.animations.size(), 2U);
        QCOMPARE(framesOf(sprite.animations[0]), "animation 1:100 2:100"s);
        QVERIFY(framesOf(sprite.animations[1]).ends_with(" 4:100 5:100 6:100"));
    }

    void cellsThatJoinUpAreOneStillPictureWithoutTheirGaps() {
        const TempFolder folder;
        writePond(folder);
        Image fence({50, 16});
        for (int i = 0; i < 50 * 16; ++i) {
            fence.pixels[i] = i % 50 % 17 < 16 ? heroTop : Color{0, 0, 0, 0};
        }
        folder.write("fence.png", fence);
        Driver editor(folder, "pond.tarn");
        editor.onDialog([&](QWidget& dialog) {
            dragOn(editor, dialog.findChild<SheetView*>(), {4, 4}, {40, 4});
            clickButton(dialog, "OK");
        });
        editor.dropItem("Assets", "fence", editor.at(vec3(0)));
        const SceneObject& placed = *editor.document().scene().object(editor.selected().id);
        QCOMPARE(placed.prefab->sprites.size(), 3U);
        QCOMPARE(placed.prefab->sprites[0].still().topLeft + vec2(16, 0),
                 placed.prefab->sprites[1].still().topLeft);
        QVERIFY(!placed.prefab->moves());
    }

    void takesAsepritesFileFromBesideTheSheet() {
        const TempFolder folder;
        writePond(folder);
        folder.write("sheet.png", characterSheet());
        folder.write("sheet.json",
                     QString("{'frames': [{'frame': {'x': 20, 'y': 0, 'w': 20, 'h': 24}, 'duration': 70},"
                             "{'frame': {'x': 0, 'y': 24, 'w': 20, 'h': 24}, 'duration': 90}],"
                             "'meta': {'frameTags': [{'name': 'hop', 'from': 0, 'to': 1}]}}")
                         .replace('\'', '"')
                         .toStdString());
        Driver editor(folder, "pond.tarn");
        editor.onDialog("OK");
        editor.dropFile(folder.path("sheet.png"), editor.at(vec3(0)));
        const Sprite sprite = spriteOf(editor, folder.path("sheet.edef"));
        QCOMPARE(framesOf(sprite.animations.at(0)), "hop 1:70 4:90"s);
        QCOMPARE(sprite.animation, "hop"s);
    }

    void namesTimesAndReordersFrames() {
        const TempFolder folder;
        writeRunners(folder);
        Driver editor(folder, "pond.tarn");
        editor.click(editor.at(middleOfA));
        const std::string before = editor.state();
        editor.onDialog([&](QWidget& dialog) {
            auto* sheet = dialog.findChild<SheetView*>();
            editor.clickControl("New Animation");
            typeIn(dialog, "wave");
            for (const int column : {3, 0, 2, 1}) {
                clickOn(editor, sheet, middleOfCell(column, 0));
            }
            pressIn(dialog, "Ctrl+Z");
            fillIn(dialog, "Frame time", "80");
            pressIn(dialog, "Return");
            auto* frames = qobject_cast<QListWidget*>(editor.control("Frames"));
            const auto at = [&](int row) { return frames->visualItemRect(frames->item(row)).center(); };
            editor.drag(at(0), at(2), Qt::LeftButton, {}, frames->viewport());
            fillIn(dialog, "Frame time", "250");
            editor.clickControl("In the selected frames only");
            fillIn(dialog, "Pivot Y", "30");
            pressIn(dialog, "Return");
            clickButton(dialog, "OK");
        });
        editor.clickControl("Sheet and Animations…");
        const Sprite sprite = spriteOf(editor, folder.path("runner.edef"));
        QCOMPARE(framesOf(sprite.animations.at(2)), "wave 0:80 2:80 3:250"s);
        QCOMPARE(sprite.animations[2].frames[2].pivot, vec2(10, 30));
        QVERIFY(!sprite.pivot && !sprite.animations[2].frames[1].pivot);
        QCOMPARE(framesOf(sprite.animations.at(1)), "run 4:100 5:100"s);
        QCOMPARE(sprite.animation, "idle"s);
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.state(), before);
    }

    void anInstanceChoosesItsAnimationAndFollowsItsName() {
        const TempFolder folder;
        writeRunners(folder);
        Driver editor(folder, "pond.tarn");
        editor.click(editor.at(middleOfA));
        choose(editor.control("Animation"), "run");
        QCOMPARE(editor.pixelAt(middleOfA).r, 104);
        QCOMPARE(editor.pixelAt(middleOfA + vec3(4, 0, 0)).r, 101);
        QVERIFY(!isShown(editor, "Rect X"));

        editor.onDialog([&](QWidget& dialog) {
            editor.clickItem("Animations", "run");
            pressIn(dialog, "F2");
            typeIn(dialog, "dash");
            editor.clickItem("Animations", "idle");
            clickButton(dialog, "OK");
        });
        editor.clickControl("Sheet and Animations…");
        QCOMPARE(editor.selected().entity()->overrides.at(0).values.at("animation"), Value("dash"s));

        choose(editor.control("Animation"), "still");
        QCOMPARE(editor.pixelAt(middleOfA).r, 100);
        QTRY_VERIFY(isShown(editor, "Rect X"));
        editor.keys("Ctrl+S");
        QVERIFY(toQt(folder.read("pond.tarn")).contains("animation=\"\""));
    }

    void drawsCollisionShapesOverADefinition() {
        const TempFolder folder;
        writePond(folder, "<entity def='hero.edef'/>");
        folder.write("hero.edef", "<edef><mtree><sprite src='hero.png'/></mtree>"
                                  "<collision shape='ellipse' position='6 -30' size='4 2' rotation='90'>"
                                  "<property name='hurts' value='much'/></collision></edef>");
        Driver editor(folder, "pond.tarn");
        editor.click(editor.at(middleOfA));
        editor.clickControl("Edit Definition");
        editor.onDialog([&](QWidget& dialog) {
            auto* view = dialog.findChild<CollisionView*>();
            dragOn(editor, view, {12, 6}, {11, 8}); // The ellipse's far corner.
            pressIn(dialog, "B");
            dragOn(editor, view, {8, 0}, {9, 20.2F});
            editor.clickControl("Polygon");
            for (const vec2 corner : {vec2(1, 10), vec2(7, 10), vec2(7, 16), vec2(1, 10)}) {
                clickOn(editor, view, corner);
            }
            dragOn(editor, view, {4, 13}, {1, 16});
            fillIn(dialog, "Name", "arm");
            editor.clickControl("Point");
            clickOn(editor, view, {3, 3});
            pressIn(dialog, "Del, Ctrl+Z, Ctrl+Z, R");
            dragOn(editor, view, {15, 15}, {11, 12});
            pressIn(dialog, "Left, Esc, Esc");
            clickButton(dialog, "OK");
        });
        editor.clickControl("Collision Shapes…");
        const std::vector<Collider> shapes =
            editor.workspace.assets().findDefinition(folder.path("hero.edef"))->colliders;
        QCOMPARE(shapes.size(), 4U);
        QCOMPARE(shapes[0].marker.size, vec2(6, 3));
        QCOMPARE(shapes[0].rotation, 90.0F);
        QCOMPARE(shapes[0].properties.at(0).value, "much"s);
        QCOMPARE(shapes[1].position, vec2(-8, -12));
        QCOMPARE(shapes[1].marker.size, vec2(16, 12));
        QCOMPARE(shapes[2].name, "arm"s);
        QCOMPARE(shapes[2].marker.points, (Points{{0, 0}, {6, 0}, {6, 6}, {0, 6}}));
        QCOMPARE(shapes[3].position, vec2(2, -20));
        QCOMPARE(shapes[3].marker.size, vec2(4, 3));
    }

    void instancesKeepToTheirDefinitionsChoicesAndRanges() {
        const TempFolder folder;
        writePond(folder, "<entity id='a' def='hero.edef'/>");
        Driver editor(folder, "pond.tarn");
        editor.click(editor.at(middleOfA));
        editor.clickControl("Edit Definition");
        declare(editor, "Add Property…", "enum",
                {{"Name", "mood"}, {"Choices", "calm|angry"}, {"Type name", "Mood"}});
        declare(editor, "Add Property…", "class", {{"Name", "stats"}});
        declare(editor, "Add to stats", "class", {{"Name", "body"}});
        declare(editor, "Add to stats.body", "int", {{"Name", "hp"}, {"Least", "1"}, {"Most", "10"}});
        editor.clickControl("Done");
        choose(editor.control("mood"), "angry");
        editor.enter("stats.body.hp", "99");
        QCOMPARE(editor.selected().properties.at(0).value + editor.selected().properties.at(0).typeName,
                 "angryMood"s);
        QCOMPARE(findProperty(editor.selected().properties, {"stats", "body", "hp"})->value, "10"s);

        editor.clickControl("Edit Definition");
        declare(editor, "Edit stats.body.hp", "float", {{"Name", "health"}, {"Most", "20,5"}});
        editor.clickControl("Done");
        QCOMPARE(findProperty(editor.selected().properties, {"stats", "body", "health"})->value, "10"s);
        editor.enter("stats.body.health", "99");
        QCOMPARE(findProperty(editor.selected().properties, {"stats", "body", "health"})->value, "20.5"s);
        editor.clickControl("Reset stats.body.health");
        QCOMPARE(editor.selected().properties.size(), 1U);
    }

    void anObjectPropertyIsPickedWithAClick() {
        const TempFolder folder;
        writePond(folder, "<entity id='a' def='hero.edef'><property name='friend' type='object'/></entity>"
                          "<entity id='b' name='twin' def='hero.edef' position='4 0 0'/>");
        Driver editor(folder, "pond.tarn");
        const auto shown = [&] { return qobject_cast<QLabel*>(editor.control("friend"))->text(); };
        editor.click(editor.at(middleOfA));
        editor.clickControl("Pick friend");
        editor.click(editor.at(middleOfA + vec3(4, 0, 0)));
        QCOMPARE(editor.selected().id, "a"s);
        QCOMPARE(editor.selected().properties.at(0).value, "b"s);
        QTRY_COMPARE(shown(), "twin");
        editor.clickControl("Clear friend");
        QTRY_COMPARE(shown(), "none");
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.selected().properties.at(0).value, "b"s);
    }

    void anEnumWithNoChoicesOffersTheValuesOfItsType() {
        const TempFolder folder;
        writePond(
            folder,
            "<entity def='hero.edef'><property name='side' type='enum' type-name='Team' value='red'/></entity>"
            "<light position='5 0 0'><property name='owner' type='enum' type-name='Team' value='blue'/>"
            "<property name='size' type='enum' type-name='Size' value='big'/></light>");
        Driver editor(folder, "pond.tarn");
        editor.click(editor.at(middleOfA));
        editor.clickControl("Values of side");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QCOMPARE(menu->actions().size(), 2);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().front()).center());
        QCOMPARE(editor.selected().properties.at(0).value, "blue"s);
    }
};

QTEST_MAIN(SpriteTest)
#include "SpriteTest.moc"
