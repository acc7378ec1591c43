#include "app/Theme.h"
#include "app/actions/Menus.h"
#include "app/commands/ObjectCommands.h"
#include "app/commands/Placer.h"
#include "app/tiles/RegionCommands.h"
#include "io/QtText.h"

#include <QMenu>

namespace tarn {
namespace {

bool hasRegion(const Editor& e) {
    return !e.document().region().empty();
}

/// Returns whether there was nothing to report.
bool reportRefusal(const Editor& e, const QString& refusal) {
    if (!refusal.isEmpty()) {
        emit e.files.reported(refusal);
    }
    return refusal.isEmpty();
}

std::vector<ActionSpec> clipboardActions(const Editor& e) {
    const Need hasAny{[&] { return hasRegion(e) || !e.document().selection().empty(); },
                      tr("Select objects or tiles first.")};
    const auto copy = [&] {
        if (hasRegion(e)) {
            return reportRefusal(e, copyRegion(e.document()));
        }
        copySelection(e.document());
        return true;
    };
    const auto remove = [&] {
        if (hasRegion(e)) {
            reportRefusal(e, deleteRegion(e.document()));
        } else {
            deleteSelection(e.document());
        }
    };
    const auto cut = [=] {
        if (copy()) {
            remove();
        }
    };
    const auto put = [&](bool inPlace) {
        return [&e, inPlace] {
            if (const std::optional<QString> refusal =
                    holdsCopiedObjects() ? std::nullopt : pasteTiles(e.viewport, inPlace)) {
                reportRefusal(e, *refusal);
            } else {
                paste(e.viewport.toolContext(),
                      inPlace ? std::nullopt : std::optional(e.viewport.pointerOrMiddle()), e.placer.intake());
            }
        };
    };
    return {
        {"cut", tr("Cu&t"), {"Ctrl+X"}, cut, hasAny},
        {"copy", tr("&Copy"), {"Ctrl+C"}, copy, hasAny},
        {"paste", tr("&Paste"), {"Ctrl+V"}, put(false)},
        {"paste-in-place", tr("Paste &in Place"), {"Ctrl+Shift+V"}, put(true)},
        {"duplicate",
         tr("D&uplicate"),
         {"Ctrl+D"},
         [&] { duplicateSelection(e.viewport.toolContext()); },
         needsSelection(e)},
        {"delete", tr("&Delete"), {"Del", "Backspace"}, remove, hasAny},
    };
}

} // namespace

std::vector<ActionSpec> editActions(const Editor& e) {
    const Need hasSelection = needsSelection(e);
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
    std::vector<ActionSpec> actions{
        {"undo",
         tr("&Undo"),
         {"Ctrl+Z"},
         [&] { e.document().undo(); },
         {[&] { return e.document().canUndo() || e.document().isPreviewing(); },
          tr("There is nothing to undo.")}},
        {"redo",
         tr("&Redo"),
         {"Ctrl+Y", "Ctrl+Shift+Z"},
         [&] { e.document().redo(); },
         {[&] { return e.document().undoStack().canRedo(); }, tr("Nothing has been undone.")}},
        {},
    };
    std::ranges::move(clipboardActions(e), std::back_inserter(actions));
    actions.insert(
        actions.end(),
        {
            {"rename", tr("Re&name"), {"F2"}, e.rename},
            {},
            {"select-all",
             tr("Select &All"),
             {"Ctrl+A"},
             [&] { e.viewport.keysMeanTiles() ? selectAllTiles(e.viewport) : selectAll(e.document()); }},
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
             {"Ctrl+Shift+D"},
             [&] { e.placer.defineFromSelection(); },
             hasSelection},
        });
    return actions;
}

} // namespace tarn
