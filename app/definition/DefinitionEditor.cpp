#include "app/definition/DefinitionEditor.h"

#include "app/Theme.h"
#include "app/actions/Actions.h"
#include "app/definition/DefinitionProblems.h"
#include "app/definition/FileBar.h"
#include "app/definition/NodeList.h"
#include "app/definition/Preview.h"
#include "app/dialogs/Controls.h"
#include "io/QtText.h"
#include "viewport/tools/Gizmos.h"
#include "viewport/tools/Translation.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QTimer>
#include <QToolButton>

namespace tarn {

DefinitionEditor::DefinitionEditor(const Editor& editor)
    : editor_(editor), standIns_(editor.workspace), list_(new NodeList(standIns_)),
      preview_(new Preview(editor.workspace, standIns_)) {
    setAccessibleName(tr("Definition editor"));
    setAcceptDrops(true);
    for (const std::vector<Command>& group : {nodeCommands(), viewCommands()}) {
        for (const Command& command : group) {
            addCommand(command);
        }
    }
    layOut();
    hide();

    const QList<QAction*> menu = named({"cut", "copy", "paste", "duplicate-node", "delete-layer", "rename", "",
                                        "raise", "lower", "nest", "unnest", "", "frame", "flip"});
    connect(list_, &QWidget::customContextMenuRequested, this,
            [=, this](QPoint point) { QMenu::exec(menu, list_->viewport()->mapToGlobal(point)); });
    // Queued, since the rows that the view is busy with may be replaced.
    connect(list_, &NodeList::selectionDropped, &commands_, &NodeCommands::moveSelection, Qt::QueuedConnection);
    connect(list_, &NodeList::dropped, &commands_, &NodeCommands::drop);
    connect(list_, &NodeList::renamed, &commands_, &NodeCommands::rename);
    connect(&standIns_, &StandIns::chosen, this, &DefinitionEditor::takeFocus);
    connect(&standIns_, &StandIns::renamed, this, [this] {
        if (editor_.document().focus() == Document::Focus::Definition) {
            takeFocus();
        }
    });

    const Workspace* workspace = &editor.workspace;
    connect(workspace, &Workspace::activated, this, [this] {
        shut();
        followFocus();
    });
    connect(workspace, &Workspace::selectionChanged, this, &DefinitionEditor::followFocus);
    connect(workspace, &Workspace::stateChanged, this, &DefinitionEditor::followFocus);
}

DefinitionEditor::~DefinitionEditor() {
    qDeleteAll(
        findChildren<QWidget*>(Qt::FindDirectChildrenOnly)); // They show the stand-ins, and must go first.
}

QWidget* DefinitionEditor::toolBar(const QStringList& ids) {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(4, 2, 4, 2);
    row->setSpacing(2);
    for (const QString& id : ids) {
        if (id.isEmpty()) {
            row->addStretch();
        } else {
            QToolButton* button = buttonFor(actions_.value(id));
            button->setFocusPolicy(Qt::NoFocus);
            row->addWidget(button);
        }
    }
    return bar;
}

QLayout* DefinitionEditor::topRow() {
    auto* shapes = new QAction(icon("box"), tr("Add Shape"), this);
    auto* menu = new QMenu(this);
    const Node mesh;
    const std::vector<std::string_view>& choices = findField(mesh, "shape")->choices;
    for (size_t shape = 1; shape < choices.size(); ++shape) {
        const QString name = translated(choices[shape]);
        menu->addAction(shapeIcon(choices[shape]), name.first(1).toUpper() + name.sliced(1), this,
                        [this, shape] { commands_.addShape(static_cast<Shape>(shape)); });
    }
    shapes->setMenu(menu);
    connect(&standIns_, &StandIns::changed, shapes,
            [=, this] { shapes->setEnabled(standIns_.definition() != nullptr); });

    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 2, 4, 4);
    row->setSpacing(2);
    row->addWidget(plainLabel(tr("Add"), true));
    row->addSpacing(4);
    for (const auto& [action, text] : {std::pair(actions_.value("light"), tr("Light")),
                                       {shapes, tr("Shape")},
                                       {actions_.value("model"), tr("Model…")},
                                       {actions_.value("sprite"), tr("Sprite…")}}) {
        action->setIconText(text);
        QToolButton* button = buttonFor(action, Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::NoFocus);
        button->setPopupMode(QToolButton::InstantPopup);
        row->addWidget(button);
    }
    row->addWidget(toolBar({"", "move", "rotate", "scale", "frame", "key-light", "view-2d", "play"}), 1);
    return row;
}

