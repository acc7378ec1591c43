#include "tests/app/Driver.h"

#include "app/Theme.h"
#include "io/QtText.h"
#include "io/native/NativeFormat.h"
#include "model/References.h"
#include "viewport/tools/RoomHandles.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSettings>
#include <QToolButton>

#include <fmt/core.h>

#include <cstring>
#include <ranges>

namespace tarn::test {
namespace {

/// Lets queued work and zero timers run.
void settle() {
    QTest::qWait(1);
    QCoreApplication::processEvents();
}

template <class Find>
auto waitFor(const QString& what, const Find& find) {
    if (!QTest::qWaitFor([&] { return find().has_value(); })) {
        throw std::runtime_error("never appeared: " + what.toStdString());
    }
    return *find();
}

} // namespace

void Driver::prepareApplication() {
    Viewport::prepareOpenGL();
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
}

void Driver::prepareLook() {
    static const QTemporaryDir profile;
    if (!qEnvironmentVariableIsSet("TARN_TEST_DATA")) { // An editor that a test starts shares it.
        qputenv("TARN_TEST_DATA", QFile::encodeName(profile.path()));
    }
    qputenv("XDG_DATA_HOME", qgetenv("TARN_TEST_DATA"));
    qputenv("HOME", qgetenv("TARN_TEST_DATA")); // For the documents folder.
    QCoreApplication::setOrganizationName("Tarn");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, profile.path());
    applyTheme();
}

Driver::Driver() {
    QObject::connect(&dialogPoll_, &QTimer::timeout, [this] { answerDialog(); });
    dialogPoll_.start(5);
    workspace.add({untitledMap()}, {}, Assets(workspace.source()));
    window.setGeometry(0, 0, 1500, 940);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window)) {
        throw std::runtime_error("the editor did not start");
    }
    keys("G"); // The grid would tint the pixels.
}

Driver::Driver(const TempFolder& folder, std::string_view file) : Driver() {
    if (!window.files().open(folder.path(file))) {
        throw std::runtime_error("the file did not open");
    }
}

Driver::~Driver() {
    QCOMPARE(answers_.size(), 0U);
}

void Driver::answerDialog() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (std::exchange(openDialog_, dialog) != dialog) {
        dialogAge_.start();
    }
    if (!dialog || dialog->inherits("QProgressDialog")) {
        return;
    }
    if (dialogAge_.hasExpired(30'000)) {
        const auto* message = qobject_cast<QMessageBox*>(dialog);
        qFatal("nothing closed this dialog: %s", qPrintable(message ? message->text() : dialog->windowTitle()));
    }
    if (answers_.empty() || dialog->property("answered").toBool()) {
        return;
    }
    // As a person would, it waits for the keyboard: until then a file dialog ignores the name that is typed.
    if (QApplication::activeWindow() != dialog) {
        dialog->activateWindow();
        return;
    }
    dialog->setProperty("answered", true);
    // Outside this handler, so that the poll goes on if the answer opens another dialog.
    QTimer::singleShot(0, dialog, [dialog, answer = std::move(answers_.front())] { answer(*dialog); });
    answers_.pop_front();
}

const Object& Driver::selected() const {
    if (document().selection().size() != 1) {
        throw std::runtime_error(fmt::format("{} objects are selected", document().selection().size()));
    }
    return *document().selectedObjects().front();
}

std::string Driver::state() const {
    return stateOf(map(), workspace.assets());
}

std::string stateOf(const Map& map, const Assets& assets) {
    const auto digestOf = [](const std::shared_ptr<const Mask>& mask) {
        const std::vector<std::uint8_t> texels = mask ? mask->texels() : std::vector<std::uint8_t>();
        return std::to_string(qHashBits(texels.data(), texels.size()));
    };
    QString text = toQt(formatMap(map, {}));
    for (const Layer& layer : map.layers) {
        text += toQt(digestOf(layer.mask));
    }
    for (const Object* object : std::views::join(map.objectsByLayer())) {
        text += object->entity() ? toQt(digestOf(object->entity()->tarnish)) : "";
    }
    for (const Path& path : definitionsUsedBy(map)) {
        const DefinitionPtr definition = assets.findDefinition(path);
        text += definition ? toQt(formatDefinition(*definition, {})) : "missing";
    }
    for (const Path& path : tilesetsUsedBy(map)) {
        const TilesetPtr tileset = assets.findTileset(path);
        text += tileset ? toQt(formatTileset(*tileset, {})) : "missing";
    }
    // Less the temporary folder.
    return text.remove(QRegularExpression(QRegularExpression::escape(QDir::tempPath()) + "/[^/]+"))
        .toStdString();
}

QPoint Driver::at(vec3 point) const {
    return viewport().toolContext().lens.project(point).value().toPoint();
}

QPoint Driver::inPlan(vec2 point) const {
    return viewport().contextOf(Projection::Oblique).lens.project(onLevel(point)).value().toPoint();
}

