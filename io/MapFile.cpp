#include "io/MapFile.h"

#include "io/EngineFiles.h"
#include "io/QtDecoders.h"
#include "io/SaveTransaction.h"
#include "io/assets/Files.h"
#include "io/assets/Png.h"
#include "io/native/NativeFormat.h"
#include "io/tiled/MadeFiles.h"
#include "io/tiled/Tiled.h"
#include "model/Text.h"

#include <algorithm>
#include <future>

namespace tarn {
namespace {

std::string textOf(const SharedFile& file, const Path& path, std::vector<Error>& warnings) {
    if (const auto* definition = std::get_if<Definition>(&file)) {
        return formatDefinition(*definition, path);
    }
    const auto& tileset = std::get<Tileset>(file);
    return tiled::isTarnTileset(path) ? formatTileset(tileset, path)
                                      : tiled::formatTileset(tileset, path, warnings);
}

std::map<Path, std::string> textsOf(const SharedFiles& shared, std::vector<Error>& warnings) {
    std::map<Path, std::string> files;
    for (const auto& [path, file] : shared) {
        files[path] = textOf(*file, followLink(path), warnings);
    }
    return files;
}

Result<> writeOwnFiles(const Path& mainFile, const std::map<Path, std::string>& files) {
    return checkNoneIsTheEngines(files).and_then([&] { return writeTogether(mainFile, files); });
}

struct OwnedMask {
    MaskOwner owner;
    std::string name; ///< For its file.
    Path file;
    std::shared_ptr<const Mask> mask;
};

/// Those that are named but cannot be read too. The order is the same for the same map.
std::vector<OwnedMask> masksOf(const Map& map) {
    std::vector<OwnedMask> masks;
    masks.reserve(map.layers.size());
    for (const Layer& layer : map.layers) {
        masks.push_back({layer.id, layer.name, layer.maskFile, layer.mask});
    }
    for (const auto& [id, object] : map.objects) {
        if (const Entity* entity = object->entity();
            entity && (entity->tarnish || !entity->tarnishFile.empty())) {
            masks.push_back({id, "tarnish-" + id, entity->tarnishFile, entity->tarnish});
        }
    }
    std::ranges::sort(std::span(masks).subspan(map.layers.size()), {}, &OwnedMask::owner);
    return masks;
}

void nameMask(Map& map, const MaskOwner& owner, const Path& file) {
    if (const auto* layer = std::get_if<LayerId>(&owner)) {
        map.layers[map.layerIndex(*layer)].maskFile = file;
        return;
    }
    ObjectPtr& stored = map.objects.at(std::get<ObjectId>(owner));
    Object named = *stored;
    std::get<Entity>(named.content).tarnishFile = file;
    stored = std::make_shared<const Object>(std::move(named));
}

/// The masks of the map that a save is about to replace.
std::set<Path> masksNamedIn(const Path& file) {
    if (tiled::isMapName(file)) {
        return tiled::masksNamedIn(file);
    }
    std::set<Path> masks;
    if (const Result<Map> map =
            readFile(file).and_then([&](const std::string& text) { return parseMap(text, file); })) {
        for (const OwnedMask& owned : masksOf(*map)) {
            masks.insert(owned.file);
        }
    }
    return masks;
}

/// Hands out the files that a map's masks are written to: MAP.LAYER.png, unless that is something else's.
class MaskNamer {
public:
    MaskNamer(Path map, std::set<Path> own) : map_(std::move(map)), own_(std::move(own)) {}

    void reserve(const Path& file) { taken_.insert(lowerAscii(file.text())); }

    Path nameFor(const std::string& owner, const Path& previous) {
        const std::string prefix = map_.stem() + ".";
        // The whole stem must match: pond.old.water.png is not a mask of pond.tarn.
        const bool keepsName = previous.folder() == map_.folder() && previous.stem().starts_with(prefix) &&
                               previous.stem().rfind('.') == map_.stem().size() &&
                               previous.extension() == ".png" && isFree(previous);
        const auto fileOf = [&](const std::string& name) { return map_.folder() / (prefix + name + ".png"); };
        const std::string wish = safeFileName(owner);
        const Path file =
            keepsName ? previous
                      : fileOf(unusedName(wish.empty() ? "mask" : wish,
                                          [&](const std::string& name) { return !isFree(fileOf(name)); }));
        reserve(file);
        return file;
    }

private:
    bool isFree(const Path& file) const {
        return !taken_.contains(lowerAscii(file.text())) && (own_.contains(file) || locateFile(file).empty());
    }

