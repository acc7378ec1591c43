#include "tests/support/Pictures.h"
#include "tests/support/Printing.h"
#include "tests/support/Program.h"
#include "tests/support/TestMap.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>
#include <QtEndian>

using namespace tarn;
using namespace tarn::test;

namespace {

QJsonValue converted(const TempFolder& folder) {
    runTarn(folder, {"convert", "map.tarn", "map.glb"});
    const QByteArray bytes = QByteArray::fromStdString(folder.read("map.glb"));
    return QJsonDocument::fromJson(
               bytes.mid(20, qFromLittleEndian<quint32>(bytes.mid(12, 4).leftJustified(4).data())))
        .object();
}

QJsonValue nodeNamed(const QJsonValue& file, const QString& name) {
    const QJsonArray nodes = file["nodes"].toArray();
    for (const auto& entry : nodes) {
        if (QJsonValue node = entry; node["name"] == name) {
            return node;
        }
    }
    return {};
}

QJsonValue childOf(const QJsonValue& file, const QJsonValue& node) {
    return file["nodes"][node["children"][0].toInt(-1)];
}

} // namespace

class GltfTest : public QObject {
    Q_OBJECT

private slots:
    void keepsHierarchyLightsFlagsAndProperties() {
        const TempFolder folder;
        folder.write("torch.edef", "<edef><mtree flags='unlit|glows'><mesh name='stick' shape='box'><light "
                                   "name='flame' range='6' position='0 1 0'/></mesh></mtree>"
                                   "<property name='fuel' type='int' value='30'/></edef>");
        folder.write(
            "map.tarn",
            "<map><camera name='eye' projection='perspective' fov='90'/><layer name='all' kind='group' "
            "shift='1 2'><layer name='things'>"
            "<entity name='a' def='torch.edef'><property name='note' value='&quot;é\\&#10;'/></entity><entity "
            "name='b' def='torch.edef' position='3 0 0'><override node='flame' range='9'/></entity>"
            "<entity name='c' def='torch.edef' hidden='true'/></layer></layer></map>");
        const QJsonValue file = converted(folder);
        QCOMPARE(nodeNamed(file, "all")["translation"], QJsonValue(QJsonArray{1, 0, 2}));
        const QJsonValue a = childOf(file, childOf(file, nodeNamed(file, "all")));
        QCOMPARE(a["extras"]["flags"], QJsonValue(QJsonArray{"unlit", "glows"}));
        QCOMPARE(a["extras"]["properties"], QJsonValue(QJsonObject{{"fuel", 30}, {"note", "\"é\\\n"}}));
        QCOMPARE(file["meshes"].toArray().size(), 1);
        QVERIFY(file["materials"][0]["extensions"]["KHR_materials_unlit"].isObject());
        const auto rangeOf = [&](const char* name) {
            const QJsonValue flame = childOf(file, childOf(file, nodeNamed(file, name)));
            return file["extensions"]["KHR_lights_punctual"]["lights"]
                       [flame["extensions"]["KHR_lights_punctual"]["light"].toInt(-1)]["range"]
                           .toDouble();
        };
        QCOMPARE((QList{rangeOf("a"), rangeOf("b"), rangeOf("c")}), (QList{6.0, 9.0, 0.0}));
        QVERIFY(
            qAbs(file["cameras"][nodeNamed(file, "eye")["camera"].toInt(-1)]["perspective"]["yfov"].toDouble() -
                 1.5708) < 1e-3);
    }

    /// Read back as a model, in pure colours, which are the same in sRGB and in linear light.
    void showsWhatTheLevelDoes() {
        const TempFolder folder;
        Image sheet({32, 16}, {200, 90, 30});
        for (int i = 0; i < 200; ++i) {
            sheet.at({i % 20, i / 20}) = i % 20 < 6 ? Color{0, 0, 0, 0} : Color{20, 90, 220};
        }
        folder.write("sheet.png", sheet);
        folder.write("land.tileset", "<tileset src='sheet.png'><tile at='1 0' stand='0'/></tileset>");
        folder.write("tree.edef",
                     "<edef><mtree><mesh shape='box' color='#00ff00' rotation='0 30 0' scale='-1 2 1'><sprite "
                     "src='sheet.png' billboard='false' position='0 0.5 0'/></mesh></mtree></edef>");
        const std::string camera = "<camera projection='perspective' position='1 4 6' rotation='-35 0 0'/>";
        folder.write("map.tarn",
                     "<map>" + camera +
                         "<tileset src='land.tileset' first='1' size='2 1'/><layer kind='tiles' shift='-1 "
                         "0'><row at='0 1'>1 1x 1dy 2</row></layer>"
                         "<layer><entity def='tree.edef' position='3 1 0' rotation='10 20 30'/><room "
                         "points='-4 -3, -1 -3, -1 0, -4 0' wall-color='#ff00ff' floor-texture='sheet.png'/>"
                         "<portal from='-3 -3' to='-2 -3' frame-width='0.2'/></layer></map>");
        QVERIFY(converted(folder).isObject());
        const TestMap level(folder.path("map.tarn"));
        folder.write("again.tarn", "<map>" + camera + "<layer><geometry src='map.glb'/></layer></map>");
        Studio studio;
        QCOMPARE_LT(wrongShare(studio.picture(level.scene, {400, 300}),
                               studio.picture(TestMap(folder.path("again.tarn")).scene, {400, 300}), {1, 40}),
                    0.002);

        const std::string before = folder.read("map.glb");
        QCOMPARE(runTarn(folder, {"convert", "again.tarn", "map.glb"}).status, 1);
        QCOMPARE(folder.read("map.glb"), before);
    }
};

QTEST_GUILESS_MAIN(GltfTest)
#include "GltfTest.moc"
