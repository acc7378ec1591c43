#include "app/Theme.h"

#include "app/Shipped.h"

#include <QApplication>
#include <QHash>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QSettings>

namespace tarn {
namespace {

const Theme darkTheme{.name = "dark",
                      .window = "#252830",
                      .base = "#1b1d23",
                      .heading = "#2d313b",
                      .button = "#3a3f4c",
                      .hover = "#474d5d",
                      .border = "#3d424e",
                      .line = "#121317",
                      .checked = "#2f5a82",
                      .selection = "#3a7cb8",
                      .selectedText = "#ffffff",
                      .text = "#dcdfe6",
                      .dimText = "#939aa8",
                      .faint = "#6a707c",
                      .accent = "#3a7cb8",
                      .focus = "#6aa9e0",
                      .overridden = "#ffb03b",
                      .notice = "#5a4520",
                      .axes = {"#ff7580", "#93e055", "#6cb0ff"}};
const Theme lightTheme{.name = "light",
                       .window = "#eef0f4",
                       .base = "#ffffff",
                       .heading = "#e0e3ea",
                       .button = "#d9dde5",
                       .hover = "#c6ccd8",
                       .border = "#c3c8d3",
                       .line = "#b9bfcb",
                       .checked = "#b5d4f2",
                       .selection = "#bfdcf7",
                       .selectedText = "#14171d",
                       .text = "#22262f",
                       .dimText = "#5c6475",
                       .faint = "#979eac",
                       .accent = "#2a6fb0",
                       .focus = "#2a6fb0",
                       .overridden = "#a85a00",
                       .notice = "#ffe9b8",
                       .axes = {"#c62835", "#2f7d0c", "#1a62c4"}};
const Theme* themeInUse = &darkTheme;

/// Follows the theme, so that whoever holds an icon need not.
class ThemedIcon : public QIconEngine {
public:
    explicit ThemedIcon(QString name) : name_(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIcon(*this); }
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        current().paint(painter, rect, Qt::AlignCenter, mode, state);
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        return current().pixmap(size, 1, mode, state);
    }

private:
    const QIcon& current() {
        if (std::exchange(drawnFor_, &theme()) != &theme()) {
            icon_ = QIcon(iconFile(name_));
        }
        return icon_;
    }

    QString name_;
    QIcon icon_;
    const Theme* drawnFor_ = nullptr;
};

QString styleSheetOf(const Theme& look) {
    QString sheet = QString::fromStdString(shippedBytes(":/style.qss")).replace("@theme", look.name);
    for (const auto& [name, color] : {std::pair("@heading", look.heading),
                                      {"@button", look.button},
                                      {"@hover", look.hover},
                                      {"@border", look.border},
                                      {"@line", look.line},
                                      {"@checked", look.checked},
                                      {"@dim", look.dimText},
                                      {"@faint", look.faint},
                                      {"@accent", look.accent},
                                      {"@focus", look.focus},
                                      {"@overridden", look.overridden},
                                      {"@notice", look.notice},
                                      {"@x", look.axes[0]},
                                      {"@y", look.axes[1]},
                                      {"@z", look.axes[2]}}) {
        sheet.replace(name, color.name());
    }
    return sheet;
}

void use(const Theme& look) {
    themeInUse = &look;
    QPalette palette(look.button, look.window);
    for (const auto& [role, color] : {std::pair(QPalette::Base, look.base),
                                      {QPalette::AlternateBase, look.window},
                                      {QPalette::Highlight, look.selection},
                                      {QPalette::HighlightedText, look.selectedText},
                                      {QPalette::PlaceholderText, look.dimText},
                                      {QPalette::Link, look.overridden}}) {
        palette.setColor(role, color);
    }
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, look.text);
        palette.setColor(QPalette::Disabled, role, look.faint);
    }
    QPixmapCache::clear();
    QApplication::setPalette(palette);
    qApp->setStyleSheet(styleSheetOf(look));
}

/// Fusion greys a disabled icon, which leaves ours, grey already, as they were. Its etching smears text on a
/// dark ground.
class FadingStyle : public QProxyStyle {
public:
    FadingStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_EtchDisabledText ? 0 : QProxyStyle::styleHint(hint, option, widget, data);
    }

    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap,
                                const QStyleOption* option) const override {
        if (mode != QIcon::Disabled) {
            return QProxyStyle::generatedIconPixmap(mode, pixmap, option);
        }
        QImage faded = pixmap.toImage().convertToFormat(QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&faded);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(faded.rect(), QColor(0, 0, 0, 80));
        painter.end();
        return QPixmap::fromImage(faded);
    }
};

} // namespace

const Theme& theme() {
    return *themeInUse;
}

bool isLightTheme() {
    return themeInUse == &lightTheme;
}

void setLightTheme(bool light) {
    QSettings().setValue("lightTheme", light);
    use(light ? lightTheme : darkTheme);
}

void applyTheme() {
    QApplication::setStyle(new FadingStyle);
    use(QSettings().value("lightTheme").toBool() ? lightTheme : darkTheme);
    QApplication::setWindowIcon(QIcon(iconFile("tarn")));
}

QString iconFile(const QString& name) {
    return QString(":/icons/%1/%2.svg").arg(theme().name, name);
}

QIcon icon(const QString& name) {
    static QHash<QString, QIcon> icons;
    const auto known = icons.constFind(name);
    return known != icons.cend() ? *known : *icons.insert(name, QIcon(new ThemedIcon(name)));
}

QLabel* plainLabel(const QString& text, bool dim) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("dim", dim);
    return label;
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

} // namespace tarn
