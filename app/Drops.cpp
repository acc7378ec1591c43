#include "app/Drops.h"

#include "app/DroppedFiles.h"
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
    return droppedFiles(
        data, [](const Path& file) { return assetKindOf(file) != AssetKind::None || isMapName(file); });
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
    const Pointer pointer{drag.position(), drag.modifiers()};
    if (onViewport) {
        editor_.viewport.turnTo(pointer.position);
    }
    const ToolContext context = editor_.viewport.toolContext();
    const Spot spot = onViewport ? spotAt(whereObjectsGo(context), pointer) : editor_.placer.middleOfView();
    const Path file = files.size() == 1 ? files.front() : Path();
    const auto target =
        onViewport && assetKindOf(file) == AssetKind::Image ? textureTargetAt(context, pointer) : std::nullopt;
    if (type == QEvent::Drop) {
        emit editor_.files.reported({});
        // Later, so that a dialog does not hold up the program that the drag came from.
        QTimer::singleShot(0, this,
                           [=, this] { target ? dropImage(file, *target, spot) : drop(builtIn, files, spot); });
    } else if (auto edit = target ? texturing(context.document, *target, file) : std::nullopt) {
        context.document.preview(std::move(*edit));
        emit editor_.files.reported(
            tr("Drop to texture this surface  ·  Shift textures all of a room's walls"));
    } else if (onViewport) {
        editor_.placer.preview(builtIn, file, spot);
        if (target) {
            emit editor_.files.reported(tr("It has clear pixels or a definition, so it becomes a sprite. The "
                                           "inspector can make it a texture."));
        }
    }
    return true;
}

void Drops::dropImage(const Path& file, const TextureTarget& target, const Spot& spot) {
    Document& document = editor_.document();
    if (!texturing(document, target, file)) {
        drop({}, {file}, spot);
        return;
    }
    editor_.window.activateWindow();
    for (const Path& brought : editor_.placer.intake().bringIn({file})) {
        document.apply(tr("Apply texture"), texturing(document, target, brought).value_or(Edit()));
        document.select({target.object});
        document.selectSide(target.side);
    }
}

void Drops::drop(const QString& builtIn, const std::vector<Path>& files, const Spot& spot) {
    editor_.window.activateWindow();
    const auto isMap = [](const Path& file) {
        return file.extension() == ".tarn" || emergence::isLevelName(file) || tiled::isMap(file);
    };
    if (const auto map = std::ranges::find_if(files, isMap); map != files.end()) {
        editor_.files.open(*map);
    } else if (editor_.workspace.isEmpty()) {
        editor_.files.open(files.front());
    } else {
        editor_.placer.placeAt(builtIn, files, spot);
    }
}

} // namespace tarn
