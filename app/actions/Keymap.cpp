#include "app/actions/Keymap.h"

#include <QRegularExpression>
#include <QSettings>

namespace tarn {

Keymap::Keymap(const std::vector<MenuSpec>& table) : table_(table) {
    load();
}

void Keymap::load() {
    const QSettings settings;
    for (const ActionSpec& spec : specsOf(table_)) {
        const QStringList keys = settings.value("keys/" + spec.id, spec.keys).toStringList();
        keys_[spec.id] = {keys.begin(), keys.end()};
    }
}

void Keymap::store(const QString& id, const QList<QKeySequence>& keys) {
    QStringList texts;
    for (const QKeySequence& key : keys) {
        texts.append(key.toString());
    }
    QSettings().setValue("keys/" + id, texts);
    keys_[id] = keys;
}

QStringList Keymap::bind(const ActionSpec& spec, const QKeySequence& key) {
    QStringList losers;
    for (const ActionSpec& other : specsOf(table_)) {
        QList<QKeySequence> keys = keysOf(other.id);
        // One that has the key only in its mode can share it with one that has it otherwise.
        const bool isModal = other.isInMode && keys.value(0) == key;
        if (other.id != spec.id && isModal == (spec.isInMode != nullptr) && keys.removeAll(key) > 0) {
            store(other.id, keys);
            losers.append(plainName(other.text));
        }
    }
    QList<QKeySequence> keys = keysOf(spec.id).mid(1);
    keys.removeAll(key);
    store(spec.id, key.isEmpty() ? QList<QKeySequence>() : QList{key} + keys);
    emit changed();
    return losers;
}

void Keymap::reset() {
    QSettings().remove("keys");
    load();
    emit changed();
}

QString plainName(QString text) {
    static const QRegularExpression mnemonic("&(.)");
    return text.replace(mnemonic, "\\1");
}

} // namespace tarn
