#include "app/WelcomePage.h"

#include "app/Theme.h"
#include "app/commands/Starters.h"
#include "app/inspector/WrappingRow.h"
#include "io/QtText.h"
#include "viewport/widget/Viewport.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMenuBar>
#include <QPainter>
#include <QToolButton>

namespace tarn {
namespace {

QLabel* heading(const QString& text, const char* kind = "title") {
    QLabel* label = plainLabel(text);
    label->setProperty(kind, true);
    return label;
}

QToolButton* card(const QString& name, const QString& text, const std::function<void()>& run) {
    auto* button = new QToolButton;
    button->setProperty("card", true);
    button->setAccessibleName(name);
    button->setText(withoutMnemonic(text));
    button->setCursor(Qt::PointingHandCursor);
    auto* enter = new QAction(button); // A tool button answers only to Space.
    enter->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    enter->setShortcutContext(Qt::WidgetShortcut);
    button->addAction(enter);
    QObject::connect(enter, &QAction::triggered, button, &QToolButton::click);
    QObject::connect(button, &QToolButton::clicked, button, run, Qt::QueuedConnection);
    return button;
}

} // namespace

WelcomePage::WelcomePage(const Editor& editor, Thumbnails& thumbnails)
    : QScrollArea(&editor.window), editor_(editor), thumbnails_(thumbnails) {
    setAccessibleName(tr("Welcome"));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    hide();
    editor.window.installEventFilter(this);
    connect(&editor.workspace, &Workspace::activated, this, &WelcomePage::follow);
}

void WelcomePage::follow() {
    const bool shows = editor_.workspace.isEmpty();
    if (shows == isVisibleTo(parentWidget())) {
        return;
    }
    // So that Tab does not lead under it.
    for (QWidget* part : editor_.window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (part != this && !qobject_cast<QMenuBar*>(part) &&
            (!part->isWindow() || qobject_cast<QDockWidget*>(part))) {
            part->setEnabled(!shows);
        }
    }
    setVisible(shows);
    if (shows) {
        fill();
        cover();
        widget()->findChild<QToolButton*>()->setFocus();
    } else {
        editor_.viewport.setFocus();
    }
}

bool WelcomePage::eventFilter(QObject* window, QEvent* event) {
    if (window == parent() && isVisible() &&
        (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)) {
        cover();
    }
    return QScrollArea::eventFilter(window, event);
}

void WelcomePage::cover() {
    setGeometry(parentWidget()->rect().adjusted(0, parentWidget()->findChild<QMenuBar*>()->height(), 0, 0));
    raise();
}

QLayout* WelcomePage::waysToStart() {
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    QLabel* logo = plainLabel();
    logo->setPixmap(icon("tarn").pixmap(QSize(72, 72), devicePixelRatio()));
    column->addWidget(logo);
    column->addWidget(heading("Tarn", "banner"));
    column->addWidget(plainLabel(tr("Reflections and light, live while you edit."), true));
    column->addSpacing(18);
    const auto add = [&](const char* iconName, const QString& name, const QString& detail,
                         const std::function<void()>& run) {
        QToolButton* button = card(name, "  " + name + "\n  " + detail, run);
        button->setIcon(icon(iconName));
        button->setIconSize({36, 36});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        column->addWidget(button);
    };
    add("view-2d", tr("New 2D map"), tr("Tiles, sprites and water"),
        [this] { editor_.files.newMap(Projection::Oblique); });
    add("view-3d", tr("New 3D map"), tr("Rooms and mirrors"),
        [this] { editor_.files.newMap(Projection::Perspective); });
    add("open-file", tr("Open"), tr("A map of Tarn's or Tiled's"), [this] { editor_.files.chooseAndOpen(); });
    const QStringList tabs = FileCommands::lastTabs();
    if (const qsizetype count = QSet(tabs.begin(), tabs.end()).size(); count > 1) {
        add("redo", tr("Carry on"), tr("The %1 maps of last time").arg(count), [=, this] {
            for (const QString& file : tabs) {
                editor_.files.open(toPath(file));
            }
        });
    }
    column->addWidget(plainLabel(tr("Or drop a file on this window."), true));
    column->addStretch();
    return column;
}

QLayout* WelcomePage::cardsOf(const std::vector<Path>& maps, const std::function<void(const Path&)>& open) {
    auto* row = new WrappingRow;
    for (const Path& map : maps) {
        const QString name = toQt(map.stem());
        QToolButton* button =
            card(name, fontMetrics().elidedText(name, Qt::ElideMiddle, Thumbnails::mapSize.width()),
                 [=] { open(map); });
        button->setToolTip(plainTip(toQt(map)));
        button->setIconSize(Thumbnails::mapSize);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        const auto showPicture = [=, this] {
            QPixmap picture = thumbnails_.of(map);
            if (picture.isNull()) {
                picture = QPixmap(Thumbnails::mapSize);
                picture.fill(theme().base);
                QPainter painter(&picture);
                icon("open-file")
                    .paint(&painter, picture.rect().marginsRemoved(QMargins() + picture.height() / 3),
                           Qt::AlignCenter, QIcon::Disabled);
            }
            button->setIcon(picture);
        };
        connect(&thumbnails_, &Thumbnails::drawn, button, [=, this] {
            if (isVisible()) {
                showPicture();
            }
        });
        showPicture();
        row->addWidget(button);
    }
    return row;
}

void WelcomePage::fill() {
    std::vector<Path> recent;
    for (const QString& file : FileCommands::recentFiles()) {
        if (QFileInfo::exists(file)) {
            recent.push_back(toPath(file));
        }
    }
    auto* page = new QWidget;
    auto* sides = new QHBoxLayout(page);
    sides->setContentsMargins(48, 36, 36, 24);
    sides->setSpacing(56);
    sides->addLayout(waysToStart());
    auto* maps = new QVBoxLayout;
    sides->addLayout(maps, 1);
    maps->setSpacing(10);
    if (!recent.empty()) {
        maps->addWidget(heading(tr("Recent maps")));
        maps->addLayout(cardsOf(recent, [this](const Path& map) { editor_.files.open(map); }));
        maps->addSpacing(14);
    }
    if (const std::vector<Path> examples = exampleMaps(); !examples.empty()) {
        maps->addWidget(heading(tr("Examples")));
        maps->addWidget(
            plainLabel(tr("Each opens as your own copy, in %1.").arg(toQt(examplesFolder())), true));
        maps->addLayout(cardsOf(examples, [this](const Path& map) { editor_.files.openExample(map); }));
    }
    maps->addStretch();
    setWidget(page);
}

} // namespace tarn
