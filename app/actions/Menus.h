#pragma once

#include "app/actions/Actions.h"
#include "viewport/widget/Viewport.h"

namespace tarn {

// The table of actions, a menu at a time, and what its rows are written with.

inline QString tr(const char* text) {
    return Actions::tr(text);
}

ActionSpec submenu(QString id, QString text, std::function<void(QMenu&)> fill, Need need = {});
ActionSpec evenWithNoMap(ActionSpec spec);
Need needsSelection(const Editor& e);
ActionSpec toggle(const Editor& e, QString id, QString text, QString key, bool ToolSettings::* setting,
                  QString tip = {});

/// Takes up a tool, and is ticked while that is in hand.
ActionSpec takingUp(const Editor& e, const QString& id, QString text, QStringList keys,
                    std::function<std::unique_ptr<Tool>()> make, QString tip);

std::vector<ActionSpec> fileActions(const Editor& e);
std::vector<ActionSpec> editActions(const Editor& e);
std::vector<ActionSpec> addActions(const Editor& e);
std::vector<ActionSpec> roomActions(const Editor& e);
std::vector<ActionSpec> arrangeActions(const Editor& e);
std::vector<ActionSpec> layerActions(const Editor& e);
std::vector<ActionSpec> maskActions(const Editor& e);

std::vector<ActionSpec> toolActions(const Editor& e);
std::vector<ActionSpec> viewActions(const Editor& e);

} // namespace tarn
