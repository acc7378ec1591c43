#include "viewport/tools/ObjectDrag.h"

#include "viewport/tools/Marks.h"

namespace tarn {

bool isDrag(QPointF press, QPointF now) {
    return (now - press).manhattanLength() > 3;
}

QString shortNumber(float number) {
    return QString::number(roundTo(number, 0.01F), 'g', 7);
}

ObjectDrag::ObjectDrag(const ToolContext& context, const std::vector<ObjectId>& objects, const Pointer& press,
                       QString name, Rule rule)
    : fittings_(context.document.scene(), objects), press_(press.position), name_(std::move(name)),
      rule_(std::move(rule)) {
    for (const ObjectId& id : objects) {
        originals_.push_back(context.document.map().objects.at(id));
    }
}

void ObjectDrag::move(const ToolContext& context, const Pointer& pointer) {
    latest_ = pointer.position;
    moved_ = moved_ || isDrag(press_, latest_);
    const std::optional<DragStep> step = moved_ ? rule_(context, pointer) : std::nullopt;
    if (!step) {
        return;
    }
    Edit edit = step->also;
    for (const ObjectPtr& original : std::span(originals_).first(step->change ? originals_.size() : 0)) {
        Object changed = *original;
        step->change(changed);
        edit.put(std::move(changed));
    }
    fittings_.follow(edit);
    readout_ = step->readout;
    context.document.preview(std::move(edit));
}

void ObjectDrag::finish(const ToolContext& context) {
    context.document.commitPreview(name_);
    if (!moved_ && click_) {
        click_(context.document);
    }
}

void ObjectDrag::paint(const ToolContext& context, Overlay& overlay) const {
    paintSelection(context, overlay);
    if (paint_) {
        paint_(context, overlay);
    }
    if (!readout_.isEmpty()) {
        overlay.label(latest_ + QPointF(0, 34), readout_);
    }
}

} // namespace tarn
