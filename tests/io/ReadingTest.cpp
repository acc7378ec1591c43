#include "io/QtDecoders.h"
#include "io/QtText.h"
#include "io/assets/Png.h"
#include "io/native/NativeFormat.h"
#include "io/tiled/Tiled.h"
#include "model/check/Checker.h"
#include "tests/support/Must.h"
#include "tests/support/Printing.h"
#include "tests/support/TestMap.h"

#include <QBuffer>
#include <QImage>
#include <QStringEncoder>
#include <QTest>

#include <fmt/core.h>

using namespace tarn;
using namespace tarn::test;

namespace {

/// A small file of one kind. It is written with single quotes, and has its number and its name on line 2.
struct Sample {
    std::string file;
    std::string text;
    std::string number; ///< The attribute whose value is 10.

    bool isJson() const { return text.starts_with('{'); }

    std::string with(const QString& from = {}, const QString& to = {}) const {
        QString changed = toQt(text);
        return (from.isEmpty() ? changed : changed.replace(from, to)).replace('\'', '"').toStdString();
    }
};

const std::vector<Sample> samples{
    {"a.tarn",
     "<map version='1'><layer>\n<geometry id='a' name='pond' texture-rotation='10' texture='art/hero.png' "
     "color='#ffb060' hidden='true'/>\n</layer></map>\n",
     "texture-rotation"},
    {"a.edef",
     "<edef version='1'><mtree>\n<light name='pond' range='10' color='#ffb060' shadows='false'/>\n"
     "<sprite src='art/hero.png'/></mtree></edef>\n",
     "range"},
    {"a.tileset",
     "<tileset version='1' src='art/hero.png' tile='2 2'>\n<tile at='0 0' class='pond' chance='10'/>\n"
     "<terrains><terrain color='#ffb060'/></terrains></tileset>\n",
     "chance"},
    {"a.tmx",
     "<map version='1' tilewidth='8' tileheight='8'>\n<imagelayer name='pond' offsetx='10' tintcolor='#ffb060' "
     "locked='true'>\n<image source='art/hero.png'/></imagelayer></map>\n",
     "offsetx"},
    {"a.tsx",
     "<tileset version='1' tilewidth='2' tileheight='2'>\n<tile id='0' type='pond' probability='10'/>\n"
     "<image source='art/hero.png' trans='#ffb060'/></tileset>\n",
     "probability"},
    {"a.tmj",
     "{'version': '1', 'tilewidth': 8, 'tileheight': 8, 'layers': [\n{'type': 'imagelayer', 'name': 'pond', "
     "'offsetx': '10',\n'tintcolor': '#ffb060', 'locked': 'true', 'image': 'art/hero.png'}]}\n",
     "offsetx"},
    {"a.tsj",
     "{'version': '1', 'tilewidth': 2, 'tileheight': 2, 'tiles': [\n{'id': 0, 'type': 'pond', 'probability': "
     "'10'}],\n'image': 'art/hero.png', 'transparentcolor': '#ffb060'}\n",
     "probability"},
};

struct Reading : TempFolder {
    Reading() { write("art/hero.png", Image({4, 4}, {0, 200, 0})); }

    /// What the file holds, as Tarn's own text.
    Result<std::string> of(const std::string& name, std::string_view bytes) const {
        const Path file = write(name, bytes);
        const auto source = makeFileSource();
        Assets assets(source);
        if (isMapName(file) || file.extension() == ".emapc") {
            return openFile(file, *source, assets).map([&](const Opened& one) {
                return formatMap(one.map, file);
            });
        }
        return source->readShared(file).map([&](const SharedFilePtr& one) {
            const auto* definition = std::get_if<Definition>(one.get());
            return definition ? formatDefinition(*definition, file)
                              : formatTileset(std::get<Tileset>(*one), file);
        });
    }

