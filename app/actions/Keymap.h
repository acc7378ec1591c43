#pragma once

#include "app/actions/ActionSpec.h"

#include <QHash>
#include <QKeySequence>
#include <QObject>

namespace tarn {

/// Each action's keys: the table's, or those that the user has chosen, which are kept between runs.
class Keymap : public QObject {
    Q_OBJECT

public:
    explicit Keymap(const std::vector<MenuSpec>& table);

    QList<QKeySequence> keysOf(const QString& id) const { return keys_.value(id); }
    /// Makes it the action's first key or, if it is empty, leaves the action with none. Returns the names of
    /// the actions that lose it.
    QStringList bind(const ActionSpec& spec, const QKeySequence& key);
    void reset();

signals:
    void changed();

private:
    void load();
    void store(const QString& id, const QList<QKeySequence>& keys);

    const std::vector<MenuSpec>& table_;
    QHash<QString, QList<QKeySequence>> keys_;
};

/// An action's text without its mnemonic.
QString plainName(QString text);

} // namespace tarn
