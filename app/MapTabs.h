#pragma once

#include "app/Editor.h"
#include "viewport/widget/Viewport.h"

#include <QTabBar>

namespace tarn {

/// A tab for each open map, shown once there are two. It has the viewport follow them, and keeps its place in
/// each.
class MapTabs : public QTabBar {
    Q_OBJECT

public:
    explicit MapTabs(const Editor& editor);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void refresh();
    void turnTo(int index);
    void closeTab(int index);

    const Editor& editor_;
    std::map<const OpenMap*, Viewport::Place> places_;
};

} // namespace tarn
