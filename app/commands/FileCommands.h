#pragma once

#include "app/Workspace.h"

#include <QStringList>

namespace tarn {

/// New, open and save, with their dialogs. Each that returns a bool says whether it went through.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workspace& workspace, QWidget* window);

    void newMap(Projection kind = Projection::Oblique);
    void chooseAndOpen();
    /// In a new tab or, if it is open, by turning to it.
    bool open(const Path& file);
    /// Copies its folder to the user's documents first, unless it is there, so that it can be saved.
    void openExample(const Path& file);
    /// Reads the map in front again, and drops its edits unasked. False if that is cancelled, or the file says
    /// what the map does.
    Result<bool> reload();
    bool save();
    bool saveAs();
    /// Each map that has unsaved work, until one fails.
    void saveAll();
    /// Offers to save unsaved work. False if the user would rather stay.
    bool mayLeave();
    /// Likewise, for each open map.
    bool mayLeaveAll();
    bool close();
    /// Has an untitled map saved first, since new files need a folder to go in.
    bool ensureProject();

    /// A name for something that is made from the map.
    Path proposedOutput(const std::string& ending) const;
    /// Says that it was written, or why not.
    void reportOutput(const Path& file, const Result<>& written);

    static QStringList recentFiles();
    /// Notes the maps that are open, and then again the one in front, for lastTabs to give in a later run.
    void rememberTabs() const;
    static QStringList lastTabs();

signals:
    void reported(const QString& message);
    void opened(const tarn::Path& file);
    /// From a copy that an earlier run left.
    void recovered(const tarn::Path& copy);

private:
    struct Read {
        Assets assets;
        Result<Opened> opened;
    };

    /// In the background, with its assets. Null if the user cancels.
    std::shared_ptr<Read> read(const Path& file);
    bool write(const Path& target);
    /// Says so, if it is.
    bool isOpenElsewhere(const Path& target);
    /// Saves the edited definition of the engine's under another name, and opens that.
    bool saveSubjectAsCopy();
    void remember();
    Path startFolder() const;

    Workspace& workspace_;
    QWidget* window_;
    std::set<std::string> warned_;
};

} // namespace tarn
