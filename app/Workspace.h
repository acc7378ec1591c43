#pragma once

#include "io/Opening.h"
#include "viewport/tools/Document.h"

namespace tarn {

/// A document, and where it belongs on disk.
struct OpenMap {
    OpenMap(Opened opened, Path projectFolder, Assets& assets)
        : document(std::move(opened.map), assets), file(std::move(opened.file)),
          subject(std::move(opened.subject)), project(std::move(projectFolder)) {}

    Document document;
    MapFile file;
    Path subject; ///< As Opened::subject.
    Path project; ///< Empty until an untitled map is saved.

    /// Whether the map is only there to show a definition, so that saving means saving that.
    bool isPreview() const { return !subject.empty() && file.path().empty() && !document.isMapEdited(); }
    QString title() const;
};

/// Owns the open maps, of which there is always one in front, and the one copy of each file that they share.
/// Panels listen here, so that they follow whichever map is in front.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    const std::shared_ptr<const FileSource>& source() const { return source_; }
    const Assets& assets() const { return assets_; }
    OpenMap& active() const { return *maps_.back(); }
    Document& document() const { return active().document; }

    /// Brings a new map to the front, with the assets that were read for it.
    OpenMap& add(Opened opened, Path project, Assets read);
    /// Puts a new map in the place of the one in front, whose unsaved work is dropped. Edits to definitions
    /// stay while another map is open.
    void replaceActive(Opened opened, Path project, Assets read);

    /// The files that saving there would replace, and that something else has written since they were read.
    std::vector<Path> changedOnDisk(const Path& target) const;
    /// Writes the map in front and all changed shared files or, with no target, only those. Gives warnings of
    /// what the format could not carry.
    Result<std::vector<Error>> save(const Path& target);
    /// Of a shared file, as it was when the version that is being edited was read. Nothing if that is not
    /// known.
    FileStamp stampAsRead(const Path& file) const;
    /// Has the next save ask before it replaces the file.
    void noteOvertaken(const Path& file) { overtaken_.insert(file); }

    /// Takes assets that were read in the background.
    void adopt(Assets read);
    /// Reads every image, model and unedited definition afresh, and any mask that could not be read.
    void reloadAssets();
    /// Only these.
    void reload(const std::set<Path>& files);

signals:
    /// Another map came to the front.
    void activated();
    /// It was saved or its assets were read again, or its undo stack moved.
    void stateChanged();
    /// The workspace itself has written these.
    void wrote(const std::set<tarn::Path>& files);
    // As the document in front signals them.
    void changed(const tarn::Change& change, const std::vector<tarn::ObjectId>& affected);
    void selectionChanged();

private:
    bool differsOnDisk(const Path& definition) const;
    /// Brings what was made from a Tiled map up to date with its tilesets.
    void followTilesets();
    void share(const Document& origin, const Change& change);

    std::shared_ptr<const FileSource> source_;
    Assets assets_;
    std::vector<std::unique_ptr<OpenMap>> maps_;
    bool sharing_ = false;
    /// Undo and redo can put an old version of these in place of what another program wrote.
    std::set<Path> editedFiles_;
    /// Those of them that another program has written since they were last saved.
    std::set<Path> overtaken_;
};

/// A new map, ready to place things in and to paint.
Map templateMap(Projection projection);

} // namespace tarn
