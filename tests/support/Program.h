#pragma once

#include "tests/support/TempFolder.h"

namespace tarn::test {

struct Outcome {
    int status = 0; ///< -1 for a crash or a hang.
    QString output;
    QString errors;
};

/// Runs the built program in the folder, with no display.
Outcome runTarn(const TempFolder& folder, const QStringList& arguments);

} // namespace tarn::test
