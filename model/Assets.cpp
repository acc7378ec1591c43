#include "model/Assets.h"

#include <algorithm>

namespace tarn {
namespace {

template <class Cache, class Read>
const auto& cached(Cache& cache, const Path& path, const Read& read) {
    const auto found = cache.find(path);
    return found != cache.end() ? found->second : cache.emplace(path, read(path)).first->second;
}

template <class Cache>
void replaceFrom(Cache& own, Cache& newer) {
    newer.merge(own);
    own = std::move(newer);
}

template <class T>
const Error* errorOf(const Loaded<T>& loaded) {
    return loaded ? nullptr : &loaded.error();
}

} // namespace

const std::vector<std::string>& extensionsOf(AssetKind kind) {
    static const std::vector<std::string> images{".png", ".jpg", ".jpeg", ".bmp", ".gif", ".tga", ".webp"};
    static const std::array<std::vector<std::string>, 5> extensions{
        {{}, images, {".gltf", ".glb", ".obj", ".fbx"}, {".edef"}, images}};
    return extensions[static_cast<size_t>(kind)];
}

AssetKind assetKindOf(const Path& path) {
    const std::string extension = path.extension();
    for (const AssetKind kind : {AssetKind::Image, AssetKind::Model, AssetKind::Definition}) {
        if (std::ranges::count(extensionsOf(kind), extension) > 0) {
            return kind;
        }
    }
    return AssetKind::None;
}

const Path& Assets::locate(const Path& path) const {
    const auto edited = edited_.find(path);
    return edited != edited_.end()
               ? edited->first
               : cached(locations_, path, [&](const Path& file) { return source_->locate(file); });
}

const Path& Assets::spelledAsOnDisk(const Path& path) const {
    const Path& located = locate(path);
    return located.empty() ? path : located;
}

const Loaded<Image>& Assets::image(const Path& path) const {
    return cached(images_, spelledAsOnDisk(path), [&](const Path& file) { return source_->readImage(file); });
}

const Loaded<Model>& Assets::model(const Path& path) const {
    return cached(models_, spelledAsOnDisk(path), [&](const Path& file) { return source_->readModel(file); });
}

const Loaded<Definition>& Assets::definition(const Path& path) const {
    const Path& located = spelledAsOnDisk(path);
    if (const auto edited = edited_.find(located); edited != edited_.end()) {
        return edited->second;
    }
    return cached(definitions_, located, [&](const Path& file) { return source_->readDefinition(file); });
}

const Error* Assets::faultOf(AssetKind kind, const Path& path) const {
    switch (kind) {
    case AssetKind::Image:
        return errorOf(image(path));
    case AssetKind::Model:
        return errorOf(model(path));
    case AssetKind::Definition:
        return errorOf(definition(path));
    case AssetKind::Mask: // A mask belongs to its layer, not to this cache.
    case AssetKind::None:
        break;
    }
    return nullptr;
}

DefinitionPtr Assets::exchange(const Path& path, DefinitionPtr replacement) {
    DefinitionPtr previous = findDefinition(path);
    const Path located = spelledAsOnDisk(path);
    if (replacement) {
        edited_.insert_or_assign(located, std::move(replacement));
    } else {
        edited_.erase(located);
    }
    return previous;
}

std::map<Path, DefinitionPtr> Assets::unsavedDefinitions() const {
    std::map<Path, DefinitionPtr> result;
    for (const auto& [path, edited] : edited_) {
        if (storedDefinition(path) != *edited) {
            result.emplace(path, *edited);
        }
    }
    return result;
}

DefinitionPtr Assets::storedDefinition(const Path& path) const {
    const auto stored = definitions_.find(path);
    return stored == definitions_.end() ? nullptr : stored->second.value_or(nullptr);
}

void Assets::markSaved(const std::map<Path, DefinitionPtr>& saved) {
    for (const auto& [path, stored] : saved) {
        definitions_.insert_or_assign(path, stored);
        locations_.insert_or_assign(path, path);
    }
}

void Assets::dropSavedEdits() {
    const auto unsaved = unsavedDefinitions();
    std::erase_if(edited_, [&](const auto& entry) { return !unsaved.contains(entry.first); });
}

std::set<Path> Assets::filesInUse() const {
    std::set<Path> files;
    for (const auto& [asked, found] : locations_) {
        files.insert(found.empty() ? asked : found);
    }
    for (const auto& [path, model] : models_) {
        if (model) {
            files.insert((*model)->files.begin(), (*model)->files.end());
        }
    }
    files.erase(Path());
    return files;
}

void Assets::forget(const std::set<Path>& files) {
    dropSavedEdits();
    const auto isStale = [&](const Path& path) { return files.contains(path); };
    std::erase_if(images_, [&](const auto& entry) { return isStale(entry.first); });
    std::erase_if(definitions_,
                  [&](const auto& entry) { return isStale(entry.first) && !edited_.contains(entry.first); });
    // A model that lacked something may have it now.
    std::erase_if(models_, [&](const auto& entry) {
        const Loaded<Model>& model = entry.second;
        return !model || !(*model)->faults.empty() || std::ranges::any_of((*model)->files, isStale);
    });
    std::erase_if(locations_, [&](const auto& entry) { return isStale(entry.first) || isStale(entry.second); });
}

void Assets::adopt(Assets&& other) {
    dropSavedEdits();
    replaceFrom(images_, other.images_);
    replaceFrom(models_, other.models_);
    replaceFrom(definitions_, other.definitions_);
    replaceFrom(locations_, other.locations_);
}

} // namespace tarn
