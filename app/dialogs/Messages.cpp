#include "app/dialogs/Messages.h"

#include "io/QtText.h"
#include "io/assets/Files.h"
#include "model/Assets.h"
#include "viewport/tools/Translation.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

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

void showWarnings(QWidget* parent, const QString& headline, const std::vector<Error>& warnings) {
    std::string list;
    for (const Error& warning : warnings) {
        list += (list.empty() ? "• " : "\n• ") + warning.cause;
    }
    if (!list.empty()) {
        showError(parent, headline, {list});
    }
}

std::optional<int> ask(QWidget* parent, const QString& question, const QString& detail,
                       const QStringList& choices, const QString& cancel) {
    QMessageBox box(parent);
    fill(box, question, detail);
    QList<QPushButton*> buttons;
    for (const QString& choice : choices) {
        buttons.append(
            box.addButton(choice, buttons.isEmpty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole));
    }
    if (QPushButton* leave = box.addButton(QMessageBox::Cancel); !cancel.isEmpty()) {
        leave->setText(cancel);
    }
    box.setDefaultButton(buttons.front());
    box.exec();
    const auto chosen = buttons.indexOf(box.clickedButton());
    return chosen < 0 ? std::nullopt : std::optional<int>(chosen);
}

bool confirm(QWidget* parent, const QString& question, const QString& detail, const QString& choice) {
    QMessageBox box(parent);
    fill(box, question, detail);
    const QAbstractButton* goAhead = box.addButton(choice, QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    box.exec();
    return box.clickedButton() == goAhead;
}

QString patternsOf(AssetKind kind) {
    QStringList patterns;
    for (const std::string& extension : extensionsOf(kind)) {
        patterns.append('*' + toQt(extension));
    }
    return patterns.join(' ');
}

Path chooseOutput(QWidget* parent, const QString& title, const QString& filter, const Path& proposed) {
    QFileDialog dialog(parent, title, toQt(proposed), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(toQt(proposed.extension()));
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    const Path chosen = toPath(dialog.selectedFiles().front());
    return chosen.extension() == proposed.extension() ? chosen
                                                      : withEnding(parent, chosen, proposed.extension());
}

Path withEnding(QWidget* parent, const Path& file, const std::string& ending) {
    const Path named = Path::fromUtf8(file.text() + ending);
    const bool mayWrite =
        locateFile(named).empty() || confirm(parent, Text::tr("Replace %1?").arg(toQt(named.fileName())),
                                             Text::tr("It already exists."), Text::tr("Replace"));
    return mayWrite ? named : Path();
}

Path chooseAsset(QWidget* parent, const QString& title, AssetKind kind, const Path& start) {
    const QString file = QFileDialog::getOpenFileName(parent, title, toQt(start), patternsOf(kind));
    return file.isEmpty() ? Path() : realPath(toPath(file));
}

} // namespace tarn
