#include "app/cli/Commands.h"
#include "app/cli/Input.h"
#include "io/assets/Files.h"
#include "io/export/ExportFolder.h"

#include <fmt/format.h>

namespace tarn::cli {

ExitStatus exportMap(const Options& options) {
    const Path& from = options.files[0];
    const auto input = Input::open(from);
    if (!input) {
        return fail(input.error(), from);
    }
    const std::vector<Report> reports = (*input)->problems();
    for (const Report& report : reports) {
        fmt::print(stderr, "{}\n", report.text());
    }
    if (std::ranges::count(reports, Severity::Error, &Report::severity) > 0) {
        return Failed;
    }
    const Opened& opened = (*input)->opened;
    const bool isMap = opened.subject.empty();
    const auto make = [&](const std::set<std::string>& taken) {
        return isMap ? bundleMap(opened.map, realPath(from), (*input)->assets, taken)
                     : bundleDefinitions({opened.subject}, opened.subject.folder(), (*input)->assets, taken);
    };
    const Result<int> written = bundleFor(options.files[1], make).and_then([&](const Bundle& bundle) {
        for (const Error& warning : bundle.warnings) {
            warn(warning, from);
        }
        return writeBundle(bundle, options.files[1], isMap);
    });
    return written ? Done : fail(written.error(), from);
}

} // namespace tarn::cli
