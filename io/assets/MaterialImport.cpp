#include "io/assets/MaterialImport.h"

#include "model/Text.h"

#include <assimp/GltfMaterial.h>
#include <fmt/core.h>

#include <charconv>
#include <span>

namespace tarn {
namespace {

constexpr int gltfNearestFilter = 9728;

template <class T>
T property(const aiMaterial& material, const char* key, unsigned type, unsigned index, T fallback) {
    material.Get(key, type, index, fallback);
    return fallback;
}

Wrap wrapOf(aiTextureMapMode mode) {
    return mode == aiTextureMapMode_Wrap     ? Wrap::Repeat
           : mode == aiTextureMapMode_Mirror ? Wrap::Mirror
                                             : Wrap::Clamp;
}

/// glTF names files by URI.
std::string percentDecoded(std::string_view uri) {
    std::string result;
    for (size_t i = 0; i < uri.size(); ++i) {
        unsigned char byte = uri[i];
        const char* digits = uri.data() + i + 1;
        if (unsigned char code = 0; byte == '%' && i + 2 < uri.size() &&
                                    std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2) {
            byte = code;
            i += 2;
        }
        result += static_cast<char>(byte);
    }
    return result;
}

/// Exporters often write the author's own absolute path, so its tail is tried beside the model and one folder
/// up.
Path findTexture(const FileSource& source, const Path& model, const std::string& name) {
    const Path folder = model.folder();
    Path written = folder / name;
    const std::string file = written.fileName();
    const std::string tail = written.folder().fileName() + "/" + file;
    for (const Path& candidate :
         {written, folder / percentDecoded(name), folder / file, folder / tail, folder.folder() / tail,
          folder / ("textures/" + file), folder.folder() / ("textures/" + file)}) {
        if (!source.locate(candidate).empty()) {
            return candidate;
        }
    }
    return written;
}

Loaded<Image> readTexture(const aiScene& scene, const Path& model, const FileSource& source,
                          const std::string& name, Model& imported) {
    const aiTexture* embedded = scene.GetEmbeddedTexture(name.c_str());
    if (!embedded) {
        const Path written = findTexture(source, model, name);
        const Path found = source.spelledAsOnDisk(written);
        Loaded<Image> image = source.readImage(found);
        if (image) {
            imported.noteFile(written, found);
        }
        return image;
    }
    // These formats embed only whole image files, for which mWidth is the length in bytes.
    return source
        .decodeImage({reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth},
                     embedded->achFormatHint)
        .map([](Image image) { return std::make_shared<const Image>(std::move(image)); });
}

/// As KHR_texture_transform defines it. assimp restates the offset for a v that points up and a turn about the
/// image's centre, which this undoes.
mat3 uvTransformOf(const aiMaterial& material, aiTextureType type) {
    const aiUVTransform given = property(material, AI_MATKEY_UVTRANSFORM(type, 0), aiUVTransform());
    const float cosine = std::cos(-given.mRotation);
    const float sine = std::sin(-given.mRotation);
    const vec2 scale(given.mScaling.x, given.mScaling.y);
    const vec2 offset(given.mTranslation.x - scale.x / 2 * (sine - cosine + 1),
                      scale.y / 2 * (sine + cosine - 1) + 1 - scale.y - given.mTranslation.y);
    const mat3 flip(1, 0, 0, 0, -1, 0, 0, 1, 1);
    return mat3(vec3(cosine, -sine, 0) * scale.x, vec3(sine, cosine, 0) * scale.y, vec3(offset, 1)) * flip;
}

Material untextured(const aiMaterial& given) {
    Material material;
    if (given.GetName() != aiString(AI_DEFAULT_MATERIAL_NAME)) { // assimp's stand-in for no material is grey.
        const aiColor4D color = property(given, AI_MATKEY_COLOR_DIFFUSE, aiColor4D(1));
        material.color = {color.r, color.g, color.b, property(given, AI_MATKEY_OPACITY, color.a)};
    }
    material.doubleSided = property(given, AI_MATKEY_TWOSIDED, false);
    material.cutoff = property(given, AI_MATKEY_GLTF_ALPHACUTOFF, material.cutoff);
    const std::string mode = property(given, AI_MATKEY_GLTF_ALPHAMODE, aiString()).C_Str();
    if (mode == "MASK") {
        material.alpha = AlphaMode::Cutout;
    } else if (mode == "BLEND" ||
               (mode.empty() && (material.color.a < 1 || given.GetTextureCount(aiTextureType_OPACITY) > 0))) {
        material.alpha = AlphaMode::Blend;
    }
    return material;
}

} // namespace

std::vector<ImportedMaterial> importMaterials(const aiScene& scene, const Path& model, const FileSource& source,
                                              Model& imported) {
    std::map<std::string, ImagePtr> textures;
    const auto texture = [&](const std::string& name) {
        const auto [known, isNew] = textures.try_emplace(name);
        if (isNew) {
            const Loaded<Image> image = readTexture(scene, model, source, name, imported);
            known->second = image.value_or(placeholderImage());
            if (!image) {
                imported.faults.push_back(fmt::format("cannot use its texture {}: {}",
                                                      (Path() / name).fileName(), image.error().cause));
            }
        }
        return known->second;
    };

    std::vector<ImportedMaterial> result;
    for (const aiMaterial* given : std::span(scene.mMaterials, scene.mNumMaterials)) {
        ImportedMaterial& entry = result.emplace_back(ImportedMaterial{untextured(*given)});
        if (vec4& color = entry.material.color; !std::isfinite(color.r + color.g + color.b + color.a)) {
            color = vec4(1);
            imported.faults.push_back(
                fmt::format("the colour of its material {} is not a number", given->GetName().C_Str()));
        }
        const aiTextureType type = given->GetTextureCount(aiTextureType_BASE_COLOR) > 0
                                       ? aiTextureType_BASE_COLOR
                                       : aiTextureType_DIFFUSE;
        entry.uvTransform = uvTransformOf(*given, type);
        aiString name;
        std::array<aiTextureMapMode, 3> wrap{};
        if (given->GetTexture(type, 0, &name, nullptr, &entry.uvChannel, nullptr, nullptr, wrap.data()) !=
            AI_SUCCESS) {
            continue;
        }
        Material& material = entry.material;
        material.texture = texture(std::string(trimmed(name.C_Str())));
        material.sampling = {wrapOf(wrap[0]), wrapOf(wrap[1]),
                             property(*given, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(type, 0), 0) ==
                                 gltfNearestFilter};
        // In FBX a texture takes the place of the colour, which exporters leave at some grey.
        if (model.extension() == ".fbx") {
            material.color = {1, 1, 1, material.color.a};
        }
    }
    return result;
}

} // namespace tarn
