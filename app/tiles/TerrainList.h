#pragma once

#include "app/Workspace.h"

#include <QListWidget>

namespace tarn {

/// A tileset's terrains, to paint with. It hides itself while there are none.
class TerrainList : public QListWidget {
    Q_OBJECT

public:
    explicit TerrainList(Workspace& workspace);

    /// As it is now.
    void showTileset(const Path& path);
    void showChoice();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitItems();

    Workspace& workspace_;
    Path path_;
    std::vector<TerrainIndex> terrains_;
};

} // namespace tarn
