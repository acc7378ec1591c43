#pragma once

#include "io/export/Bundle.h"

namespace tarn {

/// Writes a bundle into a folder, all or nothing, and gives how many of its files had to be written.
///
/// A hidden list there names what each export wrote. Only files on such a list are ever replaced. With
/// `tidies`, those that the last export of this name wrote and no export needs any more are removed.
Result<int> writeBundle(const Bundle& bundle, const Path& folder, bool tidies);

} // namespace tarn
