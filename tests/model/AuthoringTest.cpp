#include "model/Authoring.h"

#include "model/Merging.h"
#include "model/check/Checker.h"
#include "tests/support/Must.h"
#include "tests/support/Pictures.h"
#include "tests/support/Printing.h"
#include "tests/support/TestMap.h"

#include <set>

using namespace tarn;
using namespace tarn::test;
using namespace std::string_literals;

/// Making new objects, layers and definitions.
class AuthoringTest : public QObject {
    Q_OBJECT

    TempFolder folder_;

private slots:
    void addedObjectsGetNewIdsAndTheLastPlaces() {
        TestMap level(folder_, "<map><layer><light id='a'/></layer><layer><light id='b'/></layer></map>");
        const Object original = *level.map.object("a");
        Edit edit;
        const std::vector<ObjectId> ids =
            addObjects(edit, level.map, {original, original}, level.map.layers[1].id);
        level.apply(edit);
        const auto layers = level.map.objectsByLayer();
        QCOMPARE(layers[0].size(), 1U);
        QCOMPARE(layers[1], (std::vector{level.map.object("b"), level.map.object(ids.at(0)),
                                         level.map.object(ids.at(1))}));
    }

    void copiesOfObjectsThatNameEachOtherNameEachOther() {
        TestMap level(folder_,
                      "<map><layer><light id='lever'><property name='link' type='class'>"
                      "<property name='opens' type='object' value='door'/></property>"
                      "<property name='guard' type='object' value='stays'/><property name='say' value='door'/>"
                      "</light><light id='door'/><light id='stays'/></layer></map>");
        Edit edit;
        const auto ids =
            addObjects(edit, level.map, {*level.map.object("lever"), *level.map.object("door")}, std::nullopt);
        level.apply(edit);
        const Properties& copied = level.map.object(ids.at(0))->properties;
        QCOMPARE(copied.at(0).members.at(0).value, ids.at(1));
        QCOMPARE(copied.at(1).value, "stays"s);
        QCOMPARE(copied.at(2).value, "door"s);
    }

    void aNewLayerHasAnUnusedNameAndId() {
        const TestMap level(folder_, "<map><layer name='water'/><layer name='water-2'/></map>");
        const Layer layer = newLayer(level.map, LayerKind::Reflection, "water");
        QCOMPARE(layer.name, "water-3"s);
        QCOMPARE(layer.kind, LayerKind::Reflection);
        QVERIFY(!level.map.layer(layer.id));
    }

    void aDefinitionOverTwoMetresAcrossIsLitAsASurface() {
        const TestMap level(folder_, "<map/>");
        for (const auto& [width, lighting] : {std::pair(32, Lighting::Origin), {33, Lighting::Surface}}) {
            const Path image = folder_.write(fmt::format("{}.png", width), Image({width, 99}, {9, 9, 9}));
            const Definition made = definitionOf(Sprite{.src = image}, level.map.settings, level.assets);
            QCOMPARE(made.tree.lighting, lighting);
            QCOMPARE(made.tree.nodes.at(0).name, "sprite"s);
        }
    }

    void aDefinitionOfObjectsLooksAsTheyDid() {
        folder_.write("lamp.edef",
                      "<edef><mtree><mesh name='shade' shape='sphere' position='0 1 0'/></mtree></edef>");
        TestMap level(folder_, "<map><camera position='5 0 3'/><layer>"
                               "<entity def='lamp.edef' position='4 0 3' rotation='0 0 30'><override "
                               "node='shade' color='#ff0000'/></entity>"
                               "<entity def='lamp.edef' position='5 0 4' scale='0.5 1 1'/>"
                               "<geometry shape='box' color='#00ff00' position='6 0 3'/></layer></map>");
        Studio studio;
        const Image before = studio.picture(level.scene, {64, 64});
        const std::vector<const Object*> objects = level.map.objectsByLayer().at(0);
        const auto [made, instance, losses] = must(mergeObjects(objects, level.scene));
        std::set<std::string> names;
        forEachNode(made.tree.nodes, [&](const Node& node) { names.insert(node.name); });
        QCOMPARE(names.size(), flattenedNodes(made.tree).size());

        Edit edit;
        for (const Object* object : objects) {
            edit.objects[object->id] = nullptr;
        }
        edit.put(folder_.path("group.edef"), made);
        edit.put(
            {.id = "group", .content = Entity{folder_.path("group.edef")}, .transform = instance.transform});
        level.apply(edit);
        QCOMPARE(wrongShare(before, studio.picture(level.scene, {64, 64}), {1, 0}), 0.0);
    }

