#include "app/Theme.h"

#include <QApplication>
#include <QFile>
#include <QHash>
#include <QLabel>
#include <QPainter>
#include <QProxyStyle>

namespace tarn {
namespace {

/// Fusion greys a disabled icon, which leaves ours, grey already, as they were.
class FadingStyle : public QProxyStyle {
public:
    FadingStyle() : QProxyStyle("Fusion") {}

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

void applyTheme() {
    QApplication::setStyle(new FadingStyle);
    QPalette palette(QColor(0x34, 0x38, 0x43), theme::window);
    palette.setColor(QPalette::Base, theme::base);
    palette.setColor(QPalette::AlternateBase, theme::window);
    palette.setColor(QPalette::Highlight, theme::accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, theme::dimText);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme::text);
        palette.setColor(QPalette::Disabled, role, QColor(0x6a, 0x70, 0x7c));
    }
    QApplication::setPalette(palette);
    QApplication::setWindowIcon(icon("tarn"));
    QFile sheet(":/style.qss");
    sheet.open(QIODevice::ReadOnly);
    qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
}

QIcon icon(const QString& name) {
    static QHash<QString, QIcon> icons;
    const auto known = icons.constFind(name);
    return known != icons.cend() ? *known : *icons.insert(name, QIcon(":/icons/" + name + ".svg"));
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
