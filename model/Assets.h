#pragma once

#include "model/Fields.h"
#include "model/Model.h"
#include "model/Shader.h"

#include <map>
#include <set>

namespace tarn {

template <class T>
using Loaded = Result<std::shared_ptr<const T>>;

/// A file that maps share and the editor edits.
using SharedFile = std::variant<Definition, Tileset>;
using SharedFilePtr = std::shared_ptr<const SharedFile>;
using SharedFiles = std::map<Path, SharedFilePtr>;

/// What a file is, by its extension. A mask counts as an image.
AssetKind assetKindOf(const Path& path);
/// With their dots, in lower case.
const std::vector<std::string>& extensionsOf(AssetKind kind);

/// Reads what maps and definitions name. The model itself touches no files.
class AssetSource {
public:
    virtual ~AssetSource() = default;

    virtual Loaded<Image> readImage(const Path& path) const = 0;
    virtual Loaded<Model> readModel(const Path& path) const = 0;
    virtual Loaded<Shader> readShader(const Path& path) const = 0;
    /// Its name tells which it is.
    virtual Loaded<SharedFile> readShared(const Path& path) const = 0;
    virtual Loaded<Mask> readMask(const Path& path) const = 0;
    /// The file's name as it is really spelled, which may differ in letter case. Empty if there is none.
    virtual Path locate(const Path& path) const = 0;
    /// Likewise, but one that is not found keeps its name.
    Path spelledAsOnDisk(const Path& path) const {
        const Path located = locate(path);
        return located.empty() ? path : located;
    }
};

/// The one copy of each file that maps share, read when it is first asked for. Edited definitions and tilesets
/// stand in front of their files until they are saved.
class Assets {
public:
    explicit Assets(std::shared_ptr<const AssetSource> source) : source_(std::move(source)) {}

    const std::shared_ptr<const AssetSource>& source() const { return source_; }

    const Loaded<Image>& image(const Path& path) const;
    const Loaded<Model>& model(const Path& path) const;
    const Loaded<Shader>& shader(const Path& path) const;
    Loaded<Definition> definition(const Path& path) const;
    Loaded<Tileset> tileset(const Path& path) const;
    /// With the pixels of one colour made clear. Null if it cannot be read.
    ImagePtr keyedImage(const Path& path, const std::optional<Color>& key) const;
    // Null if it cannot be read.
    DefinitionPtr findDefinition(const Path& path) const { return definition(path).value_or(nullptr); }
    TilesetPtr findTileset(const Path& path) const { return tileset(path).value_or(nullptr); }
    /// As AssetSource::locate. A shared file that is not saved yet is where it says.
    const Path& locate(const Path& path) const;
    /// Likewise, but one that is not found keeps its name.
    const Path& spelledAsOnDisk(const Path& path) const;
    /// Why the file cannot be used as that kind of asset.
    std::optional<Error> faultOf(AssetKind kind, const Path& path) const;

    /// Puts a shared file in place and returns the one that was there. Null stands for no file.
    SharedFilePtr exchange(const Path& path, SharedFilePtr replacement);
    void put(const Path& path, SharedFile file) {
        exchange(path, std::make_shared<const SharedFile>(std::move(file)));
    }
    /// Takes a model that was read along with something else.
    void offer(const Path& path, Model model) {
        models_.insert_or_assign(spelledAsOnDisk(path), std::make_shared<const Model>(std::move(model)));
    }
    SharedFiles unsaved() const;
    /// As it was last read or written. Null if it has not been.
    SharedFilePtr stored(const Path& path) const;
    void markSaved(const SharedFiles& saved);

    /// Every file that was asked for, found or not, and those that its models were read from.
    std::set<Path> filesInUse() const;
    /// Forgets these, and the models that need them, so that they are read afresh. Edits stay.
    void forget(const std::set<Path>& files);
    /// Takes what another cache has read, in place of its own older copies.
    void adopt(Assets&& other);

private:
    template <class T>
    using Cache = std::unordered_map<Path, Loaded<T>>;

    const Loaded<SharedFile>& shared(const Path& path) const;
    void dropSavedEdits();

    std::shared_ptr<const AssetSource> source_;
    mutable Cache<Image> images_;
    mutable Cache<Model> models_;
    mutable Cache<Shader> shaders_;
    mutable Cache<SharedFile> shared_;
    /// By the image that they were made from, and the key's colour.
    mutable std::map<std::pair<ImagePtr, int>, ImagePtr> keyed_;
    mutable std::unordered_map<Path, Path> locations_;
    Cache<SharedFile> edited_;
};

} // namespace tarn
