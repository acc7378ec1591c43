#include "app/Theme.h"
#include "app/actions/Menus.h"
#include "app/commands/ExportCommands.h"
#include "app/commands/FileCommands.h"
#include "app/commands/SaveView.h"
#include "app/safety/LostWork.h"
#include "io/QtText.h"

#include <QMenu>

namespace tarn {

std::vector<ActionSpec> fileActions(const Editor& e) {
    const auto fillRecent = [&](QMenu& menu) {
        for (const QString& file : FileCommands::recentFiles()) {
            menu.addAction(withoutMnemonic(file), [&e, file] { e.files.open(toPath(file)); });
        }
    };
    return {
        {"new", tr("&New Map…"), {"Ctrl+N"}, [&] { e.files.newMap(); }},
        {"open-file", tr("&Open…"), {"Ctrl+O"}, [&] { e.files.chooseAndOpen(); }},
        submenu("recent", tr("Open &Recent"), fillRecent,
                [] { return !FileCommands::recentFiles().isEmpty(); }),
        {"recover",
         tr("Recover &Unsaved Work…"),
         {},
         [&] {
             if (hasLostWork()) {
                 offerLostWork(e);
             } else {
                 emit e.files.reported(tr("No crash has left any unsaved work."));
             }
         }},
        {},
        {"save",
         tr("&Save"),
         {"Ctrl+S"},
         [&] { e.files.save(); },
         {},
         {},
         tr("Writes the map, its masks, and the definitions and tilesets that changed.")},
        {"save-as", tr("Save &As…"), {"Ctrl+Shift+S"}, [&] { e.files.saveAs(); }},
        {},
        {"export",
         tr("&Export…"),
         {"Ctrl+Shift+E"},
         [&] { exportMap(e, false); },
         {},
         {},
         tr("Writes the map, with all that it needs, into a folder for a game.")},
        {"export-again",
         tr("Export A&gain"),
         {"Ctrl+E"},
         [&] { exportMap(e, true); },
         {},
         {},
         tr("To the same folder. Only what changed is written.")},
        {"export-definitions",
         tr("Export Selected &Definitions…"),
         {},
         [&] { exportDefinitions(e); },
         [&] { return !e.document().selection().empty(); },
         {},
         tr("With their art, for another project.")},
        {"export-gltf",
         tr("Export as gl&TF…"),
         {},
         [&] { exportGltf(e); },
         {},
         {},
         tr("The whole level in one file, for Blender, Godot or Unity.")},
        {"save-view",
         tr("Save &View as PNG…"),
         {"F12"},
         [&] { saveView(e); },
         {},
         {},
         tr("At any size, without the editor's guides.")},
        {},
        {"reload",
         tr("Re&load Assets"),
         {"F5"},
         [&] { e.workspace.reloadAssets(); },
         {},
         {},
         tr("Reads images, models and definitions from disk again.")},
        {},
        {"quit", tr("&Quit"), {"Ctrl+Q"}, [&] { e.window.close(); }},
    };
}

} // namespace tarn
