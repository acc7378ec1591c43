#include "viewport/tools/RepeatTool.h"

#include "model/Authoring.h"
#include "viewport/tools/Gizmos.h"
#include "viewport/tools/Marks.h"
#include "viewport/tools/Translation.h"

#include <QKeyEvent>

namespace tarn {
namespace {

class RepeatTool : public Tool {
public:
    std::unique_ptr<Drag> press(const ToolContext& context, const Pointer& pointer) override {
        Document& document = context.document;
        const vec3 step = stepTo(context, pointer);
        if (!pointer.erases && step != vec3(0)) {
            Edit edit;
            std::vector<ObjectId> all = document.selection();

            for (int copy = 1; copy <= copies_; ++copy) {
                std::ranges::copy(
                    addObjects(edit, document.map(),
                               shiftedCopies(document.selectedObjects(), step * static_cast<float>(copy)),
                               std::nullopt),
                    std::back_inserter(all));
            }
            document.apply(Text::tr("Repeat"), std::move(edit));
            document.select(all);
        }
        done_ = true;
        return nullptr;
    }

    void paint(const ToolContext& context, Overlay& overlay,
               const std::optional<Pointer>& pointer) const override {
        paintSelection(context, overlay);
        if (!pointer) {
            return;
        }
        const Document& document = context.document;
        const vec3 step = stepTo(context, *pointer);
        const vec3 centre = selectionCentre(document);
        overlay.path(std::array{centre, centre + step * static_cast<float>(copies_)}, Qt::white, 1,
                     Qt::DashLine);
        for (int copy = 1; copy <= copies_; ++copy) {
            const ToolContext there{context.document, context.settings,
                                    context.lens.shiftedBy(step * static_cast<float>(copy))};
            for (const ObjectId& id :
                 std::span(document.selection()).first(std::min(document.selection().size(), mostDetailed))) {
                paintOutline(there, overlay, *document.scene().object(id), ink::hovered);
            }
        }
        overlay.label(pointer->position + QPointF(0, 34),
                      Text::tr("%1 more, %2 m apart").arg(copies_).arg(shortNumber(glm::length(step))));
    }

    QString hint(const ToolContext& /*context*/) const override {
        return Text::tr("Click where the last copy goes  ·  + and - change how many  ·  Shift frees the "
                        "direction  ·  Esc cancels");
    }

    bool claims(const QKeyEvent& event) const override { return changeOf(event) != 0; }

    bool key(const ToolContext& /*context*/, const QKeyEvent& event) override {
        constexpr int mostCopies = 200;
        copies_ = std::clamp(copies_ + (event.type() == QEvent::KeyPress ? changeOf(event) : 0), 1, mostCopies);
        return claims(event);
    }

    bool isDone() const override { return done_; }

private:
    static int changeOf(const QKeyEvent& event) {
        const int key = event.key();
        return key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_BracketRight ? 1
               : key == Qt::Key_Minus || key == Qt::Key_BracketLeft                       ? -1
                                                                                          : 0;
    }

    /// Level, and along one of the first object's own axes, so that torches stay on their wall.
    vec3 stepTo(const ToolContext& context, const Pointer& pointer) const {
        const Document& document = context.document;
        if (document.selection().empty()) {
            return vec3(0);
        }
        const vec3 centre = selectionCentre(document);
        const vec3 end = context.lens.isSpatial()
                             ? spotAt(context, pointer).point
                             : context.lens.onGround(pointer.position, centre.y).value_or(centre);
        const mat3 axes =
            rotationMatrix({0, document.map().object(document.selection().front())->transform.rotation.y, 0});
        vec3 way = onLevel(groundOf(end - centre)) * axes;
        if (!pointer.modifiers.testFlag(Qt::ShiftModifier)) {
            (std::abs(way.x) < std::abs(way.z) ? way.x : way.z) = 0;
        }
        const bool repeatsRoom = document.map().object(document.selection().front())->room() != nullptr;
        return axes * roundTo(way / static_cast<float>(copies_),
                              repeatsRoom ? context.roomStepFor(pointer) : context.stepFor(pointer));
    }

    int copies_ = 3;
    bool done_ = false;
};

} // namespace

std::unique_ptr<Tool> makeRepeatTool() {
    return std::make_unique<RepeatTool>();
}

} // namespace tarn
