#pragma once

#include "app/commands/FileCommands.h"

#include <QCoreApplication>

namespace tarn {

/// Takes files from elsewhere into the project, as copies or as links.
class Intake {
    Q_DECLARE_TR_FUNCTIONS(Intake)

public:
    Intake(Workspace& workspace, FileCommands& files, QWidget* window)
        : workspace_(workspace), files_(files), window_(window) {}

    /// Offers to copy those that are outside the project, and reads them. Gives where they now are or, if any
    /// fails or the user cancels, none.
    std::vector<Path> bringIn(const std::vector<Path>& files);
    /// Likewise for the files that some objects name and the map does not use yet, but it asks about each only
    /// once. Gives where each now is, unless the user cancels.
    std::optional<std::map<Path, Path>> bringInFilesOf(const Map& fragment);

private:
    std::optional<bool> askWhetherToCopy(const std::vector<Path>& files) const;
    std::vector<Path> read(const std::vector<Path>& files, bool copies);

    Workspace& workspace_;
    FileCommands& files_;
    QWidget* window_;
    /// The pasted files that the user chose to copy, each after its new project.
    std::set<std::pair<Path, Path>> copied_;
};

} // namespace tarn
