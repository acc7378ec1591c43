#pragma once

#include "viewport/widget/CameraInput.h"
#include "viewport/widget/Guides.h"

#include <QOpenGLWidget>

class QSinglePointEvent;

namespace tarn {

class Renderer;

/// Shows a document through a camera of its own, and hands input to the camera or to the tool in hand. The
/// overlay is a widget on top, so that hovering does not draw the scene again.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    /// The document must stay until it is replaced.
    explicit Viewport(Document& document, QWidget* parent = nullptr);
    ~Viewport() override;

    /// Call before the application is made.
    static void prepareOpenGL();

    void setDocument(Document& document);
    ToolContext toolContext() const;

    ToolKind tool() const { return toolKind_; }
    void setTool(ToolKind kind);
    /// Until Esc, until another is chosen, or until it is done. It gets the right button too.
    void useTool(std::unique_ptr<Tool> tool);
    /// Whether the keys of painting, such as E, F and X, mean tiles just now.
    bool keysMeanTiles() const;
    const ToolSettings& settings() const { return settings_; }
    void setSettings(const ToolSettings& settings);
    /// What the buttons and keys do now.
    QString hint() const;
    /// Drops the first that there is of the drag, the selected cells, the tool and the selection.
    void cancel();

    const Camera& camera() const { return navigator_.camera(); }
    void setCamera(const Camera& camera);
    void setProjection(Projection projection);
    void zoomBy(int steps);
    void zoomTo(float zoom);
    /// The selection or, with none, the whole map.
    void frameSelection();

    /// The pointer if it is over the view, and otherwise the view's middle.
    Pointer pointerOrMiddle() const;
    const std::optional<Pointer>& pointer() const { return pointer_; }

signals:
    void cameraMoved();
    /// The tool or its settings.
    void toolChanged();
    void pointerMoved();

protected:
    bool event(QEvent* event) override;
    void initializeGL() override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Sheet;

    ivec2 pixelSize() const;
    void releaseRenderer();
    void takeTool(ToolKind kind, std::unique_ptr<Tool> tool);
    void putAwayIfDone();
    bool usesRightButton() const { return paints(toolKind_) || toolKind_ == ToolKind::Other; }
    void paintOverlay(QPainter& painter);
    void handlePointer(const QSinglePointEvent& event);
    void press(Qt::MouseButton button);
    void release(Qt::MouseButton button);
    bool handleKey(const QKeyEvent& event);
    bool nudge(const QKeyEvent& event);
    void redraw();
    void followCamera();
    void updateCursor();

    Document* document_ = nullptr;
    std::unique_ptr<Renderer> renderer_;
    Sheet* sheet_;
    Navigator navigator_;
    CameraInput cameraInput_{navigator_};
    QElapsedTimer clock_;
    QTimer nextFrame_;
    bool awaitsSize_ = true;
    GuideSubjects guided_; ///< In the frame that is showing.
    ToolSettings settings_;
    ToolKind toolKind_ = ToolKind::Move;
    std::unique_ptr<Tool> tool_ = makeTool(toolKind_);
    std::unique_ptr<Drag> drag_;
    Qt::MouseButton dragButton_ = Qt::NoButton;
    std::optional<Pointer> pointer_;
};

} // namespace tarn
