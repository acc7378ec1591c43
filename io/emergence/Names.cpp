#include "io/emergence/Names.h"

#include "io/assets/Files.h"
#include "io/emergence/Emergence.h"
#include "model/Text.h"

#include <algorithm>

namespace tarn::emergence {
namespace {

namespace fs = std::filesystem;

/// The nearest first.
std::vector<Path> foldersAbove(const Path& file) {
    std::vector<Path> folders;
    for (Path folder = file.folder(); folders.empty() || folder != folders.back(); folder = folder.folder()) {
        folders.push_back(folder);
    }
    return folders;
}

Path engineFolderOf(const Path& file) {
    for (const Path& folder : foldersAbove(file)) {
        for (const char* name : {"core/egdata", "egdata"}) {
            if (Path found = locateFolder(folder / name); !found.empty()) {
                return found;
            }
        }
    }
    return {};
}

/// Where a name may lead, less the extension. The first is where the engine would look.
std::vector<Path> placesOf(std::string_view name, const Path& holder) {
    const std::string rooted = (Path() / name).text();
    const auto below = [&](std::string_view root, const Path& usual) {
        // A part of a game that was copied out of its tree keeps its layout, under some other folder.
        std::vector<Path> places = foldersAbove(holder);
        if (!usual.empty()) {
            places.insert(places.begin(), usual);
        }
        for (Path& place : places) {
            place = place / rooted.substr(root.size());
        }
        return places;
    };
    if (lowerAscii(rooted).starts_with("/game/")) {
        return below("/game/", gameFolderOf(holder));
    }
    if (lowerAscii(rooted).starts_with("/egdata/")) {
        return below("/egdata/", engineFolderOf(holder));
    }
    return {holder.folder() / name};
}

Path fileNamed(std::string_view name, const Path& holder, const std::vector<std::string>& extensions) {
    if (name.empty()) {
        return {};
    }
    const std::vector<Path> places = placesOf(name, followLink(holder));
    for (const Path& place : places) {
        for (const std::string& extension : extensions) {
            const std::string added = place.extension() == extension ? "" : extension;
            if (Path found = locateFile(Path::fromUtf8(place.text() + added)); !found.empty()) {
                return found;
            }
        }
    }
    return Path::fromUtf8(places.front().text() + extensions.front());
}

/// Sorted, since the order of a folder's entries differs between systems.
std::vector<Path> definitionFilesBelow(const Path& folder) {
    constexpr int mostEntries = 100'000; // A level that lies in a home folder must open soon too.
    std::vector<Path> files;
    std::error_code error;
    fs::recursive_directory_iterator entry(folder.native(), fs::directory_options::skip_permission_denied,
                                           error);
    for (int seen = 0; !error && entry != fs::end(entry) && seen < mostEntries;
         entry.increment(error), ++seen) {
        if (lowerAscii(entry->path().extension().string()) == ".edef") {
            files.emplace_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

std::string textIn(const Path& file, const FileSource& source) {
    const std::string bytes = readFile(file).value_or("");
    return source.decodeText(bytes).value_or(bytes);
}

} // namespace

Path gameFolderOf(const Path& file) {
    const std::vector<Path> folders = foldersAbove(file);
    const auto isNamed = [](const Path& folder, std::string_view name) {
        return lowerAscii(folder.fileName()) == name;
    };
    const auto found = std::ranges::find_if(folders, [&](const Path& folder) {
        return isNamed(folder, "data") && isNamed(folder.folder().folder(), "games");
    });
    return found == folders.end() ? Path() : *found;
}

Path meshNamed(std::string_view name, const Path& holder) {
    return fileNamed(name, holder, {".emesh"});
}

Path textureNamed(std::string_view name, const Path& holder) {
    return fileNamed(name, holder, {".dds", ".png", ".tga", ".jpg", ".bmp", ".jpeg"});
}

bool isDefinition(std::string_view text) {
    const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
    return has("<struct") && (has("EntDef") || has("ComponentDef")) && !has("<mtree");
}

bool owns(const Path& file, const FileSource& source) {
    const Path real = followLink(file);
    return isModelName(real) || (real.extension() == ".edef" && isDefinition(textIn(real, source)));
}

std::map<std::string, Path, std::less<>> definitionsFor(const Path& level, const FileSource& source) {
    Path game = gameFolderOf(level);
    if (game.empty()) {
        const Path folder = level.folder();
        game = lowerAscii(folder.fileName()).starts_with("map") ? folder.folder() : folder;
    }
    std::map<std::string, Path, std::less<>> definitions;
    std::vector<Path> damaged;
    for (const Path& tree : {game, engineFolderOf(level)}) {
        for (const Path& file : definitionFilesBelow(tree)) {
            if (const std::string text = textIn(file, source); isDefinition(text)) {
                if (const std::string id = idOfDefinition(text); id.empty()) {
                    damaged.push_back(file);
                } else {
                    definitions.emplace(id, file);
                }
            }
        }
    }
    // So that the problem is said to be in that file, rather than that there is none.
    for (const Path& file : damaged) {
        definitions.emplace(file.stem(), file);
    }
    return definitions;
}

} // namespace tarn::emergence
