#include "app/safety/MapWatcher.h"

#include "app/commands/FileCommands.h"
#include "app/inspector/TypedField.h"
#include "io/QtText.h"
#include "viewport/widget/Viewport.h"

namespace tarn {

MapWatcher::MapWatcher(const Editor& editor) : editor_(editor), notice_(new Notice(editor.viewport)) {
    connect(&editor.workspace, &Workspace::stateChanged, this, &MapWatcher::follow);
}

void MapWatcher::follow() {
    if (FileStamps stamps = editor_.workspace.active().file.stamps(); stamps != known_) {
        reported_ = known_ = std::move(stamps);
        notice_->hide();
        watch_.clear();
        watch_.poke();
    }
}

void MapWatcher::look() {
    FileStamps now;
    for (const auto& [file, stamp] : known_) {
        watch_.add(file);
        now[file] = stampOf(file);
    }
    if (std::exchange(reported_, now) == now) {
        return;
    }
    notice_->hide();
    if (now == known_) {
        return;
    }
    TypedField::finishTyping();
    const OpenMap& map = editor_.workspace.active();
    if (!now.at(map.file.path())) {
        notice_->say(tr("%1 is gone from its folder. Saving writes it again.").arg(map.title()),
                     {{tr("Save"), [this] { editor_.files.save(); }}, {tr("Dismiss")}});
    } else if (map.document.isModified()) {
        notice_->say(tr("Another program has changed %1, and you have unsaved edits.").arg(map.title()),
                     {{tr("Reload and Lose Mine"), [this] { reload(); }},
                      {tr("Save Mine As…"), [this] { editor_.files.saveAs(); }},
                      {tr("Keep Mine")}});
    } else {
        reload();
    }
}

void MapWatcher::reload() {
    const Viewport::Place place = editor_.viewport.place();
    const std::vector<ObjectId> selection = editor_.document().selection();
    const std::string layer = editor_.document().currentLayer() ? editor_.document().currentLayer()->name : "";
    const Result<bool> reloaded = editor_.files.reload();
    if (!reloaded) {
        notice_->say(tr("The map has changed on disk, but cannot be read. %1")
                         .arg(toQt(Error{reloaded.error().cause, toPath(toQt(reloaded.error().file)).fileName(),
                                         reloaded.error().line}
                                       .text())),
                     {{tr("Save Mine As…"), [this] { editor_.files.saveAs(); }}, {tr("Dismiss")}});
    } else if (*reloaded) {
        editor_.viewport.goTo(place);
        Document& document = editor_.document();
        if (const auto same = std::ranges::find(document.map().layers, layer, &Layer::name);
            same != document.map().layers.end()) {
            document.setCurrentLayer(same->id);
        }
        document.select(selection);
        emit editor_.files.reported(
            tr("Reloaded %1, which another program changed").arg(editor_.workspace.active().title()));
    }
}

} // namespace tarn
