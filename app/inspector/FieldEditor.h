#pragma once

#include "app/inspector/Section.h"

#include <QWidget>

namespace tarn {

/// The control for one attribute, of one thing or of several.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    /// A drag or a colour dialog previews any number of times, then keeps or drops what it showed.
    enum class Phase { Apply, Preview, Keep, Drop };

    /// Files are chosen starting in the folder.
    static FieldEditor* create(const FieldInfo& field, const QString& label, const Path& folder);

    static FieldEditor* create(const Row& row, const Path& folder);

    virtual void showRow(const Row& row) { showValues(row.values); }
    void showValues(std::vector<Value> values);
    /// Lets a drag on the row's label change a number.
    virtual void attachLabel(QWidget* /*label*/) {}

signals:
    void edited(tarn::FieldEditor::Phase phase, const tarn::Revise& revise);

protected:
    FieldEditor();

    virtual void refresh() = 0;
    void add(QWidget* child, int stretch = 0);
    void set(const Value& value, Phase phase = Phase::Apply);
    const std::vector<Value>& values() const { return values_; }

    /// What a part of the values is, if it is the same in all.
    template <class Part>
    auto common(const Part& partOf) const {
        const auto first = partOf(values_.front());
        const bool same =
            std::ranges::all_of(values_, [&](const Value& value) { return partOf(value) == first; });
        return same ? std::optional(first) : std::nullopt;
    }

    template <class T>
    std::optional<T> common() const {
        return common([](const Value& value) { return std::get<T>(value); });
    }

private:
    std::vector<Value> values_;
};

/// For text that is listed, suggested or fixed.
FieldEditor* createTextListEditor(const Row& row);

/// Makes the wheel scroll the inspector, rather than change a list that passes under the pointer.
void ignoreWheel(QWidget* list);

/// For a number, a vector or a rect.
FieldEditor* createNumberEditor(const FieldInfo& field, const QString& label);

} // namespace tarn