    /// What is wrong with a map that is the file or uses it.
    std::string problemsOf(const std::string& name, std::string_view bytes) const {
        const Path file = write(name, bytes);
        const std::string user = name.ends_with(".edef") ? "<layer><entity def='" + name + "'/></layer>"
                                                         : "<tileset src='" + name + "' first='1' size='1 1'/>";
        const TestMap level(isMapName(file) ? file : write("user.tarn", "<map>" + user + "</map>"));
        std::string messages;
        for (const Problem& problem : Checker(level.scene).problems()) {
            messages += problem.message + '\n';
        }
        return messages;
    }
};

std::string inEncoding(const std::string& text, QStringConverter::Encoding encoding) {
    QStringEncoder encoder(encoding, QStringConverter::Flag::WriteBom);
    return QByteArray(encoder(toQt(text))).toStdString();
}

std::string repeated(const char* text, int count) {
    return QByteArray(text).repeated(count).replace('\'', '"').toStdString();
}

bool holds(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

void addFileColumns() {
    QTest::addColumn<std::string>("file");
    QTest::addColumn<std::string>("bytes");
}

QTestData& addFileRow(const std::string& file, const std::string& tag, const std::string& bytes) {
    return QTest::newRow((file + ": " + tag).c_str()) << file << bytes;
}

} // namespace

/// What holds for every kind of file that Tarn reads.
class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void ordinaryFormsReadAsTheCleanFile_data() {
        addFileColumns();
        QTest::addColumn<std::string>("clean");
        for (const Sample& sample : samples) {
            const std::string clean = sample.with();
            const auto row = [&](const std::string& tag, const std::string& bytes) {
                addFileRow(sample.file, tag, bytes) << clean;
            };
            row("UTF-8 with a mark", inEncoding(clean, QStringConverter::Utf8));
            row("UTF-16 LE", inEncoding(clean, QStringConverter::Utf16LE));
            row("UTF-16 BE", inEncoding(clean, QStringConverter::Utf16BE));
            row("CRLF", sample.with("\n", "\r\n"));
            row("CR", sample.with("\n", "\r"));
            row("one line", sample.with("\n", ""));
            row("blank lines", "\n\t" + sample.with("\n", " \n\n\t"));
            for (const char* ten : {"'1e1'", "'+10'", "' 10 '", "'10.'", "'010.0'"}) {
                row(ten, sample.with("'10'", ten));
            }
            row("capital colour", sample.with("ffb060", "FFB060"));
            row("capital word", toQt(clean).replace("true", "True").replace("false", "FALSE").toStdString());
            if (sample.isJson()) {
                row("bare number", sample.with("'10'", "1.0e1"));
                row("comments", "// Above\n" + sample.with("\n", " /* Beside */\n"));
            } else {
                row("single quotes", sample.text);
                row("declaration", "<?xml version='1.0' encoding='utf-8' standalone='yes'?>\n" + clean);
                row("spaces about signs", sample.with("='", " = '"));
            }
        }
    }

    void ordinaryFormsReadAsTheCleanFile() {
        QFETCH(std::string, file);
        QFETCH(std::string, bytes);
        QFETCH(std::string, clean);
        const Reading reading;
        QCOMPARE(must(reading.of(file, bytes)), must(reading.of(file, clean)));
    }

    void filesAreFoundHoweverTheyAreSpelled_data() {
        addFileColumns();
        QTest::addColumn<QString>("problem");
        for (const Sample& sample : samples) {
            const auto row = [&](const char* path, const char* problem) {
                const QString written = sample.isJson() ? QString(path).replace("\\", "\\\\") : path;
                addFileRow(sample.file, path, sample.with("art/hero.png", written)) << problem;
            };
            row("art\\hero.png", "");
            row(" ./art//hero.png ", "");
            row("Art/Hero.PNG", "letter case");
            row("mes dessins/é 水 🌊.png", "");
            row("art/gone.png", "missing");
            row("art/corrupt.png", "corrupt");
        }
    }

