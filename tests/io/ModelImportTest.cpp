#include "io/QtDecoders.h"
#include "io/QtText.h"
#include "tests/support/Must.h"
#include "tests/support/Pictures.h"
#include "tests/support/Printing.h"
#include "tests/support/TestMap.h"

#include <QDirIterator>

using namespace tarn;
using namespace tarn::test;
using namespace std::string_literals;

namespace {

const QString corpus = TARN_SOURCE_DIR "/../shared/corpus/models";
const std::string triangle = "v 0 0 0\nv 2 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nusemtl paint\nf 1/1 2/2 3/3\n";

/// A triangle in XY whose texture coordinates are its x and y. The JSON is given with single quotes.
Path writeGltf(const TempFolder& folder, const std::string& nodes, const std::string& material) {
    constexpr std::array<float, 15> numbers{0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1};
    folder.write("model.bin", {reinterpret_cast<const char*>(numbers.data()), sizeof numbers});
    folder.write("my skin.png", Image({2, 2}, {1, 2, 3}));
    const std::string json = R"({
        'asset': {'version': '2.0'}, 'extensionsUsed': ['KHR_texture_transform'],
        'scene': 0, 'scenes': [{'nodes': [0]}],
        'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}, 'material': 0}]}],
        'buffers': [{'uri': 'model.bin', 'byteLength': 60}],
        'bufferViews': [{'buffer': 0, 'byteLength': 36}, {'buffer': 0, 'byteOffset': 36, 'byteLength': 24}],
        'accessors': [
            {'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3', 'min': [0, 0, 0], 'max': [1, 1, 0]},
            {'bufferView': 1, 'componentType': 5126, 'count': 3, 'type': 'VEC2'}],
        'images': [{'uri': 'my%20skin.png'}], 'textures': [{'source': 0, 'sampler': 0}],
        'samplers': [{'magFilter': 9728, 'wrapS': 33071, 'wrapT': 33648}],
        'nodes': [)" + nodes +
                             "], 'materials': [{" + material + "}]}";
    return folder.write("model.gltf", toQt(json).replace('\'', '"').toStdString());
}

Model modelIn(const Path& file) {
    return *must(makeFileSource()->readModel(file));
}

vec2 uvAt(const Geometry& geometry, vec3 position) {
    const auto vertex = std::ranges::find(geometry.vertices, position, &Vertex::position);
    return vertex == geometry.vertices.end() ? vec2(infinity)
                                             : groundOf(roundTo({vertex->uv.x, 0, vertex->uv.y}, 0.001F));
}

} // namespace

class ModelImportTest : public QObject {
    Q_OBJECT

    Studio studio_;

private slots:
    void accumulatesNodeTransforms() {
        const TempFolder folder;
        const Model model = modelIn(writeGltf(folder,
                                              "{'translation': [10, 0, 0], 'scale': [2, 2, 2], 'children': "
                                              "[1]}, {'translation': [0, 1, 0], 'mesh': 0}",
                                              ""));
        QCOMPARE(model.primitives.at(0).geometry->bounds.min, vec3(10, 2, 0));
        QCOMPARE(model.primitives.at(0).geometry->bounds.max, vec3(12, 4, 0));
    }

    void aMirroredNodeKeepsItsFront() {
        const TempFolder folder;
        const Geometry geometry =
            *modelIn(writeGltf(folder, "{'scale': [-1, 1, 1], 'mesh': 0}", "")).primitives.at(0).geometry;
        const auto corner = [&](int i) { return geometry.vertices[geometry.indices[i]].position; };
        QCOMPARE(glm::cross(corner(1) - corner(0), corner(2) - corner(0)), vec3(0, 0, 1));
        QCOMPARE(geometry.vertices[0].normal, vec3(0, 0, 1));
    }

