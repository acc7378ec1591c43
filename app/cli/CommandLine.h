#pragma once

#include <QStringList>

#include <optional>

namespace tarn::cli {

/// Runs a command, --help or --version, or reports wrong usage, and gives the exit status. Gives nothing if the
/// arguments, which exclude the program's name, ask for the editor.
std::optional<int> run(const QStringList& arguments);

} // namespace tarn::cli