    void filesAreFoundHoweverTheyAreSpelled() {
        QFETCH(std::string, file);
        QFETCH(std::string, bytes);
        QFETCH(QString, problem);
        const Reading reading;
        reading.write("mes dessins/é 水 🌊.png", reading.read("art/hero.png"));
        reading.write("art/corrupt.png", reading.read("art/hero.png").substr(0, 40));
        const QString problems = toQt(reading.problemsOf(file, bytes));
        QVERIFY2(problem.isEmpty() ? problems.isEmpty() : problems.contains(problem), qPrintable(problems));
    }

    void namesAndWhatIsUnknownSurviveASave_data() {
        addFileColumns();
        for (const Sample& sample : samples) {
            addFileRow(sample.file, "",
                       sample.isJson()
                           ? sample.with("'pond'", "'é 水 🌊 \\'\\\\<&\\n', 'mine': {'depth': 2}")
                           : sample.with("'pond'", "'é 水 🌊 &quot;\\&lt;&amp;&#10;' mine='depth'") +
                                 "<!-- Last -->");
        }
    }

    void namesAndWhatIsUnknownSurviveASave() {
        QFETCH(std::string, file);
        QFETCH(std::string, bytes);
        const Reading reading;
        const std::string first = must(reading.of(file, bytes));
        QVERIFY2(holds(first, "\"é 水 🌊 &quot;\\&lt;&amp;&#10;\"") && holds(first, "depth"), first.c_str());

        const Path path = reading.path(file);
        if (isMapName(path)) {
            TestMap level(path);
            must(level.opened.file.save(path, level.map, level.assets));
        } else {
            must(saveShared(path, {{path, must(makeFileSource()->readShared(path))}}));
        }
        const std::string saved = reading.read(file);
        QVERIFY2(holds(saved, "🌊") && holds(saved, "mine") && holds(saved, "Last") == holds(bytes, "Last"),
                 saved.c_str());
        QVERIFY(holds(must(reading.of(file, saved)), "\"é 水 🌊 &quot;\\&lt;&amp;&#10;\""));
    }

    void brokenFilesAreRefusedWithLineAndCause_data() {
        addFileColumns();
        QTest::addColumn<int>("line");
        QTest::addColumn<std::string>("cause");
        for (const Sample& sample : samples) {
            const std::string clean = sample.with();
            const auto row = [&](const std::string& cause, const std::string& bytes, int line,
                                 const std::string& tag = {}) {
                addFileRow(sample.file, cause + tag, bytes) << line << cause;
            };
            row("empty", "", 1);
            row("empty", "\xef\xbb\xbf \r\n", 1, " but for a mark");
            row("cut short", clean.substr(0, clean.find("pond")), 2);
            row(sample.isJson() ? "not JSON" : "not XML", "hello", 1);
            row("two root", clean + clean, 4);
            row("wrong root", sample.isJson() ? "{}" : "<svg/>", 1);
            row("git conflict",
                toQt(clean).insert(clean.find('\n'), "\n<<<<<<< HEAD\n=======\n>>>>>>> b").toStdString(), 2);
            row("git conflict", fmt::format("<<<<<<< HEAD\n{0}=======\n{0}>>>>>>> b\n", clean), 1,
                " of the whole");
            row("Git LFS", "version https://git-lfs.github.com/spec/v1\nsize 12\n", 1);
            row("not valid UTF-8", std::string(clean).insert(clean.find("pond"), "\xe9"), 2);
            row("UTF-16", inEncoding(clean, QStringConverter::Utf16LE).substr(2), 1, " with no mark");
            row("a newer T", sample.with("'1'", "'99'"), 1);
            for (const std::string wrong : {"12abc", "nan", "inf", "1,5", "1e40"}) {
                row(sample.number + " takes a number", sample.with("'10'", toQt("'" + wrong + "'")), 2, wrong);
            }
        }
    }

