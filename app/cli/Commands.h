#pragma once

#include "model/Math.h"
#include "model/Path.h"

#include <string>
#include <vector>

namespace tarn::cli {

enum ExitStatus : int { Done = 0, Failed = 1, WrongUsage = 2 };

struct Options {
    std::vector<Path> files;
    Path output;
    std::optional<std::string> camera;
    std::optional<ivec2> size;
    double seconds = 0;
    int samples = 1;
    int frames = 100;
    bool json = false;
};

ExitStatus render(const Options& options);
ExitStatus check(const Options& options);
ExitStatus convert(const Options& options);
ExitStatus exportMap(const Options& options);
ExitStatus bench(const Options& options);

} // namespace tarn::cli
