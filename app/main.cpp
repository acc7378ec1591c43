#include "app/cli/CommandLine.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return tarn::cli::run(QCoreApplication::arguments().mid(1)).value_or(2);
}
