#include "app/Drops.h"

#include "app/commands/BuiltIns.h"
#include "io/QtText.h"
#include "io/assets/Files.h"
#include "io/emergence/Emergence.h"
#include "io/tiled/Tiled.h"
#include "viewport/tools/Targets.h"
#include "viewport/widget/Viewport.h"

#include <QDropEvent>
#include <QMimeData>
#include <QTimer>

namespace tarn {
namespace {

std::vector<Path> filesIn(const QMimeData& data) {
    std::vector<Path> files;
    for (const QUrl& url : data.urls()) {
        const Path file = toPath(url.toLocalFile());
        if (url.isLocalFile() && (assetKindOf(file) != AssetKind::None || isMapName(file))) {
            files.push_back(realPath(file.folder()) / file.fileName());
        }
    }
    return files;
}

} // namespace

Drops::Drops(const Editor& editor) : editor_(editor) {
    for (QWidget* target : {&editor.window, static_cast<QWidget*>(&editor.viewport)}) {
        target->setAcceptDrops(true);
        target->installEventFilter(this);
    }
}

bool Drops::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::DragLeave) {
        editor_.document().interrupt();
    }
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) {
        return false;
    }
    auto& drag = static_cast<QDropEvent&>(*event);
    const bool onViewport = watched == &editor_.viewport;
    const QString builtIn = drag.mimeData()->data(builtInMimeType);
    const std::vector<Path> files = filesIn(*drag.mimeData());
    // A drag from a panel that ends on a panel was not meant as a drop.
    if ((!onViewport && drag.source()) || (builtIn.isEmpty() && files.empty())) {
        return false;
    }
    drag.setDropAction(Qt::CopyAction);
    drag.accept();
    editor_.document().interrupt(); // So that the thing does not land on its own preview.
    const vec3 point = onViewport ? placementAt(whereObjectsGo(editor_.viewport.toolContext()),
                                                {drag.position(), drag.modifiers()})
                                  : editor_.placer.middleOfView();
    if (type == QEvent::Drop) {
        // Later, so that a dialog does not hold up the program that the drag came from.
        QTimer::singleShot(0, this, [=, this] { drop(builtIn, files, point); });
    } else if (onViewport) {
        editor_.placer.preview(builtIn, files.size() == 1 ? files.front() : Path(), point);
    }
    return true;
}

void Drops::drop(const QString& builtIn, const std::vector<Path>& files, vec3 point) {
    editor_.window.activateWindow();
    const auto isMap = [](const Path& file) {
        return file.extension() == ".tarn" || emergence::isLevelName(file) || tiled::isMap(file);
    };
    if (const auto map = std::ranges::find_if(files, isMap); map != files.end()) {
        editor_.files.open(*map);
    } else {
        editor_.placer.placeAt(builtIn, files, point);
    }
}

} // namespace tarn
