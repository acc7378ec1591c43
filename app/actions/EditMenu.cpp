#include "app/Theme.h"
#include "app/actions/Menus.h"
#include "app/commands/ObjectCommands.h"
#include "app/commands/Placer.h"
#include "io/QtText.h"

#include <QMenu>

namespace tarn {

std::vector<ActionSpec> editActions(const Editor& e) {
    const auto hasSelection = [&] { return !e.document().selection().empty(); };
    const auto fillLayers = [&](QMenu& menu) {
        for (const Layer& layer : e.document().map().layers) {
            if (layer.kind == LayerKind::Objects) {
                auto* action = new QAction(withoutMnemonic(toQt(layer.name)), &menu);
                QObject::connect(action, &QAction::triggered,
                                 [&e, id = layer.id] { moveSelectionToLayer(e.document(), id); });
                menu.insertAction(menu.actions().value(0), action);
            }
        }
    };
    const auto cut = [&] {
        copySelection(e.document());
        deleteSelection(e.document());
    };
    return {
        {"undo",
         tr("&Undo"),
         {"Ctrl+Z"},
         [&] { e.document().undo(); },
         [&] { return e.document().undoStack().canUndo() || e.document().isPreviewing(); }},
        {"redo",
         tr("&Redo"),
         {"Ctrl+Y", "Ctrl+Shift+Z"},
         [&] { e.document().redo(); },
         [&] { return e.document().undoStack().canRedo(); }},
        {},
        {"cut", tr("Cu&t"), {"Ctrl+X"}, cut, hasSelection},
        {"copy", tr("&Copy"), {"Ctrl+C"}, [&] { copySelection(e.document()); }, hasSelection},
        {"paste",
         tr("&Paste"),
         {"Ctrl+V"},
         [&] { paste(e.viewport.toolContext(), e.viewport.pointerOrMiddle()); }},
        {"paste-in-place",
         tr("Paste &in Place"),
         {"Ctrl+Shift+V"},
         [&] { paste(e.viewport.toolContext(), std::nullopt); }},
        {"duplicate",
         tr("D&uplicate"),
         {"Ctrl+D"},
         [&] { duplicateSelection(e.viewport.toolContext()); },
         hasSelection},
        {"delete", tr("&Delete"), {"Del", "Backspace"}, [&] { deleteSelection(e.document()); }, hasSelection},
        {"rename", tr("Re&name"), {"F2"}, e.rename},
        {},
        {"select-all", tr("Select &All"), {"Ctrl+A"}, [&] { selectAll(e.document()); }},
        {"cancel", tr("Cancel or Dese&lect"), {"Esc"}, [&] { e.viewport.cancel(); }},
        {},
        {"flip", tr("&Flip Left to Right"), {"X"}, [&] { flipSelection(e.document()); }, hasSelection},
        {"to-front",
         tr("Bring to Fr&ont"),
         {"Ctrl+]"},
         [&] { reorderSelection(e.document(), true); },
         hasSelection,
         {},
         tr("Of its layer, where depths are equal.")},
        {"to-back",
         tr("Send to &Back"),
         {"Ctrl+["},
         [&] { reorderSelection(e.document(), false); },
         hasSelection},
        submenu("to-layer", tr("&Move to Layer"), fillLayers, hasSelection),
        {"define",
         tr("Make D&efinition from Selection…"),
         {"Ctrl+G"},
         [&] { e.placer.defineFromSelection(); },
         hasSelection},
    };
}

} // namespace tarn
