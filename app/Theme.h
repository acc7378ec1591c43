#pragma once

#include <QColor>
#include <QIcon>

#include <array>

class QLabel;

namespace tarn {

struct Theme {
    QString name; ///< Also the folder of its icons.
    QColor window, base, heading, button, hover, border, line, checked, selection, selectedText;
    QColor text, dimText, faint, accent, focus, overridden, notice;
    std::array<QColor, 3> axes;
};

/// The one in use. Ask again for each painting, since it can change.
const Theme& theme();
bool isLightTheme();
/// At once, and for later runs.
void setLightTheme(bool light);

/// Call once the application is made.
void applyTheme();

/// One of resources/icons, by its name.
QIcon icon(const QString& name);
QString iconFile(const QString& name);

/// A label whose text stays text, whatever the user put in it.
QLabel* plainLabel(const QString& text = {}, bool dim = false);
/// The same for a tooltip, which then also wraps.
QString plainTip(const QString& text);
/// The same for a button or a menu item.
QString withoutMnemonic(QString text);

} // namespace tarn
