#include "app/inspector/FieldEditor.h"

#include "app/Theme.h"
#include "app/dialogs/Messages.h"
#include "app/inspector/TypedField.h"
#include "io/QtText.h"
#include "io/assets/Files.h"
#include "io/native/ValueText.h"
#include "viewport/tools/Translation.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDropEvent>
#include <QGridLayout>
#include <QLabel>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace tarn {
namespace {

/// On a release, QCheckBox presents the whole window before it signals, and so before the map has changed.
class TickBox : public QCheckBox {
public:
    using QCheckBox::QCheckBox;

protected:
    void mouseReleaseEvent(QMouseEvent* event) override {
        const bool isClick = isDown() && event->button() == Qt::LeftButton;
        if (isClick) {
            setDown(false);
        }
        QCheckBox::mouseReleaseEvent(event);
        if (isClick) {
            event->accept();
            click();
        }
    }
};

void showState(QCheckBox& box, std::optional<bool> on) {
    box.setCheckState(!on ? Qt::PartiallyChecked : *on ? Qt::Checked : Qt::Unchecked);
    box.setTristate(!on);
}

class WheelFilter : public QObject {
public:
    using QObject::QObject;

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Wheel) {
            event->ignore();
        }
        return event->type() == QEvent::Wheel;
    }
};

class BoolEditor : public FieldEditor {
public:
    explicit BoolEditor(const QString& label) {
        box_->setAccessibleName(label);
        add(box_);
        connect(box_, &QCheckBox::clicked, this, [this](bool on) { set(on); });
    }

private:
    void refresh() override { showState(*box_, common<bool>()); }

    QCheckBox* box_ = new TickBox;
};

class FlagsEditor : public FieldEditor {
public:
    FlagsEditor() {
        auto* list = new QWidget;
        auto* grid = new QGridLayout(list);
        grid->setContentsMargins(8, 0, 0, 2);
        grid->setVerticalSpacing(3);
        grid->setColumnStretch(1, 1);
        for (int row = 0; const FlagInfo& info : flagTable()) {
            auto* box = boxes_.emplace_back(new TickBox(toQt(info.name)));
            QLabel* summary = plainLabel(translated(info.summary), true);
            summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            box->setAccessibleName(toQt(info.name));
            box->setToolTip(plainTip(translated(info.explanation)));
            summary->setToolTip(box->toolTip());
            grid->addWidget(box, row, 0);
            grid->addWidget(summary, row++, 1);
            connect(box, &QCheckBox::clicked, this, [this, flag = info.flag](bool on) {
                emit edited(Phase::Apply,
                            [=](const Value& old) { return std::get<Flags>(old).with(flag, on); });
            });
        }
        add(list);
    }

private:
    void refresh() override {
        for (size_t i = 0; i < boxes_.size(); ++i) {
            showState(*boxes_[i], common([&](const Value& value) {
                return std::get<Flags>(value).has(flagTable()[i].flag);
            }));
        }
    }

    std::vector<QCheckBox*> boxes_;
};

class ChoiceEditor : public FieldEditor {
public:
    ChoiceEditor(const FieldInfo& field, const QString& label) {
        for (const std::string_view choice : field.choices) {
            box_->addItem(translated(choice));
        }
        box_->setAccessibleName(label);
        box_->setPlaceholderText(tr("mixed"));
        ignoreWheel(box_);
        add(box_);
        connect(box_, &QComboBox::activated, this, [this](int index) { set(index); });
    }

private:
    void refresh() override { box_->setCurrentIndex(common<int>().value_or(-1)); }

    QComboBox* box_ = new QComboBox;
};

class TextEditor : public FieldEditor {
public:
    explicit TextEditor(const QString& label) {
        box_->setAccessibleName(label);
        add(box_);
        connect(box_, &TypedField::entered, this, [this](const QString& text) { set(text.toStdString()); });
    }

private:
    void refresh() override {
        box_->showText(common([](const Value& value) { return toQt(std::get<std::string>(value)); }));
    }

    TypedField* box_ = new TypedField;
};

class ColorEditor : public FieldEditor {
public:
    ColorEditor(const FieldInfo& field, const QString& label) : usesAlpha_(field.usesAlpha) {
        swatch_->setAccessibleName(tr("Pick %1").arg(label));
        swatch_->setIconSize({44, 14});
        hex_->setAccessibleName(label);
        add(swatch_);
        add(hex_, 1);
        connect(swatch_, &QToolButton::clicked, this, [this, label] { pick(label); });
        connect(hex_, &TypedField::entered, this, [this](const QString& text) {
            if (const auto color =
                    parseColor((text.contains('#') ? text : '#' + text.trimmed()).toStdString())) {
                set(*color);
            }
        });
    }

private:
    QColor first() const {
        const Color color = std::get<Color>(values().front());
        return {color.r, color.g, color.b, color.a};
    }

    void refresh() override {
        QPixmap patch(swatch_->iconSize());
        patch.fill(Qt::darkGray);
        {
            QPainter painter(&patch); // Half of it light, so that alpha shows.
            painter.fillRect(0, 0, patch.width() / 2, patch.height(), Qt::lightGray);
            painter.fillRect(patch.rect(), first());
            painter.setPen(theme().dimText.darker());
            painter.drawRect(patch.rect().adjusted(0, 0, -1, -1));
        }
        swatch_->setIcon(patch);
        hex_->showText(common([](const Value& value) { return toQt(formatColor(std::get<Color>(value))); }));
    }

