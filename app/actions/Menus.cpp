#include "app/actions/Menus.h"

#include "app/actions/CommandPalette.h"
#include "app/actions/ShortcutsDialog.h"
#include "app/dialogs/Manual.h"

#include <QCoreApplication>
#include <QMessageBox>

namespace tarn {

ActionSpec submenu(QString id, QString text, std::function<void(QMenu&)> fill, Need need) {
    return {.id = std::move(id), .text = std::move(text), .need = std::move(need), .fill = std::move(fill)};
}

ActionSpec evenWithNoMap(ActionSpec spec) {
    spec.needsMap = false;
    return spec;
}

Need needsSelection(const Editor& e) {
    return {[&e] { return !e.document().selection().empty(); }, tr("Select something first.")};
}

ActionSpec toggle(const Editor& e, QString id, QString text, QString key, bool ToolSettings::* setting,
                  QString tip) {
    const auto flip = [&e, setting] {
        ToolSettings settings = e.viewport.settings();
        settings.*setting = !(settings.*setting);
        e.viewport.setSettings(settings);
    };
    return {std::move(id),
            std::move(text),
            {std::move(key)},
            flip,
            {},
            [&e, setting] { return e.viewport.settings().*setting; },
            std::move(tip)};
}

ActionSpec takingUp(const Editor& e, const QString& id, QString text, QStringList keys,
                    std::function<std::unique_ptr<Tool>()> make, QString tip) {
    return {id,
            std::move(text),
            std::move(keys),
            [&e, id, fresh = std::move(make)] { e.viewport.useTool(fresh(), id); },
            {},
            [&e, id] { return e.viewport.toolName() == id; },
            std::move(tip)};
}

std::vector<MenuSpec> actionTable(const Editor& editor) {
    const auto about = [&] {
        QMessageBox::about(&editor.window, tr("About Tarn"),
                           tr("<b>Tarn %1</b><p>A level editor with live reflections and light.")
                               .arg(QCoreApplication::applicationVersion()));
    };
    return {
        {tr("&File"), fileActions(editor)},
        {tr("&Edit"), editActions(editor)},
        {tr("&Add"), addActions(editor)},
        {tr("&Rooms"), roomActions(editor)},
        {tr("Arran&ge"), arrangeActions(editor)},
        {tr("&Layer"), layerActions(editor)},
        {tr("&Mask"), maskActions(editor)},

        {tr("&Tools"), toolActions(editor)},
        {tr("&View"), viewActions(editor)},
        {tr("&Help"),
         {evenWithNoMap({"manual", tr("&Manual and Tutorials"), {"F1"}, [&] { showManual(editor.window); }}),
          evenWithNoMap({"palette",
                         tr("&Find a Command…"),
                         {"Ctrl+K", "Ctrl+Shift+P"},
                         [&] { editor.window.findChild<CommandPalette*>()->popUp(); }}),
          evenWithNoMap({"shortcuts",
                         tr("&Keyboard Shortcuts…"),
                         {},
                         [&] { ShortcutsDialog(editor.actions, &editor.window).exec(); },
                         {},
                         {},
                         tr("Lists them, and lets you choose others.")}),
          {},
          evenWithNoMap({"about", tr("&About Tarn"), {}, about})}}};
}

} // namespace tarn
