#include "io/export/Glb.h"

#include "io/export/GlbWriter.h"

namespace tarn {

Result<std::string> formatGlb(const std::vector<Primitive>& primitives) {
    GlbWriter writer;
    GlbWriter::Json mesh;
    for (const Primitive& primitive : primitives) {
        if (!primitive.geometry->indices.empty()) {
            mesh["primitives"].push_back(
                writer.primitiveOf(primitive.geometry, writer.describe(primitive.material)));
        }
    }
    GlbWriter::Json node = GlbWriter::Json::object();
    if (!mesh.is_null()) {
        node["mesh"] = writer.append("meshes", std::move(mesh));
    }
    const size_t root = writer.append("nodes", std::move(node));
    return std::move(writer).finish({{"nodes", {root}}});
}

} // namespace tarn
