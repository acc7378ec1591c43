#include "model/check/Checker.h"

#include "io/QtText.h"
#include "io/native/NativeFormat.h"
#include "model/Authoring.h"
#include "model/References.h"
#include "tests/support/Printing.h"
#include "tests/support/TestMap.h"

using namespace tarn;
using namespace tarn::test;

namespace {

/// The content starts on line 2.
std::string mapOf(const std::string& content) {
    return "<map><camera name='main'/>\n" + content + "</map>";
}

std::string inLayer(const std::string& objects) {
    return "<layer>" + objects + "</layer>";
}

std::string lights(int count) {
    return QByteArray("<light/>").repeated(count).toStdString();
}

/// The map and its edited definitions.
QString textOf(const TestMap& level) {
    std::string text = level.text();
    for (const auto& [path, definition] : level.assets.unsaved()) {
        text += formatShared(*definition, path);
    }
    return toQt(text).replace('"', '\'');
}

QString summaryOf(const Problems& problems) {
    QStringList lines;
    for (const Problem& problem : problems) {
        lines.append(
            toQt(fmt::format("{}:{}: {}: {}", problem.file.fileName(), problem.line,
                             problem.severity == Severity::Error ? "error" : "warning", problem.message)));
    }
    return lines.join('\n');
}

void row(const char* name, const std::string& content, const char* summary, const char* afterFix = "") {
    QTest::newRow(name) << content << summary << afterFix;
}

void addRowsForTheGamesData() {
    const auto guard = [](const std::string& children) {
        return inLayer("<entity def='guard.edef'>" + children + "</entity>");
    };
    row("over a definition's own range", inLayer("<entity def='glutton.edef'/>"),
        "glutton.edef:2: warning: the property food is 12, but takes at most 9.5", "value='9'");
    row("under an inherited range",
        guard(
            "<property name='stats' type='class'>\n<property name='speed' type='float' value='0'/></property>"),
        ":3: warning: the property stats.speed is 0, but takes 0.1 to 2.5", "value='0.1'");
    row("not among inherited choices", guard("<property name='mood' value='Angry'/>"),
        ":2: warning: the property mood is \"Angry\", but takes one of calm, angry", "value='angry'");
    row("a layer's choice", "<layer><property name='zone' type='enum' value='x' choices='a|b'/></layer>",
        ":2: warning: the property zone is", "value='a'");
    row("a lost object", inLayer("<light><property name='door' type='object' value='gone'/></light>"),
        ":2: warning: the property door names the object \"gone\"", "type='object'/>");
    row("the map's lost object", "<property name='start' type='object' value='gone'/>",
        ":2: warning: the property start names the object", "type='object'/>");
    row("unknown animation", inLayer("<entity def='idler.edef'/>"),
        "idler.edef:3: warning: the sprite has no animation named \"run\"", "animation='idle'");
    row("unknown animation in an override", guard("<override node='body' animation='fly'/>"),
        ":2: warning: the sprite has no animation named \"fly\"", "def='guard.edef'/>");
}

void addRowsForWhatDoesNothing(const TempFolder& folder) {
    const std::string box = "<geometry shape='box' position='0 1 0'/>";
    folder.write("dry.png", Image({4, 4}, {0, 0, 0}));
    row("a light that reaches nothing", inLayer(box + "<light position='9 0 0'/>"),
        ":2: warning: this light reaches nothing", "/>\n  </layer>");
    row("an empty mask", "<layer kind='reflection' mask='dry.png'/>" + inLayer(box),
        ":2: warning: the mask is empty", "'2d'/>\n  <layer>");
    row("water over all", inLayer(box) + "<layer kind='reflection'/>", ":2: warning: there is nothing above",
        "kind='reflection'/>\n  <layer>");
    row("water above all", "<layer kind='reflection' elevation='2'/>" + inLayer(box),
        ":2: warning: there is nothing above", "visible='false'");
    row("side-view water under all", "<layer kind='reflection' waterline='0'/>" + inLayer(box),
        ":2: warning: there is nothing below", "</layer>\n  <layer kind");
    row("a bow tie", inLayer("<room points='0 0, 4 4, 4 0, 0 4'/>"),
        ":2: warning: the room's outline crosses itself", "0 0, 4 0, 4 4, 0 4");
}

/// Writes a definition, and gives a layer with an instance of it.
std::string glassOf(const TempFolder& folder, const char* flags, const std::string& nodes,
                    const char* children = "") {
    const std::string name = fmt::format("glass{}.edef", qHash(toQt(flags + nodes)));
    folder.write(name, fmt::format("<edef><mtree flags='{}'>{}</mtree></edef>", flags, nodes));
    return inLayer(fmt::format("<entity def='{}'>{}</entity>", name, children));
}

void addRowsForGlass(const TempFolder& folder) {
    const auto mirror = [&](const std::string& nodes, const char* children = "") {
        return glassOf(folder, "reflective", nodes, children);
    };
    const auto glass = [](const char* more) {
        return fmt::format("<mesh name='g' color='#ffffff00' {}/>", more);
    };
    const char* off = "warning: the glass is not in the mirror's plane";
    const char* opaque = "warning: it is reflective but has no clear texels";
    row("glass ahead of the plane",
        mirror(glass("shape='quad' position='0 1 0.3'") + "<light position='0 2 1'/>"), off,
        "<light position='0 2 0.7'/>");
    row("glass that faces X", mirror(glass("shape='quad' position='2 0 0' rotation='0 90 0'")), off,
        "shape='quad' color='#ffffff00'/>");
    row("glass that lies flat", mirror(glass("shape='quad' rotation='-90 0 0'")), off, "color='#ffffff00'/>");
    row("glass at any angle", mirror(glass("shape='quad' position='1 2 3' rotation='20 130 40'")), off,
        "rotation='0 0 40'");
    row("a thick slab", mirror(glass("shape='box' scale='1 2 0.2'")), off, "position='0 0 -0.1'");
    row("a slab with its backing in front",
        mirror(glass("shape='box' scale='1 2 0.1'") + "<mesh shape='box' position='0 0 0.2' scale='1 2 0.1'/>"),
        "warning: the glass faces -Z", "position='0 0 -0.25'");
    row("backwards", mirror(glass("shape='quad' rotation='0 180 0'")), "warning: the glass faces -Z",
        "color='#ffffff00'/>");
    row("flipped by a scale", mirror(glass("shape='quad' scale='1 1 -1'")), "warning: the glass faces -Z",
        "180");
    row("an override goes with the tree",
        mirror(glass("shape='quad' position='0 0 1'"), "<override node='g' position='5 0 1'/>"), off,
        "position='5 0 0'");
    row("an override moves the glass", mirror(glass("shape='quad'"), "<override node='g' position='5 0 1'/>"),
        off, "position='5 0 0'");
    row("an opaque quad", mirror("<mesh shape='quad'/>"), opaque, "color='#ffffff20'");
    row("a frame stays opaque",
        mirror("<mesh shape='box' position='0 0 -0.1' scale='3 3 0.1'/><mesh shape='quad' color='#010203'/>"),
        opaque, "<mesh shape='box' position");
    row("glass by its name",
        mirror("<mesh shape='box' scale='3 3 0.1' position='0 0 -1'/><mesh name='Glass' shape='quad' "
               "position='9 0 0'/>"),
        opaque, "shape='quad' color='#ffffff20'");
    row("a painted frame gets a pane", mirror("<mesh shape='quad' texture='art/hero.png'/>"), opaque,
        "position='0 0 0.002' scale='0.8 0.8 1'");
    row("a modelled frame gets a pane", mirror("<mesh src='framed.obj'/>"), opaque,
        "obj'/>\n    <mesh name='glass'");
    row("no mesh", mirror("<light/>"), opaque, "<mesh name='glass'");
    row("an opaque instance", inLayer("<entity def='box.edef' flags='reflective'/>"), opaque,
        "<override node='lid' color='#ffffff20' position='0 0 -0.5'/>");
    row("an instance with no mesh", inLayer("<entity def='guard.edef' flags='reflective|unlit'/>"), opaque,
        "flags='unlit'");
    row("an opaque lens", glassOf(folder, "refractive", "<mesh shape='sphere'/>"),
        "warning: it is refractive but has no clear texels", "color='#ffffff20'/>");
    row("an opaque instance of a lens", inLayer("<entity def='box.edef' flags='refractive'/>"),
        "warning: it is refractive", "<override node='lid' color='#ffffff20'/>");
}

} // namespace

