#pragma once

#include "app/panels/ProjectFiles.h"
#include "model/check/Checker.h"
#include "viewport/render/ShaderChecker.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QTableWidget>

namespace tarn {

class Viewport;

/// What the validators find, soon after each edit. Problems that read the same share a row, and one fix.
class ProblemsPanel : public QTableWidget {
    Q_OBJECT

public:
    ProblemsPanel(Workspace& workspace, const ProjectFiles& files, Viewport& viewport);

    ~ProblemsPanel() override;

    QSize sizeHint() const override { return {420, 200}; }

signals:
    void countChanged(int count);

private:
    struct Group {
        Problems problems;
        QString text;
        QString fixLabel;
        Path found; ///< For a missing file, the one file of that name in the project.

        bool operator==(const Group& other) const { return text == other.text && fixLabel == other.fixLabel; }
    };

    Problems shaderProblems();
    void refresh();
    void describe(Group& group) const;
    void fill();
    void fitRows();
    void reveal(const Group& group);
    void fix(const Group& meant);

    Workspace& workspace_;

    Viewport& viewport_;
    std::optional<Checker> checker_;
    QOffscreenSurface surface_;
    QOpenGLContext context_;
    std::optional<ShaderChecker> shaderChecker_;
    std::vector<Group> groups_;
    std::unordered_map<std::string, Path> filesByName_; ///< In lower case. Empty where several share a name.
    QTimer settle_;
};

} // namespace tarn
