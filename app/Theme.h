#pragma once

#include <QColor>
#include <QIcon>

class QLabel;

namespace tarn {

namespace theme {
constexpr QColor window(0x25, 0x28, 0x30);
constexpr QColor base(0x1b, 0x1d, 0x23);
constexpr QColor text(0xdc, 0xdf, 0xe6);
constexpr QColor dimText(0x93, 0x9a, 0xa8);
constexpr QColor accent(0x3a, 0x7c, 0xb8);
constexpr QColor overridden(0xff, 0xb0, 0x3b);
} // namespace theme

/// Call once the application is made.
void applyTheme();

/// One of resources/icons, by its name.
QIcon icon(const QString& name);

/// A label whose text stays text, whatever the user put in it.
QLabel* plainLabel(const QString& text = {}, bool dim = false);
/// The same for a tooltip, which then also wraps.
QString plainTip(const QString& text);
/// The same for a button or a menu item.
QString withoutMnemonic(QString text);

} // namespace tarn
