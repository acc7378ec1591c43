#include "app/dialogs/Messages.h"

#include "io/QtText.h"
#include "io/assets/Files.h"
#include "model/Assets.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QThreadPool>
#include <QTimer>

#include <future>

namespace tarn {
namespace {

void fill(QMessageBox& box, const QString& headline, const QString& detail) {
    box.setWindowTitle("Tarn");
    box.setTextFormat(Qt::RichText);
    box.setText("<b>" + headline.toHtmlEscaped() + "</b><p>" + detail.toHtmlEscaped().replace('\n', "<br>") +
                "</p>");
}

} // namespace

void showError(QWidget* parent, const QString& headline, const Error& error) {
    QMessageBox box(parent);
    box.setIcon(QMessageBox::Warning);
    fill(box, headline, toQt(error.text()));
    box.exec();
}

std::optional<int> ask(QWidget* parent, const QString& question, const QString& detail,
                       const QStringList& choices) {
    QMessageBox box(parent);
    fill(box, question, detail);
    QList<QPushButton*> buttons;
    for (const QString& choice : choices) {
        buttons.append(
            box.addButton(choice, buttons.isEmpty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole));
    }
    box.addButton(QMessageBox::Cancel);
    box.setDefaultButton(buttons.front());
    box.exec();
    const auto chosen = buttons.indexOf(box.clickedButton());
    return chosen < 0 ? std::nullopt : std::optional<int>(chosen);
}

QString patternsOf(AssetKind kind) {
    QStringList patterns;
    for (const std::string& extension : extensionsOf(kind)) {
        patterns.append('*' + toQt(extension));
    }
    return patterns.join(' ');
}

Path chooseAsset(QWidget* parent, const QString& title, AssetKind kind, const Path& start) {
    const QString file = QFileDialog::getOpenFileName(parent, title, toQt(start), patternsOf(kind));
    return file.isEmpty() ? Path() : realPath(toPath(file));
}

bool runInBackground(QWidget* parent, const QString& label, std::function<void(Progress&)> work) {
    const auto progress = std::make_shared<Progress>();
    const auto task = std::make_shared<std::packaged_task<void(Progress&)>>(std::move(work));
    std::future<void> result = task->get_future();
    QThreadPool::globalInstance()->start([task, progress] { (*task)(*progress); });
    const auto isDone = [&](int milliseconds) {
        return result.wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::ready;
    };
    if (!isDone(250)) {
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
