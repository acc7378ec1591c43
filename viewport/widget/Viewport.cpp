#include "viewport/widget/Viewport.h"

#include "model/scene/Framing.h"
#include "viewport/tools/Gizmos.h"
#include "viewport/tools/PlanMarks.h"
#include "viewport/tools/tiles/TileTargets.h"

#include <QApplication>
#include <QOpenGLContext>
#include <QPainter>
#include <QTabletEvent>

namespace tarn {

class Viewport::Sheet : public QWidget {
public:
    explicit Sheet(Viewport* viewport) : QWidget(viewport), viewport_(viewport) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        viewport_->paintOverlay(painter);
    }

private:
    Viewport* viewport_;
};

void Viewport::prepareOpenGL() {
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts); // Or floating a dock would lose the context.
}

Viewport::Viewport(Document& document, QWidget* parent) : QOpenGLWidget(parent), sheet_(new Sheet(this)) {
    setAccessibleName(tr("Viewport"));
    setUpdateBehavior(PartialUpdate); // A pane that has not changed keeps its picture.
    setMouseTracking(true);
    setTabletTracking(true);
    setFocusPolicy(Qt::WheelFocus);
    setMinimumSize(240, 160);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&cameraInput_, &CameraInput::moved, this, &Viewport::followCamera);
    clock_.start();
    nextFrame_.setSingleShot(true);
    nextFrame_.setInterval(16);
    connect(&nextFrame_, &QTimer::timeout, this,
            [this] { markStale({Projection::Oblique, Projection::Perspective}); });
    rest_.setSingleShot(true);
    rest_.setInterval(350);
    connect(&rest_, &QTimer::timeout, this, [this] {
        if (drag_ || cameraInput_.isActive() || QApplication::mouseButtons() != Qt::NoButton) {
            rest_.start();
        } else {
            markStale({Projection::Perspective});
            isAtRest_ = true;
        }
    });
    setDocument(document);
}

Viewport::~Viewport() {
    if (context()) {
        context()->disconnect(this);
    }
    releaseRenderer();
}

void Viewport::releaseRenderer() {
    makeCurrent();
    renderer_.reset();
    doneCurrent();
}

void Viewport::setDocument(Document& document) {
    if (document_) {
        document_->interrupt();
        document_->disconnect(this);
    }
    document_ = &document;
    connect(document_, &Document::changed, this, &Viewport::redraw);
    connect(document_, &Document::interrupted, this, [this] {
        drag_.reset();
        sheet_->update();
    });
    connect(document_, &Document::selectionChanged, this, &Viewport::followSelection);
    connect(document_, &Document::tilesChosen, this, [this] {
        if (!laysTiles(toolKind_) && !document_->tileChoice().empty()) {
            setTool(ToolKind::Brush);
        }
    });
    isSplit_ = false;
    settings_.level = 0;
    navigator_.reset(document.scene(), pixelSize());
    setTool(ToolKind::Move);
    followCamera();
}

void Viewport::goTo(const Place& place) {
    navigator_ = place.navigator;
    isSplit_ = place.isSplit;
    settings_.level = place.level;
    setSettings(settings_);
    emit cameraMoved();
}

Camera Viewport::shownCamera(Projection pane) const {
    Camera shown = navigator_.cameraOf(pane);
    if (shown.overhead) {
        planHeight_ = planHeight_ ? *planHeight_ : planHeight(document_->scene(), settings_.level);
        shown.position.y = *planHeight_;
    }
    return shown;
}

ToolContext Viewport::contextOf(Projection pane) const {
    return {*document_, settings_, panes().lensOf(shownCamera(pane), document_->map().settings.pixelsPerUnit)};
}

void Viewport::turnTo(QPointF point) {
    if (const Projection pane = panes().at(point);
        isSplit_ && pane != camera().projection && !drag_ && !cameraInput_.isActive() && !isFirstPerson()) {
        navigator_.setCamera(navigator_.cameraOf(pane));
        emit cameraMoved();
    }
}

void Viewport::followSelection() {
    isAimingByKeys_ =
        isAimingByKeys_ && (drag_ || toolKind_ != ToolKind::Move || document_->selection().empty());
    if (!paintsTiles(*document_, toolKind_)) { // Delete must not take cells that do not show.
        document_->selectRegion({});
    }
    // The grid goes to the storey that is being worked on.
    const std::vector<ObjectId>& selection = document_->selection();
    const SceneObject* one = selection.size() == 1 ? document_->scene().object(selection.front()) : nullptr;
    if (const float floor = one && one->shell ? storeyOf(*one) : settings_.level; floor != settings_.level) {
        settings_.level = floor;
        setSettings(settings_);
    }
    subjectsOfGuides(toolContext(), toolKind_) == guided_ ? sheet_->update() : redraw();
}

void Viewport::resizeEvent(QResizeEvent* event) {
    markStale({Projection::Oblique, Projection::Perspective});
    QOpenGLWidget::resizeEvent(event);
    sheet_->resize(size());
    if (std::exchange(awaitsSize_, false)) { // Framing needs the size.
        navigator_.reset(document_->scene(), pixelSize());
    }
    emit cameraMoved();
}

void Viewport::setTool(ToolKind kind) {
    takeTool(kind, makeTool(kind), {});
}

void Viewport::useTool(std::unique_ptr<Tool> tool, QString name) {
    takeTool(ToolKind::Other, std::move(tool), std::move(name));
    setFocus();
}

void Viewport::takeTool(ToolKind kind, std::unique_ptr<Tool> tool, QString name) {
    document_->interrupt();
    toolKind_ = kind;
    toolName_ = std::move(name);
    tool_ = std::move(tool);
    if (!paintsTiles(*document_, kind)) {
        document_->selectRegion({});
    } else if (const Layer* layer = layerForTiles(*document_)) {
        document_->setCurrentLayer(layer->id);
    }
    setSettings(settings_);
}

