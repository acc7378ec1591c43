#pragma once

#include "app/MainWindow.h"
#include "tests/support/Pictures.h"
#include "tests/support/TempFolder.h"
#include "viewport/widget/Viewport.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QTest>
#include <QTimer>

#include <deque>

class QMimeData;

namespace tarn::test {

/// The real window on a map in a temporary folder, driven by the events that a mouse and a keyboard give.
class Driver {
public:
    /// On an untitled map.
    Driver();
    /// Opens the file, which must be in the folder.
    Driver(const TempFolder& folder, std::string_view file);
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    /// Fails the test if a dialog that it expected never came.
    ~Driver();

    /// Call from initMain, and then from initTestCase.
    static void prepareApplication();
    static void prepareLook();

    Viewport& viewport() const { return window.viewport(); }
    Document& document() const { return workspace.document(); }
    const Map& map() const { return document().map(); }
    const Object& selected() const;

    std::string state() const;

    /// Where a point of the world is in the viewport.
    QPoint at(vec3 point) const;
    QPoint inPlan(vec2 point) const;
    /// The handle of the selected room or doorway that has the name, and is nearest to a point of the world.
    QPoint roomHandle(const QString& name, vec3 near) const;
    /// What the viewport shows of the map, without the overlay.
    Image picture() const;
    Color pixelAt(vec3 point) const;

    // Points are in the viewport, unless a widget is given.
    void press(QPoint point, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {},
               QWidget* widget = nullptr);
    void moveTo(QPoint point);
    void release();
    void click(QPoint point, Qt::KeyboardModifiers modifiers = {}, QWidget* widget = nullptr);
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {}, QWidget* widget = nullptr);
    void keys(const QString& sequence);
    void type(const QString& text);

    /// The visible control with that accessible name, scrolled into view.
    QWidget* control(const QString& name);
    void clickControl(const QString& name);
    /// Opens the menu that has an entry with that text, and clicks it.
    void chooseInMenu(const QString& text);
    void enter(const QString& name, const QString& text);
    /// Clicks the row or the tile of a list that starts with the text.
    void clickItem(const QString& list, const QString& text, int column = 0);

    /// From the Assets or the Definitions panel.
    void dropItem(const QString& list, const QString& text, QPoint point);
    void dropFile(const Path& file, QPoint point, Qt::KeyboardModifiers modifiers = {}) const;

    /// Turns the perspective camera to a point, by dragging.
    void lookAt(vec3 point);
    /// While walking through the map. Returns whether it got there, and was not stopped.
    bool walkTo(vec2 goal);

    /// Has the next dialog answered, once it is open.
    void onDialog(std::function<void(QWidget&)> answer);
    /// By its button with that text.
    void onDialog(const QString& button);
    /// A file dialog, by typing a path.
    void onDialogChoose(const Path& path);
    /// For dialogs that might have come, and did not.
    void dropAnswers() { answers_.clear(); }

    Workspace workspace;
    MainWindow window{workspace};

private:
    void answerDialog();
    QModelIndex item(const QString& list, const QString& text);
    void drop(const QMimeData& data, QPoint point, Qt::KeyboardModifiers modifiers = {}) const;

    QWidget* pressedOn_ = nullptr;
    QPoint pointer_;
    Qt::MouseButton button_ = Qt::NoButton;
    Qt::KeyboardModifiers modifiers_;
    std::deque<std::function<void(QWidget&)>> answers_;
    QTimer dialogPoll_;
    QPointer<QWidget> openDialog_;
    QElapsedTimer dialogAge_;
};

/// As it would be saved anywhere, with its masks, tilesets and definitions.
std::string stateOf(const Map& map, const Assets& assets);

/// Clicks the dialog's button that has the text.
void clickButton(QWidget& dialog, const QString& text);

/// hero.png, 16 x 32, red above and blue below; hero.edef; and pond.tarn, with grey ground, blank water and a
/// layer that holds the objects given, in the 2D camera at zoom 2 or in perspective.
void writePond(const TempFolder& folder, std::string_view objects = {},
               Projection projection = Projection::Oblique);

constexpr Color heroTop{200, 40, 40};
constexpr Color heroBottom{40, 40, 200};
constexpr Color groundColor{100, 100, 100};

} // namespace tarn::test
