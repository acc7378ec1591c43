#pragma once

#include "app/SharedEdits.h"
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
    Path subject;                ///< As Opened::subject.
    Path project;                ///< Empty until an untitled map is saved.
    bool isBrokenOnDisk = false; ///< So that this may be its only sound copy.

    /// Whether the map is only there to show a definition, so that saving means saving that.
    bool isPreview() const { return !subject.empty() && file.path().empty() && !document.isMapEdited(); }
    /// The file that it was opened from or saved to. Empty for an untitled map.
    const Path& origin() const { return file.path().empty() ? subject : file.path(); }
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
    const std::vector<std::unique_ptr<OpenMap>>& maps() const { return maps_; }
    OpenMap& active() const { return *active_; }
    Document& document() const { return active().document; }
    size_t activePlace() const;
    /// Null if that file is not open.
    OpenMap* find(const Path& file) const;
    /// Whether no map is open, so that the one in front only stands in for one.
    bool isEmpty() const { return active_ == standIn_; }

    /// Brings a new map to the front, with the assets that were read for it. An untitled map that was never
    /// touched makes way.
    void add(Opened opened, Path project, Assets read);
    /// Likewise, in the place of the one in front, whose unsaved work is dropped.
    void replaceActive(Opened opened, Path project, Assets read);
    void activate(OpenMap& map);
    /// Drops its unsaved work.
    void closeActive();

    /// To read a map into, so that the files which that makes keep clear of those of the open maps, but for one
    /// that it replaces.
    Assets assetsForReading(const OpenMap* replaced) const;
    SharedFiles unsavedFor(const OpenMap& map) const { return edits_.unsavedFor(map.document); }
    /// The files that saving there would replace, and that something else has written since they were read.
    std::vector<Path> changedOnDisk(const Path& target) const;
    /// Writes the map in front and its changed shared files or, with no target, only those. Gives warnings of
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
    void added(tarn::OpenMap& map);
    /// It is still whole, but about to go.
    void closing(const tarn::OpenMap& map);
    /// The map in front is about to make way for another.
    void leaving();
    /// Another map came to the front.
    void activated();
    /// It was saved or its assets were read again, or its undo stack moved.
    void stateChanged();
    /// The workspace itself has written these.
    void wrote(const std::set<tarn::Path>& files);
    // As the document in front signals them.
    void changed(const tarn::Change& change, const std::vector<tarn::ObjectId>& affected);
    void selectionChanged();
    void tilesChosen();
    void interrupted();

private:
    void insert(size_t place, Opened opened, Path project, Assets read, bool standsIn = false);
    void listenTo(OpenMap& map);
    void bringToFront(OpenMap& map);
    /// Views hold on to it until they hear of the next.
    std::unique_ptr<OpenMap> takeActive();
    /// Without the unsaved files that saving the map leaves alone.
    Assets assetsFor(const OpenMap& map) const;
    void moveMadeFiles(const Path& target);
    bool differsOnDisk(const Path& definition) const;
    /// Brings what was made from a Tiled map up to date with its tilesets.
    void followTilesets();
    void share(const Document& origin, const Change& change);

    std::shared_ptr<const FileSource> source_;
    Assets assets_;
    SharedEdits edits_{assets_};
    std::vector<std::unique_ptr<OpenMap>> maps_;
    OpenMap* active_ = nullptr;
    const OpenMap* standIn_ = nullptr;
    bool sharing_ = false;
    bool isRemaking_ = false;
    /// Edited files that another program has written since they were last saved. Undo can put an old version in
    /// its place.
    std::set<Path> overtaken_;
};

/// A new map, ready to place things in and to paint.
Map untitledMap();

} // namespace tarn
