#include "app/commands/CameraCommands.h"

#include "io/QtText.h"
#include "model/Authoring.h"
#include "model/Text.h"
#include "viewport/tools/Translation.h"

#include <QInputDialog>

namespace tarn {
namespace {

Camera tidied(Camera camera, std::string name, Source source) {
    camera.name = std::move(name);
    camera.source = std::move(source);
    camera.overhead = false;
    camera.position = roundTo(camera.position, 1e-4F);
    camera.rotation = roundTo(camera.rotation, 0.01F);
    return camera;
}

} // namespace

void setMainCamera(Document& document, Camera camera) {
    std::vector<Camera> cameras = document.map().cameras;
    if (cameras.empty()) {
        cameras.push_back({.name = "main"});
    }
    cameras.front() = tidied(std::move(camera), cameras.front().name, cameras.front().source);
    document.apply(Text::tr("Set camera"), {.cameras = std::move(cameras)});
}

void bookmarkView(Document& document, Camera camera, QWidget* parent) {
    std::vector<Camera> cameras = document.map().cameras;
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::count(cameras, name, &Camera::name) > 0;
    };
    const std::string name =
        QInputDialog::getText(parent, Text::tr("Bookmark"), Text::tr("A name for this view"), QLineEdit::Normal,
                              toQt(unusedName("view", isTaken)))
            .trimmed()
            .toStdString();
    if (name.empty()) {
        return;
    }
    Camera& slot = isTaken(name) ? *std::ranges::find(cameras, name, &Camera::name) : cameras.emplace_back();
    slot = tidied(std::move(camera), name, slot.source);
    document.apply(Text::tr("Bookmark view"), {.cameras = std::move(cameras)});
}

} // namespace tarn
