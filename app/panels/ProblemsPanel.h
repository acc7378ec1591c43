#pragma once

#include "app/panels/ProjectFiles.h"
#include "model/check/Checker.h"

#include <QTreeWidget>

namespace tarn {

class Viewport;

/// What the validators find, soon after each edit. Problems that read the same share a row, and one fix.
class ProblemsPanel : public QTreeWidget {
    Q_OBJECT

public:
    ProblemsPanel(Workspace& workspace, const ProjectFiles& files, Viewport& viewport);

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

    void refresh();
    void describe(Group& group) const;
    void fill();
    void reveal(const Group& group);
    void fix(int row);

    Workspace& workspace_;
    const ProjectFiles& files_;
    Viewport& viewport_;
    std::optional<Checker> checker_;
    std::vector<Group> groups_;
    QTimer settle_;
};

} // namespace tarn
