#include "io/QtText.h"
#include "tests/support/Pictures.h"
#include "tests/support/Printing.h"
#include "tests/support/Program.h"

#include <QTest>

using namespace tarn;
using namespace tarn::test;

/// What `cmake --install` leaves, used from outside the tree.
class PackageTest : public QObject {
    Q_OBJECT

    TempFolder folder_;

    QString pathOf(const char* name) const { return toQt(folder_.path(name)); }

    QString succeed(const QString& program, const QStringList& arguments) const {
        const Outcome outcome = runProgram(folder_, program, arguments);
        if (outcome.status != 0) {
            throw std::runtime_error((program + " failed: " + outcome.output + outcome.errors).toStdString());
        }
        return outcome.output;
    }

private slots:
    void initTestCase() {
        succeed("cmake", {"--install", TARN_BUILD_DIR, "--prefix", pathOf("first")});
        std::filesystem::rename(folder_.path("first").native(), folder_.path("prefix").native());
        succeed("cmake", {"-S", "prefix/share/tarn/examples/game", "-B", "game", "-G", "Ninja",
                          "-DCMAKE_PREFIX_PATH=" + pathOf("prefix")});
        succeed("cmake", {"--build", "game"});
    }

    void theGameNeedsNeitherQtNorTheSourceTree() {
        const QString libraries = succeed("ldd", {"game/tarn-sample-game"});
        QVERIFY(libraries.contains(pathOf("prefix")) && !libraries.contains("Qt"));
        QVERIFY(folder_.read("game/build.ninja").find(TARN_SOURCE_DIR) == std::string::npos);
        QVERIFY(succeed("ldd", {"prefix/bin/tarn-sample-game"}).contains(pathOf("prefix")));
    }

    void theRuntimeConfiguresWithNoQt() {
        succeed("cmake", {"-S", TARN_SOURCE_DIR, "-B", "bare", "-G", "Ninja", "-DTARN_EDITOR=OFF",
                          "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON"});
        const std::string rules = folder_.read("bare/build.ninja");
        QVERIFY(rules.find("libtarn-runtime") != std::string::npos && rules.find("libQt") == std::string::npos);
    }

    void theGameDrawsWhatTheEditorDoes() {
        for (const QString name : {"pond", "hall"}) {
            succeed(pathOf("prefix/bin/tarn"),
                    {"export", QString("prefix/share/tarn/examples/%1/%1.tarn").arg(name), name});
            succeed(pathOf("prefix/bin/tarn"),
                    {"render", QString("prefix/share/tarn/examples/%1/%1.tarn").arg(name), "-o", "editor.png"});
            succeed(pathOf("game/tarn-sample-game"), {QString("%1/%1.tarn").arg(name), "game.bmp"});
            QCOMPARE(wrongShare(readPicture(folder_.path("editor.png")), readPicture(folder_.path("game.bmp"))),
                     0.0);
        }
    }
};

QTEST_GUILESS_MAIN(PackageTest)
#include "PackageTest.moc"
