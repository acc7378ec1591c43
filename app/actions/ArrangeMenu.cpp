#include "app/actions/Menus.h"
#include "app/commands/ArrangeCommands.h"
#include "viewport/tools/RepeatTool.h"

#include <QMenu>

namespace tarn {

std::vector<ActionSpec> arrangeActions(const Editor& e) {
    const Need hasSelection = needsSelection(e);
    const Need hasSeveral{[&] { return e.document().selection().size() > 1; },
                          tr("Select two or more objects first.")};
    const auto fillAlign = [&](QMenu& menu) {
        const std::array names{std::array{tr("&Left (least X)"), tr("Middle of &X"), tr("&Right (most X)")},
                               std::array{tr("&Bottom"), tr("Middle of &Y"), tr("&Top")},
                               std::array{tr("&Far (least Z)"), tr("Middle of &Z"), tr("&Near (most Z)")}};
        for (int axis = 0; axis < 3; ++axis) {
            for (int half = 0; half < 3; ++half) {
                menu.addAction(names[axis][half], [&e, axis, half] {
                    alignSelection(e.document(), axis, static_cast<float>(half) / 2);
                });
            }
            menu.addSeparator();
        }
    };
    return {
        {"group-objects",
         tr("&Group Objects"),
         {"Ctrl+G"},
         [&] { groupSelection(e.document()); },
         hasSeveral,
         {},
         tr("A click then selects them all, and another click just one.")},
        {"ungroup-objects",
         tr("&Ungroup Objects"),
         {"Ctrl+Shift+G"},
         [&] { ungroupSelection(e.document()); },
         hasSelection},
        {},
        {"hide", tr("&Hide"), {"H"}, [&] { putAside(e.document(), &Object::hidden); }, hasSelection},
        {"show-all", tr("&Show All"), {"Shift+H"}, [&] { bringBack(e.document(), &Object::hidden); }},
        {"lock", tr("&Lock"), {"Ctrl+L"}, [&] { putAside(e.document(), &Object::locked); }, hasSelection},
        {"unlock-all", tr("U&nlock All"), {"Ctrl+Shift+L"}, [&] { bringBack(e.document(), &Object::locked); }},
        {},
        submenu("align", tr("&Align"), fillAlign, hasSeveral),
        {"space-evenly", tr("Space &Evenly"), {}, [&] { spaceEvenly(e.document()); }, hasSeveral},
        {"repeat",
         tr("&Repeat along a Line"),
         {"Ctrl+R"},
         [&] { e.viewport.useTool(makeRepeatTool()); },
         hasSelection},
        {},
        {"to-floor", tr("Drop to &Floor"), {"End"}, [&] { dropToFloor(e.document()); }, hasSelection},
        {"to-wall",
         tr("Snap to Nearest &Wall"),
         {"Shift+End"},
         [&] { snapToWall(e.document()); },
         hasSelection},
        toggle(e, "stick", tr("Slide &over Surfaces"), "Shift+S", &ToolSettings::sticksToSurfaces,
               tr("In the 3D camera, an entity that is dragged keeps to floors and walls, and turns to them.")),
    };
}

} // namespace tarn