/// Each validator, and its fix.
class CheckerTest : public QObject {
    Q_OBJECT

    TempFolder folder_;

private slots:
    void initTestCase() {
        folder_.write("art/hero.png", Image({4, 4}, {1, 2, 3}));
        folder_.write("cut.png", folder_.read("art/hero.png").substr(0, 40));
        folder_.write("bare.obj", "mtllib gone.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        for (const auto& [name, tree] :
             {std::pair("box", "><mesh name='lid' shape='box'/>"),
              {"mirror", "flags='reflective'><mesh shape='quad' color='#ffffff00'/>"},
              {"shiny", "flags='unlit|shiny'>"},
              {"both", "flags='reflective|transparent'><mesh shape='quad' color='#ffffff00'/>"},
              {"flat", "><mesh shape='box' scale='2 0 2'/>"},
              {"lost", "><sprite src='gone.png'/>"},
              {"blank", "><sprite/>"},
              {"idler", "><sprite src='art/hero.png' animation='run'><animation "
                        "name='idle'><frame/></animation></sprite>"},
              {"wide", "><sprite src='art/hero.png' rect='2 0 4 4'/>"},
              {"shouted", "><sprite src='Art\\Hero.PNG'/>"},
              {"broken", "lighting='dim'>"}}) {
            folder_.write(fmt::format("{}.edef", name),
                          fmt::format("<edef>\n\n<mtree {}</mtree></edef>", tree));
        }
        folder_.write(
            "guard.edef",
            "<edef><mtree><sprite name='body' src='art/hero.png'/></mtree>"
            "<property name='mood' type='enum' value='calm' choices='calm | angry'/>"
            "<property name='stats' type='class'>"
            "<property name='speed' type='float' value='0.1' min='0.1' max='2.5'/></property></edef>");
        folder_.write(
            "framed.obj",
            "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nv -1 1 0.1\nv 1 1 0.1\nv 0 2 0.1\nf 1 2 3 4\nf 5 6 7\n");
        folder_.write("plain.frag", "void main() {}");
        folder_.write("cropped.png", Image({16, 16}));
        folder_.write("cropped.tileset", "<tileset src='cropped.png'/>");
        folder_.write("glutton.edef", "<edef>\n<property name='food' type='int' value='12' max='9.5'/></edef>");
    }

