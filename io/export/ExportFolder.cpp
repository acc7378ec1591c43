#include "io/export/ExportFolder.h"

#include "io/SaveTransaction.h"
#include "io/assets/Files.h"

#include <sstream>

namespace tarn {
namespace {

constexpr std::string_view listEnding = ".tarn-export";

std::set<std::string> namesListedIn(const Path& list) {
    std::istringstream lines(readFile(list).value_or(""));
    std::set<std::string> names;
    for (std::string line; std::getline(lines, line);) {
        names.insert(line.substr(0, line.find('\r')));
    }
    return names;
}

std::set<std::string> namesOnOtherLists(const Path& own) {
    std::set<std::string> names;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(own.folder().native(), ignored)) {
        if (const Path list(entry.path()); list.extension() == listEnding && list != own) {
            names.merge(namesListedIn(list));
        }
    }
    return names;
}

} // namespace

Result<int> writeBundle(const Bundle& bundle, const Path& folder, bool tidies) {
    const Path top = realPath(folder);
    const Path list = top / ("." + bundle.name + std::string(listEnding));
    if (const Result<> finished = finishInterruptedSave(top / bundle.name); !finished) {
        return failure(finished.error());
    }
    const std::set<std::string> before = namesListedIn(list);
    const std::set<std::string> others = namesOnOtherLists(list);
    std::set<std::string> own = tidies ? std::set<std::string>() : before;
    std::map<Path, std::string> changed;
    for (const auto& [name, bytes] : bundle.files) {
        const Path file = top / name;
        std::error_code ignored;
        const bool exists = std::filesystem::exists(std::filesystem::symlink_status(file.native(), ignored));
        const bool isExported = !exists || before.contains(name) || others.contains(name);
        if (!exists || readFile(file).value_or("") != bytes) {
            if (!isExported || !realPath(file).isInside(top)) {
                return failure("the export would replace this file, which no export wrote", file.text());
            }
            changed[file] = bytes;
        }
        if (isExported) {
            own.insert(name);
        }
    }
    const int count = static_cast<int>(changed.size());
    for (const std::string& name : own) {
        changed[list] += name + '\n';
    }
    return writeTogether(top / bundle.name, changed).map([&] {
        for (const std::string& name : before) {
            // A list may have come from anywhere, so it reaches nothing outside the folder.
            if (const Path file = top / name;
                !own.contains(name) && !others.contains(name) && realPath(file).isInside(top)) {
                std::error_code ignored;
                std::filesystem::remove(file.native(), ignored);
            }
        }
        return count;
    });
}

} // namespace tarn
