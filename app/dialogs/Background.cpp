#include "app/dialogs/Background.h"

#include <QProgressDialog>
#include <QThreadPool>
#include <QTimer>

#include <future>

namespace tarn {

bool runInBackground(QWidget* parent, const QString& label, std::function<void(Progress&)> work) {
    const auto progress = std::make_shared<Progress>();
    const auto task = std::make_shared<std::packaged_task<void(Progress&)>>(std::move(work));
    std::future<void> result = task->get_future();
    QThreadPool::globalInstance()->start([task, progress] { (*task)(*progress); });
    const auto isDone = [&](int milliseconds) {
        return result.wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::ready;
    };
    if (!isDone(500)) {
        QProgressDialog dialog(label.toHtmlEscaped().prepend("<qt>"), QProgressDialog::tr("Cancel"), 0, 0,
                               parent);
        dialog.setWindowTitle("Tarn");
        dialog.setAutoReset(false);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            dialog.setMaximum(progress->total);
            dialog.setValue(progress->done);
            if (isDone(0)) {
                dialog.accept();
            }
        });
        poll.start(20);
        if (dialog.exec() != QDialog::Accepted) {
            progress->cancelled = true;
            return false;
        }
    }
    result.get();
    return true;
}

} // namespace tarn
