#include "app/Actions.h"
#include "app/Theme.h"
#include "app/commands/BuiltIns.h"
#include "app/commands/MapCommands.h"
#include "app/commands/ObjectCommands.h"
#include "io/QtText.h"
#include "viewport/widget/Viewport.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QMenu>
#include <QMessageBox>

namespace tarn {
namespace {

QString tr(const char* text) {
    return Actions::tr(text);
}

ActionSpec submenu(QString id, QString text, std::function<void(QMenu&)> fill,
                   std::function<bool()> enabled = {}) {
    return {
        .id = std::move(id), .text = std::move(text), .enabled = std::move(enabled), .fill = std::move(fill)};
}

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
        {},
        {"save",
         tr("&Save"),
         {"Ctrl+S"},
         [&] { e.files.save(); },
         {},
         {},
         tr("Writes the map, its masks and the definitions that changed.")},
        {"save-as", tr("Save &As…"), {"Ctrl+Shift+S"}, [&] { e.files.saveAs(); }},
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

std::vector<ActionSpec> addActions(const Editor& e) {
    std::vector<ActionSpec> actions{
        {"place-file", tr("Image, Model or &Definition…"), {"Ctrl+I"}, [&] { e.placer.chooseAndPlace(); }}, {}};
    for (const BuiltIn& builtIn : builtIns()) {
        actions.push_back(
            {builtIn.id, builtIn.name, {}, [&] { e.placer.placeBuiltIn(builtIn.id); }, {}, {}, builtIn.tip});
    }
    return actions;
}

std::vector<ActionSpec> layerActions(const Editor& e) {
    const auto place = [&] {
        return e.document().currentLayer() ? e.document().map().layerIndex(e.document().currentLayer()->id)
                                           : -1;
    };
    return {
        {"add-layer", tr("Add &Layer"), {}, [&] { addLayer(e.document(), LayerKind::Objects); }},
        {"add-water",
         tr("Add &Reflection Layer"),
         {},
         [&] { addLayer(e.document(), LayerKind::Reflection); },
         {},
         {},
         tr("Water or polish, which mirrors the layers above it wherever its mask is painted.")},
        {"add-side-water",
         tr("Add Side-&View Water"),
         {},
         [&] { addSideViewWater(e.document(), std::round(e.placer.middleOfView().z)); },
         {},
         {},
         tr("For platformers: flips the layers below it about a line.")},
        {"add-shadow",
         tr("Add &Shadow Layer"),
         {},
         [&] { addLayer(e.document(), LayerKind::Shadow); },
         {},
         {},
         tr("Shows the shadows of the sprites in the layers above it.")},
        {},
        {"raise",
         tr("R&aise Layer"),
         {},
         [&e, place] { moveLayer(e.document(), place() + 1); },
         [&e, place] { return place() + 1 < std::ssize(e.document().map().layers); }},
        {"lower",
         tr("L&ower Layer"),
         {},
         [&e, place] { moveLayer(e.document(), place() - 1); },
         [place] { return place() > 0; }},
        {},
        {"delete-layer",
         tr("&Delete Layer"),
         {},
         [&] { deleteLayer(e.document()); },
         [place] { return place() >= 0; }},
    };
}

ActionSpec toggle(const Editor& e, QString id, QString text, QString key, bool ToolSettings::* setting,
                  QString tip = {}) {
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

std::vector<ActionSpec> viewActions(const Editor& e) {
    const auto isFlat = [&] { return e.viewport.camera().projection == Projection::Oblique; };
    const auto fillCameras = [&](QMenu& menu) {
        for (const Camera& camera : e.document().map().cameras) {
            menu.addAction(withoutMnemonic(toQt(camera.name)), [&e, camera] { e.viewport.setCamera(camera); });
        }
    };
    const auto hasCamera = [&] { return !e.document().map().cameras.empty(); };
    const auto fillPanels = [&](QMenu& menu) {
        for (const QDockWidget* dock : e.window.findChildren<QDockWidget*>()) {
            menu.addAction(dock->toggleViewAction());
        }
    };
    return {
        {"view-2d",
         tr("&2D Camera"),
         {"2"},
         [&] { e.viewport.setProjection(Projection::Oblique); },
         {},
         isFlat},
        {"view-3d",
         tr("&3D Camera"),
         {"3"},
         [&] { e.viewport.setProjection(Projection::Perspective); },
         {},
         std::not_fn(isFlat)},
        {},
        {"frame",
         tr("&Frame Selection"),
         {"F"},
         [&] { e.viewport.frameSelection(); },
         {},
         {},
         tr("With nothing selected, the whole map.")},
        {"zoom-in", tr("Zoom &In"), {"Ctrl++", "Ctrl+="}, [&] { e.viewport.zoomBy(1); }, isFlat},
        {"zoom-out", tr("Zoom &Out"), {"Ctrl+-"}, [&] { e.viewport.zoomBy(-1); }, isFlat},
        {"zoom-actual", tr("&Actual Size"), {"Ctrl+0"}, [&] { e.viewport.zoomTo(1); }, isFlat},
        {},
        toggle(e, "grid", tr("&Grid"), "G", &ToolSettings::showGrid),
        toggle(e, "mask-overlay", tr("&Mask Overlay"), "M", &ToolSettings::showMask,
               tr("Tints the mask while painting, or while its layer is the current one.")),
        toggle(e, "game-view", tr("Game &View"), "V", &ToolSettings::gameView,
               tr("Hides everything that only the editor shows.")),
        toggle(e, "play", tr("Play A&nimations"), "P", &ToolSettings::playing, tr("Lets water ripple.")),
        {},
        {"main-camera",
         tr("Go to Main &Camera"),
         {"Home"},
         [&] { e.viewport.setCamera(e.document().map().cameras.front()); },
         hasCamera},
        submenu("cameras", tr("Go &to Camera"), fillCameras, hasCamera),
        {"set-camera",
         tr("&Set Main Camera to This View"),
         {},
         [&] { setMainCamera(e.document(), e.viewport.camera()); },
         {},
         {},
         tr("The map opens at its main camera, and tarn render draws from it.")},
        {"add-camera",
         tr("A&dd Camera at This View"),
         {},
         [&] { addCamera(e.document(), e.viewport.camera()); }},
        {},
        submenu("panels", tr("&Panels"), fillPanels),
        {"reset-layout", tr("&Reset Layout"), {}, e.resetLayout},
    };
}

} // namespace

std::vector<MenuSpec> actionTable(const Editor& editor) {
    const auto about = [&] {
        QMessageBox::about(&editor.window, tr("About Tarn"),
                           tr("<b>Tarn %1</b><p>A level editor with live reflections and light.")
                               .arg(QCoreApplication::applicationVersion()));
    };
    return {{tr("&File"), fileActions(editor)},
            {tr("&Edit"), editActions(editor)},
            {tr("&Add"), addActions(editor)},
            {tr("&Layer"), layerActions(editor)},
            {tr("&Tools"), toolActions(editor)},
            {tr("&View"), viewActions(editor)},
            {tr("&Help"), {{"about", tr("&About Tarn"), {}, about}}}};
}

} // namespace tarn
