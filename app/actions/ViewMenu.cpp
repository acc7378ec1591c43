#include "app/Theme.h"
#include "app/actions/Menus.h"
#include "app/commands/CameraCommands.h"
#include "io/QtText.h"

#include <QDockWidget>
#include <QMenu>

namespace tarn {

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
         {"F", "Shift+F"},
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
        toggle(e, "play", tr("Play A&nimations"), "P", &ToolSettings::playing,
               tr("Plays sprites, tiles, ripples and shaders.")),
        toggle(e, "collision", tr("C&ollision Shapes"), "C", &ToolSettings::showCollision,
               tr("Shows those of the tiles and the entities in view.")),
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

} // namespace tarn
