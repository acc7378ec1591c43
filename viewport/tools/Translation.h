#pragma once

#include <QCoreApplication>

namespace tarn {

/// Gives tr() to code that is in no QObject.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Tarn)
};

} // namespace tarn
