#include "app/safety/Notice.h"

#include "app/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>

namespace tarn {

Notice::Notice(QWidget& view) : QFrame(&view) {
    setObjectName("notice");
    setAccessibleName(tr("Notice"));
    setCursor(Qt::ArrowCursor);
    (new QHBoxLayout(this))->setContentsMargins(12, 6, 8, 6);
    layout()->setSpacing(8);
    view.installEventFilter(this);
    hide();
}

void Notice::say(const QString& text, const std::vector<Choice>& choices) {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    static_cast<QHBoxLayout*>(layout())->addWidget(label, 1);
    for (const Choice& choice : choices) {
        auto* button = new QPushButton(choice.label);
        button->setAccessibleName(choice.label);
        button->setFocusPolicy(Qt::TabFocus);
        layout()->addWidget(button);
        connect(
            button, &QPushButton::clicked, this,
            [this, run = choice.run] {
                hide();
                if (run) {
                    run();
                }
            },
            Qt::QueuedConnection);
    }
    setAccessibleDescription(text);
    show();
    raise();
    fit();
}

void Notice::fit() {
    const int across = parentWidget()->width();
    setGeometry(0, 0, across, std::max(heightForWidth(across), 40));
}

bool Notice::eventFilter(QObject* /*view*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fit();
    }
    return false;
}

void Notice::mousePressEvent(QMouseEvent* event) {
    event->accept(); // Or the tool under it would.
}

} // namespace tarn