    Path map_;
    std::set<Path> own_;
    std::set<std::string> taken_;
};

} // namespace

FileStamp stampOf(const Path& file) {
    std::error_code error;
    const auto time = std::filesystem::last_write_time(file.native(), error);
    return error
               ? FileStamp()
               : FileStamp({time.time_since_epoch().count(), std::filesystem::file_size(file.native(), error)});
}

MapFile::MapFile(Path path, const Map& asRead) : path_(std::move(path)), times_{{path_, stampOf(path_)}} {
    for (const auto& [owner, name, file, mask] : masksOf(asRead)) {
        if (mask && !file.empty()) {
            masks_[owner] = {file, mask};
            times_[file] = stampOf(file);
        } else if (const auto* layer = std::get_if<LayerId>(&owner); layer && !mask) {
            unread_.insert(*layer);
        }
    }
}

void MapFile::noteReadMasks(const Map& map) {
    for (const Layer& layer : map.layers) {
        if (layer.mask && unread_.erase(layer.id) > 0 && !layer.maskFile.empty()) {
            masks_[layer.id] = {layer.maskFile, layer.mask};
            times_[layer.maskFile] = stampOf(layer.maskFile);
        }
    }
}

FileStamps MapFile::stamps() const {
    FileStamps own;
    if (!path_.empty()) {
        own[path_] = times_.at(path_);
    }
    for (const auto& [owner, stored] : masks_) {
        own[stored.file] = times_.at(stored.file);
    }
    return own;
}

void MapFile::backdate(const FileStamps& stamps) {
    for (const auto& [file, stamp] : stamps) {
        times_[file] = stamp;
    }
}

std::vector<Path> MapFile::changedOnDisk(const Map& map) const {
    std::vector<Path> files{path_};
    for (const OwnedMask& owned : masksOf(map)) {
        if (const auto stored = masks_.find(owned.owner);
            stored != masks_.end() && owned.mask && owned.mask != stored->second.mask) {
            files.push_back(stored->second.file);
        }
    }
    std::erase_if(
        files, [&](const Path& file) { return locateFile(file).empty() || stampOf(file) == times_.at(file); });
    return files;
}

Result<SaveReport> MapFile::save(const Path& target, const Map& map, const Assets& assets) {
    SaveReport report{assets.unsaved(), tiled::untypedFileWarnings(map, path_, realPath(target))};
    const bool isTiled = tiled::isMapName(realPath(target));
    for (const Path& held : isTiled ? tiled::filesHeldWithin(map, assets) : std::set<Path>()) {
        report.written.erase(held);
    }
    const auto format = [&](const Map& named, const Path& file) {
        return isTiled ? tiled::formatMap(named, assets, file, report.warnings) : formatMap(named, file);
    };
    return write(target, map, textsOf(report.written, report.warnings), format).map([&] {
        return std::move(report);
    });
}

Result<> MapFile::write(const Path& target, const Map& map, std::map<Path, std::string> files,
                        const std::function<Result<std::string>(const Map&, const Path&)>& format) {
    const Path file = realPath(target);
    std::map<MaskOwner, StoredMask> stored = file == path_ ? masks_ : decltype(masks_){};
    const std::vector<OwnedMask> masks = masksOf(map);
    const bool hasMasks =
        std::ranges::any_of(masks, [](const OwnedMask& owned) { return owned.mask != nullptr; });
    std::set<Path> own = file == path_ || !hasMasks ? std::set<Path>() : masksNamedIn(file);
    for (const auto& [id, mask] : stored) {
        own.insert(mask.file);
    }
    MaskNamer namer(file, std::move(own));

    std::optional<Map> renamed; // A large map is dear to copy, and most saves name no mask anew.
    const auto rename = [&](const OwnedMask& owned, const Path& name) {
        if (name != owned.file) {
            nameMask(renamed ? *renamed : renamed.emplace(map), owned.owner, name);
        }
    };
    std::map<Path, std::future<Result<std::string>>> pictures;
    std::vector<OwnedMask> changed;
    for (const OwnedMask& owned : masks) {
        const auto known = stored.find(owned.owner);
        const bool isStored = known != stored.end() && known->second.mask == owned.mask &&
                              !locateFile(known->second.file).empty();
        if (owned.mask && !isStored) {
            changed.push_back(owned);
            continue;
        }
        // The owner's own spelling is kept, since correcting its letter case is an edit.
        const Path& name = isStored && locateFile(owned.file) != locateFile(known->second.file)
                               ? known->second.file
                               : owned.file;
        rename(owned, name);
        namer.reserve(name);
    }
    for (const OwnedMask& owned : changed) {
        const Path name = namer.nameFor(owned.name, stored[owned.owner].file);
        rename(owned, name);
        // Another owner that was stored in that file, and comes back by undo, must not take it for its own.
        std::erase_if(stored, [&](const auto& entry) { return entry.second.file == name; });
        stored[owned.owner] = {name, owned.mask};
        // The first few are packed while the map is written.
        pictures[name] = std::async(pictures.size() < 4 ? std::launch::async : std::launch::deferred,
                                    [mask = owned.mask] { return encodePng(*mask); });
    }
    Result<std::string> text = format(renamed ? *renamed : map, file);
    for (auto& [name, picture] : pictures) {
        Result<std::string> png = picture.get();
        if (!png) {
            return failure(png.error().cause, name.text());
        }
        files[name] = std::move(*png);
    }
    if (!text) {
        return failure(text.error());
    }
    files[file] = std::move(*text);
    return writeOwnFiles(file, files).map([&] {
        path_ = file;
        masks_ = std::move(stored);
        for (const auto& [replaced, bytes] : files) {
            times_[replaced] = stampOf(replaced);
        }
    });
}

bool holdTheSame(const Map& map, const Map& other) {
    const auto textWithoutMaskNames = [](Map copy) { // Saving names them.
        for (const OwnedMask& owned : masksOf(copy)) {
            if (owned.mask) {
                nameMask(copy, owned.owner, {});
            }
        }
        return formatMap(copy, {});
    };
    const auto areAlike = [](const OwnedMask& a, const OwnedMask& b) {
        return a.mask && b.mask ? *a.mask == *b.mask : a.mask == b.mask;
    };
    return std::ranges::equal(masksOf(map), masksOf(other), areAlike) &&
           textWithoutMaskNames(map) == textWithoutMaskNames(other);
}

bool isMapName(const Path& file) {
    return file.extension() == ".tarn" || tiled::isMapName(file);
}

std::string formatShared(const SharedFile& file, const Path& path) {
    std::vector<Error> ignored;
    return textOf(file, path, ignored);
}

Result<SaveReport> saveShared(const Path& mainFile, const SharedFiles& shared) {
    SaveReport report{shared};
    return writeOwnFiles(mainFile, textsOf(shared, report.warnings)).map([&] { return std::move(report); });
}

} // namespace tarn
