#include "runtime/Loading.h"

#include "io/assets/FileSource.h"
#include "io/assets/Files.h"
#include "runtime/LevelState.h"

namespace tarn::runtime {
namespace {

std::optional<Error> firstFaultIn(const Map& map, const Assets& assets) {
    std::optional<Error> fault;
    for (const Reference& file : filesNamedBy(map)) {
        fault = fault ? fault : deepFaultOf(assets, file);
    }
    for (const tarn::Layer& layer : map.layers) {
        fault = fault || layer.maskError.empty() ? fault : Error{layer.maskError, layer.maskFile.text()};
    }
    for (const auto& [id, object] : map.objects) {
        if (const Entity* entity = object->entity();
            entity && !entity->tarnish && !entity->tarnishFile.empty()) {
            fault = fault.value_or(Error{"the tarnish cannot be read", entity->tarnishFile.text()});
        }
    }
    return fault;
}

} // namespace

std::optional<Error> deepFaultOf(const Assets& assets, const Reference& file) {
    std::optional<Error> fault = assets.faultOf(file.kind, file.path);
    if (!fault && file.kind == AssetKind::Model && !file.retextured &&
        !(*assets.model(file.path))->faults.empty()) {
        return Error{(*assets.model(file.path))->faults.front(), file.path.text()};
    }
    for (const Reference& named : referencesIn(assets, file)) {
        fault = fault ? fault : deepFaultOf(assets, named);
    }
    return fault;
}

Result<Level> Level::load(const std::filesystem::path& map) {
    const auto source = std::make_shared<const FileSource>();
    const Path file = realPath(Path(map));
    if (!locateFolder(file).empty()) {
        return refusal(file.text() + ": this is a folder; name the .tarn file in it");
    }
    if (file.extension() != ".tarn") {
        return refusal(file.text() + ": a level is a .tarn file, which tarn export makes of any map");
    }
    tarn::Result<Map> read = source->readMap(file);
    if (!read) {
        return refusal(read.error().text());
    }
    auto state = std::make_unique<State>(file.folder(), std::move(*read), source);
    if (const std::optional<Error> fault = firstFaultIn(state->map, state->assets)) {
        return refusal(fault->text());
    }
    return Level(std::move(state));
}

Level::Level(std::unique_ptr<State> state) : state_(std::move(state)) {}
Level::Level(Level&&) noexcept = default;
Level& Level::operator=(Level&&) noexcept = default;
Level::~Level() = default;

} // namespace tarn::runtime