    void brokenFilesAreRefusedWithLineAndCause() {
        QFETCH(std::string, file);
        QFETCH(std::string, bytes);
        QFETCH(std::string, cause);
        const Reading reading;
        const Result<std::string> read = reading.of(file, bytes);
        QVERIFY(!read);
        QVERIFY2(holds(read.error().cause, cause), read.error().cause.c_str());
        QCOMPARE(read.error().file, reading.path(file).text());
        QTEST(read.error().line, "line");
    }

    void everyKindHasTheLimitOfSize() {
        const Reading reading;
        const auto source = makeFileSource();
        for (const char* name :
             {"a.tarn", "a.edef", "a.tmx", "a.tmj", "a.emapc", "a.emesh", "a.obj", "a.png"}) {
            const Path file = reading.write(name, "");
            std::filesystem::resize_file(file.native(), limits::fileBytes + 1);
            Assets assets(source);
            const Result<Opened> opened = openFile(file, *source, assets);
            QVERIFY2(!opened && holds(opened.error().cause, "limit of 512 MiB"), name);
        }
    }

    void limitsAreNamed_data() {
        addFileColumns();
        QTest::addColumn<std::string>("limit");
        const auto row = [](const char* file, const char* limit, const std::string& bytes) {
            addFileRow(file, limit, bytes) << std::string(limit);
        };
        const std::string tmx = "<map tilewidth='8' tileheight='8'>";
        const std::string tmj = repeated("{'tilewidth': 8, 'tileheight': 8, 'layers': [", 1);
        const int tooMany = limits::objects + 1;
        row("a.tarn", "2000000 objects", "<map><layer>" + repeated("<light/>", tooMany) + "</layer></map>");
        row("a.tmx", "2000000 objects",
            tmx + "<objectgroup>" + repeated("<object/>", tooMany) + "</objectgroup></map>");
        row("a.tmj", "2000000 objects",
            tmj + repeated("{'objects': [", 1) + repeated("{},", tooMany) + "{}]}]}");

        row("a.emapc", "2000000 objects", "<emap>" + repeated("<light/>", tooMany) + "</emap>");
        row("a.tarn", "4096", "<map><layer><room points='" + repeated("1 1 ", 4097) + "'/></layer></map>");

        std::string rows;
        for (int i = 0; i <= limits::tileChunks; ++i) {
            rows += fmt::format("<row at='{} {}'>1</row>", i % 512 * 32, i / 512 * 32);
        }
        row("a.tarn", "131072 blocks", "<map><layer kind='tiles'>" + rows + "</layer></map>");
        row("a.tmx", "131072 blocks",
            tmx + repeated("<layer width='1' height='1048576'><data>1</data></layer>", 5) + "</map>");
        row("a.tmj", "cells, unpacked", tmj + repeated("{'width': 99999, 'height': 99999, 'data': [1]}]}", 1));

        row("a.edef", "limit of 64",
            "<edef><mtree>" + repeated("<mesh>", 63) + repeated("</mesh>", 63) + "</mtree></edef>");
        row("a.tileset", "limit of 64", "<tileset>" + repeated("<property>", 100'000));
        row("a.emapc", "limit of 64", "<emap>" + repeated("<a>", 100'000));
        row("a.tmx", "limit of 60", tmx + repeated("<group>", 60) + repeated("</group>", 60) + "</map>");
        row("a.tmj", "limit of 60", tmj + repeated("{'type': 'group', 'layers': [", 60) + repeated("]}", 61));
        row("a.tsj", "limit of 60",
            repeated("{'tilewidth': 8, 'properties': ", 1) + repeated("{'a': ", 70) + "1" + repeated("}", 71));

        row("a.tmx", "limit of 4096",
            tmx + "<objectgroup><object><polygon points='" + repeated("1,1 ", 4097) +
                "'/></object></objectgroup></map>");
        row("a.tmx", "limit of 1000000000",
            tmx + "<properties><property name='tarn:pixels-per-unit' value='0.01'/></properties><group "
                  "offsetx='1e9'/></map>");
    }

    void limitsAreNamed() {
        QFETCH(std::string, file);
        QFETCH(std::string, bytes);
        QFETCH(std::string, limit);
        const Result<std::string> read = Reading().of(file, bytes);
        QVERIFY(!read);
        QVERIFY2(holds(read.error().cause, limit), read.error().cause.c_str());
    }

    void aJsonLayersTypeMayBeInAnyCase() {
        const auto withType = [](const std::string& type) {
            return must(
                Reading().of("a.tmj", repeated("{'tilewidth': 8, 'tileheight': 8, 'layers': [{'type': '", 1) +
                                          type + repeated("', 'objects': [{'id': 1, 'name': 'door'}]}]}", 1)));
        };
        QCOMPARE(withType("ObjectGroup"), withType("objectgroup"));
    }

    void aMaskWithNoSizeKeepsItsGroundOnceSaved() {
        const TempFolder folder;
        folder.write("map.water.png", Image({32, 16}, {255, 255, 255}));
        TestMap level(folder, "<map><layer name='water' kind='reflection' mask='map.water.png'/></map>");
        must(level.opened.file.save(folder.path("map.tarn"), level.map, level.assets));
        folder.write("map.water.png", Image({128, 64}, {255, 255, 255}));
        const TestMap again(folder.path("map.tarn"));
        QCOMPARE(maskExtent(again.map.layers.at(0), again.map.settings), vec2(2, 1));
    }

    void objectsInCommentsDoNotCount() {
        QVERIFY(parseMap("<map><!--" + repeated("<light/>", limits::objects + 1) + "--></map>", {}));
    }

    void aPngsMetadataIsNeverUnpacked() {
        const std::string png = must(encodePng(Image({2, 2}, {1, 2, 3})));
        const std::string packed = qCompress(QByteArray(1 << 20, 'a')).sliced(4).toStdString();
        const std::string body = std::string("Comment\0\0", 9) + packed;
        const std::string length{0, 0, static_cast<char>(body.size() >> 8U), static_cast<char>(body.size())};
        QCOMPARE(must(decodePng(std::string(png).insert(33, length + "zTXt" + body + "    "))).at({1, 1}),
                 (Color{1, 2, 3}));
    }

    void whatOpensIsSavedInAFormThatOpens_data() {
        addFileColumns();
        QTest::addColumn<std::string>("kept");
        const auto row = [](const char* file, const std::string& bytes, const char* kept) {
            addFileRow(file, toQt(kept).simplified().toStdString(), bytes) << repeated(kept, 1);
        };
        const auto tiles = [](const std::string& rows) {
            return "<map><layer kind='tiles'>" + rows + "</layer></map>";
        };
        const auto marks = [](const std::string& rest) {
            return "<tileset><terrains><terrain/><marks at='1 0' terrains='0 1 0 1 0 1 0 1'" + rest +
                   "</terrains></tileset>";
        };
        row("a.tileset", marks(">shore</marks>"), "shore");
        row("a.tarn", tiles("<row at='0 0'>1 <!--gate--> 2</row>"), "<!--gate-->\n    <row at='0 0'>1 2</row>");
        row("a.tarn", tiles("<row at='0 0' by='me'>1<pin/></row><!--x--><row at='0 1'>2</row>"),
            "<row at='0 0' by='me'>\n      <pin/>");
        row("a.tileset", marks("><!--shore--></marks>"), "<!--shore-->\n    <marks at='1 0' terrains=");
        row("a.tileset", marks(" by='me'/>"), "<marks at='1 0' by='me'/>");
        row("a.tarn", "<map><layer kind='group'><light/><!--two--><layer/><layer/></layer></map>",
            "<!--two-->\n    <layer/>\n    <layer/>");
        row("a.tarn", "<map><layer name='a&#xd83d;b&#x110000;'/></map>", "name='a\ufffdb\ufffd'");
        row("a.edef", "<edef></edef></mtree><!--a--><light/>", "<!--<!- -a- -><light/> -->");
        row("a.tmj",
            R"({"tilewidth": 8, "tileheight": 8, "layers": [], "properties": [{"name": "a", "x=": 1}]})",
            "key='x='");
        row("a.tmx",
            "<map tilewidth='8' tileheight='8'><tileset source='x.tsx'/><tileset source='y.tsx'/><layer "
            "width='1' height='1'><data encoding='csv'>16777215</data></layer></map>",
            "16777215</row>");
        row("a.tmj", R"({"tilewidth": 8, "tileheight": 8, "layers": [{"type": "x", "type": "group"}]})",
            "kind='group'");
        row("a.edef", "<edef/></edef>a\rb", "<!--ab -->");
        row("a.tarn", "<map><gap><![CDATA[ ]]></gap></map>", "<gap>&#32;</gap>");
        row("a.edef", "<edef><mtree><sprite src='./ a.png /'/></mtree></edef>", "src='./ a.png /'");
        row("a.tmx",
            "<map tilewidth='8' tileheight='8'>" + repeated("<group>", 58) + "<group mine='1'/>" +
                repeated("</group>", 58) + "</map>",
            "mine='1'");
    }

    void whatOpensIsSavedInAFormThatOpens() {
        QFETCH(std::string, file);
        QFETCH(std::string, bytes);
        QFETCH(std::string, kept);
        const Reading reading;
        const std::string saved = must(reading.of(file, bytes));
        QVERIFY2(holds(saved, kept), saved.c_str());
        const char* own = holds(saved, "<map") ? "b.tarn" : holds(saved, "<edef") ? "b.edef" : "b.tileset";
        QCOMPARE(must(reading.of(own, saved)), saved);
    }

    void aTiledTilesetWithNoSheetIsSavedInAFormThatOpens() {
        const Path file = Reading().path("a.tsx");
        const Tileset tileset = must(tiled::parseTileset(
            "<tileset><image source='gone.png'/><tile id='32766' type='a'/></tileset>", file));
        std::vector<Error> warnings;
        QVERIFY(
            must(tiled::parseTileset(tiled::formatTileset(tileset, file, warnings), file)).tile({32766, 0}));
    }

    void aLargeLayerOfTileElementsIsWrittenAsCsv() {
        const Reading reading;
        const TestMap level(reading.write("a.tmx",
                                          "<map width='1100' height='1000' tilewidth='8' tileheight='8'><layer "
                                          "width='1' height='1'><data><tile/></data></layer></map>"));
        std::vector<Error> warnings;
        QVERIFY(holds(must(tiled::formatMap(level.map, level.assets, reading.path("a.tmx"), warnings)),
                      "encoding=\"csv\""));
    }

    void whatAMergeLeftIsListed() {
        const Reading reading;
        QVERIFY(holds(reading.problemsOf("a.tarn", "<map><layer/>\n=======\n<layer/>\n>>>>>>> b\n</map>"),
                      "git conflict"));
        QVERIFY(
            holds(reading.problemsOf("a.tarn", "<map></map></layer><layer/></map>"), "closing tag too many"));
        QVERIFY(
            holds(reading.of("a.tmx", "<map></map></layer><layer/></map>").error().cause, "after its root"));
    }

    void objNumbersAndLinesAreReadAsPeopleTypeThem() {
        const Reading reading;
        const auto corners = [&](const std::string& text) {
            return makeFileSource()->readModel(reading.write("a.obj", text)).map([](const auto& model) {
                std::vector<vec3> positions;
                for (const Vertex& vertex : model->primitives.at(0).geometry->vertices) {
                    positions.push_back(vertex.position);
                }
                return positions;
            });
        };
        const std::string text = "v -.25 .5 0\nv 1. 0 0\n  v 0 1.E+1 0 # Top\nf 1 2 3\n";
        const std::vector<vec3> expected{{-0.25F, 0.5F, 0}, {1, 0, 0}, {0, 10, 0}};
        QVERIFY(must(corners(text)) == expected);
        QVERIFY(must(corners(inEncoding(text, QStringConverter::Utf16LE))) == expected);
        QVERIFY(holds(corners("v 0 0 0\nv 1 2\n" + text).error().text(), "a.obj:2: a vertex takes 3 numbers"));
        QVERIFY(holds(corners("v 12abc 0 0\n" + text).error().cause, "takes 3 numbers"));
        QVERIFY(holds(corners("v nan 0 0\n" + text).error().cause, "not a number"));
        QVERIFY(holds(corners(text + "f 1/1 2/1 9/1\n").error().text(),
                      "a.obj:5: a face names vertex 9, and there are 3"));
        QVERIFY(holds(corners(repeated("f 1 2 3\n", limits::modelTriangles + 1)).error().cause,
                      "20000000 triangles"));
        QVERIFY(holds(corners(text + "<<<<<<< HEAD\n").error().text(), "a.obj:5: the file has git conflict"));
    }

    void gltfIsReadAsPeopleSaveItOrRefusedWithItsCause() {
        const Reading reading;
        const auto causeOf = [&](const std::string& text) {
            const Loaded<Model> model = makeFileSource()->readModel(reading.write("a.gltf", text));
            return model ? "" : model.error().cause;
        };
        const std::string gltf = repeated(
            "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'scene': 0, 'nodes': [{'mesh': 0}],"
            "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}], 'accessors': [{'bufferView': 0, "
            "'componentType': 5126, 'count': 3, 'type': 'VEC3'}],"
            "'bufferViews': [{'buffer': 0, 'byteLength': 36}], 'buffers': [{'byteLength': 36, 'uri': "
            "'data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA'}]}",
            1);
        QCOMPARE(causeOf("\xef\xbb\xbf" + gltf), "");
        QCOMPARE(causeOf(inEncoding(gltf, QStringConverter::Utf16LE)), "");
        QVERIFY(holds(causeOf(toQt(gltf)
                                  .replace("\"count\": 3", "\"count\": 60000003")
                                  .replace("VEC3", "SCALAR")
                                  .toStdString()),
                      "20000000 triangles"));
        QVERIFY(holds(causeOf(""), "empty"));
        QVERIFY(holds(causeOf(gltf.substr(0, 20)), "cut short"));
        QVERIFY(holds(causeOf("<<<<<<< HEAD\n" + gltf), "git conflict"));
        QVERIFY(holds(causeOf(repeated("{'a': ", 1) + repeated("[", 200'000) + repeated("]", 200'000) + "}"),
                      "limit of 256"));
    }

    void aJpegThatIsCutShortIsCorrupt() {
        QBuffer jpeg;
        QImage plain(64, 64, QImage::Format_RGB32);
        plain.fill(Qt::red);
        plain.save(&jpeg, "jpg");
        QVERIFY(makeFileSource()->decodeImage(jpeg.data().toStdString() + "trailer", ".jpg"));
        QVERIFY(holds(makeFileSource()->decodeImage(jpeg.data().chopped(9).toStdString(), ".jpg").error().cause,
                      "cut short"));
    }

    void anImageIsJudgedByItsHeader() {
        const auto source = makeFileSource();
        std::string bmp = "BM" + std::string(52, '\0');
        bmp[20] = 1;
        QVERIFY(holds(source->decodeImage(bmp, ".bmp").error().cause, "limit of 16384"));
        std::string tga(44, '\0');
        tga[2] = 2;
        tga[13] = 0x7f;
        QVERIFY(holds(source->decodeImage(tga, ".tga").error().cause, "limit of 16384"));
    }

    void aUniformStartsAtANumber() {
        QCOMPARE(parseShader("uniform vec2 a = vec2(1e-1, -2.5E+1);").uniforms.at(0).initial,
                 vec4(0.1F, -25, 0, 0));
        QCOMPARE(parseShader("uniform float far = infinity;").uniforms.at(0).initial, vec4(0));
    }
};

QTEST_GUILESS_MAIN(ReadingTest)
#include "ReadingTest.moc"
