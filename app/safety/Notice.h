#pragma once

#include <QFrame>

#include <functional>
#include <vector>

namespace tarn {

/// A bar over the top of the view, for news that can wait. Unlike a dialog it takes no keys, so no one answers
/// it by accident while typing.
class Notice : public QFrame {
public:
    struct Choice {
        QString label;
        std::function<void()> run;
    };

    explicit Notice(QWidget& view);

    /// In place of what it showed. Any choice closes it.
    void say(const QString& text, const std::vector<Choice>& choices);

protected:
    bool eventFilter(QObject* view, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void fit();
};

} // namespace tarn