    void readsAGltfMaterial() {
        const TempFolder folder;
        const Model model = modelIn(
            writeGltf(folder, "{'mesh': 0}",
                      "'alphaMode': 'MASK', 'alphaCutoff': 0.25, 'doubleSided': true, 'pbrMetallicRoughness': "
                      "{'baseColorFactor': [1, 0.5, 0, 0.75], 'baseColorTexture': {'index': 0}}"));
        const Material& material = model.primitives.at(0).material;
        QCOMPARE(material.color, vec4(1, 0.5F, 0, 0.75F));
        QCOMPARE(material.alpha, AlphaMode::Cutout);
        QCOMPARE(material.cutoff, 0.25F);
        QVERIFY(material.doubleSided);
        QCOMPARE(material.sampling, (Sampling{Wrap::Clamp, Wrap::Mirror, true}));
        QCOMPARE(material.texture->at({0, 0}), (Color{1, 2, 3}));
    }

    void appliesATextureTransform_data() {
        QTest::addColumn<std::string>("transform");
        QTest::addColumn<vec2>("atOrigin");
        QTest::addColumn<vec2>("atX");
        QTest::addColumn<vec2>("atY");
        QTest::newRow("none") << ""s << vec2(0, 0) << vec2(1, 0) << vec2(0, 1);
        QTest::newRow("offset and scale") << "'offset': [0.25, 0.5], 'scale': [2, 3]"s << vec2(0.25F, 0.5F)
                                          << vec2(2.25F, 0.5F) << vec2(0.25F, 3.5F);
        QTest::newRow("and a quarter turn") << "'offset': [0.25, 0.5], 'scale': [2, 3], 'rotation': 1.5707963"s
                                            << vec2(0.25F, 0.5F) << vec2(0.25F, -1.5F) << vec2(3.25F, 0.5F);
    }

    void appliesATextureTransform() {
        QFETCH(std::string, transform);
        const TempFolder folder;
        const Model model = modelIn(writeGltf(folder, "{'mesh': 0}",
                                              "'pbrMetallicRoughness': {'baseColorTexture': {'index': 0, "
                                              "'extensions': {'KHR_texture_transform': {" +
                                                  transform + "}}}}"));
        const Geometry& geometry = *model.primitives.at(0).geometry;
        QTEST(uvAt(geometry, {0, 0, 0}), "atOrigin");
        QTEST(uvAt(geometry, {1, 0, 0}), "atX");
        QTEST(uvAt(geometry, {0, 1, 0}), "atY");
    }

    void readsAnyFormOfAnObj_data() {
        QTest::addColumn<std::string>("obj");
        QTest::addColumn<std::string>("mtl");
        const std::string obj = "mtllib paints.mtl\n" + triangle;
        const std::string mtl = "newmtl paint\nKd 1 0.5 0\nmap_Kd ";
        const std::string skin = mtl + "art/skin.png\n";
        const auto ending = [](const std::string& text, const char* end) {
            return toQt(text).replace("\n", end).toStdString();
        };
        QTest::newRow("clean") << obj << skin;
        QTest::newRow("CRLF") << ending(obj, "\r\n") << ending(skin, "\r\n");
        QTest::newRow("trailing spaces") << ending(obj, " \n") << ending(skin, " \n");
        QTest::newRow("byte order marks") << "\xef\xbb\xbf" + obj << "\xef\xbb\xbf" + skin;
        QTest::newRow("Latin-1 comment") << "# caf\xe9\n" + obj << skin;
        QTest::newRow("letter case") << "mtllib Paints.MTL\n" + triangle << mtl + "Art\\Skin.PNG\n";
        QTest::newRow("path from another machine") << obj << mtl + "C:\\Users\\me\\art\\skin.png\n";
    }

    void readsAnyFormOfAnObj() {
        QFETCH(std::string, obj);
        QFETCH(std::string, mtl);
        const TempFolder folder;
        folder.write("art/skin.png", Image({1, 1}, {1, 2, 3}));
        folder.write("paints.mtl", mtl);
        const Model model = modelIn(folder.write("model.obj", obj));
        QCOMPARE(model.faults.size(), 0U);
        QCOMPARE(model.misspelled.size(), QTest::currentDataTag() == "letter case"s ? 2U : 0U);
        const auto& [geometry, material, part] = model.primitives.at(0);
        QCOMPARE(material.color, vec4(1, 0.5F, 0, 1));
        QCOMPARE(material.texture->at({0, 0}), (Color{1, 2, 3}));
        QCOMPARE(uvAt(*geometry, {2, 0, 0}), vec2(1, 1));
    }

