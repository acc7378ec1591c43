#include "app/dialogs/NewMapDialog.h"

#include "app/Theme.h"
#include "app/dialogs/FolderField.h"
#include "io/QtText.h"
#include "io/assets/Files.h"
#include "model/Text.h"

#include <QCheckBox>
#include <QDialogButtonBox>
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

NewMapDialog::NewMapDialog(const Path& folder, Projection kind, QWidget* parent)
    : QDialog(parent), flat_(kindButton("view-2d", tr("Tiles, sprites and water"))), name_(new QLineEdit),
      folder_(new FolderField(tr("Project folder"), folder)),
      starter_(new QCheckBox(tr("&Start with some art, ready to paint and build on"))) {
    setWindowTitle(tr("New Map"));
    setMinimumWidth(520);
    starter_->setChecked(true);
    starter_->setToolTip(tr("Tiles, textures and a few entities are copied into the folder \"starter\"."));

    name_->setObjectName("name");

    name_->setText(toQt(unusedName(
        "level", [&](const std::string& name) { return !locateFile(folder / (name + ".tarn")).empty(); })));
    name_->selectAll();

    auto* kinds = new QHBoxLayout;
    kinds->setSpacing(8);
    kinds->addWidget(flat_);
    QToolButton* spatial = kindButton("view-3d", tr("Rooms and mirrors"));
    kinds->addWidget(spatial);
    (kind == Projection::Oblique ? flat_ : spatial)->setChecked(true);
    QLabel* note = plainLabel({}, true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* create = buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole);

    auto* form = new QFormLayout(this);
    form->setVerticalSpacing(10);
    form->addRow(kinds);
    form->addRow(tr("Name"), name_);
    form->addRow(tr("Project folder"), folder_);
    form->addRow(QString(), note);
    form->addRow(QString(), starter_);
    form->addRow(buttons);

    const auto check = [=, this] {
        create->setEnabled(obstacle().isEmpty());
        note->setText(obstacle().isEmpty() ? tr("The Assets panel shows this folder. It is made if need be.")
                                           : obstacle());
    };
    connect(name_, &QLineEdit::textChanged, this, check);
    connect(folder_->text, &QLineEdit::textChanged, this, check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    check();
    name_->setFocus();
}

Projection NewMapDialog::projection() const {
    return flat_->isChecked() ? Projection::Oblique : Projection::Perspective;
}

bool NewMapDialog::takesStarterArt() const {
    return starter_->isChecked();
}

Path NewMapDialog::project() const {
    return folder_->folder();
}

Path NewMapDialog::file() const {
    const std::string name = safeFileName(name_->text().toStdString());
    return project() / (name.ends_with(".tarn") ? name : name + ".tarn");
}

QString NewMapDialog::obstacle() const {
    if (name_->text().trimmed().isEmpty() || project().empty()) {
        return tr("The map needs a name and a folder.");
    }
    return locateFile(file()).empty() ? QString() : tr("There is a map of that name already.");
}

} // namespace tarn