void Viewport::putAwayIfDone() {
    if (!drag_ && tool_->isDone()) {
        setTool(ToolKind::Move);
    } else if (toolKind_ == ToolKind::Other) {
        emit toolChanged(); // Its hint may be another now.
    }
}

bool Viewport::keysMeanTiles() const {
    const Layer* layer = document_->currentLayer();
    return paints(toolKind_) ? paintsTiles(*document_, toolKind_)
                             : toolKind_ == ToolKind::Move && layer && layer->kind == LayerKind::Tiles &&
                                   document_->selection().empty();
}

void Viewport::setSettings(const ToolSettings& settings) {
    settings_ = settings;
    updateCursor();
    redraw();
    emit toolChanged();
}

QString Viewport::hint() const {
    const QString moving =
        isAimingByKeys_
            ? tr("Arrows move the view, and Alt turns it  ·  Enter clicks in its middle, and drags while held")
        : camera().projection == Projection::Perspective
            ? tr("Right drag looks, with WASD and Q/E to fly  ·  Middle drag orbits")
            : tr("Middle or Space+drag pans");
    const QString keys = keysMeanTiles() && !paints(toolKind_)
                             ? tr("{brush} brush, {eraser} eraser, {fill} fill, {select-tiles} selects tiles  "
                                  "·  Click selects an object")
                             : tool_->hint(toolContext());
    return isFirstPerson() ? keys : QString("%1  ·  %2").arg(keys, moving);
}

void Viewport::cancel() {
    const bool wasDragging = drag_ || (document_->isPreviewing() && toolKind_ != ToolKind::Other);
    document_->interrupt();
    if (wasDragging) {
        return;
    }
    if (!document_->region().empty()) {
        document_->selectRegion({});
    } else if (toolKind_ != ToolKind::Move) {
        setTool(ToolKind::Move);
    } else {
        document_->select({});
    }
}

void Viewport::markStale(std::set<Projection> panes) {
    if (panes.contains(Projection::Perspective)) {
        isAtRest_ = false;
        rest_.stop();
    }
    stale_.merge(panes);
    update();
}

void Viewport::redraw() {
    markStale({Projection::Oblique, Projection::Perspective});
    planHeight_.reset();
    sheet_->update();
}

void Viewport::redrawOverlay() {
    sheet_->update();
}

void Viewport::followCamera() {
    markStale({camera().projection});
    sheet_->update();
    emit cameraMoved();
}

void Viewport::setCamera(const Camera& camera) {
    const bool wasSpatial = isSpatial();
    navigator_.setCamera(camera);
    followCamera();
    if (wasSpatial != isSpatial()) {
        emit toolChanged();
    }
}

void Viewport::setProjection(Projection projection) {
    if (isFirstPerson()) {
        setTool(ToolKind::Move);
    }
    document_->interrupt();
    cameraInput_.letGo();
    navigator_.setProjection(projection, document_->map().settings.pixelsPerUnit, pixelSize());
    followCamera();
    emit toolChanged(); // Its options depend on the camera.
}

void Viewport::setOverhead(bool overhead) {
    navigator_.setOverhead(overhead);
    setProjection(Projection::Oblique);
    redraw();
}

void Viewport::setSplit(bool split) {
    const Camera inHand = camera();
    isSplit_ = split;
    if (split) { // Each camera gets its place when it is first shown.
        navigator_.setOverhead(inHand.projection == Projection::Perspective || inHand.overhead ||
                               !document_->scene().rooms().empty());
        for (const Projection pane : {Projection::Perspective, Projection::Oblique, inHand.projection}) {
            navigator_.setProjection(pane, document_->map().settings.pixelsPerUnit, pixelSize());
        }
    }
    setSettings(settings_);
    emit cameraMoved();
}

void Viewport::zoomBy(int steps) {
    navigator_.zoomBy(toolContext().lens, steps, pointerOrMiddle().position);
    followCamera();
}

void Viewport::zoomTo(float zoom) {
    navigator_.zoomTo(toolContext().lens, zoom, toolContext().lens.middle());
    followCamera();
}

void Viewport::frameSelection() {
    const Scene& scene = document_->scene();
    Box box;
    for (const ObjectId& id : document_->selection()) {
        box.add(scene.object(id)->bounds);
    }
    if (!box.empty()) { // With some of what is around it.
        const float margin = std::max(glm::length(box.size()) / 4, 1.0F);
        box = {box.min - margin, box.max + margin};
    }
    setCamera(
        framing(camera(), box.empty() ? scene.bounds() : box, scene.map().settings.pixelsPerUnit, pixelSize()));
}

void Viewport::keepInView(vec3 point) {
    const Sight sight = toolContext().lens.sight;
    const vec2 size(sight.size());
    const vec2 pixel = sight.project(point).value_or(size / 2.0F);
    const vec2 past = glm::round(pixel - glm::clamp(pixel, size * 0.2F, size * 0.8F));
    if (past == vec2(0)) {
        return;
    }
    Camera turned = camera();
    if (sight.isPerspective()) {
        const vec3 way = glm::normalize(point - turned.position);
        turned.rotation = glm::degrees(vec3(std::asin(way.y), std::atan2(-way.x, -way.z), 0));
    } else {
        turned.position += onLevel(past * sight.metresPerPixel(point));
    }
    setCamera(turned);
}

Pointer Viewport::pointerOrMiddle() const {
    return pointer_ ? Pointer{pointer_->position} : Pointer{toolContext().lens.middle()};
}

} // namespace tarn
