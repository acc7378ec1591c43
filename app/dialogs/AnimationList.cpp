#include "app/dialogs/AnimationList.h"

#include "app/Theme.h"
#include "app/dialogs/Controls.h"
#include "io/QtText.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

namespace tarn {

AnimationList::AnimationList()
    : list_(new QListWidget), rename_(dialogAction(this, "edit", tr("Rename Animation"), {Qt::Key_F2},
                                                   [this] { list_->editItem(list_->currentItem()); })),
      remove_(dialogAction(this, "delete-layer", tr("Remove Animation"), {},
                           [this] { emit revised(&SpriteDraft::removeAnimation); })) {
    list_->setAccessibleName(tr("Animations"));
    list_->setMinimumHeight(70);
    new QListWidgetItem(icon("sprite"), tr("Still picture"), list_);
    auto* add = new QPushButton(tr("New Animation"));
    auto* aseprite = new QPushButton(tr("From Aseprite…"));
    aseprite->setToolTip(tr("Takes the animations from the JSON that Aseprite exported with this sheet."));
    for (QPushButton* button : {add, aseprite}) {
        button->setAccessibleName(button->text());
        button->setAutoDefault(false);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(sideBySide({plainLabel(tr("Animations")), buttonFor(rename_), buttonFor(remove_)}));
    column->addWidget(list_);
    column->addLayout(sideBySide({add, aseprite}));

    connect(add, &QPushButton::clicked, this, [this] {
        emit revised(&SpriteDraft::addAnimation);
        rename_->trigger();
    });
    connect(aseprite, &QPushButton::clicked, this, &AnimationList::importAsked);
    connect(list_, &QListWidget::currentRowChanged, this,
            [this](int row) { emit chosen(std::max(row, 0) - 1); });
    connect(list_, &QListWidget::itemPressed, this, [this] { emit chosen(list_->currentRow() - 1); });
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        emit revised(
            [name = item->text().trimmed().toStdString()](SpriteDraft& draft) { draft.renameAnimation(name); });
    });
}

void AnimationList::showDraft(const SpriteDraft& draft) {
    const QSignalBlocker quiet(list_);
    while (list_->count() > std::ssize(draft.animations()) + 1) {
        delete list_->item(list_->count() - 1);
    }
    for (int row = 1; const Animation& animation : draft.animations()) {
        QListWidgetItem* item =
            row < list_->count() ? list_->item(row) : new QListWidgetItem(icon("play"), {}, list_);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(toQt(animation.name));
        ++row;
    }
    list_->setCurrentRow(draft.shown() + 1);
    rename_->setEnabled(draft.shown() >= 0);
    remove_->setEnabled(draft.shown() >= 0);
}

} // namespace tarn
