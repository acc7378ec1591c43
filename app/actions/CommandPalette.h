#pragma once

#include "app/actions/Actions.h"

#include <QFrame>
#include <QPointer>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace tarn {

/// Finds any command of the menus by a few letters of its name, and runs it.
class CommandPalette : public QFrame {
    Q_OBJECT

public:
    CommandPalette(Actions& actions, QWidget& window);

    void popUp();

protected:
    bool eventFilter(QObject* field, QEvent* event) override;

private:
    struct Entry {
        QAction* action;
        QString name;
        QString menu;
        QString tip;
        QString obstacle;
    };

    void gather();
    void list(const QString& typed);
    void run(const QTreeWidgetItem* item);
    void putAway();

    Actions& actions_;
    QLineEdit* field_;
    QTreeWidget* list_;
    std::vector<Entry> entries_;
    QStringList lastRun_; ///< By name, the latest last.
    QPointer<QWidget> focusBefore_;
};

} // namespace tarn
