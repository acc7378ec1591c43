#pragma once

#include <QCoreApplication>

namespace tarn {

/// For the labels and tips of the model, which has no Qt.
inline QString translated(std::string_view text) {
    return QCoreApplication::translate("Model", std::string(text).c_str());
}

/// Gives tr() to code that is in no QObject.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Tarn)
};

} // namespace tarn