QPoint Driver::roomHandle(const QString& name, vec3 near) const {
    std::vector<Handle> handles = roomHandles(viewport().toolContext());
    std::erase_if(handles, [&](const Handle& handle) { return handle.name != name; });
    std::ranges::sort(handles, {},
                      [&](const Handle& handle) { return QLineF(handle.tipAt, at(near)).length(); });
    if (handles.empty()) {
        throw std::runtime_error("there is no handle to " + name.toStdString());
    }
    return handles.front().tipAt.toPoint();
}

void Driver::lookAt(vec3 point) {
    const QPoint middle = viewport().contextOf(Projection::Perspective).lens.middle().toPoint();
    drag(middle, middle, Qt::RightButton);
    QPoint by(1, 1);
    for (int round = 0; round < 20 && !by.isNull(); ++round) {
        const Camera& camera = viewport().camera();
        const vec3 way = glm::normalize(point - camera.position);
        const vec2 turn(std::remainder(camera.rotation.y - glm::degrees(std::atan2(-way.x, -way.z)), 360.0F),
                        camera.rotation.x - glm::degrees(std::asin(way.y)));
        const vec2 points = glm::clamp(turn / (lookedBy(vec3(0), {-1, 0}).y), -180.0F, 180.0F);
        by = {static_cast<int>(points.x), static_cast<int>(points.y)};
        drag(middle, middle + by, Qt::RightButton);
    }
}

bool Driver::walkTo(vec2 goal) {
    const auto place = [&] { return groundOf(viewport().camera().position); };
    lookAt(onLevel(goal, viewport().camera().position.y));
    const vec2 ahead = glm::normalize(goal - place());
    const auto wayLeft = [&] { return glm::dot(goal - place(), ahead); };
    // In taps with no time between them, since a key that is held goes as far as a frame is slow.
    for (float before = infinity; wayLeft() > 0.03F && std::exchange(before, wayLeft()) > wayLeft() + 1e-3F;) {
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent tap(type, Qt::Key_W, {});
            QApplication::sendEvent(&viewport(), &tap);
        }
    }
    settle();
    return glm::distance(place(), goal) < 0.5F;
}

Image Driver::picture() const {
    viewport().setSettings(viewport().settings()); // Or it would depend on whether the view had come to rest.
    const QImage grabbed = viewport().grabFramebuffer().convertToFormat(QImage::Format_RGBA8888);
    Image image({grabbed.width(), grabbed.height()});
    std::memcpy(static_cast<void*>(image.pixels.data()), grabbed.constBits(), grabbed.sizeInBytes());
    return image;
}

Color Driver::pixelAt(vec3 point) const {
    return picture().at({at(point).x(), at(point).y()});
}

void Driver::press(QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers, QWidget* widget) {
    pressedOn_ = widget ? widget : &viewport();
    button_ = button;
    modifiers_ = modifiers;
    pointer_ = pressedOn_->mapTo(pressedOn_->window(), point);
    QTest::mouseMove(pressedOn_->window()->windowHandle(), pointer_);
    QTest::mousePress(pressedOn_->window()->windowHandle(), button, modifiers, pointer_);
}

void Driver::moveTo(QPoint point) {
    const QPoint from = pointer_;
    pointer_ = pressedOn_->mapTo(pressedOn_->window(), point);
    for (const QPoint step : {(from + pointer_) / 2, pointer_}) {
        QTest::mouseEvent(QTest::MouseMove, pressedOn_->window()->windowHandle(), Qt::NoButton, modifiers_,
                          step);
    }
}

void Driver::release() {
    QTest::mouseRelease(pressedOn_->window()->windowHandle(), button_, modifiers_, pointer_);
    settle();
}

void Driver::click(QPoint point, Qt::KeyboardModifiers modifiers, QWidget* widget) {
    press(point, Qt::LeftButton, modifiers, widget);
    release();
}

void Driver::drag(QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers,
                  QWidget* widget) {
    press(from, button, modifiers, widget);
    moveTo(to);
    release();
}

void Driver::keys(const QString& sequence) {
    if (!window.isActiveWindow()) { // With no window manager, nothing gives the keyboard back after a dialog.
        window.activateWindow();
        waitFor("the keyboard", [&] { return window.isActiveWindow() ? std::optional(true) : std::nullopt; });
    }
    QTest::keySequence(window.windowHandle(), QKeySequence(sequence));
    settle();
}

void Driver::type(const QString& text) {
    for (const QChar letter : text) {
        QTest::keyClick(window.windowHandle(), letter.toLatin1());
    }
}