    void aDefinitionOfObjectsTakesTheFlagsThatTheyShare() {
        folder_.write("sign.edef", "<edef><mtree flags='unlit|noshadow'><mesh shape='quad'/></mtree></edef>");
        const TestMap level(folder_, "<map><layer><entity def='sign.edef'/><light/>"
                                     "<entity def='sign.edef' flags='unlit|transparent'/></layer></map>");
        const Merged merged = must(mergeObjects(level.map.objectsByLayer().at(0), level.scene));
        QCOMPARE(merged.definition.tree.flags, Flags().with(Flag::Unlit));
        QCOMPARE(merged.losses, (std::vector<std::string>{"the flag noshadow", "the flag transparent"}));
    }

    void aDefinitionOfObjectsKeepsTheGamesDataAndAMirrorsPlane() {
        folder_.write("glass.edef",
                      "<edef><mtree flags='reflective'><mesh shape='quad'/></mtree><physics type='static'/>"
                      "<property name='fuel' value='30'/><property name='owner' value='nobody'/></edef>");
        const TestMap level(folder_,
                            "<map><layer><geometry shape='box' position='3 1 0'/>"
                            "<entity def='glass.edef' position='3 1 2' rotation='0 90 0' reflected='false'>"
                            "<property name='fuel' value='7'/></entity></layer></map>");
        const auto [made, instance, losses] = must(mergeObjects(level.map.objectsByLayer().at(0), level.scene));
        QVERIFY(losses.empty());
        QCOMPARE(made.tree.flags, Flags().with(Flag::Reflective));
        QCOMPARE(made.physics.type, PhysicsType::Static);
        QCOMPARE(made.properties.at(0).value + made.properties.at(1).value, std::string("7nobody"));
        QCOMPARE(instance.transform.rotation, vec3(0, 90, 0));
        QCOMPARE(made.tree.nodes.at(0).transform.position, vec3(2, 0, 0));
        QVERIFY(!instance.entity()->reflected);
    }

    void aDefinitionOfObjectsKeepsCollidersChoicesAndRanges() {
        folder_.write("crate.edef",
                      "<edef><collision name='body' shape='rectangle' position='2 -8' size='6 8'/>"
                      "<property name='wood' type='enum' value='oak' choices='oak|ash'/>"
                      "<property name='load' type='int' value='1' min='0' max='5'/></edef>");
        const TestMap level(folder_, "<map><layer><entity def='crate.edef' position='-1 0 -1'>"
                                     "<property name='load' type='int' value='4'/></entity>"
                                     "<entity def='crate.edef' position='1 0 1' scale='-2 1 1'/>"
                                     "<entity def='crate.edef' rotation='0 0 90'/></layer></map>");
        const auto [made, instance, losses] = must(mergeObjects(level.map.objectsByLayer().at(0), level.scene));
        QCOMPARE(made.colliders.at(0).position, vec2(-14, -24));
        QCOMPARE(made.colliders.at(1).position, vec2(0, 8));
        QCOMPARE(made.colliders.at(1).marker.size, vec2(12, 8));
        QCOMPARE(made.colliders.at(2).position, vec2(-8, -2));
        QCOMPARE(made.colliders.at(2).rotation, -90.0F);
        QCOMPARE(made.properties.at(0).choices, "oak|ash"s);
        QCOMPARE(made.properties.at(1).value, "4"s);
        QCOMPARE(made.properties.at(1).max, 5.0F);
        QCOMPARE(losses, std::vector{"the property load"s});
    }

    void theStandingMirrorIsASoundMirrorOnTheGround() {
        TestMap level(folder_, "<map><layer><entity def='mirror.edef'/></layer></map>");
        Edit edit;
        edit.put(folder_.path("mirror.edef"), standingMirror());
        level.apply(edit);
        QCOMPARE(level.scene.mirrors().size(), 1U);
        QCOMPARE_LT(std::abs(level.scene.bounds().min.y), 0.001F);
        QVERIFY(Checker(level.scene).problems().empty());
    }
};

QTEST_GUILESS_MAIN(AuthoringTest)
#include "AuthoringTest.moc"
