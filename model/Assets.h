#pragma once

#include "model/Fields.h"
#include "model/Model.h"

#include <map>
#include <set>

namespace tarn {

template <class T>
using Loaded = Result<std::shared_ptr<const T>>;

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
    virtual Loaded<Definition> readDefinition(const Path& path) const = 0;
    virtual Loaded<Mask> readMask(const Path& path) const = 0;
    /// The file's name as it is really spelled, which may differ in letter case. Empty if there is none.
    virtual Path locate(const Path& path) const = 0;
};

/// The one copy of each file that maps share, read when it is first asked for. Edited definitions stand in
/// front of their files until they are saved.
class Assets {
public:
    explicit Assets(std::shared_ptr<const AssetSource> source) : source_(std::move(source)) {}

    const std::shared_ptr<const AssetSource>& source() const { return source_; }

    const Loaded<Image>& image(const Path& path) const;
    const Loaded<Model>& model(const Path& path) const;
    const Loaded<Definition>& definition(const Path& path) const;
    /// The definition, or null if it cannot be read.
    DefinitionPtr findDefinition(const Path& path) const { return definition(path).value_or(nullptr); }
    /// As AssetSource::locate. A definition that is not saved yet is where it says.
    const Path& locate(const Path& path) const;
    /// Why the file cannot be used as that kind of asset, or null.
    const Error* faultOf(AssetKind kind, const Path& path) const;

    /// Puts a definition in place and returns the one that was there. Null stands for no file.
    DefinitionPtr exchange(const Path& path, DefinitionPtr replacement);
    std::map<Path, DefinitionPtr> unsavedDefinitions() const;
    /// As it was last read or written. Null if it has not been.
    DefinitionPtr storedDefinition(const Path& path) const;
    void markSaved(const std::map<Path, DefinitionPtr>& saved);

    /// Every file that was asked for, found or not, and those that its models were read from.
    std::set<Path> filesInUse() const;
    /// Forgets these, and the models that need them, so that they are read afresh. Edits stay.
    void forget(const std::set<Path>& files);
    /// Takes what another cache has read, in place of its own older copies.
    void adopt(Assets&& other);

private:
    template <class T>
    using Cache = std::unordered_map<Path, Loaded<T>>;

    const Path& spelledAsOnDisk(const Path& path) const;
    void dropSavedEdits();

    std::shared_ptr<const AssetSource> source_;
    mutable Cache<Image> images_;
    mutable Cache<Model> models_;
    mutable Cache<Definition> definitions_;
    mutable std::unordered_map<Path, Path> locations_;
    Cache<Definition> edited_;
};

} // namespace tarn