QWidget* Driver::control(const QString& name) {
    QWidget* found = waitFor(name, [&]() -> std::optional<QWidget*> {
        const QList<QWidget*> all = window.findChildren<QWidget*>();
        const auto match = std::ranges::find_if(all, [&](const QWidget* one) {
            const auto* button = qobject_cast<const QToolButton*>(one);
            return one->isVisible() && (one->accessibleName() == name ||
                                        (button && button->defaultAction() && button->text() == name));
        });
        return match == all.end() ? std::nullopt : std::optional(*match);
    });
    settle();
    for (QScrollArea* scroller : window.findChildren<QScrollArea*>()) {
        if (scroller->isAncestorOf(found)) {
            scroller->ensureWidgetVisible(found);
        }
    }
    return found;
}

void Driver::clickControl(const QString& name) {
    QWidget* widget = control(name);
    click({qobject_cast<QCheckBox*>(widget) ? 7 : widget->width() / 2, widget->height() / 2}, {}, widget);
}

void Driver::chooseInMenu(const QString& text) {
    QMenuBar* bar = window.menuBar();
    for (QAction* title : bar->actions()) {
        for (QAction* entry : title->menu()->actions()) {
            if (entry->text().remove('&') == text) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(title).center());
                QTest::mouseClick(title->menu(), Qt::LeftButton, {},
                                  title->menu()->actionGeometry(entry).center());
                settle();
                return;
            }
        }
    }
    throw std::runtime_error("no menu has " + text.toStdString());
}

void Driver::enter(const QString& name, const QString& text) {
    clickControl(name);
    keys("Ctrl+A");
    type(text);
    keys("Return");
}

QModelIndex Driver::item(const QString& list, const QString& text) {
    auto* view = qobject_cast<QAbstractItemView*>(control(list));
    const QModelIndex index = waitFor(text, [&] {
        const QModelIndexList matches =
            view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, text, 1,
                                 Qt::MatchStartsWith | Qt::MatchCaseSensitive | Qt::MatchRecursive);
        return matches.isEmpty() ? std::nullopt : std::optional(matches.front());
    });
    view->scrollTo(index);
    return index;
}

void Driver::clickItem(const QString& list, const QString& text, int column) {
    auto* view = qobject_cast<QAbstractItemView*>(control(list));
    click(view->visualRect(item(list, text).siblingAtColumn(column)).center(), {}, view->viewport());
}

void Driver::drop(const QMimeData& data, QPoint point, Qt::KeyboardModifiers modifiers) const {
    QDragEnterEvent entering(point, Qt::CopyAction, &data, Qt::LeftButton, modifiers);
    QDragMoveEvent moving(point, Qt::CopyAction, &data, Qt::LeftButton, modifiers);
    QDropEvent dropping(point, Qt::CopyAction, &data, Qt::LeftButton, modifiers);
    for (QEvent* event : std::initializer_list<QEvent*>{&entering, &moving, &dropping}) {
        QApplication::sendEvent(&viewport(), event);
    }
    settle();
}

void Driver::dropItem(const QString& list, const QString& text, QPoint point) {
    const QModelIndex index = item(list, text);
    drop(*std::unique_ptr<QMimeData>(index.model()->mimeData({index})), point);
}

void Driver::dropFile(const Path& file, QPoint point, Qt::KeyboardModifiers modifiers) const {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(toQt(file))});
    drop(data, point, modifiers);
}

void Driver::onDialog(std::function<void(QWidget&)> answer) {
    answers_.push_back(std::move(answer));
}

void Driver::onDialog(const QString& button) {
    onDialog([=](QWidget& dialog) { clickButton(dialog, button); });
}

void Driver::onDialogChoose(const Path& path) {
    onDialog([=](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>(dialog.inherits("QFileDialog") ? "fileNameEdit" : "folder");
        QTest::keyClick(name, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(name, toQt(path));
        QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->buttons().front(), Qt::LeftButton);
    });
}

void clickButton(QWidget& dialog, const QString& text) {
    for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
        if (button->text().remove('&') == text) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    qFatal("the dialog has no button %s", qPrintable(text));
}

void writePond(const TempFolder& folder, std::string_view objects, Projection projection) {
    Image hero({16, 32}, heroTop);
    std::fill(hero.pixels.begin() + 16 * 16, hero.pixels.end(), heroBottom);
    folder.write("hero.png", hero);
    folder.write("hero.edef", R"(<edef><mtree><sprite name="body" src="hero.png"/></mtree></edef>)");
    folder.write("pond.water.png", Image({16, 16}, {0, 0, 0}));
    folder.write("pond.tarn",
                 fmt::format(R"(<map><camera name="main" {}/>
        <layer name="ground">
          <geometry id="floor" locked="true" shape="quad" color="#646464" rotation="-90 0 0" scale="80 80 1"/>
        </layer>
        <layer name="water" kind="reflection" mask="pond.water.png" size="1 1" reflectivity="1"/>
        <layer name="scene">{}</layer></map>)",
                             projection == Projection::Oblique
                                 ? R"(zoom="2")"
                                 : R"(projection="perspective" position="0 5 9" rotation="-28 0 0")",
                             objects));
}

} // namespace tarn::test
