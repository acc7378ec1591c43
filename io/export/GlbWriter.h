#pragma once

#include "model/Model.h"
#include "model/Result.h"

#include <nlohmann/json.hpp>

#include <map>

namespace tarn {

/// Builds a binary glTF file. Whatever is added twice is stored once.
class GlbWriter {
public:
    using Json = nlohmann::json;

    /// Adds an entry to one of the file's lists, such as "nodes", and gives its index.
    size_t append(const std::string& list, Json entry);
    /// Likewise, unless the list has an equal one.
    size_t share(const std::string& list, Json entry);

    /// As an entry of a mesh's primitives, given the description of its material.
    Json primitiveOf(const std::shared_ptr<const Geometry>& geometry, Json material);
    Json describe(const Material& material);
    size_t textureOf(const ImagePtr& image, Sampling sampling);
    /// The place for an extension's settings on something, which the file then says that it uses.
    Json& extension(Json& owner, const std::string& name);

    Result<std::string> finish(Json scene) &&;

private:
    size_t addView(std::string_view bytes, Json view = Json::object());
    template <class T>
    size_t addAccessor(const std::vector<T>& values, const char* type, int component, int target);
    Json addGeometry(const Geometry& geometry);

    Json lists_ = Json::object();
    std::map<std::pair<std::string, Json>, size_t> shared_;
    std::string binary_;
    std::map<ImagePtr, size_t> images_;
    std::map<std::weak_ptr<const Geometry>, Json, std::owner_less<>> geometries_;
    std::optional<Error> error_;
};

} // namespace tarn
