#pragma once

#include "app/Editor.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace tarn {

class PaletteView;
class ProjectFiles;
class TerrainList;

/// The palette: a tileset of the map or of its project, its tiles and its terrains.
class TilePanel : public QWidget {
    Q_OBJECT

public:
    /// The actions add tilesets.
    TilePanel(const Editor& editor, const ProjectFiles& files, const QList<QAction*>& adding);

    QSize sizeHint() const override { return {310, 420}; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeWelcome(const QList<QAction*>& adding);
    QLayout* makeChooser(const QList<QAction*>& adding);
    QLayout* makeButtons();
    void listTilesets();
    void showChoice();
    void showAdvice();

    const Editor& editor_;
    const ProjectFiles& files_;
    std::vector<Path> tilesets_;
    Path shown_;
    QWidget* welcome_;
    QWidget* page_;
    QComboBox* chooser_;
    PaletteView* view_;
    TerrainList* terrains_;
    QLabel* advice_;
    QPushButton* stand_ = nullptr;
    QPushButton* newTerrain_ = nullptr;
    QPushButton* mark_ = nullptr;
    QPushButton* toSortedLayer_ = nullptr;
};

} // namespace tarn
