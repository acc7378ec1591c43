#include "app/actions/ShortcutsDialog.h"

#include "app/Theme.h"
#include "app/panels/SearchField.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace tarn {

namespace {

/// Takes one key with its modifiers at once. QKeySequenceEdit would wait a second for more.
class KeyField : public QLineEdit {
public:
    explicit KeyField(std::function<void(const QKeySequence&)> take) : take_(std::move(take)) {
        setReadOnly(true);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        constexpr std::array modifiers{Qt::Key_Shift, Qt::Key_Control, Qt::Key_Meta,
                                       Qt::Key_Alt,   Qt::Key_AltGr,   Qt::Key_unknown};
        if (event->key() == Qt::Key_Escape) {
            event->ignore();
        } else if (std::ranges::count(modifiers, event->key()) == 0) {
            take_(
                QKeyCombination(event->modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(event->key())));
        }
    }

private:
    std::function<void(const QKeySequence&)> take_;
};

} // namespace

ShortcutsDialog::ShortcutsDialog(Actions& actions, QWidget* parent)
    : QDialog(parent), keymap_(actions.keymap()), list_(new QTreeWidget),
      note_(plainLabel(tr("Choose a command, and give it a new key."), true)) {
    setWindowTitle(tr("Keyboard Shortcuts"));
    resize(640, 560);
    list_->setAccessibleName(tr("Commands"));
    list_->setHeaderLabels({tr("Command"), tr("Menu"), tr("Keys")});
    list_->setRootIsDecorated(false);
    list_->setColumnWidth(0, 290);
    for (const MenuSpec& menu : actions.table()) {
        for (const ActionSpec& spec : menu.actions) {
            if (spec.run) {
                specs_.push_back(&spec);
                (new QTreeWidgetItem(list_, {plainName(spec.text), plainName(menu.title)}))
                    ->setSizeHint(0, {0, fontMetrics().height() + 8});
            }
        }
    }
    list_->setCurrentItem(list_->topLevelItem(0));
    auto* searchable = new QWidget;
    QLineEdit* search = addSearchField(searchable, list_, tr("Search commands and keys"));
    connect(search, &QLineEdit::textChanged, this, &ShortcutsDialog::showOnly);

    auto* key = new KeyField([this](const QKeySequence& pressed) {
        bind(pressed);
        list_->setFocus();
    });
    key->setObjectName("key");
    key->setAccessibleName(tr("New key"));
    key->setPlaceholderText(tr("Click here, and press it"));
    connect(list_, &QTreeWidget::itemActivated, key, qOverload<>(&QWidget::setFocus));
    auto* none = new QPushButton(tr("&No Key"));
    connect(none, &QPushButton::clicked, this, [this] { bind({}); });
    QLabel* label = plainLabel(tr("New &key"));
    label->setBuddy(key);
    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(key, 1);
    row->addWidget(none);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close | QDialogButtonBox::RestoreDefaults);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, &keymap_,
            &Keymap::reset);
    auto* column = new QVBoxLayout(this);
    column->addWidget(searchable, 1);
    column->addLayout(row);
    column->addWidget(note_);
    column->addWidget(buttons);
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    } // Enter is for the list.
    connect(&keymap_, &Keymap::changed, this, &ShortcutsDialog::showKeys);
    showKeys();
    search->setFocus();
}

void ShortcutsDialog::showKeys() {
    for (int row = 0; const ActionSpec* spec : specs_) {
        list_->topLevelItem(row++)->setText(
            2, QKeySequence::listToString(keymap_.keysOf(spec->id), QKeySequence::NativeText));
    }
}

void ShortcutsDialog::showOnly(const QString& typed) {
    for (int row = list_->topLevelItemCount(); row-- > 0;) {
        QTreeWidgetItem* item = list_->topLevelItem(row);
        item->setHidden(!(item->text(0) + ' ' + item->text(1) + ' ' + item->text(2))
                             .contains(typed.trimmed(), Qt::CaseInsensitive));
        if (!item->isHidden()) {
            list_->setCurrentItem(item);
        }
    }
}

void ShortcutsDialog::bind(const QKeySequence& key) {
    if (list_->currentItem()->isHidden()) {
        return;
    }
    const ActionSpec& spec = *specs_.at(list_->currentIndex().row());
    const QStringList losers = keymap_.bind(spec, key);
    note_->setStyleSheet(losers.isEmpty() ? "" : "color: palette(link); font-weight: bold");
    const QString name = key.toString(QKeySequence::NativeText);
    note_->setText(
        key.isEmpty() ? tr("%1 has no key now.").arg(plainName(spec.text))
        : losers.isEmpty()
            ? tr("%1 is now %2.").arg(name, plainName(spec.text))
            : tr("%1 is now %2, and no longer %3.").arg(name, plainName(spec.text), losers.join(", ")));
}

} // namespace tarn
