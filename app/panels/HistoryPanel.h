#pragma once

#include "app/Workspace.h"

#include <QListView>

namespace tarn {

/// The undo steps of the map in front. Choosing one goes back or on to it.
class HistoryPanel : public QListView {
    Q_OBJECT

public:
    explicit HistoryPanel(Workspace& workspace);

private:
    class Steps;
};

} // namespace tarn
