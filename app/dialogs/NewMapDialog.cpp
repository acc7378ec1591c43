#include "app/dialogs/NewMapDialog.h"

#include "app/Theme.h"
#include "io/QtText.h"
#include "io/assets/Files.h"
#include "model/Text.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace tarn {
namespace {

QToolButton* kindButton(const QString& iconName, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(iconName);
    button->setProperty("card", true);
    button->setIcon(icon(iconName));
    button->setIconSize({48, 48});
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    return button;
}

} // namespace

NewMapDialog::NewMapDialog(const Path& folder, QWidget* parent)
    : QDialog(parent), flat_(kindButton("view-2d", tr("Sprites and painted water"))), name_(new QLineEdit),
      folder_(new QLineEdit(toQt(folder))) {
    setWindowTitle(tr("New Map"));
    setMinimumWidth(520);
    flat_->setChecked(true);
    name_->setObjectName("name");
    folder_->setObjectName("folder");
    name_->setText(toQt(unusedName(
        "level", [&](const std::string& name) { return !locateFile(folder / (name + ".tarn")).empty(); })));
    name_->selectAll();

    auto* kinds = new QHBoxLayout;
    kinds->setSpacing(8);
    kinds->addWidget(flat_);
    kinds->addWidget(kindButton("view-3d", tr("Models and mirrors")));
    auto* browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    auto* place = new QHBoxLayout;
    place->setSpacing(6);
    place->addWidget(folder_);
    place->addWidget(browse);
    QLabel* note = plainLabel({}, true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* create = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);

    auto* form = new QFormLayout(this);
    form->setVerticalSpacing(10);
    form->addRow(kinds);
    form->addRow(tr("Name"), name_);
    form->addRow(tr("Project folder"), place);
    form->addRow(QString(), note);
    form->addRow(buttons);

    const auto check = [=, this] {
        create->setEnabled(obstacle().isEmpty());
        note->setText(obstacle().isEmpty() ? tr("The Assets panel shows this folder. It is made if need be.")
                                           : obstacle());
    };
    connect(name_, &QLineEdit::textChanged, this, check);
    connect(folder_, &QLineEdit::textChanged, this, check);
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString chosen =
                QFileDialog::getExistingDirectory(this, tr("Project Folder"), folder_->text());
            !chosen.isEmpty()) {
            folder_->setText(chosen);
        }
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    check();
    name_->setFocus();
}

Projection NewMapDialog::projection() const {
    return flat_->isChecked() ? Projection::Oblique : Projection::Perspective;
}

Path NewMapDialog::project() const {
    const QString typed = folder_->text().trimmed();
    return realPath(toPath(typed == "~" || typed.startsWith("~/") ? QDir::homePath() + typed.mid(1) : typed));
}

Path NewMapDialog::file() const {
    const std::string name = safeFileName(name_->text().toStdString());
    return project() / (name.ends_with(".tarn") ? name : name + ".tarn");
}

QString NewMapDialog::obstacle() const {
    if (name_->text().trimmed().isEmpty() || folder_->text().trimmed().isEmpty()) {
        return tr("The map needs a name and a folder.");
    }
    return locateFile(file()).empty() ? QString() : tr("There is a map of that name already.");
}

} // namespace tarn
