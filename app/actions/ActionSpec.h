#pragma once

#include <QStringList>

#include <algorithm>
#include <functional>
#include <vector>

class QMenu;

namespace tarn {

/// What an action needs, and what to tell the user while that is lacking.
struct Need {
    std::function<bool()> isMet;
    QString advice;
};

struct ActionSpec {
    QString id; ///< Also its icon's name, if there is such an icon. Empty for a separator.
    QString text;
    QStringList keys;
    std::function<void()> run;
    Need need;
    std::function<bool()> checked;
    QString tip;
    /// Set if its first key means it only in some mode. While that holds, no other action has the key.
    std::function<bool()> isInMode;
    /// For a submenu, whose entries depend on the moment.
    std::function<void(QMenu&)> fill;
    bool needsMap = true;
};

struct MenuSpec {
    QString title;
    std::vector<ActionSpec> actions;
};

/// All but the separators.
inline std::vector<std::reference_wrapper<const ActionSpec>> specsOf(const std::vector<MenuSpec>& table) {
    std::vector<std::reference_wrapper<const ActionSpec>> specs;
    for (const MenuSpec& menu : table) {
        std::ranges::copy_if(menu.actions, std::back_inserter(specs),
                             [](const ActionSpec& spec) { return !spec.id.isEmpty(); });
    }
    return specs;
}

} // namespace tarn
