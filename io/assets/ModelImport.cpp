#include "io/assets/ModelImport.h"

#include "io/assets/Files.h"
#include "io/assets/GltfText.h"
#include "io/assets/MaterialImport.h"
#include "io/assets/ObjText.h"
#include "io/native/XmlDocument.h"
#include "model/Text.h"

#include <assimp/BaseImporter.h>
#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/core.h>
#include <glm/gtc/type_ptr.hpp>

#include <span>

namespace tarn {
namespace {

Result<std::string> readModelFile(const Path& path, const FileSource& source) {
    const std::string kind = path.extension();
    return readFile(path).and_then([&](std::string bytes) -> Result<std::string> {
        if (trimmed(bytes).empty() && kind != ".bin") {
            return failure("the file is empty");
        }
        if (constexpr size_t header = 20; bytes.starts_with("glTF") && bytes.size() > header) {
            const std::string_view all = bytes;
            return checkGltfLimits(all.substr(header, littleEndian(all.substr(12, 4)))).map([&] {
                return std::move(bytes);
            });
        }
        if (kind != ".obj" && kind != ".mtl" && kind != ".gltf" && kind != ".glb") {
            return bytes;
        }
        // Other text is left undecoded, since names and comments are often in some old code page.
        const bool isUtf16 = bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
        return (isUtf16 ? source.decodeText(std::move(bytes)) : Result<std::string>(std::move(bytes)))
            .and_then([&](const std::string& text) {
                return kind.starts_with(".gl") ? tidyGltfText(text) : tidyObjText(text);
            });
    });
}

/// Gives assimp its files as Tarn reads any other: in whatever letter case, within the limits, and never a
/// device.
class ModelFiles : public Assimp::IOSystem {
public:
    explicit ModelFiles(const FileSource& source) : source_(source) {}

    bool Exists(const char* name) const override { return !locateFile(Path() / trimmed(name)).empty(); }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        const Path path = Path() / trimmed(name);
        auto [file, isNew] = files.try_emplace(path);
        if (isNew) {
            file->second = readModelFile(source_.spelledAsOnDisk(path), source_);
        }
        if (!file->second) {
            // Only the first, since for a library that it cannot open assimp tries the model's own name too.
            if (path.extension() == ".mtl" && faults.empty()) {
                faults.push_back(fmt::format("cannot use its materials in {}: {}", path.fileName(),
                                             file->second.error().cause));
            }
            return nullptr;
        }
        const std::string& bytes = *file->second;
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    }

    std::map<Path, Result<std::string>> files;
    std::vector<std::string> faults;

private:
    const FileSource& source_;
};

/// Some of assimp's rarer importers allocate whatever a header claims, so no file may reach them.
void keepOnlyImportersFor(Assimp::Importer& importer, const std::string& extension) {
    for (size_t i = importer.GetImporterCount(); i-- > 0;) {
        Assimp::BaseImporter* loader = importer.GetImporter(i);
        std::set<std::string> extensions;
        loader->GetExtensionList(extensions);
        if (!extensions.contains(extension.substr(1))) {
            importer.UnregisterLoader(loader);
            delete loader;
        }
    }
}

mat4 toMatrix(const aiMatrix4x4& matrix) {
    std::array<float, 16> rows{};
    std::memcpy(rows.data(), &matrix, sizeof rows);
    return glm::transpose(glm::make_mat4(rows.data()));
}

/// FBX keeps its axes, and its unit in centimetres, in metadata.
mat4 fbxSpace(const aiMetadata& metadata) {
    mat4 space(0);
    float unit = 1;
    if (double wide = 1; !metadata.Get("UnitScaleFactor", unit) && metadata.Get("UnitScaleFactor", wide)) {
        unit = static_cast<float>(wide);
    }
    int row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        std::int32_t axis = row;
        std::int32_t sign = 1;
        metadata.Get(name, axis);
        metadata.Get(name + "Sign", sign);
        space[std::clamp(axis, 0, 2)][row++] = (sign < 0 ? -unit : unit) / 100;
    }
    space[3][3] = 1;
    return space;
}

/// A mesh counts once for each node that shows it.
std::int64_t countFaces(const aiScene& scene, const aiNode& node) {
    std::int64_t count = 0;
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        count += scene.mMeshes[index]->mNumFaces;
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        count += countFaces(scene, *child);
    }
    return count;
}

/// On this grid, turning a texture over and back loses nothing, so an exported model reads back the same.
constexpr float uvSteps = 1 << 18;

class Baker {
public:
    Baker(const aiScene& scene, std::vector<ImportedMaterial> materials)
        : scene_(scene), materials_(std::move(materials)), merged_(materials_.size()) {}

    void add(const aiNode& node, const mat4& world) {
        for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
            const aiMesh& mesh = *scene_.mMeshes[index];
            if (mesh.mPrimitiveTypes & aiPrimitiveType_TRIANGLE) {
                add(mesh, world, geometryFor(mesh.mMaterialIndex));
            }
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            add(*child, world * toMatrix(child->mTransformation));
        }
    }

    std::vector<Primitive> primitives;
    bool areVerticesSound = true;

