#pragma once

#include "app/Editor.h"

namespace tarn {

/// Takes what is dragged onto the window: a map opens, and anything else is placed.
class Drops : public QObject {
public:
    explicit Drops(const Editor& editor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void drop(const QString& builtIn, const std::vector<Path>& files, vec3 point);

    const Editor& editor_;
};

} // namespace tarn
