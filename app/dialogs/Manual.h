#pragma once

#include <QWidget>

namespace tarn {

/// The README and the pages that it leads to, in a window of their own.
void showManual(QWidget& parent);

} // namespace tarn
