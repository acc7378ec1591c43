#pragma once

#include "app/inspector/FieldEditor.h"

class QLabel;
class QToolButton;

namespace tarn {

/// One section of the inspector, which folds under its heading. Its widgets are made when it is first open.
class SectionView : public QWidget {
    Q_OBJECT

public:
    SectionView(Section section, bool open, Path folder, QWidget* parent);

    /// Whether the widgets that it has can show that section.
    bool fits(const Section& section) const;
    void showSection(Section section);

signals:
    /// Just before the button runs.
    void buttonPressed();
    void toggled(const QString& title, bool open);
    /// The edit is made only when it is called for, from the map as it is then.
    void edited(tarn::FieldEditor::Phase phase, const QString& label, const std::function<tarn::Edit()>& make);

private:
    struct RowWidgets {
        QLabel* label;
        FieldEditor* editor;
        QLabel* remark;
        QToolButton* reset;
    };

    /// It takes a copy, since running may replace the section.
    void run(const Button& button);
    void setOpen(bool open);
    void build();
    RowWidgets buildRow(size_t index);
    QToolButton* buildTool(size_t row, size_t index);
    void refresh();

    Section section_;
    Path folder_;
    QToolButton* heading_;
    QWidget* body_ = nullptr;
    std::vector<RowWidgets> rows_;
    QLabel* notes_ = nullptr;
};

} // namespace tarn
