#include "app/cli/Input.h"
#include "io/EngineFiles.h"
#include "io/QtDecoders.h"
#include "io/QtText.h"
#include "io/SaveTransaction.h"
#include "io/assets/Files.h"
#include "io/emergence/Emergence.h"
#include "io/export/LevelGlb.h"
#include "io/tiled/MadeFiles.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <fmt/core.h>

#include <set>

namespace tarn::cli {
namespace {

std::string asJson(const std::vector<Report>& reports) {
    QJsonArray list;
    for (const auto& [severity, error] : reports) {
        list.append(QJsonObject{{"file", toQt(error.file)},
                                {"line", error.line},
                                {"severity", severity == Severity::Error ? "error" : "warning"},
                                {"message", toQt(error.cause)}});
    }
    return QJsonDocument(list).toJson().toStdString();
}

} // namespace

ExitStatus check(const Options& options) {
    std::vector<Report> reports;
    std::set<std::string> fromEarlierFiles; // Maps share definitions, whose problems are listed once.
    for (const Path& file : options.files) {
        const auto input = Input::open(file);
        const size_t first = reports.size();
        for (Report& report : input ? (*input)->problems() : std::vector{reportOf(input.error(), file)}) {
            report.error.line = std::max(report.error.line, 1);
            if (!fromEarlierFiles.contains(report.text())) {
                reports.push_back(std::move(report));
            }
        }
        for (size_t i = first; i < reports.size(); ++i) {
            fromEarlierFiles.insert(reports[i].text());
        }
    }
    if (options.json) {
        fmt::print("{}", asJson(reports));
    } else {
        for (const Report& report : reports) {
            fmt::print("{}\n", report.text());
        }
    }
    return std::ranges::count(reports, Severity::Error, &Report::severity) > 0 ? Failed : Done;
}

ExitStatus convert(const Options& options) {
    const Path& from = options.files[0];
    const Path& to = options.files[1];
    const bool toMap = isMapName(to);
    const bool toGltf = to.extension() == ".glb";
    if (!toMap && !toGltf &&
        (to.extension() != ".edef" || isMapName(from) || emergence::isLevelName(realPath(from)))) {
        fmt::print(
            stderr,
            "tarn: convert writes a map (.tarn, .tmx, .tmj, .json) or a .glb file from anything that it reads, "
            "and an .edef file from a definition, a model or an image\n");
        return WrongUsage;
    }
    const Path target = realPath(to);
    const auto input = Input::open(from, target.folder());
    if (!input) {
        return fail(input.error(), from);
    }
    (*input)->warn();
    Opened& opened = (*input)->opened;
    Assets& assets = (*input)->assets;
    if (toGltf) {
        const Result<> written =
            checkIsNotInUse(target, assets)
                .and_then([&] { return formatLevelGlb((*input)->scene, realPath(from)); })
                .and_then([&](const std::string& bytes) { return writeWhole(target, bytes); });
        return written ? Done : fail(written.error(), to);
    }
    if (!toMap) {
        const Result<SaveReport> saved = saveShared(
            target, {{target, std::make_shared<SharedFile>(*assets.findDefinition(opened.subject))}});
        return saved ? Done : fail(saved.error(), to);
    }
    tiled::moveMadeFiles(opened.map, assets, target).swapInto(opened.map, assets);
    copyEngineDefinitions(opened.map, assets, *makeFileSource(), opened.file.path(), target)
        .swapInto(opened.map, assets);
    const Result<SaveReport> saved = opened.file.save(target, opened.map, assets);
    if (!saved) {
        return fail(saved.error(), to);
    }
    for (const Error& warning : saved->warnings) {
        warn(warning, to);
    }
    return Done;
}

} // namespace tarn::cli
