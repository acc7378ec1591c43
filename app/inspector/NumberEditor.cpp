#include "app/Theme.h"
#include "app/inspector/FieldEditor.h"
#include "app/inspector/TypedField.h"
#include "io/QtText.h"
#include "io/native/ValueText.h"

#include <QLabel>
#include <QMouseEvent>

namespace tarn {
namespace {

/// A field that names too few of its numbers gets the usual letters.
QString axisLetter(const FieldInfo& field, size_t axis) {
    return QChar((axis < field.axes.size() ? field.axes : "XYZW")[axis]);
}

class NumberEditor : public FieldEditor {
public:
    NumberEditor(const FieldInfo& field, const QString& label) : field_(field) {
        const int count = numberCount(field.type);
        for (int i = 0; i < count; ++i) {
            const QString axis = count > 1 ? axisLetter(field, i) : QString();
            if (count > 1) {
                const bool isAxis = count < 4 && QString("XYZ").contains(axis);
                QLabel* letter = plainLabel(axis, !isAxis);
                letter->setProperty("letter", isAxis ? axis : QString());
                add(letter);
                scrubBy(letter, i);
            }
            auto* box = boxes_.emplace_back(new TypedField);
            box->setAccessibleName((label + ' ' + axis).trimmed());
            add(box, 1);
            connect(box, &TypedField::entered, this, [this, i](QString text) {
                if (const auto number = parseNumber(text.replace(',', '.').toStdString())) {
                    change(i, Phase::Apply,
                           [=](float) { return static_cast<float>(std::clamp(*number, -1e30, 1e30)); });
                }
            });
            connect(box, &TypedField::stepped, this, [this, i](int direction) {
                change(i, Phase::Apply,
                       [by = field_.step * direction](float old) { return roundTo(old + by, 1e-4F); });
            });
        }
    }

    void attachLabel(QWidget* label) override {
        if (boxes_.size() == 1) {
            scrubBy(label, 0);
        }
    }

protected:
    void refresh() override {
        for (int i = 0; TypedField * box : boxes_) {
            const std::optional<float> number = common([&](const Value& value) { return numbersOf(value)[i]; });
            box->showText(number ? std::optional(toQt(formatNumber(*number))) : std::nullopt);
            ++i;
        }
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        const QEvent::Type type = event->type();
        const auto x = [&] {
            return static_cast<float>(static_cast<QMouseEvent*>(event)->globalPosition().x());
        };
        if (type == QEvent::MouseButtonPress) {
            scrub_ = {x(), 0, values().front()};
        } else if (type == QEvent::MouseMove && scrub_) {
            // It adds to each value, so that values that differ stay apart.
            const bool fine = static_cast<QMouseEvent*>(event)->modifiers().testFlag(Qt::ShiftModifier);
            const float unit = takesWholeNumbers(field_.type) ? 1 : field_.step / (fine ? 50 : 5);
            const float total = roundTo((x() - scrub_->start) * field_.step / (fine ? 50 : 5), unit);
            if (total != std::exchange(scrub_->applied, total)) {
                change(watched->property("axis").toInt(), Phase::Preview,
                       [=](float old) { return roundTo(old + total, 1e-4F); });
            }
        } else if (type == QEvent::MouseButtonRelease && std::exchange(scrub_, std::nullopt)) {
            emit edited(Phase::Keep, {});
        } else {
            return false;
        }
        return true;
    }

private:
    struct Scrub {
        float start;
        float applied;
        Value shown; ///< What an unset value stood for at the press.
    };

    void scrubBy(QWidget* handle, int axis) {
        handle->setProperty("axis", axis);
        handle->setCursor(Qt::SizeHorCursor);
        handle->installEventFilter(this);
    }

    void change(int axis, Phase phase, const std::function<float(float)>& how) {
        emit edited(phase, [&](const Value& old) {
            vec4 numbers = numbersOf(old.index() != 0 ? old : scrub_ ? scrub_->shown : values().front());
            numbers[axis] = std::clamp(how(numbers[axis]), field_.min, field_.max);
            return valueOfNumbers(field_.type, numbers);
        });
    }

    const FieldInfo& field_;
    std::vector<TypedField*> boxes_;
    std::optional<Scrub> scrub_;
};

} // namespace

FieldEditor* createNumberEditor(const FieldInfo& field, const QString& label) {
    return new NumberEditor(field, label);
}

} // namespace tarn
