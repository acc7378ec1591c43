#include "app/panels/Thumbnails.h"

#include "app/tiles/PaletteSheet.h"
#include "io/Opening.h"
#include "io/QtDecoders.h"
#include "io/QtText.h"
#include "model/Authoring.h"
#include "model/scene/Framing.h"
#include "viewport/render/GuestContext.h"
#include "viewport/render/Renderer.h"
#include "viewport/tools/QtImage.h"

#include <QFileInfo>
#include <QOpenGLContext>
#include <QPainter>

namespace tarn {
namespace {

constexpr ivec2 pictureSize(2 * Thumbnails::side);

/// A white ambient would show a model as a flat shape.
void addStudioLight(Map& map, const Camera& camera, const Box& bounds) {
    const vec3 position =
        bounds.centre() + rotationMatrix(camera.rotation) * vec3(-2, 3, 4) * glm::length(bounds.size());
    map.settings.ambient = {0x80, 0x80, 0x88};
    map.objects["light"] =
        std::make_shared<const Object>(Object{.id = "light",
                                              .order = map.nextOrder,
                                              .content = Light{.intensity = 0.7F, .range = limits::magnitude},
                                              .transform = {position}});
}

/// Some of its tiles, set apart so that it does not pass for its sheet.
QImage drawTileset(const TilesetPtr& tileset, const Assets& assets) {
    constexpr int across = 4;
    constexpr int pitch = pictureSize.x / across;
    QImage picture(pictureSize.x, pictureSize.y, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const PaletteSheet sheet(tileset, assets);
    for (int i = 0; i < across * across; ++i) {
        const ivec2 place(i % across, i / across);
        if (const std::optional<ivec2> tile = sheet.tileAt(place)) {
            const QImage one = tilePicture(*tileset, *tile, assets);
            painter.drawImage(QRect(place.x * pitch + 2, place.y * pitch + 2, pitch - 4, pitch - 4), one);
        }
    }
    return picture;
}

/// What its main camera sees in a window of a usual size.
QImage drawMap(Renderer& renderer, const Path& file) {
    constexpr qint64 mostBytes = 8 << 20; // Reading more would keep the other pictures waiting.
    constexpr ivec2 size(960, 540);
    const std::shared_ptr<const FileSource> source = makeFileSource();
    Assets assets(source);
    const Result<Image> picture =
        (QFileInfo(toQt(file)).size() > mostBytes ? failure("it is large") : openFile(file, *source, assets))
            .and_then([&](const Opened& opened) {
                const Scene scene(opened.map, assets);
                return renderer.picture(scene,
                                        {defaultCamera(scene, size), opened.map.settings.pixelsPerUnit, size});
            });
    return picture ? asQImage(*picture).scaled(2 * Thumbnails::mapSize, Qt::IgnoreAspectRatio,
                                               Qt::SmoothTransformation)
                   : QImage();
}

QImage draw(Renderer& renderer, Assets& assets, const Path& file, SharedFilePtr definition) {
    const AssetKind kind = assetKindOf(file);
    if (isMapName(file)) {
        return drawMap(renderer, file);
    }
    if (kind == AssetKind::Image) {
        const ImagePtr image = assets.source()->readImage(file).value_or(placeholderImage());
        const bool shrinks = std::max(image->size.x, image->size.y) > pictureSize.x;
        return asQImage(*image)
            .scaled(pictureSize.x, pictureSize.y, Qt::KeepAspectRatio,
                    shrinks ? Qt::SmoothTransformation : Qt::FastTransformation)
            .copy();
    }
    if (kind == AssetKind::Model) {
        definition = std::make_shared<const SharedFile>(definitionOf(Mesh{.src = file}, {}, assets));
    }
    assets.exchange(file, std::move(definition));
    if (kind == AssetKind::Tileset) {
        const TilesetPtr tileset = assets.findTileset(file);
        return tileset ? drawTileset(tileset, assets) : asQImage(*placeholderImage()).copy();
    }
    Map map = mapShowing(file);
    map.settings.background = {0x30, 0x34, 0x3e};
    Scene scene(map, assets);
    const Camera camera = overviewOf(scene, pictureSize);
    if (camera.projection == Projection::Perspective) {
        addStudioLight(map, camera, scene.bounds());
        scene.update({.settings = true, .objects = {"light"}});
    }
    const Result<Image> picture = renderer.picture(scene, {camera, map.settings.pixelsPerUnit, pictureSize});
    return picture ? asQImage(*picture).copy() : QImage();
}

} // namespace

Thumbnails::Thumbnails(Workspace& workspace) : workspace_(workspace) {
    surface_.create();
    connect(&workspace, &Workspace::activated, this, [this] { entries_.clear(); });
    connect(&workspace, &Workspace::changed, this, [this](const Change& change) {
        // The old picture stays until the new one comes.
        for (const Path& path : change.shared) {
            entries_[path].requested = false;
        }
        for (auto entry = entries_.begin(); change.files && entry != entries_.end(); ++entry) {
            entry->second.requested = false;
        }
        if (change.files || !change.shared.empty()) {
            emit drawn();
        }
    });
}

Thumbnails::~Thumbnails() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    if (worker_) {
        worker_->wait();
    }
}

QPixmap Thumbnails::of(const Path& file) {
    Entry& entry = entries_[file];
    if (!std::exchange(entry.requested, true)) {
        const auto unsaved = workspace_.assets().unsaved();
        const std::lock_guard lock(mutex_);
        std::erase_if(jobs_, [&](const Job& job) { return job.file == file; });
        jobs_.push_back({file, unsaved.contains(file) ? unsaved.at(file) : nullptr});
        wake_.notify_one();
        if (!worker_) { // Not before it is needed, so that the map is drawn first.
            worker_.reset(QThread::create([this] { work(); }));
            worker_->start(QThread::LowPriority);
        }
    }
    return entry.picture;
}

void Thumbnails::work() {
    QOpenGLContext context;
    if (!context.create() || !context.makeCurrent(&surface_) || !isContextFit()) {
        return;
    }
    Renderer renderer;
    Assets assets(workspace_.source());
    for (int count = 1;; ++count) {
        std::unique_lock lock(mutex_);
        if (jobs_.empty() || count % 32 == 0) { // Definitions share sheets, but nothing is kept for long.
            assets = Assets(workspace_.source());
        }
        wake_.wait(lock, [&] { return stopping_ || !jobs_.empty(); });
        if (stopping_) {
            return;
        }
        const Job job = std::move(jobs_.back());
        jobs_.pop_back();
        lock.unlock();
        QMetaObject::invokeMethod(
            this, [this, file = job.file, picture = draw(renderer, assets, job.file, job.edited)] {
                QPixmap& stored = entries_[file].picture = QPixmap::fromImage(picture);
                stored.setDevicePixelRatio(2);
                emit drawn();
            });
    }
}

} // namespace tarn
