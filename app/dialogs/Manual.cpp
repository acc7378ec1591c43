#include "app/dialogs/Manual.h"

#include "app/Shipped.h"
#include "app/Theme.h"
#include "app/dialogs/Controls.h"
#include "viewport/tools/Translation.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QTextBrowser>
#include <QToolButton>

namespace tarn {
namespace {

class Pages : public QTextBrowser {
public:
    /// Pictures are fitted to the page.
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant stored = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) {
            return stored;
        }
        QImage picture = QImage::fromData(stored.toByteArray())
                             .scaledToWidth(qRound(860 * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }
};

} // namespace

void showManual(QWidget& parent) {
    auto* window = new QDialog(&parent);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(Text::tr("Tarn Manual"));
    window->resize(QSize(960, 900).boundedTo(parent.size()));
    auto* pages = new Pages;
    pages->setAccessibleName(window->windowTitle());
    pages->setSource(QUrl::fromLocalFile(shippedPath("share/doc/tarn/README.md", "README.md")));
    QAction* back =
        dialogAction(window, "earlier", Text::tr("Back"), {QKeySequence::Back}, [pages] { pages->backward(); });
    auto* column = new QVBoxLayout(window);
    column->addWidget(buttonFor(back, Qt::ToolButtonTextBesideIcon));
    column->addWidget(pages);
    window->show();
}

} // namespace tarn