private:
    /// All that share a material are one draw, except those that blend, which are sorted apart.
    Geometry& geometryFor(unsigned index) {
        const Material& material = materials_[index].material;
        if (!merged_[index] || material.alpha == AlphaMode::Blend) {
            merged_[index] = std::make_shared<Geometry>();
            primitives.push_back({merged_[index], material});
        }
        return *merged_[index];
    }

    void add(const aiMesh& mesh, const mat4& world, Geometry& geometry) {
        const ImportedMaterial& material = materials_[mesh.mMaterialIndex];
        const aiVector3D* uvs =
            mesh.mTextureCoords[mesh.HasTextureCoords(material.uvChannel) ? material.uvChannel : 0];
        const mat3 normals = glm::transpose(glm::inverse(mat3(world)));
        // assimp gives colours that have no alpha one of zero.
        const bool hasAlpha = mesh.mColors[0] &&
                              std::ranges::any_of(std::span(mesh.mColors[0], mesh.mNumVertices), &aiColor4D::a);
        const auto first = static_cast<std::uint32_t>(geometry.vertices.size());
        for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
            Vertex vertex{
                transformPoint(world, {mesh.mVertices[i].x, mesh.mVertices[i].y, mesh.mVertices[i].z})};
            areVerticesSound = areVerticesSound &&
                               glm::all(glm::lessThanEqual(glm::abs(vertex.position), vec3(limits::magnitude)));
            if (mesh.mNormals) {
                const vec3 normal = normals * vec3(mesh.mNormals[i].x, mesh.mNormals[i].y, mesh.mNormals[i].z);
                const float length = glm::length(normal);
                vertex.normal = std::abs(length - 1) < 1e-6F ? normal
                                : length > 0                 ? normal / length
                                                             : vertex.normal;
            }
            // Exporters leave such as nan on a face that has no area.
            if (uvs && std::isfinite((uvs[i].x + uvs[i].y) * uvSteps)) {
                vertex.uv =
                    glm::round(vec2(material.uvTransform * vec3(uvs[i].x, uvs[i].y, 1)) * uvSteps) / uvSteps;
            }
            if (const aiColor4D* colors = mesh.mColors[0]) {
                const glm::u8vec4 bytes(
                    glm::clamp(vec4(colors[i].r, colors[i].g, colors[i].b, colors[i].a), 0.0F, 1.0F) * 255.0F +
                    0.5F);
                vertex.color = {bytes.r, bytes.g, bytes.b, hasAlpha ? bytes.a : vertex.color.a};
            }
            geometry.add(vertex);
        }
        const int second = glm::determinant(mat3(world)) < 0 ? 2 : 1; // A mirrored node winds the other way.
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices == 3) {
                geometry.indices.insert(geometry.indices.end(),
                                        {first + face.mIndices[0], first + face.mIndices[second],
                                         first + face.mIndices[3 - second]});
            }
        }
    }

    const aiScene& scene_;
    std::vector<ImportedMaterial> materials_;
    std::vector<std::shared_ptr<Geometry>> merged_;
};

} // namespace

Error tooManyTriangles() {
    return {fmt::format("the model is past the limit of {} triangles", limits::modelTriangles)};
}

Result<Model> importModel(const Path& path, const FileSource& source) {
    Result<std::string> bytes = readModelFile(path, source);
    if (!bytes) {
        return failure(bytes.error());
    }
    if (assetKindOf(path) != AssetKind::Model) {
        return failure("a model must be a .gltf, .glb, .obj, .fbx or .emesh file");
    }
    Assimp::Importer importer;
    keepOnlyImportersFor(importer, path.extension());
    auto* files = new ModelFiles(source); // The importer owns it.
    files->files[path] = std::move(bytes);
    importer.SetIOHandler(files);
    const aiScene* scene = importer.ReadFile(
        path.text(), aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_SortByPType |
                         aiProcess_GenNormals | aiProcess_JoinIdenticalVertices);
    if (!scene || !scene->mRootNode) {
        const std::optional<Error> stray =
            path.extension() == ".obj" ? findStrayCorner(*files->files[path]) : std::nullopt;
        return failure(stray.value_or(
            Error{fmt::format("the model is corrupt or incomplete: {}", importer.GetErrorString())}));
    }

    if (countFaces(*scene, *scene->mRootNode) > limits::modelTriangles) {
        return failure(tooManyTriangles());
    }
    Model model{.faults = files->faults};
    for (const auto& [file, content] : files->files) {
        if (content) {
            model.noteFile(file, locateFile(file));
        }
    }
    Baker baker(*scene, importMaterials(*scene, path, source, model));
    const bool isFbx = path.extension() == ".fbx" && scene->mMetaData;
    baker.add(*scene->mRootNode,
              isFbx ? fbxSpace(*scene->mMetaData) : toMatrix(scene->mRootNode->mTransformation));

    if (baker.primitives.empty()) {
        return failure("the model has no triangles");
    }
    if (!baker.areVerticesSound) {
        return failure(
            fmt::format("a vertex is not a number, or is past the limit of {:.0f}", limits::magnitude));
    }
    model.primitives = std::move(baker.primitives);
    return model;
}

} // namespace tarn
