#include "app/inspector/SectionView.h"

#include "app/Theme.h"
#include "app/inspector/WrappingRow.h"
#include "io/QtText.h"
#include "viewport/tools/Translation.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace tarn {
namespace {

QString asTable(const std::vector<Note>& notes) {
    QString html = "<table width=100% cellspacing=2>";
    for (const Note& note : notes) {
        const QString swatch =
            note.swatch.isValid() ? QString("<font color=%1>●</font> ").arg(note.swatch.name()) : QString();
        html += QString("<tr><td>%1%2</td><td align=right><font color=%3>%4</font></td></tr>")
                    .arg(swatch, note.text.toHtmlEscaped(), theme().text.name(), note.figure.toHtmlEscaped());
    }
    return html + "</table>";
}

} // namespace

SectionView::SectionView(Section section, bool open, Path folder, QWidget* parent)
    : QWidget(parent), section_(std::move(section)), folder_(std::move(folder)), heading_(new QToolButton) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    heading_->setProperty("heading", true);
    heading_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    heading_->setCheckable(true);
    heading_->setChecked(open);
    column->addWidget(heading_);
    connect(heading_, &QToolButton::toggled, this, [this](bool on) {
        setOpen(on);
        emit toggled(section_.title, on);
    });
    setOpen(open);
}

bool SectionView::fits(const Section& section) const {
    const auto isSame = [](const Row& a, const Row& b) {
        return a.field == b.field && a.label == b.label && a.form == b.form && a.depth == b.depth &&
               std::ranges::equal(a.tools, b.tools, {}, &Button::text, &Button::text);
    };
    return section.title == section_.title && std::ranges::equal(section.rows, section_.rows, isSame) &&
           std::ranges::equal(section.buttons, section_.buttons, {}, &Button::text, &Button::text);
}

void SectionView::showSection(Section section) {
    section_ = std::move(section);
    refresh();
}

void SectionView::run(const Button& button) {
    const std::function<void()> action = button.run;
    emit buttonPressed();
    action();
}

void SectionView::setOpen(bool open) {
    if (open && !body_) {
        build();
    }
    refresh();
    heading_->setIcon(icon(open ? "open" : "closed"));
    if (body_) {
        body_->setVisible(open);
    }
}

SectionView::RowWidgets SectionView::buildRow(size_t index) {
    const Row& row = section_.rows[index];
    const RowWidgets widgets{plainLabel(row.shortLabel.isEmpty() ? row.label : row.shortLabel),
                             FieldEditor::create(row, folder_), plainLabel({}, true), new QToolButton};
    widgets.label->setIndent(10 * std::min(row.depth, 6));
    widgets.label->setToolTip(plainTip(translated(row.field->tooltip)));
    widgets.label->setMaximumWidth(130);
    widgets.editor->attachLabel(widgets.label);
    widgets.remark->setIndent(4);
    widgets.reset->setIconSize({14, 14});
    connect(widgets.editor, &FieldEditor::edited, this,
            [this, index](FieldEditor::Phase phase, const Revise& revise) {
                const Row current = section_.rows[index];
                emit edited(phase, current.label, [&] { return current.edit(revise); });
            });
    connect(widgets.reset, &QToolButton::clicked, this, [this, index] {
        const Row current = section_.rows[index];
        emit edited(FieldEditor::Phase::Apply, current.label, current.reset);
    });
    return widgets;
}

QToolButton* SectionView::buildTool(size_t row, size_t index) {
    const Button& described = section_.rows[row].tools[index];
    auto* button = new QToolButton;
    button->setIcon(icon(described.icon));
    button->setIconSize({14, 14});
    button->setAccessibleName(described.text);
    button->setToolTip(plainTip(described.tip));
    connect(button, &QToolButton::clicked, this, [=, this] { run(section_.rows[row].tools[index]); });
    return button;
}

void SectionView::build() {
    body_ = new QWidget(this);
    auto* grid = new QGridLayout(body_);
    grid->setContentsMargins(10, 6, 8, 8);
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(4);
    grid->setColumnMinimumWidth(0, 64);
    grid->setColumnStretch(1, 1);
    int line = 0;
    for (size_t index = 0; index < section_.rows.size(); ++index) {
        const RowWidgets& row = rows_.emplace_back(buildRow(index));
        auto* cell = new QHBoxLayout;
        cell->setSpacing(2);
        grid->addWidget(row.label, line, 0);
        grid->addLayout(cell, line++, 1);
        const FieldType type = section_.rows[index].field->type;
        if (type == FieldType::Flags || numberCount(type) == 4) { // They need the whole width.
            grid->addWidget(row.editor, line++, 0, 1, 2);
            cell->addStretch();
            cell->addStrut(row.reset->sizeHint().height());
        } else {
            cell->addWidget(row.editor, 1);
        }
        cell->addWidget(row.remark);
        for (size_t tool = 0; tool < section_.rows[index].tools.size(); ++tool) {
            cell->addWidget(buildTool(index, tool));
        }
        cell->addWidget(row.reset);
    }
    notes_ = plainLabel({}, true);
    notes_->setTextFormat(Qt::RichText);
    notes_->setWordWrap(true);
    grid->addWidget(notes_, line++, 0, 1, 2);
    auto* buttons = new WrappingRow;
    for (size_t count = 0; const Button& described : section_.buttons) {
        auto* button = new QPushButton(described.text);
        button->setAccessibleName(described.text);
        button->setToolTip(plainTip(described.tip));
        buttons->addWidget(button);

        connect(button, &QPushButton::clicked, this, [this, index = count++] { run(section_.buttons[index]); });
    }
    grid->addLayout(buttons, line, 0, 1, 2);
    layout()->addWidget(body_);
}

void SectionView::refresh() {
    const bool anyOverridden = std::ranges::any_of(section_.rows, &Row::overridden);
    heading_->setText(
        withoutMnemonic(anyOverridden ? tr("%1  (overridden)").arg(section_.title) : section_.title));
    heading_->setAccessibleName(section_.title);
    layout()->setContentsMargins(12 * std::min(section_.depth, 4), 0, 0, 0);
    if (!body_) {
        return;
    }
    for (size_t index = 0; index < rows_.size(); ++index) {
        const Row& row = section_.rows[index];
        const auto& [label, editor, remark, reset] = rows_[index];
        editor->showRow(row);
        remark->setText(row.remark);
        remark->setVisible(!row.remark.isEmpty());
        if (const QString style = row.overridden ? "color: palette(link)" : ""; style != label->styleSheet()) {
            label->setStyleSheet(style);
        }
        reset->setVisible(row.reset != nullptr);
        if (row.reset) {
            reset->setIcon(icon(row.overridden ? "reset" : "close"));
            reset->setToolTip(row.overridden ? tr("Go back to the definition's value") : tr("Remove"));
            reset->setAccessibleName(tr("Reset %1").arg(row.label));
        }
    }
    notes_->setVisible(!section_.notes.empty());
    notes_->setText(asTable(section_.notes));
}

} // namespace tarn