    void findsOneProblem_data() {
        QTest::addColumn<std::string>("content");
        QTest::addColumn<QString>("summary");
        QTest::addColumn<QString>("afterFix");
        const auto two = [](const char* name) {
            return inLayer(fmt::format("<entity def='{0}.edef'/><entity def='{0}.edef'/>", name));
        };
        const std::string box = "<entity def='box.edef'/>";
        row("missing definition", inLayer("<entity def='gone.edef'/>"),
            ":2: error: cannot use gone.edef: the file is missing");
        row("broken definition", inLayer("<entity def='broken.edef'/>"),
            ":2: error: cannot use broken.edef: line 3: lighting takes");
        row("no definition", inLayer("<entity/>"), ":2: error: the entity names no definition");
        row("missing image", two("lost"), "lost.edef:3: error: cannot use gone.png");
        row("no image", two("blank"), "blank.edef:3: error: the sprite names no image");
        row("corrupt image", inLayer("<geometry shape='box' texture='cut.png'/>"),
            ":2: error: cannot use cut.png: the PNG is corrupt");
        row("missing model", inLayer("<geometry src='gone.glb'/>"), ":2: error: cannot use gone.glb");
        row("model with a fault", inLayer("<geometry src='bare.obj'/>"),
            ":2: error: bare.obj: cannot use its materials");
        row("missing mask", "<layer mask='gone.png'/>", ":2: error: cannot use gone.png");
        row("missing in an override",
            inLayer("<entity def='box.edef'>\n<override node='lid' texture='gone.png'/></entity>"),
            ":3: error: cannot use gone.png");
        row("rect outside", two("wide"), "wide.edef:3: warning: the sprite's rect reaches outside hero.png");
        row("letter case", two("shouted"), "shouted.edef:3: warning: Art/Hero.PNG is spelled art/hero.png",
            "src='art/hero.png'");
        row("letter case of a definition", inLayer("<entity def='BOX.edef'/>"),
            ":2: warning: BOX.edef is spelled", "def='box.edef'");
        row("letter case of a mask", "<layer mask='art/HERO.png'/>", ":2: warning: HERO.png is spelled",
            "mask='art/hero.png'");
        row("unknown flag", two("shiny"), "shiny.edef:3: warning: unknown flag \"shiny\"", "flags='unlit'");
        row("unknown flags of an instance", inLayer("<entity def='box.edef' flags='a|noshadow|b'/>"),
            R"(:2: warning: unknown flags "a", "b")", "flags='noshadow'");
        row("reflective and transparent", two("both"), "both.edef:3: warning: a reflective entity cannot",
            "flags='reflective'");
        row("an instance that is both", inLayer("<entity def='mirror.edef' flags='transparent|reflective'/>"),
            ":2: warning: a reflective entity cannot", "flags='reflective'");
        row("five lights", inLayer(box + lights(5)), ":2: warning: 5 lights reach this entity",
            "entity-lights='5'");
        row("nine lights", inLayer(box + lights(9)), ":2: warning: 9 lights reach this entity",
            "lighting='surface'");
        row("three mirrors", inLayer("\n<entity def='mirror.edef' position='0 0 -1'/>\n") + two("mirror"),
            ":3: warning: 3 mirrors are in sight of camera \"main\"", "max-mirrors='3'");
        row("stray override", inLayer("<entity def='box.edef'><override node='hat'/></entity>"),
            ":2: warning: box.edef has no node named \"hat\"", "def='box.edef'/>");
        row("zero scale", inLayer("<entity def='box.edef' scale='0 3 0'/>"), ":2: warning: a scale of zero",
            "scale='1 3 1'");
        row("zero scale of a node", two("flat"), "flat.edef:3: warning: a scale of zero", "scale='2 1 2'");
        row("duplicate id", inLayer("<light id='a'/>\n<light id='a'/>"), ":3: warning: duplicate id \"a\"",
            "id='a'");
        addRowsForTheGamesData();
        addRowsForGlass(folder_);
        addRowsForWhatDoesNothing(folder_);
        row("room", inLayer("\n<room points='0 0, 4 4, 4 0, 0 4'/>"), ":3: warning: the room's outline crosses",
            "points='0 0, 4 0, 4 4, 0 4'");
        row("a room on another",
            inLayer("<room points='0 0, 4 0, 4 4'/><room points='3 0, 3 4, -1 0' position='1 0 0'/>"),
            ":2: warning: the room lies exactly on another", "4 4'/>\n  </layer>");
        row("portal", inLayer("<room points='0 0, 4 0, 4 4'/><portal from='1 0.002' to='2 0.002'/>"),
            ":2: warning: the portal is on no wall", "4 4'/>\n  </layer>");
        row("idle composite",
            "<layer kind='group' sort-together='true'><layer composite='plain.frag'/></layer>",
            ":2: warning: a composite shader does nothing", "sort-together='true' composite=");
        row("tile off its sheet",
            "<tileset src='cropped.tileset' first='1' size='2 1'/><layer kind='tiles'><row at='0 "
            "0'>2</row></layer>",
            ":0: warning: the map uses a tile that cropped.tileset no longer has");
    }

