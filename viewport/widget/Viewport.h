#pragma once

#include "viewport/render/Renderer.h"
#include "viewport/widget/CameraInput.h"
#include "viewport/widget/Guides.h"
#include "viewport/widget/Panes.h"

#include <QOpenGLWidget>

#include <set>

class QSinglePointEvent;

namespace tarn {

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

    /// Where the designer is in a map.
    struct Place {
        Navigator navigator;
        bool isSplit = false;
        float level = 0;
    };
    Place place() const { return {navigator_, isSplit_, settings_.level}; }
    void goTo(const Place& place);
    /// Of the pane in hand, which in a split view is the one that the pointer was last in.
    ToolContext toolContext() const { return contextOf(camera().projection); }
    ToolContext contextOf(Projection pane) const;
    /// Takes the pane at a point in hand, unless something is being dragged.
    void turnTo(QPointF point);

    bool isDragging() const { return drag_ != nullptr; }
    ToolKind tool() const { return toolKind_; }
    void setTool(ToolKind kind);
    /// Until Esc, until another is chosen, or until it is done. It gets the right button too.
    void useTool(std::unique_ptr<Tool> tool, QString name = {});
    /// As it was given with the tool in hand.
    const QString& toolName() const { return toolName_; }
    /// Whether the keys of painting, such as E, F and X, mean tiles just now.
    bool keysMeanTiles() const;
    const ToolSettings& settings() const { return settings_; }
    void setSettings(const ToolSettings& settings);
    /// What the buttons and keys do now.
    QString hint() const;
    /// Drops the first that there is of the drag, the selected cells, the tool and the selection.
    void cancel();

    const Camera& camera() const { return navigator_.camera(); }
    /// With the plan's at the height that it cuts at.
    Camera shownCamera(Projection pane) const;
    void setCamera(const Camera& camera);
    void setProjection(Projection projection);
    /// Puts the plan in the place of the 2D camera, or that back, and shows it.
    void setOverhead(bool overhead);
    bool isSplit() const { return isSplit_; }
    void setSplit(bool split);
    /// Whether it shows more than the 2D camera.
    bool isSpatial() const {
        return isSplit_ || camera().overhead || camera().projection == Projection::Perspective;
    }
    /// Whether the camera is being walked through the map.
    bool isFirstPerson() const { return tool_->isFirstPerson(); }
    void zoomBy(int steps);
    void zoomTo(float zoom);
    /// The selection or, with none, the whole map.
    void frameSelection();
    /// Pans the 2D camera just enough to have a point well inside the view, or turns the other to it.
    void keepInView(vec3 point);

    /// The pointer if it is over the view, and otherwise the view's middle.
    Pointer pointerOrMiddle() const;
    const std::optional<Pointer>& pointer() const { return pointer_; }

signals:
    void cameraMoved();
    /// The tool or its settings.
    void toolChanged();
    void pointerMoved();

protected:
    virtual const Scene& sceneToDraw() const { return document_->scene(); }

    bool event(QEvent* event) override;
    void initializeGL() override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Sheet;

    Panes panes() const { return {size(), devicePixelRatio(), isSplit_}; }
    std::vector<Projection> shownPanes() const;
    ivec2 pixelSize() const { return panes().pixelsOf(camera().projection).size(); }
    void followSelection();
    void releaseRenderer();
    void takeTool(ToolKind kind, std::unique_ptr<Tool> tool, QString name);
    void putAwayIfDone();
    bool usesRightButton() const { return paints(toolKind_) || toolKind_ == ToolKind::Other; }
    void drawPane(Projection pane);
    void paintOverlay(QPainter& painter);
    void paintPane(QPainter& painter, Projection pane);
    void handlePointer(const QSinglePointEvent& event);
    void press(Qt::MouseButton button);
    void release(Qt::MouseButton button);
    bool handleKey(const QKeyEvent& event);
    bool nudge(const QKeyEvent& event);
    void aimByKey(vec3 direction, Qt::KeyboardModifiers modifiers);
    bool clickByKey(const QKeyEvent& event);
    void redraw();
    void markStale(std::set<Projection> panes);
    void redrawOverlay();
    void followCamera();
    void updateCursor();

    Document* document_ = nullptr;
    std::unique_ptr<Renderer> renderer_;
    Sheet* sheet_;
    Navigator navigator_;
    CameraInput cameraInput_{navigator_};
    QElapsedTimer clock_;
    QTimer nextFrame_;
    /// A software rasteriser smooths edges only once the view has come to rest.
    QTimer rest_;
    bool isSmoothingDear_ = false;
    bool isAtRest_ = false;
    bool awaitsSize_ = true;
    bool isSplit_ = false;
    /// The panes to draw again. With none, Qt itself is asking, and all are drawn.
    std::set<Projection> stale_;
    mutable std::optional<float> planHeight_; ///< Until the map or the level changes.
    QString stats_;                           ///< Of the last frame.
    GuideSubjects guided_;                    ///< In the frame that is showing.
    ToolSettings settings_;
    ToolKind toolKind_ = ToolKind::Move;
    QString toolName_;
    std::unique_ptr<Tool> tool_ = makeTool(toolKind_);
    std::unique_ptr<Drag> drag_;
    Qt::MouseButton dragButton_ = Qt::NoButton;
    std::optional<Pointer> pointer_;
    bool isAimingByKeys_ = false;
};

} // namespace tarn
