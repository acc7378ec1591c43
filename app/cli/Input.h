#pragma once

#include "app/cli/Commands.h"
#include "io/Opening.h"
#include "model/check/Problem.h"
#include "model/scene/Scene.h"

namespace tarn::cli {

/// One problem, placed as the user would name its file.
struct Report {
    Severity severity = Severity::Error;
    Error error;

    /// "file:line: error|warning: message"
    std::string text() const;
};

/// A file that a command was given, opened.
class Input {
public:
    /// A definition that has to be made for it is placed in the given folder.
    static Result<std::unique_ptr<Input>> open(const Path& file, const Path& definitionFolder = {});

    Input(Path file, Assets fileAssets, Opened contents);

    std::vector<Report> problems() const;
    /// Prints the problems as warnings, which is all that they are to a command that can go on.
    void warn() const;

    Path given;
    Assets assets;
    Opened opened;
    Scene scene;
};

/// An error about a file that the user named, under that name.
Report reportOf(Error error, const Path& given);

void warn(const Error& error, const Path& given);
ExitStatus fail(const Error& error, const Path& given);

} // namespace tarn::cli