    void findsOneProblem() {
        QFETCH(std::string, content);
        QFETCH(QString, summary);
        QFETCH(QString, afterFix);
        TestMap level(folder_, mapOf(content));
        Checker checker(level.scene);
        const Problems problems = checker.problems();
        const qsizetype from = summary.startsWith("warning") ? summaryOf(problems).indexOf("warning") : 0;
        QCOMPARE(summaryOf(problems).mid(from, summary.size()), summary);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].fix.has_value(), !afterFix.isEmpty());
        if (problems[0].fix) {
            Edit fix = problems[0].fix->edit(level.map, level.assets);
            checker.invalidate(level.apply(fix));
            QCOMPARE(summaryOf(checker.problems()), "");
            QVERIFY2(textOf(level).contains(afterFix), qPrintable(textOf(level)));
            checker.invalidate(level.apply(fix));
            QCOMPARE(summaryOf(checker.problems()), summaryOf(problems));
        }
    }

    void soundGlassRaisesNoAlarm() {
        Image spotted({64, 64}, {9, 9, 9});
        spotted.at({40, 9}).a = 0;
        folder_.write("spotted.png", spotted);
        folder_.write("standing.edef", formatDefinition(standingMirror(), folder_.path("standing.edef")));
        folder_.write("clear.mtl", "newmtl pane\nd 0.2\n");
        folder_.write("clear.obj", "mtllib clear.mtl\nusemtl pane\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        for (const std::string& content :
             {inLayer("<entity def='standing.edef' scale='-1 2 1' flags='reflective|unlit'/>"),
              glassOf(folder_, "reflective", "<mesh shape='quad' texture='spotted.png'/>"),
              glassOf(folder_, "reflective", "<mesh src='clear.obj'/>"),
              glassOf(folder_, "reflective", "<mesh shape='box' color='#ffffffc0' position='0 0 -0.5'/>"),
              glassOf(folder_, "reflective", "<mesh shape='box' color='#ffffff00' scale='-1 1 0.02'/>"),
              glassOf(
                  folder_, "reflective",
                  "<light rotation='0 90 0'><mesh shape='quad' color='#ffffff00' rotation='0 -90 0'/></light>"),
              glassOf(folder_, "refractive", "<mesh shape='sphere' color='#ffffff40' position='0 0 4'/>")}) {
            const TestMap level(folder_, mapOf(content));
            QCOMPARE(summaryOf(Checker(level.scene).problems()), "");
        }
    }

    void followsWhatIsLeftInTheDark_data() {
        QTest::addColumn<QString>("lighting");
        QTest::newRow("origin") << "origin";
        QTest::newRow("surface") << "surface";
    }

    void followsWhatIsLeftInTheDark() {
        QFETCH(const QString, lighting);
        const TempFolder folder;
        folder.write("crate.edef", fmt::format("<edef><mtree lighting='{}'><mesh shape='box'/></mtree></edef>",
                                               lighting.toStdString()));
        TestMap level(folder,
                      "<map ambient='#101018'><layer><entity def='crate.edef'/><entity def='crate.edef' "
                      "flags='unlit' position='50 0 0'/><light id='lamp' position='0 2 0'/></layer></map>");
        Checker checker(level.scene);
        QCOMPARE(summaryOf(checker.problems()), "");
        checker.invalidate(level.apply({.objects = {{"lamp", nullptr}}}));
        const Problems dark = checker.problems();
        QCOMPARE(summaryOf(dark),
                 ":1: warning: no light reaches this entity, and the ambient is too dark to see it by");
        checker.invalidate(level.apply(dark.front().fix->edit(level.map, level.assets)));
        QCOMPARE(summaryOf(checker.problems()), "");
    }

    void noticesThatAnObjectsTargetWasDeleted() {
        TestMap level(folder_, mapOf(inLayer("<light id='door'/><light position='99 0 0'><property "
                                             "name='opens' type='object' value='door'/></light>")));
        Checker checker(level.scene);
        QCOMPARE(summaryOf(checker.problems()), "");
        Edit deletion{.objects = {{"door", nullptr}}};
        checker.invalidate(level.apply(deletion));
        QCOMPARE(checker.problems().size(), 1U);
        checker.invalidate(level.apply(deletion));
        QCOMPARE(summaryOf(checker.problems()), "");
    }

    void findsNothingAtTheBudgets() {
        const TestMap level(
            folder_,
            mapOf(inLayer(lights(4) + "<light position='5 0 0' range='4'/><geometry shape='box' position='5 0 "
                                      "0'/><light hidden='true'/><!--room-->"
                                      "<entity def='mirror.edef'/><entity def='mirror.edef'/>"
                                      "<entity def='mirror.edef' rotation='0 180 0'/><entity def='mirror.edef' "
                                      "position='500 0 0'/>")));
        QCOMPARE(summaryOf(Checker(level.scene).problems()), "");
    }

    void checksTheMirrorsOfAGivenView() {
        const std::string mirror = "<entity def='mirror.edef' position='500 0 0'/>";
        const TestMap level(folder_, mapOf(inLayer(mirror + mirror + mirror)));
        const Sight view({.position = {500, 0, 0}}, 16, {64, 64});
        QVERIFY(summaryOf(Checker(level.scene).problems(view)).contains("3 mirrors are in sight of this view"));
    }

    void relinkingMendsAllThatMovedTheSameWay() {
        const TempFolder folder;
        for (const char* name :
             {"new/trees/oak.png", "new/rocks/flint.png", "new/pond.png", "old/stayed.png", "new/stayed.png"}) {
            folder.write(name, Image({1, 1}, {9, 9, 9}));
        }
        folder.write("rock.edef", "<edef><mtree><sprite name='art' src='old/rocks/flint.png'/></mtree></edef>");
        TestMap level(
            folder,
            mapOf("<layer kind='reflection' mask='old/pond.png'/>" +
                  inLayer("<entity def='rock.edef'><override node='art' src='old/trees/oak.png'/></entity>"
                          "<geometry texture='old/stayed.png'/><geometry texture='old/gone.png'/>")));
        level.apply(relink(level.map, level.assets, folder.path("old/trees/oak.png"),
                           folder.path("new/trees/oak.png")));
        const Problems left = Checker(level.scene).problems();
        QCOMPARE(summaryOf(left), ":2: error: cannot use gone.png: the file is missing");
        QCOMPARE(left[0].missing, folder.path("old/gone.png"));
        QVERIFY(textOf(level).contains("old/stayed.png"));
        QCOMPARE(level.map.layers[0].mask->at({0, 0}), 9);
    }
};

QTEST_GUILESS_MAIN(CheckerTest)
#include "CheckerTest.moc"
