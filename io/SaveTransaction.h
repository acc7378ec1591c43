#pragma once

#include "io/assets/Files.h"
#include "model/Path.h"
#include "model/Result.h"

#include <map>

namespace tarn {

/// Writes several files as one. A rename is atomic for only one file, so each is first written to a temporary,
/// then a journal beside the main file lists them, and only then are they renamed. Until the journal exists the
/// old files are untouched; after that, whoever finds it can finish the job. A file that would not change is
/// left alone.
Result<> writeTogether(const Path& mainFile, const std::map<Path, std::string>& files);

/// Writes one file, whole or not at all, from bytes that produce(sink) hands over as it makes them.
Result<> writeInPieces(const Path& file, const std::function<Result<>(const ByteSink&)>& produce);

/// Likewise, from bytes that are at hand.
Result<> writeWhole(const Path& file, std::string_view bytes);

/// Finishes a save of this file that was cut off, if there was one.
Result<> finishInterruptedSave(const Path& mainFile);

} // namespace tarn
