#include "app/dialogs/FolderField.h"

#include "app/Theme.h"
#include "io/QtText.h"
#include "io/assets/Files.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>

namespace tarn {

FolderField::FolderField(const QString& name, const Path& proposed) {
    text->setObjectName("folder");
    text->setAccessibleName(name);
    text->setText(toQt(proposed));
    setFocusProxy(text);
    auto* browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(text);
    row->addWidget(browse);
    connect(browse, &QPushButton::clicked, this, [=, this] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, name, text->text());
            !chosen.isEmpty()) {
            text->setText(chosen);
        }
    });
}

Path FolderField::folder() const {
    const QString typed = text->text().trimmed();
    // One that is not a whole path counts from the home folder.
    return typed.isEmpty() ? Path()
                           : realPath(toPath(QDir::home().absoluteFilePath(
                                 typed == "~" || typed.startsWith("~/") ? '.' + typed.mid(1) : typed)));
}

Path chooseFolder(QWidget* parent, const QString& title, const QString& choice, const Path& proposed) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(560);
    auto* field = new FolderField(FolderField::tr("Folder"), proposed);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(choice, QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(plainLabel(FolderField::tr("To this folder, which is made if need be:")));
    column->addWidget(field);
    column->addWidget(buttons);
    return dialog.exec() == QDialog::Accepted ? field->folder() : Path();
}

} // namespace tarn
