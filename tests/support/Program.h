#pragma once

#include "tests/support/TempFolder.h"

#include <QProcessEnvironment>

namespace tarn::test {

struct Outcome {
    int status = 0; ///< -1 for a crash or a hang.
    QString output;
    QString errors;
};

/// In the folder, with the display.
Outcome runProgram(const TempFolder& folder, const QString& program, const QStringList& arguments,
                   const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());

/// Runs the built program in the folder, with no display.
Outcome runTarn(const TempFolder& folder, const QStringList& arguments);

} // namespace tarn::test
