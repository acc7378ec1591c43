#include "io/export/ExportFolder.h"

#include "io/SaveTransaction.h"
#include "io/assets/Files.h"
#include "model/Text.h"

#include <QCryptographicHash>

#include <sstream>

namespace tarn {
namespace {

constexpr std::string_view listEnding = ".tarn-export";

std::string digestOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Md5).toHex().toStdString();
}

/// What the lists in a folder say, for one export.
class Lists {
public:
    /// Digests by name. With an empty one, any bytes will do.
    using Entries = std::multimap<std::string, std::string>;

    Lists(const Path& top, const std::string& name) : file(top / ("." + name + std::string(listEnding))) {
        std::error_code ignored;
        for (const auto& entry : std::filesystem::directory_iterator(top.native(), ignored)) {
            const Path list(entry.path());
            std::istringstream lines(list.extension() == listEnding ? readFile(list).value_or("") : "");
            for (std::string line; std::getline(lines, line);) {
                line.resize(std::min(line.find('\r'), line.size()));
                const size_t tab = std::min(line.rfind('\t'), line.size());
                (list == file ? own : others).emplace(line.substr(0, tab), trimmed(line.substr(tab)));
            }
        }
    }

    bool name(const std::string& listed) const { return own.contains(listed) || others.contains(listed); }

    bool wrote(const std::string& listed, std::string_view bytes) const {
        const auto says = [&, digest = digestOf(bytes)](const Entries& entries) {
            const auto [first, last] = entries.equal_range(listed);
            return std::any_of(
                first, last, [&](const auto& entry) { return entry.second.empty() || entry.second == digest; });
        };
        return says(own) || says(others);
    }

    Path file;
    Entries own;
    Entries others;
};

/// A list may have come from anywhere, so it reaches nothing outside the folder.
void removeUnneeded(const Lists& lists, const Bundle& bundle, const Path& top) {
    std::map<std::string, Path> needed;
    for (const auto& [name, bytes] : bundle.files) {
        needed[lowerAscii(name)] = top / name;
    }
    for (const auto& [name, digest] : lists.own) {
        const Path file = top / name;
        std::error_code ignored;
        // Where letter case does not count, a file that was renamed by it is still the same file.
        const auto namesake = needed.find(lowerAscii(name));
        if ((namesake == needed.end() ||
             !std::filesystem::equivalent(file.native(), namesake->second.native(), ignored)) &&
            !lists.others.contains(name) && realPath(file).isInside(top) &&
            lists.wrote(name, readFile(file).value_or(""))) {
            std::filesystem::remove(file.native(), ignored);
        }
    }
}

} // namespace

Result<Bundle> bundleFor(const Path& folder,
                         const std::function<Result<Bundle>(const std::set<std::string>&)>& make) {
    const Path top = realPath(folder);
    for (std::set<std::string> taken;;) {
        Result<Bundle> bundle = make(taken);
        if (!bundle) {
            return bundle;
        }
        // A file that both have used so far is taken to be one asset, which has changed.
        const Lists lists(top, bundle->name);
        const size_t before = taken.size();
        for (const auto& [name, bytes] : bundle->files) {
            if (lists.others.contains(name) && !lists.own.contains(name) &&
                readFile(top / name).value_or(bytes) != bytes) {
                taken.insert(lowerAscii(name));
            }
        }
        if (taken.size() == before) {
            return bundle;
        }
    }
}

Result<int> writeBundle(const Bundle& bundle, const Path& folder, bool tidies) {
    const Path top = realPath(folder);
    std::error_code ignored;
    if (std::filesystem::is_regular_file(top.native(), ignored)) {
        return failure("this is a file, not a folder", top.text());
    }
    if (const Result<> finished = finishInterruptedSave(top / bundle.name); !finished) {
        return failure(finished.error());
    }
    const Lists lists(top, bundle.name);
    std::map<std::string, std::string> listed(tidies ? lists.own.end() : lists.own.begin(), lists.own.end());
    std::map<Path, std::string> changed;
    for (const auto& [name, bytes] : bundle.files) {
        const Path file = top / name;
        const bool exists = std::filesystem::exists(std::filesystem::symlink_status(file.native(), ignored));
        if (const std::string old = readFile(file).value_or(""); !exists || old != bytes) {
            if (!realPath(file).isInside(top) || (exists && !lists.wrote(name, old))) {
                return failure(lists.name(name)
                                   ? "this file has been edited since it was exported; move or delete it first"
                                   : "the export would replace this file, which no export wrote; choose a "
                                     "folder of its own",
                               file.text());
            }
            changed[file] = bytes;
        }
        if (!exists || lists.name(name)) {
            // The map has none, so that moving something in it rewrites that one file.
            listed[name] = name == bundle.name ? "" : digestOf(bytes);
        }
    }
    const int count = static_cast<int>(changed.size());
    for (const auto& [name, digest] : listed) {
        changed[lists.file].append(name).append("\t").append(digest) += '\n';
    }
    return writeTogether(top / bundle.name, changed).map([&] {
        if (tidies) {
            removeUnneeded(lists, bundle, top);
        }
        return count;
    });
}

} // namespace tarn
