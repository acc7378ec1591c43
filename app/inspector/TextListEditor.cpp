#include "app/Theme.h"
#include "app/inspector/FieldEditor.h"
#include "app/inspector/TypedField.h"
#include "io/QtText.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace tarn {
namespace {

class ListedTextEditor : public FieldEditor {
public:
    explicit ListedTextEditor(const QString& label) {
        box_->setAccessibleName(label);
        box_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        ignoreWheel(box_);
        add(box_);
        connect(box_, &QComboBox::activated, this, [this](int index) { set(std::string(options_[index])); });
    }

    void showRow(const Row& row) override {
        if (std::vector<std::string> options = row.options(); options != options_) {
            options_ = std::move(options);
            box_->clear();
            for (const std::string& option : options_) {
                box_->addItem(option.empty() ? row.blank : toQt(option));
            }
        }
        showValues(row.values);
        refresh();
    }

private:
    /// A value that is not among the options shows dimly.
    void refresh() override {
        const std::optional<std::string> value = common<std::string>();
        const auto found = std::ranges::find(options_, value);
        box_->setPlaceholderText(value ? toQt(*value) : tr("mixed"));
        box_->setCurrentIndex(found == options_.end() ? -1 : static_cast<int>(found - options_.begin()));
        box_->update();
    }

    QComboBox* box_ = new QComboBox;
    std::vector<std::string> options_;
};

class SuggestedTextEditor : public FieldEditor {
public:
    explicit SuggestedTextEditor(const QString& label) {
        auto* more = new QToolButton;
        more->setIcon(icon("open"));
        more->setAccessibleName(tr("Values of %1").arg(label));
        more->setToolTip(tr("The values that this map has for the type"));
        box_->setAccessibleName(label);
        add(box_, 1);
        add(more);
        connect(box_, &TypedField::entered, this, [this](const QString& text) { set(text.toStdString()); });
        connect(more, &QToolButton::clicked, this, [this] {
            auto* menu = new QMenu(this);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            for (const std::string& option : options_()) {
                menu->addAction(withoutMnemonic(toQt(option)), this, [this, option] { set(option); });
            }
            menu->setMinimumWidth(width());
            menu->popup(mapToGlobal(rect().bottomLeft()));
        });
    }

    void showRow(const Row& row) override {
        options_ = row.options;
        showValues(row.values);
    }

private:
    void refresh() override {
        box_->showText(common([](const Value& value) { return toQt(std::get<std::string>(value)); }));
    }

    TypedField* box_ = new TypedField;
    std::function<std::vector<std::string>()> options_;
};

class FixedTextEditor : public FieldEditor {
public:
    explicit FixedTextEditor(const QString& label) {
        text_->setAccessibleName(label);
        text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        add(text_);
    }

private:
    void refresh() override {
        const std::optional<std::string> value = common<std::string>();
        text_->setText(value ? toQt(*value) : tr("mixed"));
        text_->setToolTip(plainTip(text_->text()));
    }

    QLabel* text_ = plainLabel({}, true);
};

} // namespace

FieldEditor* createTextListEditor(const Row& row) {
    switch (row.form) {
    case TextForm::Listed:
        return new ListedTextEditor(row.label);
    case TextForm::Suggested:
        return new SuggestedTextEditor(row.label);
    default:
        return new FixedTextEditor(row.label);
    }
}

} // namespace tarn
