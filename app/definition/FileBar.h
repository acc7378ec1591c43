#pragma once

#include "app/Editor.h"
#include "app/definition/StandIns.h"

class QLabel;

namespace tarn {

class TypedField;

/// Shows which file the definition is, and gives it another, which the map's instances follow.
class FileBar : public QWidget {
    Q_OBJECT

public:
    FileBar(const Editor& editor, StandIns& standIns);

signals:
    void done();

private:
    void refresh();
    void rename(QString name);
    void saveAs();
    void moveTo(const Path& target, bool saves);

    const Editor& editor_;
    StandIns& standIns_;
    TypedField* name_;
    QLabel* ending_;
    QLabel* state_;
};

} // namespace tarn
