#pragma once

#include "io/export/Bundle.h"

namespace tarn {

// A hidden list in an export's folder names each file that it wrote, with a digest of its bytes.

/// Has make(names) give a bundle that leaves those names alone, until no file of it would take the place of a
/// different one that another map's export needs.
Result<Bundle> bundleFor(const Path& folder,
                         const std::function<Result<Bundle>(const std::set<std::string>&)>& make);

/// Writes a bundle into a folder, all or nothing, and gives how many of its files had to be written. Only files
/// that are as an export left them are ever replaced. With `tidies`, those that the last export of this name
/// wrote and no export needs any more are removed.
Result<int> writeBundle(const Bundle& bundle, const Path& folder, bool tidies);

} // namespace tarn
