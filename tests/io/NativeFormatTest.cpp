#include "io/native/NativeFormat.h"

#include "io/QtDecoders.h"
#include "io/QtText.h"
#include "tests/support/Must.h"
#include "tests/support/Printing.h"
#include "tests/support/TestMap.h"

#include <QStringEncoder>

using namespace tarn;
using namespace tarn::test;

namespace {

const std::string declaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

const std::string cleanMap = declaration + R"(<map version="1" ambient="#404050">
  <layer name="café 水 🌊">
    <light id="a" range="1.5"/>
  </layer>
</map>
)";

/// A map whose third line is the object.
std::string mapWith(const std::string& object) {
    return "<map>\n<layer>\n" + object + "\n</layer>\n</map>\n";
}

std::string rewritten(const std::string& text) {
    const Path file = Path::fromUtf8("/project/maps/map.tarn");
    return formatMap(must(parseMap(text, file)), file);
}

std::string replaced(const std::string& text, const QString& from, const QString& to) {
    return toQt(text).replace(from, to).toStdString();
}

std::string encoded(const std::string& text, QStringConverter::Encoding encoding) {
    QStringEncoder encoder(encoding, QStringConverter::Flag::WriteBom);
    return QByteArray(encoder(toQt(text))).toStdString();
}

std::string nested(int depth) {
    return "<map>" + (QString("<a>").repeated(depth - 1) + QString("</a>").repeated(depth - 1)).toStdString() +
           "</map>";
}

std::vector<ObjectId> idsIn(const Map& map) {
    std::vector<ObjectId> ids;
    for (const auto& layer : map.objectsByLayer()) {
        for (const Object* object : layer) {
            ids.push_back(object->id);
        }
    }
    return ids;
}

} // namespace

/// .tarn and .edef text, as people and other programs write it.
class NativeFormatTest : public QObject {
    Q_OBJECT

private slots:
    void readsAnyFormOfAFile_data() {
        QTest::addColumn<std::string>("bytes");
        QTest::newRow("clean") << cleanMap;
        QTest::newRow("UTF-8 with a mark") << encoded(cleanMap, QStringConverter::Utf8);
        QTest::newRow("UTF-16 LE") << encoded(replaced(cleanMap, "UTF-8", "UTF-16"), QStringConverter::Utf16LE);
        QTest::newRow("UTF-16 BE") << encoded(cleanMap, QStringConverter::Utf16BE);
        QTest::newRow("CRLF") << replaced(cleanMap, "\n", "\r\n");
        QTest::newRow("no final newline") << cleanMap.substr(0, cleanMap.size() - 1);
        QTest::newRow("no declaration") << cleanMap.substr(declaration.size());
        QTest::newRow("declaration on two lines") << replaced(cleanMap, "<?xml ", "<?xml\n");
        QTest::newRow("no version") << replaced(cleanMap, " version=\"1\"", "");
        QTest::newRow("single quotes") << replaced(cleanMap, "\"", "'");
    }

    void readsAnyFormOfAFile() {
        QFETCH(std::string, bytes);
        const TempFolder folder;
        QCOMPARE(TestMap(folder, bytes).text(), cleanMap);
    }

    void readsAByteOrderMarkWithoutQt() { QCOMPARE(rewritten("\xef\xbb\xbf" + cleanMap), cleanMap); }

