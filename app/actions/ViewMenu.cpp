#include "app/Theme.h"
#include "app/actions/Menus.h"
#include "app/commands/CameraCommands.h"
#include "io/QtText.h"

#include <QDockWidget>
#include <QMenu>

namespace tarn {

namespace {

std::vector<ActionSpec> cameraActions(const Editor& e) {
    const auto shows = [&](bool overhead) {
        return [&e, overhead] {
            return e.viewport.camera().projection == Projection::Oblique &&
                   e.viewport.camera().overhead == overhead;
        };
    };
    return {
        {"view-plan",
         tr("P&lan"),
         {"1"},
         [&] { e.viewport.setOverhead(true); },
         {},
         shows(true),
         tr("Straight down on the grid's storey.")},
        {"view-2d", tr("&2D Camera"), {"2"}, [&] { e.viewport.setOverhead(false); }, {}, shows(false)},
        {"view-3d",
         tr("&3D Camera"),
         {"3"},
         [&] { e.viewport.setProjection(Projection::Perspective); },
         {},
         [&] { return e.viewport.camera().projection == Projection::Perspective; }},
        {"view-split",
         tr("Split Vie&w"),
         {"4"},
         [&] { e.viewport.setSplit(!e.viewport.isSplit()); },
         {},
         [&] { return e.viewport.isSplit(); },
         tr("The plan beside the 3D camera. Tools work in both.")},
        {},
    };
}

void focusInside(QWidget& panel) {
    QWidget* first = &panel;
    while (first && (!first->isVisible() || (first->focusPolicy() & Qt::TabFocus) == 0)) {
        first = panel.isAncestorOf(first->nextInFocusChain()) ? first->nextInFocusChain() : nullptr;
    }
    if (first) {
        first->setFocus(Qt::TabFocusReason);
    }
}

std::vector<ActionSpec> bookmarkActions(const Editor& e) {
    const Need hasCamera{[&] { return !e.document().map().cameras.empty(); }, tr("Bookmark a view first.")};
    const auto fill = [&](QMenu& menu) {
        for (const Camera& camera : e.document().map().cameras) {
            menu.addAction(withoutMnemonic(toQt(camera.name)), [&e, camera] { e.viewport.setCamera(camera); });
        }
    };
    const auto next = [&] {
        const std::vector<Camera>& cameras = e.document().map().cameras;
        const auto last = std::ranges::find(cameras, e.viewport.camera().name, &Camera::name);
        const Camera& camera = last == cameras.end() || last + 1 == cameras.end() ? cameras.front() : last[1];
        e.viewport.setCamera(camera);
        emit e.files.reported(toQt(camera.name));
    };
    return {
        {"main-camera",
         tr("Go to Main &Camera"),
         {"Home"},
         [&] { e.viewport.setCamera(e.document().map().cameras.front()); },
         hasCamera},
        {"set-camera",
         tr("&Set Main Camera to This View"),
         {},
         [&] { setMainCamera(e.document(), e.viewport.camera()); },
         {},
         {},
         tr("The map opens at its main camera, and tarn render draws from it.")},
        {"add-camera",
         tr("&Bookmark This View…"),
         {"Ctrl+B"},
         [&] { bookmarkView(e.document(), e.viewport.camera(), &e.window); },
         {},
         {},
         tr("It is saved as one of the map's cameras. With nothing selected, the inspector renames and removes "
            "them.")},
        submenu("cameras", tr("Go to Boo&kmark"), fill, hasCamera),
        {"next-camera", tr("Ne&xt Bookmark"), {"Shift+Home"}, next, hasCamera},
        {},
    };
}

std::vector<ActionSpec> insightActions(const Editor& e) {
    const auto insight = [&](QString id, QString text, QString key, Insight which, QString tip) {
        const auto isOn = [&e, which] { return e.viewport.settings().insight == which; };
        const auto flip = [&e, which, isOn] {
            ToolSettings settings = e.viewport.settings();
            settings.insight = isOn() ? Insight::None : which;
            e.viewport.setSettings(settings);
        };
        return ActionSpec{std::move(id), std::move(text), {std::move(key)}, flip, {}, isOn, std::move(tip)};
    };
    return {
        insight("show-light", tr("Lighting Onl&y"), "5", Insight::Light, tr("Every surface is white.")),
        insight("show-crowding", tr("Where Lig&hting Pops"), "6", Insight::Crowding,
                tr("Where more lights reach than an entity can take.")),
        insight("show-mirrors", tr("Liv&e Mirrors"), "7", Insight::Mirrors, tr("And why the others are not.")),
        insight("show-rooms", tr("Rooms &Being Drawn"), "8", Insight::Rooms,
                tr("Best seen in the split view.")),
        toggle(e, "stats", tr("Frame Time and Co&unts"), "9", &ToolSettings::showStats),
        {},
    };
}

} // namespace

std::vector<ActionSpec> viewActions(const Editor& e) {
    const Need isFlat{[&] { return e.viewport.camera().projection == Projection::Oblique; },
                      tr("The 3D camera has no zoom. The wheel moves it.")};
    const auto fillUnits = [&](QMenu& menu) {
        for (const auto& [unit, name] : {std::pair(PositionUnit::Metres, tr("&Metres")),
                                         {PositionUnit::Pixels, tr("&Pixels")},
                                         {PositionUnit::Cells, tr("&Cells")}}) {
            QAction* action = menu.addAction(name, [&e, chosen = unit] {
                ToolSettings settings = e.viewport.settings();
                settings.unit = chosen;
                e.viewport.setSettings(settings);
            });
            action->setCheckable(true);
            action->setChecked(e.viewport.settings().unit == unit);
        }
    };
    const auto changeTheme = [&] {
        setLightTheme(!isLightTheme());
        emit e.workspace.stateChanged();
    };
    const auto fillPanels = [&](QMenu& menu) {
        for (QDockWidget* dock : e.window.findChildren<QDockWidget*>()) {
            // Choosing one gives it the keyboard. Its own button closes it.
            menu.addAction(dock->windowTitle(), [dock] {
                dock->show();
                dock->raise();
                focusInside(*dock->widget());
            });
        }
    };
    std::vector<ActionSpec> actions = cameraActions(e);
    std::ranges::move(insightActions(e), std::back_inserter(actions));
    actions.insert(actions.end(),
                   {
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
                   });
    std::ranges::move(bookmarkActions(e), std::back_inserter(actions));
    actions.insert(actions.end(),
                   {
                       submenu("units", tr("Positions i&n"), fillUnits),
                       evenWithNoMap({"light-theme", tr("Light &Theme"), {}, changeTheme, {}, isLightTheme}),
                       submenu("panels", tr("Go to &Panel"), fillPanels),
                       {"reset-layout", tr("&Reset Layout"), {}, e.resetLayout},
                   });
    return actions;
}

} // namespace tarn
