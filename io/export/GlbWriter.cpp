#include "io/export/GlbWriter.h"

#include "io/assets/Png.h"

namespace tarn {
namespace {

// glTF takes these from OpenGL.
constexpr int unsignedInt = 5125;
constexpr int floatingPoint = 5126;
constexpr int vertexBuffer = 34962;
constexpr int elementBuffer = 34963;

std::string word(size_t number) {
    return {static_cast<char>(number), static_cast<char>(number >> 8U), static_cast<char>(number >> 16U),
            static_cast<char>(number >> 24U)};
}

} // namespace

size_t GlbWriter::append(const std::string& list, Json entry) {
    lists_[list].push_back(std::move(entry));
    return lists_[list].size() - 1;
}

size_t GlbWriter::share(const std::string& list, Json entry) {
    const auto [known, isNew] = shared_.try_emplace({list, entry});
    return isNew ? known->second = append(list, std::move(entry)) : known->second;
}

size_t GlbWriter::addView(std::string_view bytes, Json view) {
    view.update({{"buffer", 0}, {"byteOffset", binary_.size()}, {"byteLength", bytes.size()}});
    binary_ += bytes;
    binary_.resize((binary_.size() + 3) / 4 * 4);
    return append("bufferViews", std::move(view));
}

template <class T>
size_t GlbWriter::addAccessor(const std::vector<T>& values, const char* type, int component, int target) {
    const size_t view = addView({reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)},
                                {{"target", target}});
    return append(
        "accessors",
        {{"bufferView", view}, {"componentType", component}, {"count", values.size()}, {"type", type}});
}

GlbWriter::Json GlbWriter::addGeometry(const Geometry& geometry) {
    const auto add = [&](const char* type, const auto& partOf) {
        std::vector<decltype(partOf(Vertex()))> values(geometry.vertices.size());
        std::ranges::transform(geometry.vertices, values.begin(), partOf);
        return addAccessor(values, type, floatingPoint, vertexBuffer);
    };
    Json attributes{{"POSITION", add("VEC3", [](const Vertex& vertex) { return vertex.position; })}};
    const auto& [low, high] = geometry.bounds;
    lists_["accessors"].back().update({{"min", {low.x, low.y, low.z}}, {"max", {high.x, high.y, high.z}}});
    attributes["NORMAL"] = add("VEC3", [](const Vertex& vertex) { return vertex.normal; });
    attributes["TEXCOORD_0"] = add("VEC2", [](const Vertex& vertex) { return vertex.uv; });
    if (std::ranges::any_of(geometry.vertices, [](const Vertex& vertex) { return vertex.color != Color(); })) {
        attributes["COLOR_0"] = add("VEC4", [](const Vertex& vertex) { return vertex.color.rgba(); });
    }
    return {{"attributes", attributes},
            {"indices", addAccessor(geometry.indices, "SCALAR", unsignedInt, elementBuffer)}};
}

GlbWriter::Json GlbWriter::primitiveOf(const std::shared_ptr<const Geometry>& geometry, Json material) {
    Json& stored = geometries_[geometry];
    if (stored.is_null()) {
        stored = addGeometry(*geometry);
    }
    Json primitive = stored;
    primitive["material"] = share("materials", std::move(material));
    return primitive;
}

size_t GlbWriter::textureOf(const ImagePtr& image, Sampling sampling) {
    if (!images_.contains(image)) {
        const Result<std::string> png = encodePng(*image);
        error_ = png ? error_ : png.error();
        images_[image] =
            append("images", {{"bufferView", addView(png.value_or(""))}, {"mimeType", "image/png"}});
    }
    constexpr std::array wraps{10497, 33071, 33648};
    constexpr int nearest = 9728;
    constexpr int linear = 9729;
    Json sampler{{"magFilter", sampling.nearest ? nearest : linear},
                 {"wrapS", wraps[static_cast<size_t>(sampling.u)]},
                 {"wrapT", wraps[static_cast<size_t>(sampling.v)]}};
    if (sampling.nearest) { // Some importers go by this one alone.
        sampler["minFilter"] = nearest;
    }
    return share("textures", {{"source", images_[image]}, {"sampler", share("samplers", std::move(sampler))}});
}

GlbWriter::Json GlbWriter::describe(const Material& material) {
    constexpr std::array modes{"OPAQUE", "MASK", "BLEND"};
    const vec4 color = glm::clamp(material.color, 0.0F, 1.0F);
    Json entry{{"alphaMode", modes[static_cast<size_t>(material.alpha)]},
               {"doubleSided", material.doubleSided},
               {"pbrMetallicRoughness",
                {{"baseColorFactor", {color.r, color.g, color.b, color.a}}, {"metallicFactor", 0}}}};
    if (material.alpha == AlphaMode::Cutout) {
        entry["alphaCutoff"] = material.cutoff;
    }
    if (material.texture) {
        entry["pbrMetallicRoughness"]["baseColorTexture"]["index"] =
            textureOf(material.texture, material.sampling);
    }
    return entry;
}

GlbWriter::Json& GlbWriter::extension(Json& owner, const std::string& name) {
    share("extensionsUsed", name);
    return owner["extensions"][name] = Json::object();
}

Result<std::string> GlbWriter::finish(Json scene) && {
    if (error_) {
        return failure(*error_);
    }
    lists_["asset"] = {{"version", "2.0"}, {"generator", "Tarn"}};
    lists_["scene"] = append("scenes", std::move(scene));
    if (lists_.contains("lights")) { // That list is an extension's.
        lists_["extensions"]["KHR_lights_punctual"]["lights"] = std::move(lists_["lights"]);
        lists_.erase("lights");
    }
    if (!binary_.empty()) {
        append("buffers", {{"byteLength", binary_.size()}});
    }
    std::string text = lists_.dump(-1, ' ', false, Json::error_handler_t::replace);
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const std::string binaryHead = binary_.empty() ? "" : word(binary_.size()) + std::string("BIN\0", 4);
    const size_t length = 20 + text.size() + binaryHead.size() + binary_.size();
    if (length > std::numeric_limits<std::uint32_t>::max()) {
        return failure("a .glb file cannot hold more than 4 GiB");
    }
    return std::move(
        binary_.insert(0, "glTF" + word(2) + word(length) + word(text.size()) + "JSON" + text + binaryHead));
}

} // namespace tarn
