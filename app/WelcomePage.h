#pragma once

#include "app/Editor.h"
#include "app/panels/Thumbnails.h"

#include <QScrollArea>

namespace tarn {

/// Covers the window while no map is open, with ways to start: a new map, a recent one or an example.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    WelcomePage(const Editor& editor, Thumbnails& thumbnails);

    /// Shows it or puts it away, as the workspace calls for.
    void follow();

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    void cover();
    void fill();
    QLayout* waysToStart();
    QLayout* cardsOf(const std::vector<Path>& maps, const std::function<void(const Path&)>& open);

    const Editor& editor_;
    Thumbnails& thumbnails_;
};

} // namespace tarn
