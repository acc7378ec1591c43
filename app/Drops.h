#pragma once

#include "app/Editor.h"
#include "app/commands/TextureCommands.h"

namespace tarn {

/// Takes what is dragged onto the window: a map opens, and anything else is placed.
class Drops : public QObject {
public:
    explicit Drops(const Editor& editor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void drop(const QString& builtIn, const std::vector<Path>& files, const Spot& spot);
    void dropImage(const Path& file, const TextureTarget& target, const Spot& spot);

    const Editor& editor_;
};

} // namespace tarn
