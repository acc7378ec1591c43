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
std::optional<Error> errorOf(const Loaded<T>& loaded) {
    return loaded ? std::nullopt : std::optional(loaded.error());
}

template <class T>
Loaded<T> holding(const Loaded<SharedFile>& file, const char* otherwise, const Path& path) {
    return file.and_then([&](const SharedFilePtr& read) -> Loaded<T> {
        if (const T* part = std::get_if<T>(read.get())) {
            return std::shared_ptr<const T>(read, part);
        }
        return failure(otherwise, path.text());
    });
}

} // namespace

const std::vector<std::string>& extensionsOf(AssetKind kind) {
    static const std::vector<std::string> images{".png", ".jpg", ".jpeg", ".bmp",
                                                 ".gif", ".tga", ".webp", ".dds"};
    static const std::array<std::vector<std::string>, 7> extensions{
        {{},
         images,
         {".gltf", ".glb", ".obj", ".fbx", ".emesh", ".emap", ".emapc"},
         {".edef"},
         images,
         {".tileset", ".tsx", ".tsj"},
         {".frag", ".vert", ".glsl"}}};
    return extensions[static_cast<size_t>(kind)];
}

AssetKind assetKindOf(const Path& path) {
    const std::string extension = path.extension();
    for (const AssetKind kind :
         {AssetKind::Image, AssetKind::Model, AssetKind::Definition, AssetKind::Tileset, AssetKind::Shader}) {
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

const Loaded<Shader>& Assets::shader(const Path& path) const {
    return cached(shaders_, spelledAsOnDisk(path), [&](const Path& file) { return source_->readShader(file); });
}

Loaded<Definition> Assets::definition(const Path& path) const {
    return holding<Definition>(shared(path), "it is not a definition", path);
}

Loaded<Tileset> Assets::tileset(const Path& path) const {
    return holding<Tileset>(shared(path), "it is not a tileset", path);
}

ImagePtr Assets::keyedImage(const Path& path, const std::optional<Color>& key) const {
    ImagePtr plain = image(path).value_or(nullptr);
    if (!plain || !key) {
        return plain;
    }
    ImagePtr& keyed = keyed_[{plain, (key->r * 256 + key->g) * 256 + key->b}];
    if (!keyed) {
        keyed = std::make_shared<const Image>(plain->without(*key));
    }
    return keyed;
}

const Loaded<SharedFile>& Assets::shared(const Path& path) const {
    const Path& located = spelledAsOnDisk(path);
    if (const auto edited = edited_.find(located); edited != edited_.end()) {
        return edited->second;
    }
    return cached(shared_, located, [&](const Path& file) { return source_->readShared(file); });
}

std::optional<Error> Assets::faultOf(AssetKind kind, const Path& path) const {
    switch (kind) {
    case AssetKind::Image:
        return errorOf(image(path));
    case AssetKind::Model:
        return errorOf(model(path));
    case AssetKind::Definition:
        return errorOf(definition(path));
    case AssetKind::Tileset:
        return errorOf(tileset(path));
    case AssetKind::Shader:
        return errorOf(shader(path));
    case AssetKind::Mask: // A mask belongs to its layer, not to this cache.
    case AssetKind::None:
        break;
    }
    return std::nullopt;
}

SharedFilePtr Assets::exchange(const Path& path, SharedFilePtr replacement) {
    SharedFilePtr previous = shared(path).value_or(nullptr);
    const Path located = spelledAsOnDisk(path);
    if (replacement) {
        edited_.insert_or_assign(located, std::move(replacement));
    } else {
        edited_.erase(located);
    }
    return previous;
}

SharedFiles Assets::unsaved() const {
    SharedFiles result;
    for (const auto& [path, edited] : edited_) {
        if (stored(path) != *edited) {
            result.emplace(path, *edited);
        }
    }
    return result;
}

SharedFilePtr Assets::stored(const Path& path) const {
    const auto found = shared_.find(path);
    return found == shared_.end() ? nullptr : found->second.value_or(nullptr);
}

void Assets::markSaved(const SharedFiles& saved) {
    for (const auto& [path, file] : saved) {
        shared_.insert_or_assign(path, file);
        locations_.insert_or_assign(path, path);
    }
}

void Assets::dropSavedEdits() {
    const SharedFiles kept = unsaved();
    std::erase_if(edited_, [&](const auto& entry) { return !kept.contains(entry.first); });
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
    std::erase_if(shaders_, [&](const auto& entry) { return isStale(entry.first); });
    keyed_.clear();
    std::erase_if(shared_,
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
    replaceFrom(shaders_, other.shaders_);
    // What an edit started from stays, since it tells whether another program has changed the file since.
    std::erase_if(other.shared_, [&](const auto& entry) {
        return edited_.contains(entry.first) && shared_.contains(entry.first);
    });
    replaceFrom(shared_, other.shared_);
    replaceFrom(locations_, other.locations_);
}

} // namespace tarn
