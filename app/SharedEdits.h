#pragma once

#include "viewport/tools/Document.h"

namespace tarn {

/// Keeps track of which open map has to do with which unsaved definition or tileset, since all maps share one
/// copy of each.
///
/// A file's undo history belongs to the map that edited it last. When another takes over, the first one's steps
/// let go of the file, or undoing there would wipe out the newer edits.
class SharedEdits {
public:
    explicit SharedEdits(Assets& assets) : assets_(assets) {}

    /// With the files that opening it made, as for a Tiled map's tile objects.
    void add(Document& map, std::set<Path> made);
    /// Takes back its unsaved edits, and the files that it made and no other map uses. Returns those that
    /// changed.
    std::vector<Path> remove(Document& map);
    void noteEdits(Document& by, const std::vector<Path>& files);
    void noteSaved(const std::set<Path>& files);

    /// Whether some map's undo steps hold versions of it.
    bool isEdited(const Path& file) const { return histories_.contains(assets_.locate(file)); }
    bool isUsedBesides(const Document& map, const Path& file) const;
    /// What saving a map writes: all that is unsaved, less what only other maps have to do with.
    SharedFiles unsavedFor(const Document& map) const;
    /// Those on no disk that other maps than this have to do with. A new file must not take one of their names.
    SharedFiles unwrittenBesides(const Document* map) const;

private:
    struct History {
        Document* owner = nullptr;
        SharedFilePtr latest;
        SharedFilePtr inherited; ///< Another map's unsaved version, that the owner started from.
    };

    Assets& assets_;
    std::map<const Document*, std::set<Path>> unsavedBy_; ///< Made or edited, and not saved since.
    std::map<Path, History> histories_;
};

} // namespace tarn
