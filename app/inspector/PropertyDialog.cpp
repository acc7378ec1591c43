#include "app/inspector/PropertyDialog.h"

#include "app/Theme.h"
#include "io/QtText.h"
#include "io/native/ValueText.h"
#include "model/PropertyRules.h"
#include "viewport/tools/Translation.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace tarn {
namespace {

std::string firstValueOf(const Property& declared) {
    const std::array<const char*, 9> firstValues{"", "0", "0", "false", "#ffffff", "", "", "", ""};
    Property fresh = declared;
    fresh.value = firstValues.at(static_cast<size_t>(declared.type));
    return allowedValue(fresh);
}

class DeclarationDialog : public QDialog {
public:
    DeclarationDialog(const Property& before, const Properties& siblings, QWidget* parent)
        : QDialog(parent), before_(before), siblings_(siblings) {
        setWindowTitle(before.name.empty() ? Text::tr("Add Property") : Text::tr("Edit Property"));
        for (const std::string_view choice : findField(before, "type")->choices) {
            type_->addItem(toQt(choice));
        }
        type_->setCurrentIndex(static_cast<int>(before.type));
        type_->setEnabled(before.members.empty()); // They would be lost.
        name_->setMinimumWidth(230);
        name_->selectAll();
        typeName_->setPlaceholderText(Text::tr("what the game calls the type"));
        choices_->setPlaceholderText(Text::tr("one on each line"));
        choices_->setPlainText(toQt(before.choices).replace('|', '\n'));
        choices_->setTabChangesFocus(true);
        choices_->setFixedHeight(110);
        for (const auto& [field, end] : {std::pair(least_, before.min), std::pair(most_, before.max)}) {
            field->setPlaceholderText(Text::tr("no limit"));
            field->setText(end ? toQt(formatNumber(*end)) : QString());
        }
        form_->setSizeConstraint(QLayout::SetFixedSize);
        addRow(Text::tr("Name"), name_);
        addRow(Text::tr("Type"), type_);
        addRow(Text::tr("Type name"), typeName_);
        addRow(Text::tr("Choices"), choices_);
        addRow(Text::tr("Least"), least_);
        addRow(Text::tr("Most"), most_);
        form_->addRow(fault_);
        form_->addRow(buttons_);
        for (QLineEdit* field : {name_, least_, most_}) {
            connect(field, &QLineEdit::textChanged, this, &DeclarationDialog::refresh);
        }
        connect(type_, &QComboBox::currentIndexChanged, this, &DeclarationDialog::refresh);
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        refresh();
        name_->setFocus();
    }

    Property declared() const {
        Property result{.name = name_->text().trimmed().toStdString(), .type = type()};
        if (hasTypeName()) {
            result.typeName = typeName_->text().trimmed().toStdString();
        }
        if (type() == PropertyType::Enum) {
            static const QRegularExpression between(R"(\s*[\n|]\s*)");
            QStringList choices = choices_->toPlainText().trimmed().split(between, Qt::SkipEmptyParts);
            choices.removeDuplicates();
            result.choices = choices.join('|').toStdString();
        }
        if (isNumber()) {
            result.min = endIn(*least_);
            result.max = endIn(*most_);
        }
        return result;
    }

private:
    static std::optional<float> endIn(const QLineEdit& field) {
        const std::optional<double> number = parseNumber(field.text().replace(',', '.').toStdString());
        return number && std::abs(*number) <= limits::magnitude ? std::optional<float>(*number) : std::nullopt;
    }

    void addRow(const QString& label, QWidget* field) {
        field->setAccessibleName(label);
        form_->addRow(label, field);
    }

    PropertyType type() const { return static_cast<PropertyType>(type_->currentIndex()); }
    bool isNumber() const { return type() == PropertyType::Int || type() == PropertyType::Float; }
    bool hasTypeName() const {
        return type() == PropertyType::Enum || type() == PropertyType::Class ||
               (type() == before_.type && !before_.typeName.empty());
    }

    QString fault() const {
        const Property now = declared();
        const auto isUnread = [](const QLineEdit* field) {
            return !field->text().trimmed().isEmpty() && !endIn(*field);
        };
        if (now.name != before_.name && findProperty(siblings_, {now.name})) {
            return Text::tr("Another property has that name.");
        }
        if (isNumber() && (isUnread(least_) || isUnread(most_))) {
            return Text::tr("A limit is a number, up to a billion.");
        }
        const bool isWhole = type() == PropertyType::Int;
        return now.min && now.max && (isWhole ? std::ceil(*now.min) : *now.min) > *now.max
                   ? Text::tr("No value lies between those limits.")
                   : QString();
    }

    void refresh() {
        form_->setRowVisible(typeName_, hasTypeName());
        form_->setRowVisible(choices_, type() == PropertyType::Enum);
        form_->setRowVisible(least_, isNumber());
        form_->setRowVisible(most_, isNumber());
        fault_->setText(fault());
        buttons_->button(QDialogButtonBox::Ok)
            ->setEnabled(fault_->text().isEmpty() && !declared().name.empty());
    }

    const Property& before_;
    const Properties& siblings_;
    QFormLayout* form_ = new QFormLayout(this);
    QLineEdit* name_ = new QLineEdit(toQt(before_.name), this);
    QComboBox* type_ = new QComboBox(this);
    QLineEdit* typeName_ = new QLineEdit(toQt(before_.typeName), this);
    QPlainTextEdit* choices_ = new QPlainTextEdit(this);
    QLineEdit* least_ = new QLineEdit(this);
    QLineEdit* most_ = new QLineEdit(this);
    QLabel* fault_ = plainLabel({}, true);
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
};

} // namespace

std::optional<Property> askForDeclaration(const Property& before, const Properties& siblings, QWidget* parent) {
    DeclarationDialog dialog(before, siblings, parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.declared()) : std::nullopt;
}

void redeclare(Property& property, const Property& declared) {
    const bool isNew = property.name.empty();
    // Other text would pass for a file or an id, and mean nothing.
    const bool startsAfresh = declared.type == PropertyType::File || declared.type == PropertyType::Object ||
                              declared.type == PropertyType::Class || property.value.empty();
    if (isNew || property.type != declared.type) {
        property.value =
            startsAfresh
                ? firstValueOf(declared)
                : parsePropertyValue(declared.type, property.value, {}).value_or(firstValueOf(declared));
    }
    std::tie(property.name, property.type, property.typeName, property.choices, property.min, property.max) =
        std::tie(declared.name, declared.type, declared.typeName, declared.choices, declared.min, declared.max);
}

} // namespace tarn
