#pragma once

#include "model/scene/Fittings.h"
#include "viewport/tools/Tool.h"

#include <functional>

namespace tarn {

/// What a drag does with the pointer at one place.
struct DragStep {
    std::function<void(Object&)> change; ///< If set, given each object as it was at the press.
    QString readout;
    Edit also; ///< Whatever else the change needs.
};

/// Changes objects once the pointer has left the place where it was pressed.
class ObjectDrag : public Drag {
public:
    /// Gives nothing where the pointer means nothing, as above the horizon.
    using Rule = std::function<std::optional<DragStep>(const ToolContext&, const Pointer&)>;

    ObjectDrag(const ToolContext& context, const std::vector<ObjectId>& objects, const Pointer& press,
               QString name, Rule rule);

    /// Called in place of an edit if the pointer never moves.
    void onClick(std::function<void(Document&)> action) { click_ = std::move(action); }

    /// Draws whatever is being dragged, besides the selection.
    void onPaint(std::function<void(const ToolContext&, Overlay&)> painter) { paint_ = std::move(painter); }

    void move(const ToolContext& context, const Pointer& pointer) override;
    void finish(const ToolContext& context) override;
    void paint(const ToolContext& context, Overlay& overlay) const override;

private:
    std::vector<ObjectPtr> originals_;
    Fittings fittings_;
    QPointF press_;
    QPointF latest_;
    QString name_;
    Rule rule_;
    std::function<void(Document&)> click_;
    std::function<void(const ToolContext&, Overlay&)> paint_;
    bool moved_ = false;
    QString readout_;
};

/// Whether the pointer has gone far enough from a press to be no click.
bool isDrag(QPointF press, QPointF now);

/// With few digits, for a readout.
QString shortNumber(float number);

} // namespace tarn
