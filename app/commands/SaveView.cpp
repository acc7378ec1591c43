#include "app/commands/SaveView.h"

#include "app/cli/Picture.h"
#include "app/commands/FileCommands.h"
#include "app/commands/Snapshot.h"
#include "app/dialogs/Controls.h"
#include "app/dialogs/Messages.h"
#include "model/Limits.h"
#include "viewport/render/GuestContext.h"
#include "viewport/tools/Translation.h"
#include "viewport/widget/Viewport.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QSpinBox>

namespace tarn {
namespace {

std::optional<cli::Shot> askForShot(QWidget* parent, Camera camera, ivec2 view) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Save View as PNG"));
    dialog.setMinimumWidth(340);
    const std::array sides{numberBox(Text::tr("Width"), 1, limits::imageSide),
                           numberBox(Text::tr("Height"), 1, limits::imageSide)};
    auto* keepsShape = new QCheckBox(Text::tr("&Keep the view's proportions"));
    auto* smooth = new QCheckBox(Text::tr("&Smooth edges"));
    keepsShape->setChecked(true);
    smooth->setChecked(camera.projection == Projection::Perspective);
    for (const int axis : {0, 1}) {
        sides[axis]->setValue(view[axis]);
        sides[axis]->setSuffix(Text::tr(" px"));
        QObject::connect(sides[axis], &QSpinBox::valueChanged, &dialog, [=](int length) {
            if (const QSignalBlocker quiet(sides[1 - axis]); keepsShape->isChecked()) {
                sides[1 - axis]->setValue(qRound(1.0 * length * view[1 - axis] / view[axis]));
            }
        });
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(Text::tr("Save…"), QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->addRow(Text::tr("&Width"), sides[0]);
    form->addRow(Text::tr("&Height"), sides[1]);
    form->addRow(QString(), keepsShape);
    form->addRow(QString(), smooth);
    form->addRow(buttons);
    sides[0]->selectAll();
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    // It holds all that the view does, and more along one side if its shape differs.
    const ivec2 size(sides[0]->value(), sides[1]->value());
    const vec2 scale = vec2(size) / vec2(view);
    camera.zoom *= std::min(scale.x, scale.y);
    camera.fov =
        glm::degrees(2 * std::atan(std::tan(glm::radians(camera.fov) / 2) * std::max(scale.y / scale.x, 1.0F)));
    return cli::Shot{camera, size, smooth->isChecked() ? 4 : 1};
}

} // namespace

void saveView(const Editor& editor) {
    const Viewport& viewport = editor.viewport;
    std::optional<cli::Shot> shot =
        askForShot(&editor.window, viewport.shownCamera(viewport.camera().projection),
                   viewport.toolContext().lens.sight.size());
    const Path file = shot ? chooseOutput(&editor.window, Text::tr("Save View as PNG"),
                                          Text::tr("PNG images (*.png)"), editor.files.proposedOutput(".png"))
                           : Path();
    if (file.empty()) {
        return;
    }
    // A surface is made and destroyed on this thread, whichever draws with it.
    const std::shared_ptr<QOffscreenSurface> surface(new QOffscreenSurface, std::mem_fn(&QObject::deleteLater));
    surface->create();
    const auto draw = [=](const Snapshot& now, Progress& progress) -> Result<> {
        QOpenGLContext context;
        if (!context.create() || !context.makeCurrent(surface.get()) || !isContextFit()) {
            return failure(Text::tr("drawing needs OpenGL 3.3").toStdString());
        }
        const Scene scene(now.map, now.assets);
        Renderer renderer;
        return writePicture(renderer, scene, *shot, file, [&](float) { return !progress.cancelled; });
    };
    if (const std::optional<Result<>> written = onSnapshot(editor, Text::tr("Drawing the picture…"), draw)) {
        editor.files.reportOutput(file, *written);
    }
}

} // namespace tarn
