#include "app/definition/FileBar.h"

#include "app/Theme.h"
#include "app/dialogs/Messages.h"
#include "app/inspector/TypedField.h"
#include "io/QtText.h"
#include "io/assets/Files.h"
#include "model/Text.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace tarn {

FileBar::FileBar(const Editor& editor, StandIns& standIns)
    : editor_(editor), standIns_(standIns), name_(new TypedField), ending_(plainLabel(".edef")),
      state_(plainLabel({}, true)) {
    name_->setAccessibleName(tr("File name"));
    name_->setFixedWidth(160);
    state_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    state_->setIndent(8);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 6, 8, 4);
    row->setSpacing(4);
    row->addWidget(name_);
    row->addWidget(ending_);
    row->addWidget(state_, 1);
    const auto addButton = [&](const QString& text, const QString& tip, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setAccessibleName(text);
        button->setToolTip(plainTip(tip));
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [run] {
            TypedField::finishTyping();
            run();
        });
        row->addWidget(button);
        return button;
    };
    addButton(tr("Save"), tr("Saves the definition, with the map (Ctrl+S)"), [this] { editor_.files.save(); });
    addButton(tr("Save As…"), tr("Saves it as another file, which this map's instances then use."),
              [this] { saveAs(); });
    addButton(tr("Done"), tr("Closes the definition editor. The changes stay, and are saved with the map."),
              [this] { emit done(); })
        ->setDefault(true);
    connect(name_, &TypedField::entered, this, &FileBar::rename);
    connect(&standIns, &StandIns::changed, this, &FileBar::refresh);
    connect(&editor.workspace, &Workspace::stateChanged, this, &FileBar::refresh);
}

void FileBar::refresh() {
    const Path& path = standIns_.path();
    if (path.empty() || standIns_.isDragging()) {
        return;
    }
    const Assets& assets = editor_.workspace.assets();
    const bool isNew = !assets.stored(path);
    const size_t count = editor_.document().scene().instancesOf(path).size();
    QStringList parts;
    if (!editor_.workspace.active().isPreview()) {
        parts.append(count == 1 ? tr("1 instance") : tr("%L1 instances").arg(count));
    }
    if (assets.unsaved().contains(path)) {
        parts.append(tr("not saved"));
    }
    state_->setText(parts.join("  ·  "));
    name_->showText(toQt(path.stem()));
    name_->setEnabled(standIns_.definition() != nullptr);
    name_->setToolTip(
        plainTip(toQt(path) + '\n' +
                 (isNew ? tr("Type another name for it.")
                        : tr("Another name makes a copy, which this map's instances then use."))));
}

void FileBar::rename(QString name) {
    name = name.trimmed();
    name.chop(name.endsWith(".edef", Qt::CaseInsensitive) ? 5 : 0);
    const Path from = standIns_.path();
    const Path target = from.folder() / (safeFileName(name.toStdString()) + ".edef");
    if (name.isEmpty() || target == from) {
        return;
    }
    if (!editor_.workspace.assets().locate(target).empty() || !locateFile(target).empty()) {
        showError(window(), tr("There is a %1 already.").arg(toQt(target.fileName())),
                  {tr("Choose another name, or replace it with Save As.").toStdString()});
        return;
    }
    moveTo(target, false);
}

void FileBar::saveAs() {
    QFileDialog dialog(window(), tr("Save Definition As"), toQt(standIns_.path()), tr("Definitions (*.edef)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("edef");
    if (!standIns_.definition() || dialog.exec() != QDialog::Accepted) {
        return;
    }
    // Any other ending would overwrite that kind of file with a definition.
    const QString chosen = dialog.selectedFiles().front();
    const bool hasEnding = toPath(chosen).extension() == ".edef";
    const Path target = realPath(toPath(hasEnding ? chosen : chosen + ".edef"));
    // The dialog has asked about a file that it could see.
    const bool isTaken =
        !locateFile(target).empty() ? !hasEnding : !editor_.workspace.assets().locate(target).empty();
    if (target == standIns_.path()) {
        editor_.files.save();
    } else if (!isTaken || ask(window(), tr("Replace %1?").arg(toQt(target.fileName())),
                               tr("It already exists."), {tr("Replace")})) {
        moveTo(target, true);
    }
}

void FileBar::moveTo(const Path& target, bool saves) {
    Document& document = editor_.document();
    document.interrupt();
    const Path from = standIns_.path();
    if (!standIns_.definition()) {
        return;
    }
    // With no map to speak of, the new file is opened in place of the old.
    const bool isAlone = editor_.workspace.active().isPreview();
    const bool leavesFile = document.assets().stored(from) != nullptr;
    Edit edit =
        changeObjects(document.map(), isAlone ? std::vector<ObjectId>() : document.scene().instancesOf(from),
                      [&](Object& object) { std::get<Entity>(object.content).def = target; });
    edit.put(target, *standIns_.definition());
    edit.shared[from] = nullptr; // It goes back to what its file says, if it has one.
    standIns_.expectRename(target);
    document.apply(leavesFile ? tr("Copy definition") : tr("Rename definition"), std::move(edit));
    if ((saves || isAlone) && editor_.files.save() && isAlone) {
        QTimer::singleShot(0, this, [this, target] { editor_.files.open(target); });
    } else if (leavesFile && !saves) {
        emit editor_.files.reported(tr("This map now uses %1. %2 stays as it was saved.")
                                        .arg(toQt(target.fileName()), toQt(from.fileName())));
    }
}

} // namespace tarn
