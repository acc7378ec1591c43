#include "app/cli/Input.h"

#include "io/QtDecoders.h"
#include "io/assets/Files.h"
#include "model/check/Checker.h"
#include "viewport/render/HeadlessContext.h"
#include "viewport/render/ShaderChecker.h"

#include <fmt/core.h>

namespace tarn::cli {
namespace {

Problems shaderProblems(const Map& map, const Assets& assets) {
    if (!ShaderChecker::isNeededFor(map)) {
        return {};
    }
    const Result<std::unique_ptr<HeadlessContext>> context = HeadlessContext::create();
    return context ? ShaderChecker().problems(map, assets)
                   : Problems{{.message = "the shaders were not checked: " + context.error().cause}};
}

} // namespace

std::string Report::text() const {
    const std::string cause = (severity == Severity::Error ? "error: " : "warning: ") + error.cause;
    return Error{cause, error.file.empty() ? "tarn" : error.file, error.line}.text();
}

Report reportOf(Error error, const Path& given) {
    const Path real = realPath(given);
    if (const Path file = Path::fromUtf8(error.file); file == real) {
        error.file = given.text();
    } else if (file.native().is_absolute() && !given.native().is_absolute()) {
        error.file = file.relativeTo(realPath(Path::fromUtf8(".")));
    }
    return {Severity::Error, std::move(error)};
}

void warn(const Error& error, const Path& given) {
    fmt::print(stderr, "{}\n", Report{Severity::Warning, reportOf(error, given).error}.text());
}

ExitStatus fail(const Error& error, const Path& given) {
    fmt::print(stderr, "{}\n", reportOf(error, given).text());
    return Failed;
}

Result<std::unique_ptr<Input>> Input::open(const Path& file, const Path& definitionFolder) {
    const std::shared_ptr<const FileSource> source = makeFileSource();
    Assets assets(source);
    return openFile(file, *source, assets, definitionFolder).map([&](Opened opened) {
        return std::make_unique<Input>(file, std::move(assets), std::move(opened));
    });
}

Input::Input(Path file, Assets fileAssets, Opened contents)
    : given(std::move(file)), assets(std::move(fileAssets)), opened(std::move(contents)),
      scene(opened.map, assets) {}

std::vector<Report> Input::problems() const {
    std::vector<Report> reports;
    reports.reserve(opened.faults.size());
    for (const Error& fault : opened.faults) {
        reports.push_back(reportOf(fault, given));
    }
    const auto unsaved = assets.unsaved();
    Problems found = Checker(scene).problems();
    std::ranges::move(shaderProblems(opened.map, assets), std::back_inserter(found));
    for (const Problem& problem : found) {
        const bool inDefinition = !problem.file.empty() && !unsaved.contains(problem.file);
        const Path& file = inDefinition ? problem.file : given;
        reports.push_back(reportOf({problem.message, realPath(file).text(), std::max(problem.line, 1)}, given));
        reports.back().severity = problem.severity;
    }
    return reports;
}

void Input::warn() const {
    constexpr size_t mostShown = 20;
    std::vector<Report> reports = problems();
    for (Report& report : std::span(reports).first(std::min(reports.size(), mostShown))) {
        report.severity = Severity::Warning;
        fmt::print(stderr, "{}\n", report.text());
    }
    if (reports.size() > mostShown) {
        fmt::print(stderr, "{}: warning: {} more problems, which tarn check lists\n", given.text(),
                   reports.size() - mostShown);
    }
}

} // namespace tarn::cli
