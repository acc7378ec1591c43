#include "app/MainWindow.h"
#include "app/Theme.h"
#include "app/cli/CommandLine.h"
#include "app/dialogs/Messages.h"
#include "io/QtText.h"
#include "viewport/widget/Viewport.h"

#include <QApplication>
#include <QOpenGLContext>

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
    if (const QOpenGLContext* context = QOpenGLContext::globalShareContext();
        !context || !context->isValid() || context->isOpenGLES() ||
        context->format().version() < qMakePair(3, 3)) {
        const QString need = QApplication::tr("The editor needs OpenGL 3.3. Update the graphics driver or, on "
                                              "Debian, install libgl1-mesa-dri, which draws in software.");
        std::fprintf(stderr, "tarn: %s\n", qPrintable(need));
        showError(nullptr, QApplication::tr("Tarn cannot draw on this display."), {need.toStdString()});
        return 1;
    }
    Workspace workspace;
    MainWindow window(workspace);
    window.show();
    window.start(toPath(QApplication::arguments().value(1)));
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