    void pick(const QString& label) {
        auto* dialog = new QColorDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setOption(QColorDialog::DontUseNativeDialog); // Not all native ones report each change.
        dialog->setOption(QColorDialog::ShowAlphaChannel, usesAlpha_);
        // Clear black stands for no colour, and any colour picked with its alpha would not show.
        dialog->setCurrentColor(first().rgba() == 0 ? theme().accent : first());
        dialog->setWindowTitle(label);
        connect(dialog, &QColorDialog::currentColorChanged, this, [this](const QColor& color) {
            const glm::u8vec4 bytes(color.red(), color.green(), color.blue(), color.alpha());
            set(Color{bytes.r, bytes.g, bytes.b, bytes.a}, Phase::Preview);
        });
        connect(dialog, &QDialog::finished, this, [this](int result) {
            emit edited(result == QDialog::Accepted ? Phase::Keep : Phase::Drop, {});
        });
        // Beside the inspector, so that the map stays in sight while the colour changes in it.
        const QRect frame = window()->geometry();
        dialog->adjustSize();
        dialog->move(frame.right() - dialog->width() - 8, frame.bottom() - dialog->height() - 40);
        dialog->open();
        if (first().rgba() == 0) {
            emit dialog->currentColorChanged(dialog->currentColor());
        }
    }

    bool usesAlpha_;
    QToolButton* swatch_ = new QToolButton;
    TypedField* hex_ = new TypedField;
};

class FileEditor : public FieldEditor {
public:
    FileEditor(const FieldInfo& field, const QString& label, const Path& folder) : kind_(field.asset) {
        setAcceptDrops(true);
        choose_->setAccessibleName(label);
        choose_->setProperty("field", true);
        choose_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        clear_->setIcon(icon("close"));
        clear_->setToolTip(tr("Clear"));
        add(choose_, 1);
        add(clear_);
        clear_->setAccessibleName(tr("Clear %1").arg(label));
        connect(clear_, &QToolButton::clicked, this, [this] { set(Path()); });
        connect(choose_, &QPushButton::clicked, this, [=, this] {
            const Path current = std::get<Path>(values().front());
            if (const Path file = chooseAsset(window(), label, kind_, current.empty() ? folder : current);
                !file.empty()) {
                set(file);
            }
        });
    }

private:
    void refresh() override {
        const std::optional<Path> file = common<Path>();
        choose_->setText(!file           ? tr("mixed")
                         : file->empty() ? tr("none")
                                         : withoutMnemonic(toQt(file->fileName())));
        choose_->setToolTip(
            plainTip(file && !file->empty() ? toQt(*file) : tr("Click to choose a file, or drop one here.")));
        clear_->setVisible(kind_ != AssetKind::Definition && (!file || !file->empty()));
    }

    Path fitting(const QDropEvent& event) const {
        const Path file = toPath(event.mimeData()->urls().value(0).toLocalFile());
        return file.empty() || (kind_ != AssetKind::None && assetKindOf(file) != kind_)
                   ? Path()
                   : realPath(file.folder()) / file.fileName();
    }

    void dragEnterEvent(QDragEnterEvent* event) override { event->setAccepted(!fitting(*event).empty()); }

    void dropEvent(QDropEvent* event) override {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        set(fitting(*event));
    }

    AssetKind kind_;
    QPushButton* choose_ = new QPushButton;
    QToolButton* clear_ = new QToolButton;
};

} // namespace

void ignoreWheel(QWidget* list) {
    list->setFocusPolicy(Qt::StrongFocus);
    list->installEventFilter(new WheelFilter(list));
}

FieldEditor::FieldEditor() {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
}

FieldEditor* FieldEditor::create(const FieldInfo& field, const QString& label, const Path& folder) {
    switch (field.type) {
    case FieldType::Bool:
        return new BoolEditor(label);
    case FieldType::Flags:
        return new FlagsEditor;
    case FieldType::Choice:
        return new ChoiceEditor(field, label);
    case FieldType::Text:
        return new TextEditor(label);
    case FieldType::Color:
        return new ColorEditor(field, label);
    case FieldType::File:
        return new FileEditor(field, label, folder);
    default:
        return createNumberEditor(field, label);
    }
}

FieldEditor* FieldEditor::create(const Row& row, const Path& folder) {
    return row.form == TextForm::Typed ? create(*row.field, row.label, folder) : createTextListEditor(row);
}

void FieldEditor::showValues(std::vector<Value> values) {
    if (values != values_) {
        values_ = std::move(values);
        refresh();
    }
}

void FieldEditor::add(QWidget* child, int stretch) {
    static_cast<QBoxLayout*>(layout())->addWidget(child, stretch);
}

void FieldEditor::set(const Value& value, Phase phase) {
    if (phase != Phase::Apply || values_.size() > 1 || values_.front() != value) {
        emit edited(phase, [&](const Value&) { return value; });
    }
}

} // namespace tarn