    void writesValuesInOneForm_data() {
        QTest::addColumn<std::string>("given");
        QTest::addColumn<std::string>("written");
        const auto row = [](const std::string& element, const std::string& given, const std::string& written) {
            QTest::newRow(given.c_str()) << "<" + element + " id='a' " + given + "/>"
                                         << replaced("<" + element + " id='a' " + written + "/>", "'", "\"");
        };
        for (const char* ten : {"range='1e1'", "range='+10'", "range=' 10 '", "range='10.'"}) {
            row("light", ten, "range='10'");
        }
        row("light", "position='1, 2, 3'", "position='1 2 3'");
        row("light", "position='0.1 -0 123456.79'", "position='0.1 0 123456.79'");
        row("light", "scale='0.50 .5 5e-1'", "scale='0.5 0.5 0.5'");
        row("light", "color='#FFB060FF'", "color='#ffb060'");
        row("light", "shadows='False' hidden='True'", "hidden='true' shadows='false'");
        row("light", "range='5' color='#ffffff' scale='1 1 1' locked='false' intensity='2'", "intensity='2'");
        row("geometry", "shape='BOX' color='#10203040'", "shape='box' color='#10203040'");
        row("entity", "flags='NOSHADOW | Unlit'", "flags='unlit|noshadow'");
        row("entity", "flags='unlit,noshadow'", "flags='unlit|noshadow'");
        row("entity", "flags='unlit|unlit'", "flags='unlit'");
        row("entity", "flags=''", "flags=''");
        row("entity", "flags='Glows transparent'", "flags='transparent|Glows'");
        row("entity", R"(def='..\art\.\hero.edef')", "def='../art/hero.edef'");
        row("entity", "def='my art/é 水 🌊.edef'", "def='my art/é 水 🌊.edef'");
        row("entity", "def='C:\\art\\hero.edef'", "def='C:/art/hero.edef'");
    }

    void writesValuesInOneForm() {
        QFETCH(std::string, given);
        QFETCH(std::string, written);
        QCOMPARE(toQt(rewritten(mapWith(given))).split('\n').value(3).trimmed(), toQt(written));
    }

    void keepsPropertyTextExactly() {
        const std::string property = "value=\" &quot;a&quot; \\ &lt;b&gt; &amp;&#10;水&#9;\"";
        const std::string text = mapWith("<entity id='a'><property name='p' " + property + "/></entity>");
        QCOMPARE(must(parseMap(text, {})).object("a")->properties.at(0).value,
                 std::string(" \"a\" \\ <b> &\n水\t"));
        QVERIFY(toQt(rewritten(text)).contains(toQt(property)));
    }

