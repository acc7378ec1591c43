#include "app/dialogs/FrameNumbers.h"

#include "app/dialogs/Controls.h"
#include "model/Limits.h"

#include <QFormLayout>
#include <QSpinBox>

namespace tarn {

FrameNumbers::FrameNumbers()
    : rect_{numberBox(tr("Left"), 0, limits::imageSide), numberBox(tr("Top"), 0, limits::imageSide),
            numberBox(tr("Width"), 1, limits::imageSide), numberBox(tr("Height"), 1, limits::imageSide)},
      pivot_{numberBox(tr("Pivot X"), -limits::imageSide, limits::imageSide),
             numberBox(tr("Pivot Y"), -limits::imageSide, limits::imageSide)} {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("Corner"), sideBySide({rect_[0], rect_[1]}));
    form->addRow(tr("Size"), sideBySide({rect_[2], rect_[3]}));
    form->addRow(tr("Pivot"), sideBySide({pivot_[0], pivot_[1]}));
    for (QSpinBox* box : rect_) {
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, [this] {
            emit rectTyped({rect_[0]->value(), rect_[1]->value(), rect_[2]->value(), rect_[3]->value()});
        });
    }
    for (const int axis : {0, 1}) {
        pivot_[axis]->setKeyboardTracking(false);
        connect(pivot_[axis], &QSpinBox::valueChanged, this, [this, axis](int typed) {
            vec2 by(0);
            by[axis] = static_cast<float>(typed) - shownPivot_[axis];
            emit pivotMoved(by);
        });
    }
}

void FrameNumbers::showFrame(const Frame* frame, bool takesRect) {
    const QSignalBlocker quiet(this);
    const PixelRect rect = frame ? *frame->rect : PixelRect();
    shownPivot_ = frame ? *frame->pivot : vec2(0);
    setEnabled(frame != nullptr);
    for (size_t i = 0; const int number : {rect.x, rect.y, rect.width, rect.height}) {
        rect_[i]->setEnabled(takesRect);
        rect_[i++]->setValue(number);
    }
    for (const int axis : {0, 1}) {
        pivot_[axis]->setValue(static_cast<int>(shownPivot_[axis]));
    }
}

} // namespace tarn
