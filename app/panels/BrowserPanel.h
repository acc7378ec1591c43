#pragma once

#include "app/commands/BuiltIns.h"
#include "app/commands/Placer.h"
#include "app/panels/ProjectFiles.h"
#include "app/panels/Thumbnails.h"

#include <QWidget>

class QListView;

namespace tarn {

/// Thumbnails to drag into the map: the project's images and models, or its definitions and the built-ins.
class BrowserPanel : public QWidget {
    Q_OBJECT

public:
    enum class Contents { Assets, Definitions };

    BrowserPanel(Contents contents, Workspace& workspace, ProjectFiles& files, Thumbnails& thumbnails,
                 Placer& placer);

    QSize sizeHint() const override { return {400, 200}; }

private:
    class Model;

    void place(const Path& file, const BuiltIn* builtIn);
    void showMenu(QPoint point);

    Workspace& workspace_;
    Placer& placer_;
    Model* model_;
    QListView* list_;
};

} // namespace tarn
