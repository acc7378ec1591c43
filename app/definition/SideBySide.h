#pragma once

#include <QSplitter>

class QDockWidget;
class QMainWindow;

namespace tarn {

class DefinitionEditor;
class Workspace;

/// Takes the middle of the window, with the map on the left and the definition editor next to the inspector.
/// While that is open, the panels on the left make room for it.
class SideBySide : public QSplitter {
public:
    SideBySide(QMainWindow& window, const Workspace& workspace, DefinitionEditor* editor,
               QDockWidget* inspector);

    /// The map's alone, or the window would grow while the editor and the panels change places.
    QSize minimumSizeHint() const override { return widget(0)->minimumSizeHint(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeRoom();

    QMainWindow& window_;
    const Workspace& workspace_;
    DefinitionEditor* editor_;
    QDockWidget* inspector_;
    QByteArray layoutBefore_;
};

} // namespace tarn
