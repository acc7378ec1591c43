#include "viewport/tools/FirstPersonTool.h"

#include "model/scene/Reach.h"
#include "model/scene/Walker.h"
#include "viewport/tools/Translation.h"

#include <QElapsedTimer>
#include <QKeyEvent>
#include <QTimer>

#include <set>

namespace tarn {
namespace {

/// To the right, ahead, and the turn to the left.
vec3 strideOf(int key) {
    const auto is = [key](auto... keys) { return ((key == keys) || ...); };
    return vec3(is(Qt::Key_D), is(Qt::Key_W, Qt::Key_Up), is(Qt::Key_Left)) -
           vec3(is(Qt::Key_A), is(Qt::Key_S, Qt::Key_Down), is(Qt::Key_Right));
}

Walker setDown(const ToolContext& context, vec3 eye) {
    const Scene& scene = context.document.scene();
    const std::vector<Hit> ahead = meshesAlong(scene, context.lens.ray(context.lens.middle()));
    const auto room = std::ranges::find_if(ahead, [](const Hit& hit) { return hit.object->shell != nullptr; });
    if (roomHolding(scene, eye) || room == ahead.end()) {
        return {scene, eye};
    }
    Walker walker(scene, room->point + room->normal * 0.5F);
    // Back from what was in the middle of the view, to see more than that.
    const vec3 back =
        Spot::of(*room).isOnWall() ? room->normal : -context.lens.ray(context.lens.middle()).direction;
    walker.advance(scene, groundOf(back) * 2.5F, 1);
    return walker;
}

class FirstPersonTool : public Tool {
public:
    FirstPersonTool(const ToolContext& context, Camera camera, std::function<void(const Camera&)> setCamera)
        : scene_(context.document.scene()), camera_(std::move(camera)), setCamera_(std::move(setCamera)),
          walker_(setDown(context, camera_.position)) {
        timer_.setInterval(8);
        QObject::connect(&timer_, &QTimer::timeout,
                         [this] { advance(std::min(static_cast<float>(clock_.restart()) / 1000, 0.15F)); });
        camera_.rotation = {0, camera_.rotation.y, 0};
        advance(0);
    }

    std::unique_ptr<Drag> press(const ToolContext& /*context*/, const Pointer& pointer) override {
        return std::make_unique<Look>(*this, pointer.position);
    }

    void paint(const ToolContext& /*context*/, Overlay& /*overlay*/,
               const std::optional<Pointer>& /*pointer*/) const override {}

    QString hint(const ToolContext& /*context*/) const override {
        return Text::tr("WASD or the arrows walk  ·  Drag to look  ·  Shift runs  ·  Esc stops here");
    }

    bool claims(const QKeyEvent& event) const override {
        return strideOf(event.key()) != vec3(0) && !event.modifiers().testFlag(Qt::ControlModifier);
    }

    bool key(const ToolContext& /*context*/, const QKeyEvent& event) override {
        const bool isDown = event.type() == QEvent::KeyPress;
        runs_ = event.key() == Qt::Key_Shift ? isDown : event.modifiers().testFlag(Qt::ShiftModifier);
        if (strideOf(event.key()) == vec3(0)) {
            return false;
        }
        if (!isDown && !event.isAutoRepeat()) {
            held_.erase(event.key());
        } else if (isDown && held_.insert(event.key()).second) {
            advance(1 / 64.0F); // So that the briefest tap moves it.
        }
        return true;
    }

    void letGo() override { held_.clear(); }
    bool plays() const override { return true; }
    bool isFirstPerson() const override { return true; }

private:
    class Look : public Drag {
    public:
        Look(FirstPersonTool& tool, QPointF press) : tool_(tool), last_(press) {}

        void move(const ToolContext& /*context*/, const Pointer& pointer) override {
            tool_.camera_.rotation =
                lookedBy(tool_.camera_.rotation, pointer.position - std::exchange(last_, pointer.position));
            tool_.setCamera_(tool_.camera_);
        }

        void finish(const ToolContext& /*context*/) override {}
        void paint(const ToolContext& /*context*/, Overlay& /*overlay*/) const override {}

    private:
        FirstPersonTool& tool_;
        QPointF last_;
    };

    void advance(float seconds) {
        constexpr float metresPerSecond = 3;
        constexpr float degreesPerSecond = 110;
        vec3 stride(0);
        for (const int key : held_) {
            stride += strideOf(key);
        }
        camera_.rotation.y = std::remainder(camera_.rotation.y + stride.z * degreesPerSecond * seconds, 360.0F);
        const vec2 way = groundOf(rotationMatrix({0, camera_.rotation.y, 0}) * vec3(stride.x, 0, -stride.y));
        walker_.advance(
            scene_, way / std::max(glm::length(way), 1.0F) * metresPerSecond * (runs_ ? 2.2F : 1.0F) * seconds,
            seconds);
        camera_.position = walker_.eye();
        setCamera_(camera_);
        if (held_.empty() && walker_.isAtRest()) {
            timer_.stop();
        } else if (!timer_.isActive()) {
            clock_.start();
            timer_.start();
        }
    }

    const Scene& scene_;
    Camera camera_;
    std::function<void(const Camera&)> setCamera_;
    Walker walker_;
    QTimer timer_;
    QElapsedTimer clock_;
    std::set<int> held_;
    bool runs_ = false;
};

} // namespace

std::unique_ptr<Tool> makeFirstPersonTool(const ToolContext& context, const Camera& camera,
                                          std::function<void(const Camera&)> setCamera) {
    return std::make_unique<FirstPersonTool>(context, camera, std::move(setCamera));
}

} // namespace tarn
