#include "app/actions/Menus.h"

namespace tarn {

std::vector<ActionSpec> toolActions(const Editor& e) {
    const auto tool = [&](QString id, QString text, QString key, ToolKind kind, QString tip) {
        return ActionSpec{std::move(id),
                          std::move(text),
                          {std::move(key)},
                          [&e, kind] { e.viewport.setTool(kind); },
                          {},
                          [&e, kind] { return e.viewport.tool() == kind; },
                          std::move(tip)};
    };
    const auto resize = [&](float factor) {
        return [&e, factor] {
            ToolSettings settings = e.viewport.settings();
            settings.brush.size = std::clamp(roundTo(settings.brush.size * factor, 0.01F),
                                             ToolSettings::leastBrush, ToolSettings::mostBrush);
            e.viewport.setSettings(settings);
        };
    };
    const auto paints = [&] { return paintsMask(e.viewport.tool()); };
    ActionSpec rotate = tool("rotate", tr("&Rotate"), "E", ToolKind::Rotate, {});
    ActionSpec eraser =
        tool("eraser", tr("&Eraser"), "Shift+E", ToolKind::Eraser, tr("While painting, E alone picks it."));
    rotate.keysNow = [=] { return paints() ? QStringList() : QStringList{"E"}; };
    eraser.keysNow = [=] { return paints() ? QStringList{"E", "Shift+E"} : QStringList{"Shift+E"}; };
    return {
        tool("move", tr("Select and &Move"), "W", ToolKind::Move, {}),
        rotate,
        tool("scale", tr("&Scale"), "R", ToolKind::Scale, {}),
        tool("light-tool", tr("Place &Light"), "L", ToolKind::Light, {}),
        {},
        tool("brush", tr("&Brush"), "B", ToolKind::Brush, tr("Paints where a reflection layer reflects.")),
        eraser,
        tool("ellipse", tr("Ell&ipse"), "O", ToolKind::Ellipse, tr("Paints a soft-edged ellipse on the mask.")),
        tool("rectangle", tr("Rec&tangle"), "U", ToolKind::Rectangle,
             tr("Paints a soft-edged rectangle on the mask.")),
        {"brush-smaller", tr("Smaller Brush"), {"["}, resize(0.8F), paints},
        {"brush-larger", tr("Larger Brush"), {"]"}, resize(1.25F), paints},
        {},
        toggle(e, "snap", tr("S&nap"), "Shift+G", &ToolSettings::snap,
               tr("To the grid, to 15 degrees and to quarters. Holding Ctrl does the opposite.")),
    };
}

} // namespace tarn
