#include "app/actions/CommandPalette.h"

#include "app/Theme.h"
#include "app/panels/EmptyNote.h"
#include "app/panels/SearchField.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QTreeWidget>

namespace tarn {

CommandPalette::CommandPalette(Actions& actions, QWidget& window)
    : QFrame(&window), actions_(actions), list_(new QTreeWidget) {
    setObjectName("palette");
    list_->setFocusPolicy(Qt::NoFocus);
    field_ = addSearchField(this, list_, tr("Type a command's name"));
    layout()->setContentsMargins(5, 5, 5, 5);
    field_->installEventFilter(this);
    list_->setAccessibleName(tr("Commands"));
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);

    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    list_->setColumnWidth(0, 320);
    list_->setColumnWidth(2, 110);
    addEmptyNote(list_, tr("No command matches. Try fewer letters."));
    connect(field_, &QLineEdit::textChanged, this, &CommandPalette::list);
    connect(list_, &QTreeWidget::itemClicked, this, &CommandPalette::run);
    hide();
}

void CommandPalette::popUp() {
    focusBefore_ = isVisible() ? focusBefore_.data() : QApplication::focusWidget();
    gather();
    field_->clear();
    list({});
    const QSize size = QSize(900, 400).boundedTo(parentWidget()->size() - QSize(20, 90));
    setGeometry({{(parentWidget()->width() - size.width()) / 2, 70}, size});
    setEnabled(true);
    show();
    raise();
    field_->setFocus();
}

void CommandPalette::gather() {
    entries_.clear();
    for (const MenuSpec& menu : actions_.table()) {
        for (const ActionSpec& spec : menu.actions) {
            QAction* action =
                spec.id.isEmpty() || spec.id == "palette" ? nullptr : actions_.named({spec.id}).front();
            const Entry entry{action, plainName(spec.text), plainName(menu.title), actions_.withKeys(spec.tip),
                              actions_.obstacleTo(spec)};
            if (!action) {
                continue;
            }
            if (!action->menu() || !action->isEnabled()) {
                entries_.push_back(entry);
                continue;
            }
            emit action->menu()->aboutToShow();
            for (QAction* choice : action->menu()->actions()) {
                if (!choice->isSeparator() && choice->isEnabled()) {
                    entries_.push_back({choice, entry.name + ": " + plainName(choice->text()), entry.menu});
                }
            }
        }
    }
}

void CommandPalette::list(const QString& typed) {
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
    const auto isIn = [&](const QString& text) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    std::vector<std::tuple<int, bool, qsizetype, bool, size_t>> ranked;
    for (size_t index = 0; const Entry& entry : entries_) {
        if (isIn(entry.name + ' ' + entry.menu + ' ' + entry.tip)) {
            ranked.emplace_back(isIn(entry.name)                      ? 0
                                : isIn(entry.name + ' ' + entry.menu) ? 1
                                                                      : 2,
                                !entry.obstacle.isEmpty(), -lastRun_.lastIndexOf(entry.name),
                                !entry.name.startsWith(typed.trimmed(), Qt::CaseInsensitive), index);
        }
        ++index;
    }
    std::ranges::sort(ranked);
    list_->clear();
    for (const auto& rank : ranked) {
        const size_t index = std::get<size_t>(rank);
        const Entry& entry = entries_[index];
        const QString detail = entry.obstacle.isEmpty() ? entry.tip : entry.obstacle;
        auto* item = new QTreeWidgetItem(list_, {entry.menu + "  ›  " + entry.name, detail,
                                                 entry.action->shortcut().toString(QKeySequence::NativeText)});
        item->setData(0, Qt::UserRole, static_cast<int>(index));
        item->setSizeHint(0, {0, fontMetrics().height() + 10});
        item->setForeground(0, entry.obstacle.isEmpty() ? theme().text : theme().faint);
        item->setForeground(1, theme().dimText);
        item->setToolTip(1, plainTip(detail));
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    }
    list_->setCurrentItem(list_->topLevelItem(0));
}

void CommandPalette::run(const QTreeWidgetItem* item) {
    if (const Entry* entry = item ? &entries_[item->data(0, Qt::UserRole).toInt()] : nullptr;
        entry && entry->obstacle.isEmpty()) {
        lastRun_.append(entry->name);
        putAway();
        entry->action->trigger();
    }
}

void CommandPalette::putAway() {
    if (focusBefore_) {
        focusBefore_->setFocus();
    }
    hide();
}

bool CommandPalette::eventFilter(QObject* /*field*/, QEvent* event) {
    const QEvent::Type type = event->type();
    const int key = type == QEvent::KeyPress || type == QEvent::ShortcutOverride
                        ? static_cast<QKeyEvent*>(event)->key()
                        : 0;
    const bool moves =
        key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    const bool runs = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (type == QEvent::FocusOut && !underMouse()) {
        hide();
    } else if (type == QEvent::ShortcutOverride) {
        event->setAccepted(key == Qt::Key_Escape);
        return event->isAccepted();
    } else if (moves) {
        QApplication::sendEvent(list_, event);
    } else if (runs) {
        run(list_->currentItem());
    } else if (key == Qt::Key_Escape) {
        putAway();
    }
    return moves || runs || key == Qt::Key_Escape;
}

} // namespace tarn
