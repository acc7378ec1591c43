#include "app/MainWindow.h"
#include "app/Theme.h"
#include "app/cli/CommandLine.h"
#include "io/QtText.h"
#include "viewport/widget/Viewport.h"

#include <QApplication>
#include <QFileInfo>
#include <QTimer>

#include <cstdio>

namespace {

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !(qEnvironmentVariable("DISPLAY") + qEnvironmentVariable("WAYLAND_DISPLAY") +
             qEnvironmentVariable("QT_QPA_PLATFORM"))
                .isEmpty();
#else
    return true;
#endif
}

int runEditor(int argc, char** argv) {
    using namespace tarn;
    if (!hasDisplay()) {
        std::fputs("tarn: the editor needs a display. For commands that need none, try 'tarn --help'.\n",
                   stderr);
        return 1;
    }
    Viewport::prepareOpenGL();
    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName("tarn");
    applyTheme();
    Workspace workspace;
    MainWindow window(workspace);
    window.show();
    // With no file named, it goes on where the designer left off.
    const QString named = QApplication::arguments().value(1);
    const QString last = FileCommands::recentFiles().value(0);
    if (!named.isEmpty() || QFileInfo::exists(last)) {
        window.files().open(toPath(named.isEmpty() ? last : named));
    } else {
        QTimer::singleShot(0, &window.files(), &FileCommands::newMap);
    }
    return QApplication::exec();
}

std::optional<int> runCommand(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return tarn::cli::run(QCoreApplication::arguments().mid(1));
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("Tarn");
    QCoreApplication::setApplicationName("Tarn");
    QCoreApplication::setApplicationVersion(TARN_VERSION);
    const std::optional<int> status = runCommand(argc, argv);
    return status ? *status : runEditor(argc, argv);
}
