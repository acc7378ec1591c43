#include "app/actions/Menus.h"
#include "app/commands/BuiltIns.h"
#include "app/commands/Placer.h"

namespace tarn {

std::vector<ActionSpec> addActions(const Editor& e) {
    std::vector<ActionSpec> actions{
        {"place-file", tr("Image, Model or &Definition…"), {"Ctrl+I"}, [&] { e.placer.chooseAndPlace(); }}, {}};
    for (const BuiltIn& builtIn : builtIns()) {
        actions.push_back(
            {builtIn.id, builtIn.name, {}, [&] { e.placer.placeBuiltIn(builtIn.id); }, {}, {}, builtIn.tip});
    }
    return actions;
}

} // namespace tarn