    void keepsWhatItDoesNotKnowInAMap() {
        const std::string text = declaration + R"(<!-- before -->
<map version="1" weather="rain">
  <!-- first -->
  <camera name="plan" projection="2d" shake="2"/>
  <script lang="lua">a &lt; b</script>
  <layer name="scene" drift="0.5">
    <entity id="a" def="a.edef" team="red">
      <property name="loot" type="class">
        <property name="gold" type="int" value="9007199254740993" note="exact"/>
      </property>
      <sound/>
      <override node="flame" range="8" flicker="1"/>
    </entity>
    <!-- between -->
    <room id="r" points="0 0, 8 0, 8 8"/>
    <light id="b"/>
  </layer>
</map>
<!-- after -->
)";
        QCOMPARE(rewritten(text), text);
    }

    void keepsAllOfADefinition() {
        const std::string text = declaration + R"(<edef version="1" author="me">
  <mtree flags="unlit|noshadow" lighting="surface">
    <mesh name="bracket" src="../meshes/bracket.glb" lod="2">
      <!-- the flame -->
      <sprite src="flame.png" rect="0 0 16 32" pivot="8 32" billboard="false" position="0 0.3 0.1"/>
      <light color="#ffb060" range="6"/>
      <emitter rate="3"/>
    </mesh>
  </mtree>
  <physics type="static"/>
  <property name="sound" type="file" value="../sounds/fire.ogg"/>
</edef>
)";
        const Path file = Path::fromUtf8("/project/entities/torch.edef");
        const Definition definition = must(parseDefinition(text, file));
        QCOMPARE(std::get<Mesh>(definition.tree.nodes.at(0).content).src,
                 Path::fromUtf8("/project/meshes/bracket.glb"));
        QCOMPARE(formatDefinition(definition, file), text);
    }

    void givesEachObjectItsOwnIdOnEveryLoad() {
        const std::string text = mapWith("<light id='a' range='1'/><light/>\n<light id='a' range='2'/>");
        const Map map = must(parseMap(text, {}));
        QCOMPARE(map.objects.size(), 3U);
        QCOMPARE(std::get<Light>(map.object("a")->content).range, 1.0F);
        QCOMPARE(idsIn(must(parseMap(text, {}))), idsIn(map));
        QCOMPARE(map.repaired.size(), 1U);
        QCOMPARE(map.repaired[0].line, 4);
    }

    void aDerivedIdNeverTakesAWrittenOne() {
        const ObjectId derived = idsIn(must(parseMap(mapWith("<light/>"), {}))).at(0);
        const Map map = must(parseMap(mapWith("<light/><light id='" + derived + "'/>"), {}));
        QCOMPARE(idsIn(map).at(1), derived);
        QVERIFY(map.repaired.empty());
    }

    void acceptsNestingUpToTheLimit() { QVERIFY(parseMap(nested(64), {}).has_value()); }

    void namesTheLineAndCauseOfABrokenFile_data() {
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const std::string& bytes, int line, const char* cause) {
            QTest::newRow(name) << bytes << line << cause;
        };
        row("empty", "", 1, "empty");
        row("cut between tags", "<map>\n<layer>\n", 2, "cut short");
        row("cut in a tag", "<map>\n<layer name='a", 2, "cut short");
        row("JSON", "\n{}", 2, "not XML");
        row("two roots", "<map/>\n<map/>", 2, "two root");
        row("wrong root", "<edef/>", 1, "wrong root");
        row("conflict", mapWith("<<<<<<< HEAD\n<light/>\n=======\n>>>>>>> other"), 3, "git conflict");
        row("LFS", "version https://git-lfs.github.com/spec/v1\nsize 12\n", 1, "Git LFS");
        row("Latin-1", mapWith("<light name='caf\xe9'/>"), 3, "not valid UTF-8");
        row("half a surrogate pair", std::string("\xff\xfe\x00\xd8<\x00", 6), 1, "not valid UTF-16");
        row("attribute twice", mapWith("<light range='1' range='2'/>"), 3, "twice");
        row("newer", "<map version='99'/>", 1, "newer Tarn");
        row("nested 65 deep", nested(65), 1, "limit of 64");
        row("nested 100000 deep", nested(100'000), 1, "limit of 64");
        row("no scale", "<map pixels-per-unit='0'/>", 1, "pixels-per-unit takes a number from 0.001");
        row("too many lights", "<map entity-lights='9'/>", 1, "entity-lights takes a whole number from 0 to 8");
        for (const char* range : {"12abc", "nan", "inf", "-1", "1,5", "1e40", "0x10"}) {
            row(range, mapWith(fmt::format("<light range='{}'/>", range)), 3, "range takes a number from 0");
        }
        for (const char* position : {"1 2", "1 2 3 4", "1,5 2 3", "1,5 2,5 3"}) {
            row(position, mapWith(fmt::format("<light position='{}'/>", position)), 3,
                "position takes 3 numbers");
        }
        row("colour", mapWith("<light color='#12'/>"), 3, "color takes a colour as #rrggbb");
        row("bool", mapWith("<light hidden='maybe'/>"), 3, "hidden takes true or false");
        row("shape", mapWith("<geometry shape='cone'/>"), 3, "shape takes one of");
        row("override", mapWith("<entity><override node='a' range='x'/></entity>"), 3, "range takes a number");
        row("property", mapWith("<entity><property name='n' type='int' value='1.5'/></entity>"), 3,
            "whole number");
    }

    void namesTheLineAndCauseOfABrokenFile() {
        QFETCH(std::string, bytes);
        QFETCH(int, line);
        QFETCH(QString, cause);
        const TempFolder folder;
        const Result<Map> map = makeFileSource()->readMap(folder.write("map.tarn", bytes));
        QVERIFY(!map);
        QVERIFY2(toQt(map.error().cause).contains(cause), map.error().cause.c_str());
        QCOMPARE(map.error().file, folder.path("map.tarn").text());
        QCOMPARE(map.error().line, line);
    }

    void refusesAFilePastTheSizeLimit() {
        const TempFolder folder;
        const Path file = folder.write("map.tarn", "<map/>");
        std::filesystem::resize_file(file.native(), (512 << 20) + 1);
        const Result<Map> map = makeFileSource()->readMap(file);
        QVERIFY(!map);
        QCOMPARE(map.error().cause, std::string("the file is past the limit of 512 MiB"));
    }
};

QTEST_GUILESS_MAIN(NativeFormatTest)
#include "NativeFormatTest.moc"
