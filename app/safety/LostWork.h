#pragma once

#include "app/Editor.h"

namespace tarn {

/// Whether an editor that is no longer running has left unsaved work.
bool hasLostWork();

/// Offers each piece of such work, the newest first, until the designer puts it off. Given a file, it offers
/// only the work on that.
void offerLostWork(const Editor& editor, const Path& only = {});

} // namespace tarn
