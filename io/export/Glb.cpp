#include "io/export/Glb.h"

#include "io/assets/Png.h"

#include <nlohmann/json.hpp>

#include <map>

namespace tarn {
namespace {

class GlbWriter {
public:
    using Json = nlohmann::json;

    Result<> add(const Primitive& primitive) {
        const Geometry& geometry = *primitive.geometry;
        Json attributes{
            {"POSITION", addAttribute(geometry, "VEC3", [](const Vertex& vertex) { return vertex.position; })}};
        const auto& [low, high] = geometry.bounds;
        root_["accessors"].back().update({{"min", {low.x, low.y, low.z}}, {"max", {high.x, high.y, high.z}}});
        attributes["NORMAL"] =
            addAttribute(geometry, "VEC3", [](const Vertex& vertex) { return vertex.normal; });
        attributes["TEXCOORD_0"] =
            addAttribute(geometry, "VEC2", [](const Vertex& vertex) { return vertex.uv; });
        if (std::ranges::any_of(geometry.vertices,
                                [](const Vertex& vertex) { return vertex.color != Color(); })) {
            attributes["COLOR_0"] =
                addAttribute(geometry, "VEC4", [](const Vertex& vertex) { return vertex.color.rgba(); });
        }
        const size_t indices = addAccessor(geometry.indices, "SCALAR", unsignedInt, elementBuffer);
        return addMaterial(primitive.material).map([&](size_t material) {
            root_["meshes"][0]["primitives"].push_back(
                {{"attributes", attributes}, {"indices", indices}, {"material", material}});
        });
    }

    std::string finish() {
        root_["buffers"] = Json::array({{{"byteLength", binary_.size()}}});
        std::string text = root_.dump();
        text.resize((text.size() + 3) / 4 * 4, ' ');
        return "glTF" + word(2) + word(28 + text.size() + binary_.size()) + word(text.size()) + "JSON" + text +
               word(binary_.size()) + std::string("BIN\0", 4) + binary_;
    }

private:
    // glTF takes these from OpenGL.
    static constexpr int unsignedInt = 5125;
    static constexpr int floatingPoint = 5126;
    static constexpr int vertexBuffer = 34962;
    static constexpr int elementBuffer = 34963;

    static std::string word(size_t number) {
        return {static_cast<char>(number), static_cast<char>(number >> 8U), static_cast<char>(number >> 16U),
                static_cast<char>(number >> 24U)};
    }

    size_t append(const char* list, Json entry) {
        root_[list].push_back(std::move(entry));
        return root_[list].size() - 1;
    }

    size_t addView(std::string_view bytes, Json view = Json::object()) {
        view.update({{"buffer", 0}, {"byteOffset", binary_.size()}, {"byteLength", bytes.size()}});
        binary_ += bytes;
        binary_.resize((binary_.size() + 3) / 4 * 4);
        return append("bufferViews", std::move(view));
    }

    template <class T>
    size_t addAccessor(const std::vector<T>& values, const char* type, int component, int target) {
        const size_t view = addView({reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)},
                                    {{"target", target}});
        return append(
            "accessors",
            {{"bufferView", view}, {"componentType", component}, {"count", values.size()}, {"type", type}});
    }

    template <class Part>
    size_t addAttribute(const Geometry& geometry, const char* type, const Part& partOf) {
        std::vector<decltype(partOf(Vertex()))> values(geometry.vertices.size());
        std::ranges::transform(geometry.vertices, values.begin(), partOf);
        return addAccessor(values, type, floatingPoint, vertexBuffer);
    }

    Result<size_t> addTexture(const Material& material) {
        if (!images_.contains(material.texture)) {
            const Result<std::string> png = encodePng(*material.texture);
            if (!png) {
                return failure(png.error());
            }
            images_[material.texture] =
                append("images", {{"bufferView", addView(*png)}, {"mimeType", "image/png"}});
        }
        constexpr std::array wraps{10497, 33071, 33648};
        constexpr int nearest = 9728;
        constexpr int linear = 9729;
        const Sampling& sampling = material.sampling;
        const size_t sampler = append("samplers", {{"magFilter", sampling.nearest ? nearest : linear},
                                                   {"wrapS", wraps[static_cast<size_t>(sampling.u)]},
                                                   {"wrapT", wraps[static_cast<size_t>(sampling.v)]}});
        return append("textures", {{"source", images_[material.texture]}, {"sampler", sampler}});
    }

    Result<size_t> addMaterial(const Material& material) {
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
            Result<size_t> texture = addTexture(material);
            if (!texture) {
                return texture;
            }
            entry["pbrMetallicRoughness"]["baseColorTexture"]["index"] = *texture;
        }
        return append("materials", std::move(entry));
    }

    Json root_ = Json::parse(
        R"({"asset": {"version": "2.0", "generator": "Tarn"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]})");
    std::string binary_;
    std::map<ImagePtr, size_t> images_;
};

} // namespace

Result<std::string> formatGlb(const std::vector<Primitive>& primitives) {
    GlbWriter writer;
    for (const Primitive& primitive : primitives) {
        if (const Result<> added = primitive.geometry->indices.empty() ? Result<>() : writer.add(primitive);
            !added) {
            return failure(added.error());
        }
    }
    return writer.finish();
}

} // namespace tarn
