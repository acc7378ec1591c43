#include "app/Theme.h"
#include "app/actions/Menus.h"
#include "app/commands/ExportCommands.h"
#include "app/commands/FileCommands.h"
#include "app/commands/SaveView.h"
#include "app/commands/Starters.h"
#include "app/safety/LostWork.h"
#include "io/QtText.h"

#include <QMenu>

namespace tarn {
namespace {

std::vector<ActionSpec> exportActions(const Editor& e) {
    return {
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
        {"play-export",
         tr("Pla&y in the Sample Game"),
         {"F6"},
         [&] { playExport(e); },
         {[] { return !sampleGame().isEmpty(); }, tr("This Tarn was built without its sample game.")},
         {},
         tr("Exports again, and runs the game on that.")},
        {"export-definitions",
         tr("Export Selected &Definitions…"),
         {},
         [&] { exportDefinitions(e); },
         needsSelection(e),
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
    };
}

} // namespace

std::vector<ActionSpec> fileActions(const Editor& e) {
    const auto fillRecent = [&](QMenu& menu) {
        for (const QString& file : FileCommands::recentFiles()) {
            menu.addAction(withoutMnemonic(file), [&e, file] { e.files.open(toPath(file)); });
        }
        if (menu.isEmpty()) {
            menu.addAction(tr("No map has been opened yet"))->setEnabled(false);
        }
    };
    const auto fillExamples = [&](QMenu& menu) {
        for (const Path& file : exampleMaps()) {
            menu.addAction(withoutMnemonic(toQt(file.stem())), [&e, file] { e.files.openExample(file); });
        }
    };
    const auto recover = [&] {
        if (hasLostWork()) {
            offerLostWork(e);
        } else {
            emit e.files.reported(tr("No crash has left any unsaved work."));
        }
    };
    const auto turn = [&](QString id, QString text, QString key, bool forwards) {
        const auto run = [&e, forwards] {
            const auto& maps = e.workspace.maps();
            const size_t place = e.workspace.activePlace();
            e.workspace.activate(*maps[(place + (forwards ? 1 : maps.size() - 1)) % maps.size()]);
        };
        return ActionSpec{std::move(id),
                          std::move(text),
                          {std::move(key)},
                          run,
                          {[&e] { return e.workspace.maps().size() > 1; }, tr("Only one map is open.")}};
    };
    std::vector<ActionSpec> actions{
        evenWithNoMap({"new", tr("&New Map…"), {"Ctrl+N"}, [&] { e.files.newMap(); }}),
        evenWithNoMap({"open-file", tr("&Open…"), {"Ctrl+O"}, [&] { e.files.chooseAndOpen(); }}),
        evenWithNoMap(submenu("recent", tr("Open &Recent"), fillRecent)),
        evenWithNoMap(submenu("examples", tr("Open E&xample"), fillExamples)),
        evenWithNoMap({"recover", tr("Recover &Unsaved Work…"), {}, recover}),
        {},
        {"save",
         tr("&Save"),
         {"Ctrl+S"},
         [&] { e.files.save(); },
         {},
         {},
         tr("Writes the map, its masks, and the definitions and tilesets that changed.")},
        {"save-as", tr("Save &As…"), {"Ctrl+Shift+S"}, [&] { e.files.saveAs(); }},
        {"save-all", tr("Save All Ta&bs"), {"Ctrl+Alt+S"}, [&] { e.files.saveAll(); }},
        {},
    };
    std::ranges::move(exportActions(e), std::back_inserter(actions));
    actions.insert(actions.end(),
                   {
                       {},
                       {"reload",
                        tr("Re&load Assets"),
                        {"F5"},
                        [&] { e.workspace.reloadAssets(); },
                        {},
                        {},
                        tr("Reads images, models and definitions from disk again.")},
                       {},
                       turn("next-map", tr("Next &Map"), "Ctrl+Tab", true),
                       turn("previous-map", tr("&Previous Map"), "Ctrl+Shift+Tab", false),
                       {"close-map", tr("&Close Map"), {"Ctrl+W"}, [&] { e.files.close(); }},
                       evenWithNoMap({"quit", tr("&Quit"), {"Ctrl+Q"}, [&] { e.window.close(); }}),
                   });
    return actions;
}

} // namespace tarn
