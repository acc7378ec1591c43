#pragma once

#include "viewport/tools/ObjectDrag.h"

namespace tarn {

/// Something on the screen that starts a drag.
struct Handle {
    enum class Tip { None, Arrow, Square, Dot };

    std::vector<QLineF> lines;
    Tip tip = Tip::None;
    QPointF tipAt;
    QColor color;
    QString name; ///< Of the edit, and shown while the pointer is on it.
    /// Given the context and the pointer at the press.
    std::function<ObjectDrag::Rule(const ToolContext&, const Pointer&)> begin;
    std::vector<ObjectId> objects;        ///< What it changes. With none, the selection.
    std::function<void(Document&)> click; ///< If set, what it does when it is not dragged.

    void paint(Overlay& overlay, bool hot) const;
};

/// The nearest within reach, or null.
const Handle* handleAt(const std::vector<Handle>& handles, QPointF point);

} // namespace tarn
