#pragma once

#include "model/SpriteDraft.h"

#include <QWidget>

class QListWidget;

namespace tarn {

/// A sprite's still picture and its animations, of which one is chosen.
class AnimationList : public QWidget {
    Q_OBJECT

public:
    AnimationList();

    void showDraft(const SpriteDraft& draft);

signals:
    /// -1 is the still picture.
    void chosen(int index);
    void revised(const std::function<void(tarn::SpriteDraft&)>& revision);
    void importAsked();

private:
    QListWidget* list_;
    QAction* rename_;
    QAction* remove_;
};

} // namespace tarn
