#pragma once

#include "app/Workspace.h"
#include "app/definition/Stage.h"
#include "model/check/Problem.h"

#include <QTimer>
#include <QWidget>

namespace tarn {

/// What the validators say of the definition on a stage, each with its fix. With nothing to say it is hidden.
class DefinitionProblems : public QWidget {
    Q_OBJECT

public:
    DefinitionProblems(Workspace& workspace, const Stage& stage);

    void refreshSoon() { settle_.start(); }

private:
    Problems problems() const;
    void refresh();
    void fix(const std::string& message);

    Workspace& workspace_;
    const Stage& stage_;
    std::vector<std::string> shown_;
    QTimer settle_;
};

} // namespace tarn
