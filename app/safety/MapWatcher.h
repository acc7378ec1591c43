#pragma once

#include "app/Editor.h"
#include "app/safety/FileWatch.h"
#include "app/safety/Notice.h"

namespace tarn {

/// Reads the open map again when another program changes it or its masks or, if it has unsaved edits, asks.
class MapWatcher : public QObject {
    Q_OBJECT

public:
    explicit MapWatcher(const Editor& editor);

private:
    void follow();
    void look();
    void reload();

    const Editor& editor_;
    Notice* notice_;
    FileStamps known_;    ///< As the map was read or saved.
    FileStamps reported_; ///< As the designer was last told of them.
    FileWatch watch_{[this] { look(); }};
};

} // namespace tarn
