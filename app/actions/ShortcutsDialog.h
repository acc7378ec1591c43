#pragma once

#include "app/actions/Actions.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace tarn {

/// Lists every action with its keys, and takes another key for the chosen one. Changes hold at once.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutsDialog(Actions& actions, QWidget* parent);

private:
    void showKeys();
    void showOnly(const QString& typed);
    void bind(const QKeySequence& key);

    Keymap& keymap_;
    std::vector<const ActionSpec*> specs_; ///< For each row.
    QTreeWidget* list_;
    QLabel* note_;
};

} // namespace tarn
