#pragma once

#include "model/Edit.h"

#include <QColor>
#include <QString>

#include <functional>

// What the inspector shows, as plain values. They are made afresh after each change, and the widgets follow
// them.
namespace tarn {

/// Gives a new value from an old one, so that changing X in several objects leaves each its own Y.
using Revise = std::function<Value(const Value&)>;

struct Button {
    QString text;
    QString tip;
    std::function<void()> run;
    QString icon; ///< For one in a row, which shows no text.
};

/// How a row that holds text shows it.
enum class TextForm {
    Typed,
    Listed,    ///< One of the options. The empty text is shown as the row's `blank`.
    Suggested, ///< Typed, or taken from the options.
    Fixed
};

struct Row {
    const FieldInfo* field = nullptr;
    QString label;
    std::vector<Value> values; ///< One for each thing that is being edited.
    std::function<Edit(const Revise&)> edit;
    bool overridden = false;
    /// Takes an override back or, on a row that is not overridden, removes the row.
    std::function<Edit()> reset;

    TextForm form = TextForm::Typed;
    std::function<std::vector<std::string>()> options; ///< Suggestions are sought only when they are asked for.
    QString blank;
    QString remark; ///< Stands dimly after the control.
    std::vector<Button> tools;
    int depth = 0;      ///< How far it is indented.
    QString shortLabel; ///< Shown in place of the label, if it is set.
};

struct Note {
    QString text;
    QString figure;
    QColor swatch; ///< Invalid for none.
};

struct Section {
    QString title;
    bool startsOpen = true;
    std::vector<Row> rows;
    std::vector<Note> notes;
    std::vector<Button> buttons;
    int depth = 0; ///< How far it is indented.
};

/// Makes the edit that applies a change to each of the things that some rows show.
template <class Element>
using Changer = std::function<Edit(const std::function<void(Element&)>&)>;

QString labelOf(const FieldInfo& field);

/// A row for each attribute in the table of Part, which partOf finds in an element.
template <class Part, class Element, class PartOf>
std::vector<Row> rowsOf(const std::vector<const Element*>& elements, const Changer<Element>& change,
                        const PartOf& partOf) {
    std::vector<Row> rows;
    for (const Field<Part>& field : fieldsOf<Part>()) {
        if (!field.isOffered(partOf(*elements.front()))) {
            continue;
        }
        Row& row = rows.emplace_back(Row{&field, labelOf(field)});
        for (const Element* element : elements) {
            if (Value value = field.get(partOf(*element)); row.values.empty() || row.values.back() != value) {
                row.values.push_back(std::move(value));
            }
        }
        row.edit = [&field, change, partOf](const Revise& revise) {
            return change(
                [&](Element& element) { field.set(partOf(element), revise(field.get(partOf(element)))); });
        };
    }
    return rows;
}

template <class Element>
std::vector<Row> rowsOf(const std::vector<const Element*>& elements, const Changer<Element>& change) {
    return rowsOf<Element>(elements, change, [](auto& element) -> auto& { return element; });
}

/// Rows for the mesh, sprite, light or entity in objects or nodes, which must all hold the same kind.
template <class Element>
std::vector<Row> contentRowsOf(const std::vector<const Element*>& elements, const Changer<Element>& change) {
    return std::visit(
        [&]<class Part>(const Part&) {
            return rowsOf<Part>(elements, change,
                                [](auto& element) -> auto& { return std::get<Part>(element.content); });
        },
        elements.front()->content);
}

template <class Element>
std::vector<Row> transformRowsOf(const std::vector<const Element*>& elements, const Changer<Element>& change) {
    return rowsOf<Transform>(elements, change, [](auto& element) -> auto& { return element.transform; });
}

/// Moves the rows of some attributes out of a list.
inline std::vector<Row> takeRows(std::vector<Row>& rows, std::initializer_list<std::string_view> names) {
    const auto taken = std::ranges::stable_partition(
        rows, [&](const Row& row) { return std::ranges::count(names, row.field->name) == 0; });
    std::vector<Row> result(taken.begin(), taken.end());
    rows.erase(taken.begin(), taken.end());
    return result;
}

template <class T>
void append(std::vector<T>& all, std::vector<T> more) {
    all.insert(all.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

} // namespace tarn
