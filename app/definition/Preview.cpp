#include "app/definition/Preview.h"

#include "model/scene/Framing.h"
#include "viewport/tools/MirrorMarks.h"

#include <QKeyEvent>
#include <QPainter>

namespace tarn {

/// The mirror's plane belongs to no node, so it shows whatever is selected.
class Preview::MirrorSheet : public QWidget {
public:
    explicit MirrorSheet(Preview* preview) : QWidget(preview), preview_(preview) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        lower();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (const SceneObject* entity = preview_->stage_.entity(); entity && entity->reflective) {
            const ToolContext context = preview_->toolContext();
            QPainter painter(this);
            Overlay overlay(painter, context.lens);
            paintMirrorFront(context, overlay, *entity);
        }
    }

private:
    Preview* preview_;
};

Preview::Preview(const Workspace& workspace, StandIns& standIns)
    : Viewport(standIns.document()), workspace_(workspace), standIns_(standIns), stage_(workspace.assets()),
      mirrorSheet_(new MirrorSheet(this)) {
    setAccessibleName(tr("Preview"));
    setSettings({.gridStep = 0.1F});
    connect(&standIns, &StandIns::changed, this, [this] {
        const SceneObject* entity = stage_.entity();
        entity && entity->source->entity()->def == standIns_.path() ? stage_.followDrag() : dressStage();
    });
    // The ground and the light stay where they are until a change is finished.
    connect(&workspace, &Workspace::stateChanged, this, [this] {
        if (stage_.entity()) {
            dressStage();
        }
    });
}

void Preview::dressStage() {
    stage_.show(standIns_.definition() ? standIns_.path() : Path(), workspace_.document().map().settings,
                hasKeyLight_);
    const Box box = stage_.bounds();
    const Sight sight = toolContext().lens.sight;
    if (keepsFraming_ &&
        !std::ranges::all_of(box.corners(), [&](vec3 corner) { return sight.maySee({corner, corner}); })) {
        frameBox(camera(), box);
    }
    update();
}

void Preview::setKeyLight(bool on) {
    hasKeyLight_ = on;
    dressStage();
}

void Preview::startOver(Projection projection) {
    keepsFraming_ = true;
    const Camera eye{.projection = Projection::Perspective, .rotation = {-18, 28, 0}, .fov = 45};
    frameBox(projection == Projection::Perspective ? eye : Camera(), stage_.bounds());
}

void Preview::frame() {
    const Document& document = standIns_.document();
    Box box;
    for (const ObjectId& id : document.selection()) {
        box.add(document.scene().object(id)->bounds);
    }
    const Box whole = stage_.bounds();
    keepsFraming_ = false;
    frameBox(camera(), box.empty() ? whole : box.grown(glm::length(whole.size()) / 16));
}

void Preview::frameBox(Camera from, const Box& box) {
    setCamera(framing(std::move(from), box.grown(glm::length(box.size()) / 16),
                      stage_.scene().map().settings.pixelsPerUnit, toolContext().lens.sight.size()));
}

bool Preview::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress || type == QEvent::MouseButtonPress || type == QEvent::TabletPress ||
        type == QEvent::Wheel) {
        keepsFraming_ = false;
        standIns_.setRepeating(type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->isAutoRepeat());
    }
    return Viewport::event(event);
}

void Preview::resizeEvent(QResizeEvent* event) {
    const Camera before = camera(); // The first size would have the viewport choose its own.
    Viewport::resizeEvent(event);
    mirrorSheet_->resize(size());
    keepsFraming_ ? frameBox(before, stage_.bounds()) : setCamera(before);
}

} // namespace tarn
