#include "app/inspector/Sections.h"
#include "io/QtText.h"
#include "io/native/ValueText.h"
#include "model/Overrides.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

#include <set>
#include <span>

namespace tarn {
namespace {

using List = std::vector<Property>;

/// Numbers are edited as text, since a game's may have more digits than a float.
const FieldInfo& fieldFor(PropertyType type) {
    static const auto make = [](FieldType kind) {
        return FieldInfo{.name = "value", .tooltip = "Data for the game.", .type = kind};
    };
    static const std::array fields{make(FieldType::Bool), make(FieldType::Color), make(FieldType::File),
                                   make(FieldType::Text)};
    return fields[type == PropertyType::Bool    ? 0
                  : type == PropertyType::Color ? 1
                  : type == PropertyType::File  ? 2
                                                : 3];
}

Value valueOf(PropertyType type, const std::string& text) {
    const FieldInfo& field = fieldFor(type);
    return parseValue(field, text, {}).value_or(field.type == FieldType::Bool ? Value(false) : Value(Color{}));
}

Row propertyRow(const PropertyPath& path, const Property& model, bool isInherited,
                const std::vector<const List*>& lists, const Changer<List>& change) {
    Row row{&fieldFor(model.type)};
    for (const std::string& name : path) {
        row.label += (row.label.isEmpty() ? "" : ".") + toQt(name);
    }
    const std::string fallback = isInherited ? model.value : std::string();
    for (const List* list : lists) {
        const Property* own = findProperty(*list, path);
        if (Value value = valueOf(model.type, own ? own->value : fallback);
            row.values.empty() || row.values.back() != value) {
            row.values.push_back(std::move(value));
        }
        row.overridden = row.overridden || (own && isInherited);
    }
    row.edit = [=, type = model.type](const Revise& revise) {
        return change([&](List& list) {
            const Property* own = findProperty(list, path);
            std::string typed =
                formatValue(fieldFor(type), revise(valueOf(type, own ? own->value : fallback)), {});
            if (type == PropertyType::Float) {
                std::ranges::replace(typed, ',', '.');
            }
            if (const Result<std::string> clean = parsePropertyValue(type, typed, {})) {
                setProperty(list, path, type, *clean);
            }
        });
    };
    if (row.overridden || !isInherited) {
        row.reset = [=] { return change([&](List& list) { removeProperty(list, path); }); };
    }
    return row;
}

std::optional<Property> askForProperty(const std::vector<QString>& taken, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Add Property"));
    auto* name = new QLineEdit;
    auto* type = new QComboBox;
    const auto& types = findField(Property(), "type")->choices;
    for (const std::string_view choice : std::span(types).first(static_cast<size_t>(PropertyType::Class))) {
        type->addItem(toQt(choice));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* ok = buttons->button(QDialogButtonBox::Ok);
    ok->setEnabled(false);
    auto* form = new QFormLayout(&dialog);
    form->addRow(Text::tr("Name"), name);
    form->addRow(Text::tr("Type"), type);
    form->addRow(buttons);
    QObject::connect(name, &QLineEdit::textChanged, ok, [&](const QString& text) {
        ok->setEnabled(!text.trimmed().isEmpty() && std::ranges::count(taken, text.trimmed()) == 0);
    });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    const std::array<const char*, 8> firstValues{"", "0", "0", "false", "#ffffff", "", "", ""};
    return Property{name->text().trimmed().toStdString(), static_cast<PropertyType>(type->currentIndex()),
                    firstValues[type->currentIndex()]};
}

} // namespace

Section propertySection(Document& document, const std::vector<const List*>& lists, const List& inherited,
                        const Changer<List>& change, QWidget* parent) {
    Section section{Text::tr("Properties for the game")};
    std::set<PropertyPath> seen;
    std::vector<QString> taken;
    const auto addRows = [&](const List& list) {
        for (const auto& [path, property] : flattenedProperties(list)) {
            if (seen.insert(path).second) {
                section.rows.push_back(propertyRow(path, *property, &list == &inherited, lists, change));
                taken.push_back(toQt(path.front()));
            }
        }
    };
    addRows(inherited);
    addRows(*lists.front());
    section.buttons.push_back({Text::tr("Add Property…"), {}, [=, &document] {
                                   if (const std::optional<Property> made = askForProperty(taken, parent)) {
                                       document.apply(Text::tr("Add property"), change([&](List& list) {
                                                          setProperty(list, {made->name}, made->type,
                                                                      made->value);
                                                      }));
                                   }
                               }});
    return section;
}

} // namespace tarn