    void whatIsNotANumberIsLeftOut() {
        const TempFolder folder;
        folder.write("paints.mtl", "newmtl paint\nKd nan 0 0\n");
        const Model model = modelIn(folder.write("model.obj", "mtllib paints.mtl\nvt 1e38 0\n" + triangle));
        QCOMPARE(model.primitives.at(0).material.color, vec4(1));
        QCOMPARE(uvAt(*model.primitives.at(0).geometry, vec3(0)), vec2(0));
        QCOMPARE(model.faults, std::vector{"the colour of its material paint is not a number"s});
    }

    void aMissingLibraryIsAFault() {
        const TempFolder folder;
        const Model model = modelIn(folder.write("model.obj", "mtllib paints.mtl\n" + triangle));
        QCOMPARE(model.primitives.size(), 1U);
        QCOMPARE(model.faults.size(), 1U);
        QCOMPARE(model.faults[0], "cannot use its materials in paints.mtl: the file is missing"s);
    }

    void aMissingTextureIsAFaultAndAPlaceholder() {
        const TempFolder folder;
        folder.write("paints.mtl", "newmtl paint\nmap_Kd gone.png\n");
        const Model model = modelIn(folder.write("model.obj", "mtllib paints.mtl\n" + triangle));
        QCOMPARE(model.primitives.at(0).material.texture, placeholderImage());
        QCOMPARE(model.faults, std::vector{"cannot use its texture gone.png: the file is missing"s});
    }

    void refusesTheWrongContent_data() {
        QTest::addColumn<std::string>("bytes");
        const std::string ply = "ply\nformat ascii 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"
                                "property float z\nelement face 1\nproperty list uchar int vertex_indices\n"
                                "end_header\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n";
        for (const char* extension : {"gltf", "glb", "obj", "fbx", "ply"}) {
            QTest::addRow("another-format.%s", extension) << ply;
            QTest::addRow("empty.%s", extension) << ""s;
        }
        QTest::newRow("index-past-the-end.obj") << "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n"s;
        QTest::newRow("only-lines.obj") << "v 0 0 0\nv 1 0 0\nv 0 1 0\nl 1 2\n"s;
    }

    void refusesTheWrongContent() {
        QFETCH(std::string, bytes);
        const TempFolder folder;
        const Path file = folder.write(QTest::currentDataTag(), bytes);
        const Loaded<Model> model = makeFileSource()->readModel(file);
        QVERIFY(!model);
        QCOMPARE(model.error().file, file.text());
    }

    void everyCorpusModelLoadsAndShows() {
        if (!QFileInfo::exists(corpus)) {
            QSKIP("There are no models in ../shared/corpus/models, which is not part of the repository.");
        }
        QDirIterator files(corpus, {"*.gltf", "*.glb", "*.obj", "*.fbx"}, QDir::Files,
                           QDirIterator::Subdirectories);
        QVERIFY(files.hasNext());
        while (files.hasNext()) {
            const Path file = toPath(files.next());
            QVERIFY2(modelIn(file).faults.empty(), file.text().c_str());
            const TestMap level(file);
            const Image blank({96, 96}, level.map.settings.background);
            QVERIFY2(wrongShare(blank, studio_.picture(level.scene, blank.size)) > 0.02, file.text().c_str());
        }
    }

    void theBarrelIsAlikeInEachFormat() {
        if (!QFileInfo::exists(corpus)) {
            QSKIP("There are no models in ../shared/corpus/models, which is not part of the repository.");
        }
        const TestMap gltf(toPath(corpus + "/kaykit/gltf/barrel_small.gltf.glb"));
        const Image expected = studio_.picture(gltf.scene, {128, 128});
        for (const char* name : {"/kaykit/obj/barrel_small.obj", "/kaykit/fbx/barrel_small.fbx"}) {
            const TestMap other(toPath(corpus + name));
            QCOMPARE_LT(glm::distance(other.scene.bounds().min, gltf.scene.bounds().min), 0.001F);
            QCOMPARE_LT(glm::distance(other.scene.bounds().max, gltf.scene.bounds().max), 0.001F);
            QCOMPARE_LT(wrongShare(expected, studio_.picture(other.scene, expected.size), {1, 4}), 0.002);
        }
    }
};

QTEST_GUILESS_MAIN(ModelImportTest)
#include "ModelImportTest.moc"
