// The definition editor's table of commands, and the buttons and keys that come from it.
#include "app/Theme.h"
#include "app/actions/Actions.h"
#include "app/commands/ObjectCommands.h"
#include "app/definition/DefinitionEditor.h"
#include "app/definition/NodeList.h"
#include "app/definition/Preview.h"
#include "app/inspector/TypedField.h"

#include <QApplication>
#include <QFile>
#include <QKeyEvent>

namespace tarn {

std::vector<DefinitionEditor::Command> DefinitionEditor::nodeCommands() {
    using Step = NodeCommands::Step;
    const auto hasSelection = [this] { return !standIns_.document().selection().empty(); };
    const auto step = [this](const QString& id, const QString& text, const QString& key, Step way) {
        return Command{id,
                       text,
                       {key},
                       [=, this] { commands_.moveSelection(commands_.placeAfter(way).value()); },
                       [=, this] { return commands_.placeAfter(way).has_value(); }};
    };
    const auto cut = [this] {
        commands_.copy();
        commands_.remove();
    };
    return {
        {"light", tr("Add Light"), {.twin = "light-tool"}, [this] { commands_.addLight(); }},
        {"model", tr("Add Model…"), {}, [this] { commands_.chooseAndAdd(AssetKind::Model); }},
        {"sprite", tr("Add Sprite…"), {}, [this] { commands_.chooseAndAdd(AssetKind::Image); }},
        step("raise", tr("Move Up"), "Alt+Up", Step::Up),
        step("lower", tr("Move Down"), "Alt+Down", Step::Down),
        step("nest", tr("Nest Under the Node Above"), "Alt+Right", Step::In),
        step("unnest", tr("Take Out of Its Parent"), "Alt+Left", Step::Out),
        {"rename", tr("Rename"), {.twin = "rename"}, [this] { list_->rename(); }, hasSelection},
        {"duplicate-node",
         tr("Duplicate Node"),
         {.twin = "duplicate"},
         [this] { commands_.duplicate(); },
         hasSelection},
        {"delete-layer", tr("Delete Node"), {.twin = "delete"}, [this] { commands_.remove(); }, hasSelection},
        {"cut", tr("Cut"), {.twin = "cut"}, cut, hasSelection},
        {"copy", tr("Copy"), {.twin = "copy"}, [this] { commands_.copy(); }, hasSelection},
        {"paste", tr("Paste"), {.twin = "paste"}, [this] { commands_.paste(); }},
        {"flip",
         tr("Flip Left to Right"),
         {.twin = "flip"},
         [this] { flipSelection(standIns_.document()); },
         hasSelection},
        {"select-all", tr("Select All"), {.twin = "select-all"}, [this] { commands_.selectAll(); }},
    };
}

std::vector<DefinitionEditor::Command> DefinitionEditor::viewCommands() {
    const auto tool = [this](const QString& id, const QString& text, ToolKind kind) {
        return Command{id,           text,
                       {.twin = id}, [=, this] { preview_->setTool(kind); },
                       {},           [=, this] { return preview_->tool() == kind; }};
    };
    const auto isFlat = [this] { return preview_->camera().projection == Projection::Oblique; };
    const auto play = [this] {
        ToolSettings settings = preview_->settings();
        settings.playing = !settings.playing;
        preview_->setSettings(settings);
    };
    return {
        tool("move", tr("Move Node"), ToolKind::Move),
        tool("rotate", tr("Rotate Node"), ToolKind::Rotate),
        tool("scale", tr("Scale Node"), ToolKind::Scale),
        {"frame", tr("Frame Node"), {.twin = "frame"}, [this] { preview_->frame(); }},
        {"key-light",
         tr("Key Light"),
         {"K"},
         [this] { preview_->setKeyLight(!preview_->hasKeyLight()); },
         {},
         [this] { return preview_->hasKeyLight(); }},
        {"view-2d",
         tr("Preview in 2D"),
         {},
         [=, this] { preview_->startOver(isFlat() ? Projection::Perspective : Projection::Oblique); },
         {},
         isFlat},
        {"play", tr("Play Its Animations"), {}, play, {}, [this] { return preview_->settings().playing; }},
        {"cancel", tr("Cancel"), {.twin = "cancel"}, [this] { cancel(); }},
    };
}

void DefinitionEditor::addCommand(const Command& command) {
    auto* action = actions_[command.id] = new QAction(command.text, this);
    if (QFile::exists(iconFile(command.id))) {
        action->setIcon(icon(command.id));
    }
    // The window's actions have the same keys, so these go by way of actionFor.
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setCheckable(command.checked != nullptr);
    Keymap& keymap = editor_.actions.keymap();
    const auto bind = [=, &keymap] {
        action->setShortcuts(command.keys.twin.isEmpty() ? QKeySequence::listFromString(command.keys.own)
                                                         : keymap.keysOf(command.keys.twin));
        const QString key = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(key.isEmpty() ? command.text : QString("%1 (%2)").arg(command.text, key));
    };
    connect(&keymap, &Keymap::changed, action, bind);
    bind();

    const auto refresh = [=, this] {
        action->setEnabled(standIns_.definition() && (!command.enabled || command.enabled()));
        action->setChecked(command.checked && command.checked());
    };
    connect(action, &QAction::triggered, this, [=, this] {
        TypedField::finishTyping();
        if (command.id != "cancel") {
            editor_.document().interrupt();
        }
        if (standIns_.definition() && (!command.enabled || command.enabled())) {
            standIns_.setRepeating(false);
            command.run();
        }
        refresh();
    });
    connect(&standIns_, &StandIns::changed, action, refresh);
    connect(&standIns_, &StandIns::chosen, action, refresh);
    if (command.checked) {
        connect(preview_, &Viewport::toolChanged, action, refresh);
        connect(preview_, &Viewport::cameraMoved, action, refresh);
    }
}

QList<QAction*> DefinitionEditor::named(const QStringList& ids) {
    QList<QAction*> found;
    for (const QString& id : ids) {
        found.append(id.isEmpty() ? new QAction(this) : actions_.value(id));
        found.back()->setSeparator(id.isEmpty());
    }
    return found;
}

/// Keys mean nodes while the inspector shows the definition, unless they are typed, fly a camera, or are aimed
/// at the map.
QAction* DefinitionEditor::actionFor(const QKeyEvent& key) const {
    const QWidget* focused = QApplication::focusWidget();
    const bool isForMap = focused == &editor_.viewport && editor_.viewport.underMouse();
    if (editor_.document().focus() != Document::Focus::Definition || !focused ||
        QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
        focused->inherits("QLineEdit") || QApplication::mouseButtons().testFlag(Qt::RightButton) || isForMap) {
        return nullptr;
    }
    const QKeySequence pressed(
        QKeyCombination(key.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(key.key())));
    const auto found = std::ranges::find_if(
        actions_, [&](const QAction* action) { return action->shortcuts().contains(pressed); });
    return found == actions_.end() ? nullptr : *found;
}

} // namespace tarn
