#include "model/scene/Views.h"
#include "viewport/render/GuestContext.h"
#include "viewport/tools/GameShapes.h"
#include "viewport/tools/Insights.h"
#include "viewport/tools/PlanMarks.h"
#include "viewport/widget/Viewport.h"

#include <QOpenGLContext>
#include <QPainter>

namespace tarn {

// The part of Viewport that draws: the scene in each pane, and the overlay on it.

void Viewport::initializeGL() {
    if (isContextFit()) {
        renderer_ = std::make_unique<Renderer>();
        isSmoothingDear_ = Renderer::isSoftware();
        connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseRenderer);
    }
}

std::vector<Projection> Viewport::shownPanes() const {
    return isSplit_ ? std::vector{Projection::Oblique, Projection::Perspective}
                    : std::vector{camera().projection};
}

void Viewport::paintGL() {
    if (!isVisible()) { // Qt asks while it lays the window out, and again once that shows.
        return;
    }
    const std::set<Projection> stale = std::exchange(stale_, {});
    for (const Projection pane : renderer_ ? shownPanes() : std::vector<Projection>()) {
        if (!isSplit_ || stale.empty() || stale.contains(pane)) {
            drawPane(pane);
        }
    }
}

void Viewport::drawPane(Projection pane) {
    ToolSettings shown = settings_;
    shown.gameView = settings_.gameView || (isFirstPerson() && pane == Projection::Perspective);
    const ToolContext now{*document_, shown, contextOf(pane).lens};
    guided_ = subjectsOfGuides(now, toolKind_);
    const bool plays = settings_.playing || tool_->plays();
    const int samples = pane == Projection::Perspective && (isAtRest_ || !isSmoothingDear_) ? 4 : 1;
    const RenderTarget target{
        defaultFramebufferObject(), samples, plays ? static_cast<double>(clock_.elapsed()) / 1000 : 0,
        isSplit_ || samples > 1 ? std::optional(panes().pixelsOf(pane).start()) : std::nullopt};
    const qint64 start = clock_.nsecsElapsed();
    const FrameStats stats = renderer_->draw(sceneToDraw(), now.lens.sight, target, guidesFor(now, toolKind_));
    if (settings_.showStats && pane == shownPanes().back() && !isAtRest_) {
        Renderer::finish();
        stats_ = tr("%L1 ms  ·  views %L2  ·  triangles %L3  ·  draw calls %L4")
                     .arg(static_cast<double>(clock_.nsecsElapsed() - start) / 1e6, 0, 'f', 1)
                     .arg(stats.views)
                     .arg(stats.triangles)
                     .arg(stats.drawCalls);
        QMetaObject::invokeMethod(this, &Viewport::redrawOverlay, Qt::QueuedConnection);
    }
    if (plays && isAnimated(sceneToDraw())) {
        nextFrame_.start();
    } else if (pane == Projection::Perspective && samples == 1 && !rest_.isActive()) {
        rest_.start();
    }
}

void Viewport::paintOverlay(QPainter& painter) {
    if (!renderer_) {
        Overlay(painter, toolContext().lens)
            .label(rect().center(), tr("Tarn needs OpenGL 3.3 to draw the map."));
        return;
    }
    for (const Projection pane : shownPanes()) {
        painter.setClipRect(contextOf(pane).lens.area());
        paintPane(painter, pane);
    }
    painter.setClipping(false);
    if (isSplit_) {
        painter.fillRect(QRectF(width() / 2.0 - 2, 0, 4, height()), palette().window());
    }
    const ToolContext main = contextOf(shownPanes().back());
    for (qreal y = 18; const QString& text : {insightCaption(main), settings_.showStats ? stats_ : QString()}) {
        if (!text.isEmpty()) {
            Overlay(painter, main.lens).label({width() / 2.0, std::exchange(y, y + 24)}, text);
        }
    }
}

void Viewport::paintPane(QPainter& painter, Projection pane) {
    const ToolContext now = contextOf(pane);
    Overlay overlay(painter, now.lens);
    const Sight main = contextOf(shownPanes().back()).lens.sight;
    const bool showsGame = settings_.gameView || (isFirstPerson() && pane == Projection::Perspective);
    if (pane == Projection::Oblique && !showsGame) {
        paintPlan(now, overlay);
        if (isSplit_) {
            paintEye(now, overlay, main);
        }
    }
    paintInsight(now, overlay, main);
    if (showsGame) {
        return;
    }
    paintGameShapes(now, overlay);
    if (isAimingByKeys_ && pane == camera().projection) {
        overlay.label(now.lens.middle(), "+");
    }
    const bool isInHand = pane == camera().projection;
    if (drag_ && isInHand) {
        drag_->paint(now, overlay);
    } else {
        tool_->paint(now, overlay, isInHand && !cameraInput_.isActive() ? pointer_ : std::nullopt);
    }
}

} // namespace tarn
