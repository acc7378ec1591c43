#include "app/commands/CameraCommands.h"

#include "model/Authoring.h"
#include "model/Text.h"
#include "viewport/tools/Translation.h"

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

void addCamera(Document& document, Camera camera) {
    std::vector<Camera> cameras = document.map().cameras;
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::count(cameras, name, &Camera::name) > 0;
    };
    cameras.push_back(tidied(std::move(camera), unusedName("camera", isTaken), {}));
    document.apply(Text::tr("Add camera"), {.cameras = std::move(cameras)});
}

} // namespace tarn
