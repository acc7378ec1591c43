#pragma once

#include "app/definition/Stage.h"
#include "app/definition/StandIns.h"
#include "viewport/widget/Viewport.h"

namespace tarn {

/// A viewport whose tools work on the stand-ins, and which draws the real entity on its stage.
class Preview : public Viewport {
    Q_OBJECT

public:
    Preview(const Workspace& workspace, StandIns& standIns);

    const Stage& stage() const { return stage_; }
    bool hasKeyLight() const { return hasKeyLight_; }
    void setKeyLight(bool on);
    /// Looks at the whole entity from its front.
    void startOver(Projection projection);
    /// The selected nodes or, with none, the whole entity.
    void frame();

protected:
    const Scene& sceneToDraw() const override { return stage_.scene(); }
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class MirrorSheet;

    void dressStage();
    void frameBox(Camera from, const Box& box);

    const Workspace& workspace_;
    StandIns& standIns_;
    Stage stage_;
    QWidget* mirrorSheet_;
    bool hasKeyLight_ = true;
    /// Until the user touches the view, it keeps the entity in its frame.
    bool keepsFraming_ = true;
};

} // namespace tarn
