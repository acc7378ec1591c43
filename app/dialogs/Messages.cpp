#include "app/dialogs/Messages.h"

#include "io/QtText.h"
#include "io/assets/Files.h"
#include "model/Assets.h"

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

} // namespace tarn
