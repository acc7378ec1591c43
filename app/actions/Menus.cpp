#include "app/actions/Menus.h"

#include <QCoreApplication>
#include <QMessageBox>

namespace tarn {

ActionSpec submenu(QString id, QString text, std::function<void(QMenu&)> fill, std::function<bool()> enabled) {
    return {
        .id = std::move(id), .text = std::move(text), .enabled = std::move(enabled), .fill = std::move(fill)};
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

std::vector<MenuSpec> actionTable(const Editor& editor) {
    const auto about = [&] {
        QMessageBox::about(&editor.window, tr("About Tarn"),
                           tr("<b>Tarn %1</b><p>A level editor with live reflections and light.")
                               .arg(QCoreApplication::applicationVersion()));
    };
    return {{tr("&File"), fileActions(editor)},
            {tr("&Edit"), editActions(editor)},
            {tr("&Add"), addActions(editor)},
            {tr("&Rooms"), roomActions(editor)},
            {tr("Arran&ge"), arrangeActions(editor)},
            {tr("&Layer"), layerActions(editor)},
            {tr("&Mask"), maskActions(editor)},

            {tr("&Tools"), toolActions(editor)},
            {tr("&View"), viewActions(editor)},
            {tr("&Help"), {{"about", tr("&About Tarn"), {}, about}}}};
}

} // namespace tarn
