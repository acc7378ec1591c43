#include "app/safety/Recovery.h"
#include "io/QtText.h"
#include "io/SaveTransaction.h"
#include "tests/app/Driver.h"
#include "tests/support/Fault.h"
#include "tests/support/Printing.h"
#include "tests/support/TestMap.h"

#include <QDir>
#include <QMessageBox>
#include <QProcess>

using namespace tarn;
using namespace tarn::test;

namespace {

constexpr std::string_view aHero = "<entity id='a' def='hero.edef'/>";

/// Changes the map, its mask and a definition, so that a save has three files to write.
void editEverything(Driver& editor) {
    editor.keys("Ctrl+A, Shift+Right, Esc, B");
    editor.drag(editor.at({-3, 0, 2}), editor.at({3, 0, 2}));
    editor.keys("W");
    editor.clickItem("Definitions", "hero");
    editor.keys("Return");
    editor.clickControl("unlit");
    editor.clickControl("Done");
}

std::string stateOnDisk(const TempFolder& folder) {
    const TestMap level(folder.path("pond.tarn"));
    return stateOf(level.map, level.assets);
}

QStringList copies() {
    return QDir(toQt(recoveryFolder())).entryList({"*.sqlite"});
}

/// This program again, as an editor that is doomed: see victim().
class Victim : public QProcess {
public:
    Victim(const TempFolder& folder, const QString& job) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TARN_VICTIM", job);
        setProcessEnvironment(environment);
        setWorkingDirectory(toQt(folder.path()));
        start(QCoreApplication::applicationFilePath(), {"victim", "-silent", "-o", "-,txt"});
    }
};

std::string stateOfVictim(const TempFolder& folder) {
    return QTest::qWaitFor([&] { return folder.files().contains("state.txt"); }, 60'000)
               ? folder.read("state.txt")
               : "it never started";
}

} // namespace

/// Saves that fail, crashes, and other programs' changes.
class SafetyTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { Driver::prepareApplication(); }