void DefinitionEditor::layOut() {
    auto* file = new FileBar(editor_, standIns_);
    connect(file, &FileBar::done, this, &DefinitionEditor::finish);
    auto* problems = new DefinitionProblems(editor_.workspace, preview_->stage());
    connect(&standIns_, &StandIns::changed, problems, &DefinitionProblems::refreshSoon);

    auto* tree = new QWidget;
    auto* treeColumn = new QVBoxLayout(tree);
    treeColumn->setContentsMargins({});
    treeColumn->setSpacing(0);
    treeColumn->addWidget(list_);
    treeColumn->addWidget(toolBar({"raise", "lower", "unnest", "nest", "", "duplicate-node", "delete-layer"}));

    QLabel* hint = plainLabel({}, true);
    connect(preview_, &Viewport::cameraMoved, hint, [=, this] {
        const bool isFlat = preview_->camera().projection == Projection::Oblique;
        hint->setText(
            editor_.actions.withKeys(tr("%1  ·  {move} move, {rotate} rotate, {scale} scale  ·  Ctrl snaps")
                                         .arg(isFlat ? tr("Middle drag pans") : tr("Middle drag orbits"))));
    });
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    hint->setContentsMargins(8, 6, 0, 6);
    auto* view = new QWidget;
    auto* viewColumn = new QVBoxLayout(view);
    viewColumn->setContentsMargins({});
    viewColumn->setSpacing(0);
    viewColumn->addWidget(preview_, 1);
    viewColumn->addWidget(hint);

    auto* sides = new QSplitter;
    sides->setChildrenCollapsible(false);
    sides->setHandleWidth(3);
    sides->addWidget(tree);
    sides->addWidget(view);
    sides->setStretchFactor(1, 1);

    auto* all = new QVBoxLayout(this);
    all->setContentsMargins({});
    all->setSpacing(0);
    all->addWidget(file);
    all->addLayout(topRow());
    all->addWidget(problems);
    all->addWidget(sides, 1);
}

void DefinitionEditor::followFocus() {
    const Document& document = editor_.document();
    const Assets& assets = document.assets();
    const Path focused =
        document.focus() == Document::Focus::Definition ? assets.locate(document.focusedDefinition()) : Path();
    if (!focused.empty() && focused != standIns_.path()) {
        open(focused);
    } else if (isOpen() && assets.locate(standIns_.path()).empty()) { // Its making was undone.
        shut();
    }
}

void DefinitionEditor::open(const Path& path) {
    const bool wasOpen = isOpen();
    standIns_.show(path);
    standIns_.select({0});
    preview_->setKeyLight(true);
    const SceneObject* entity = preview_->stage().entity();
    const bool isFlat = entity && entity->prefab->surfaces.empty() &&
                        editor_.viewport.camera().projection == Projection::Oblique;
    preview_->startOver(isFlat ? Projection::Oblique : Projection::Perspective);
    if (!wasOpen) {
        qApp->installEventFilter(this);
        const Document& document = editor_.document();
        const vec3 centre = selectionCentre(document);
        const bool showed =
            !document.selection().empty() && editor_.viewport.toolContext().lens.sight.maySee({centre, centre});
        show();
        emit opened();
        if (showed) { // Once the map has its narrower place.
            QTimer::singleShot(0, this, [=, this] {
                const Camera before = editor_.viewport.camera();
                editor_.viewport.keepInView(centre);
                turn_ = {before, editor_.viewport.camera()};
            });
        }
    }
    preview_->setFocus();
}

void DefinitionEditor::shut() {
    if (isOpen()) {
        qApp->removeEventFilter(this);
        turn_.reset();
        standIns_.show({});
        hide();
        emit closed();
        editor_.viewport.setFocus();
    }
}

void DefinitionEditor::finish() {
    Document& document = editor_.document();
    if (document.focus() == Document::Focus::Definition) {
        document.select(document.selection());
    }
    // The view turns back, unless the user has moved it since.
    if (const Camera& now = editor_.viewport.camera(); turn_ && now.position == turn_->second.position &&
                                                       now.rotation == turn_->second.rotation &&
                                                       now.zoom == turn_->second.zoom) {
        editor_.viewport.setCamera(turn_->first);
    }
    shut();
}

void DefinitionEditor::takeFocus() {
    if (isOpen()) {
        editor_.document().focusOnDefinition(standIns_.path());
    }
}

void DefinitionEditor::cancel() {
    if (editor_.document().isPreviewing()) {
        editor_.document().interrupt();
    } else if (preview_->tool() != ToolKind::Move || !standIns_.selection().empty()) {
        preview_->cancel();
    } else {
        finish();
    }
}

bool DefinitionEditor::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (!watched->isWidgetType()) {
        return false;
    }
    if (type == QEvent::MouseButtonPress && isAncestorOf(static_cast<QWidget*>(watched))) {
        takeFocus();
    } else if (type == QEvent::ShortcutOverride || type == QEvent::KeyPress) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.matches(QKeySequence::Save) && list_->isAncestorOf(QApplication::focusWidget())) {
            list_->setFocus(); // Which finishes a name that is being typed.
        }
        if (QAction* action = actionFor(key)) {
            event->accept();
            if (type == QEvent::KeyPress) {
                action->trigger();
            }
            return true;
        }
    }
    return false;
}

void DefinitionEditor::dragEnterEvent(QDragEnterEvent* event) {
    if (NodeCommands::canDrop(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void DefinitionEditor::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    commands_.drop(*event->mimeData(), {});
}

} // namespace tarn
