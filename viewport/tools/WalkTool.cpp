#include "viewport/tools/WalkTool.h"

#include "viewport/tools/Marks.h"
#include "viewport/tools/SelectTool.h"
#include "viewport/tools/Translation.h"

#include <QElapsedTimer>
#include <QKeyEvent>
#include <QTimer>

namespace tarn {
namespace {

vec2 walkingDirection(int key) {
    return vec2(key == Qt::Key_Right, key == Qt::Key_Down) - vec2(key == Qt::Key_Left, key == Qt::Key_Up);
}

class WalkTool : public Tool {
public:
    WalkTool(const ToolContext& context, std::function<void(vec3)> follow)
        : document_(context.document), follow_(std::move(follow)) {
        timer_.setInterval(8);
        QObject::connect(&timer_, &QTimer::timeout,
                         [this] { advance(std::min(static_cast<float>(clock_.restart()) / 1000, 0.1F)); });
        takeFirstEntity(document_.selection());
    }

    std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer) override {
        takeFirstEntity(stackAt(context, pointer.position));
        return nullptr;
    }

    void paint(const ToolContext& context, Overlay& overlay,
               const std::optional<Pointer>& pointer) const override {
        if (actor()) {
            return;
        }
        overlay.label(pointer ? pointer->position + QPointF(0, 34) : context.lens.middle(),
                      Text::tr("Click an entity to walk it"));
        if (const std::vector<ObjectId> stack =
                pointer ? stackAt(context, pointer->position) : std::vector<ObjectId>();
            !stack.empty()) {
            paintOutline(context, overlay, *document_.scene().object(stack.front()), ink::hovered);
        }
    }

    QString hint(const ToolContext& /*context*/) const override {
        return Text::tr(
            "Arrows walk  ·  Shift runs  ·  J jumps  ·  Click another entity to swap  ·  Esc puts it back");
    }

    bool key(const ToolContext& context, const QKeyEvent& event) override {
        const bool isDown = event.type() == QEvent::KeyPress;
        runs_ = event.key() == Qt::Key_Shift ? isDown : event.modifiers().testFlag(Qt::ShiftModifier);
        const bool jumps = event.key() == Qt::Key_J;
        if (!jumps && walkingDirection(event.key()) == vec2(0)) {
            return false;
        }
        if (event.isAutoRepeat()) {
            return true;
        }
        if (!isDown) {
            held_.erase(event.key());
            return true;
        }
        held_.insert(event.key());
        rise_ = jumps && height_ == 0 ? jumpSpeed : rise_;
        // Up is away from the eye.
        ahead_ =
            context.lens.sight.isPerspective()
                ? glm::normalize(groundOf(context.lens.ray(context.lens.middle()).direction) + vec2(0, -1e-4F))
                : vec2(0, -1);
        if (!timer_.isActive()) {
            clock_.start();
            timer_.start();
        }
        advance(1 / 64.0F); // So that the briefest tap moves it.
        return true;
    }

    bool plays() const override { return actor() != nullptr; }

    void letGo() override { held_.clear(); }

private:
    // In metres and seconds.
    static constexpr float walkSpeed = 4;
    static constexpr float jumpSpeed = 9;
    static constexpr float gravity = 22;

    const Object* actor() const { return document_.map().object(id_); }

    void takeFirstEntity(const std::vector<ObjectId>& ids) {
        const auto found =
            std::ranges::find_if(ids, [&](const ObjectId& id) { return document_.map().object(id)->entity(); });
        if (found != ids.end() && *found != id_) {
            id_ = *found;
            start_ = actor()->transform;
            walked_ = vec2(0);
            facesLeft_ = false;
        } else if (walked_ != vec2(0)) { // A press drops the preview.
            show();
        }
    }

    void advance(float seconds) {
        vec2 keys(0);
        for (const int key : held_) {
            keys += walkingDirection(key);
        }
        if (keys != vec2(0)) {
            walked_ += glm::normalize(vec2(-ahead_.y, ahead_.x) * keys.x - ahead_ * keys.y) * walkSpeed *
                       (runs_ ? 2.5F : 1.0F) * seconds;
            facesLeft_ = keys.x == 0 ? facesLeft_ : keys.x < 0;
        }
        height_ = std::max(height_ + (rise_ - gravity * seconds / 2) * seconds, 0.0F);
        rise_ = height_ > 0 ? rise_ - gravity * seconds : 0;
        if (keys == vec2(0) && height_ == 0) {
            timer_.stop();
        }
        show();
    }

    void show() const {
        if (!actor()) {
            return;
        }
        const SceneObject& shown = *document_.scene().object(id_);
        document_.preview(changeObjects(document_.map(), {id_}, [&](Object& object) {
            // By whole pixels, so that its art does not shimmer.
            const vec3 by = onLevel(walked_, height_);
            object.transform.position =
                start_.position +
                (shown.prefab->sprites.empty() ? by : roundTo(by, 1 / document_.map().settings.pixelsPerUnit));
            object.transform.scale.x =
                start_.scale.x * (facesLeft_ && shown.prefab->surfaces.empty() ? -1.0F : 1.0F);
        }));
        follow_(document_.scene().object(id_)->origin() - vec3(0, height_, 0));
    }

    Document& document_;
    std::function<void(vec3)> follow_;
    QTimer timer_;
    QElapsedTimer clock_;
    std::set<int> held_;
    bool runs_ = false;
    vec2 ahead_{0, -1};

    ObjectId id_;
    Transform start_;
    vec2 walked_{0};
    float height_ = 0;
    float rise_ = 0;
    bool facesLeft_ = false;
};

} // namespace

std::unique_ptr<Tool> makeWalkTool(const ToolContext& context, std::function<void(vec3)> follow) {
    return std::make_unique<WalkTool>(context, std::move(follow));
}

} // namespace tarn