private slots:
    void initTestCase() { Driver::prepareLook(); }

    void init() {
        if (!qEnvironmentVariableIsSet("TARN_VICTIM")) {
            QDir(toQt(recoveryFolder())).removeRecursively();
        }
    }

    /// Works in the current folder, writes state.txt, and then dies in a save or waits to be killed.
    void victim() {
        const QString job = qEnvironmentVariable("TARN_VICTIM");
        if (job.isEmpty()) {
            QSKIP("other tests run this, in a process of its own");
        }
        Driver editor;
        const Path here = toPath(QDir::currentPath());
        if (job != "untitled") {
            QVERIFY(editor.window.files().open(here / "pond.tarn"));
            editEverything(editor);
        }
        if (const int step = job.toInt(); step > 0) {
            const Fault fault(step, Fault::Kills);
            editor.keys("Ctrl+S");
            return;
        }
        editor.keys("B");
        editor.press(editor.at({-3, 0, -3}));
        QTest::qWait(job == "paint" ? 1800
                                    : 0); // So that the last copy is only of what has changed since the first.
        editor.moveTo(editor.at({9, 0, -3}));
        QVERIFY(writeWhole(here / "state.txt", editor.state()));
        QTest::qWait(60'000);
    }

    void aSaveThatFailsAtAnyStepLeavesOneVersionAndTheWorkOpen() {
        int step = 1;
        for (;; ++step) {
            const TempFolder folder;
            writePond(folder, aHero);
            Driver editor(folder, "pond.tarn");
            const std::string old = editor.state();
            editEverything(editor);
            const std::string edited = editor.state();
            QString message;
            editor.onDialog([&](QWidget& dialog) {
                message = dynamic_cast<QMessageBox&>(dialog).text();
                clickButton(dialog, "OK");
            });
            {
                const Fault fault(step, Fault::Fails);
                editor.keys("Ctrl+S");
            }
            if (!editor.window.isWindowModified()) {
                editor.dropAnswers();
                QCOMPARE(stateOnDisk(folder), edited);
                break;
            }
            QVERIFY2(message.contains("No space left"), qPrintable(message));
            QCOMPARE(editor.state(), edited);
            // A copy, since opening finishes a save that was cut off.
            const TempFolder copy;
            std::filesystem::copy(folder.path().native(), copy.path().native());
            const std::string stored = stateOnDisk(copy);
            QVERIFY2(stored == edited || stored == old, qPrintable(QString::number(step)));

            editor.onDialog("Replace"); // What the failed save did write may pass for another program's.
            editor.keys("Ctrl+S");
            editor.dropAnswers();
            QCOMPARE(stateOnDisk(folder), edited);
            QCOMPARE(folder.files(), (QStringList{"hero.edef", "hero.png", "pond.tarn", "pond.water.png"}));
        }
        QCOMPARE_GT(step, 11); // A write and a sync for three files and the journal, and three renames.
    }

    void aKillAtAnyStepOfASaveLeavesOneVersion() {
        std::vector<std::string> states;
        for (bool wasKilled = true; wasKilled;) {
            const TempFolder folder;
            writePond(folder, aHero);
            states.resize(std::max<size_t>(states.size(), 1), stateOnDisk(folder));
            Victim victim(folder, QString::number(states.size()));
            QVERIFY(victim.waitForFinished(60'000));
            wasKilled = victim.exitStatus() == QProcess::CrashExit;
            QVERIFY2(wasKilled || victim.exitCode() == 0, victim.readAllStandardOutput());
            states.push_back(stateOnDisk(folder));
        }
        QCOMPARE_GE(states.size(), 16U);
        states.erase(std::ranges::unique(states).begin(), states.end());
        QCOMPARE(states.size(), 2U);
    }

    void workComesBackAfterAKillInTheMiddleOfAStroke_data() {
        QTest::addColumn<QString>("job");
        QTest::newRow("a map") << "paint";
        QTest::newRow("an untitled map") << "untitled";
    }

    void workComesBackAfterAKillInTheMiddleOfAStroke() {
        QFETCH(const QString, job);
        const TempFolder folder;
        writePond(folder, aHero);
        Victim victim(folder, job);
        const std::string lost = stateOfVictim(folder);
        QTest::qWait(5000);

        // While it lives, its work is its own.
        Driver editor(folder, "pond.tarn");
        const std::string stored = editor.state();
        editor.keys("Ctrl+A, Del");
        QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 2, 20'000);
        editor.keys("Ctrl+Z");
        QTRY_COMPARE(copies().size(), 1);
        editor.chooseInMenu("Recover Unsaved Work…");
        QCOMPARE(editor.state(), stored);

        victim.kill();
        victim.waitForFinished();
        editor.onDialog("Later");
        editor.window.start(folder.path("pond.tarn"));
        QCOMPARE(editor.state(), stored);
        editor.onDialog("Recover");
        editor.window.start(folder.path("pond.tarn"));
        QCOMPARE(editor.state(), lost);
        QVERIFY(editor.window.isWindowModified());
        QCOMPARE(copies().size(), 1);
        if (job == "untitled") {
            editor.onDialog("Discard");
            QVERIFY(editor.window.close());
        } else {
            editor.keys("Ctrl+S");
            QCOMPARE(stateOnDisk(folder), lost);
            QCOMPARE(folder.files().filter("water"), QStringList{"pond.water.png"});
        }
        QTRY_COMPARE(copies().size(), 0);
    }

    void recoveredWorkDoesNotSilentlyReplaceNewerFiles() {
        const TempFolder folder;
        writePond(folder, aHero);
        {
            Driver crashed(folder, "pond.tarn");
            editEverything(crashed);
            QTest::qWait(3500);
        }
        folder.write("pond.tarn", "<<<<<<< HEAD\n");
        folder.write("hero.edef", "<edef/>");
        Driver editor;
        editor.onDialog("Recover");
        editor.chooseInMenu("Recover Unsaved Work…");
        QCOMPARE(editor.document().scene().object("a")->shading, Shading::Unlit);
        QString question;
        editor.onDialog([&](QWidget& dialog) {
            question = dynamic_cast<QMessageBox&>(dialog).text();
            clickButton(dialog, "Cancel");
        });
        editor.keys("Ctrl+S");
        QVERIFY2(question.contains("pond.tarn") && question.contains("hero.edef"), qPrintable(question));
        QCOMPARE(folder.read("hero.edef"), "<edef/>");
    }

    void aMapWithNoEditsFollowsItsFiles() {
        const TempFolder folder;
        writePond(folder, aHero);
        Driver editor(folder, "pond.tarn");
        editor.drag({100, 100}, {160, 130}, Qt::MiddleButton);
        editor.keys("Ctrl+A");
        const QPoint origin = editor.at(vec3(0));
        writePond(folder, "<entity id='a' def='hero.edef' position='3 0 0'/>");
        QTRY_COMPARE(editor.pixelAt({3, 0.5, 0}), heroBottom);
        QCOMPARE(editor.at(vec3(0)), origin);
        QCOMPARE(editor.selected().id, "a");
        QVERIFY(!editor.window.isWindowModified());

        folder.write("pond.water.png", Image({4, 4}, Color()));
        QTRY_COMPARE(editor.map().layers[1].mask->at({1, 1}), 255);
        folder.write("pond.tarn", "<map>\n<<<<<<< HEAD\n");
        QVERIFY(editor.control("Notice")->accessibleDescription().contains(
            "pond.tarn:2: the file has git conflict markers"));
        editor.onDialog("Cancel");
        editor.keys("Ctrl+W");
        QVERIFY(editor.map().object("a"));
        writePond(folder);
        QTRY_VERIFY(!editor.map().object("a"));
    }

    void aMapWithEditsAsks() {
        const TempFolder folder;
        writePond(folder, aHero);
        Driver editor(folder, "pond.tarn");
        editor.keys("Ctrl+A, Right");
        const std::string mine = editor.state();
        writePond(folder, "<light id='theirs'/>");
        editor.clickControl("Keep Mine");
        editor.onDialog("Cancel");
        editor.keys("Ctrl+S");
        QCOMPARE(editor.state(), mine);
        QVERIFY(folder.read("pond.tarn").find("theirs") != std::string::npos);
        writePond(folder, "<light id='newest'/>");
        editor.clickControl("Reload and Lose Mine");
        QTRY_VERIFY(editor.map().object("newest") && !editor.window.isWindowModified());
    }
};

QTEST_MAIN(SafetyTest)
#include "SafetyTest.moc"
