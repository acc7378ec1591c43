#include "viewport/tools/ReferenceTool.h"

#include "viewport/tools/GameShapes.h"
#include "viewport/tools/Marks.h"
#include "viewport/tools/SelectTool.h"
#include "viewport/tools/Translation.h"

namespace tarn {
namespace {

class ReferenceTool : public Tool {
public:
    explicit ReferenceTool(std::function<void(const ObjectId&)> picked) : picked_(std::move(picked)) {}

    std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer) override {
        const std::vector<ObjectId> stack = stackAt(context, pointer.position);
        done_ = pointer.erases || !stack.empty();
        if (done_ && !pointer.erases) {
            picked_(stack.front());
        }
        return nullptr;
    }

    void paint(const ToolContext& context, Overlay& overlay,
               const std::optional<Pointer>& pointer) const override {
        paintSelection(context, overlay);
        if (!pointer) {
            return;
        }
        const Scene& scene = context.document.scene();
        const SceneObject* owner =
            context.document.selection().empty() ? nullptr : scene.object(context.document.selection().front());
        if (const auto from = owner ? context.lensFor(*owner).project(owner->origin()) : std::nullopt) {
            paintArrow(overlay, {*from, pointer->position}, ink::selected);
        }
        if (const std::vector<ObjectId> stack = stackAt(context, pointer->position); !stack.empty()) {
            const SceneObject& target = *scene.object(stack.front());
            paintOutline(context, overlay, target, ink::hovered);
            overlay.label(pointer->position + QPointF(0, 34),
                          QString::fromStdString(displayName(*target.source)));
        }
    }

    QString hint(const ToolContext& /*context*/) const override {
        return Text::tr("Click the object that the property names  ·  Esc cancels");
    }

    bool isDone() const override { return done_; }

private:
    std::function<void(const ObjectId&)> picked_;
    bool done_ = false;
};

} // namespace

std::unique_ptr<Tool> makeReferenceTool(std::function<void(const ObjectId&)> picked) {
    return std::make_unique<ReferenceTool>(std::move(picked));
}

} // namespace tarn
