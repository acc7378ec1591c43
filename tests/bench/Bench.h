#pragma once

#include "tests/app/Driver.h"

namespace tarn::test {

/// Named figures of one run, in the order of their taking.
struct Figure {
    std::string name;
    double value = 0;
    std::optional<double> overFrame; ///< How much more than a plain frame it took.
};
using Figures = std::vector<Figure>;

/// As Markdown, with a column for each run. They must have the same rows.
void printTable(const std::string& unit, const std::vector<std::pair<std::string, Figures>>& runs);

double millisecondsOf(const std::function<void()>& work);

/// Times input to the real window, each event until its frame is on the screen.
struct Stopwatch {
    /// The median of some runs. Tidying after each is not counted.
    void time(const std::string& name, int runs, const std::function<void(int)>& action,
              const std::function<void()>& tidy = {});
    void timeKey(const std::string& name, int runs, const char* key, const std::function<void()>& tidy = {});
    /// A step of it, and then undoing it.
    void timeDrag(const std::string& name, QPoint start, QPoint stride = {4, 1});
    void pointAt(QPoint point) const;

    Driver& editor;
    Figures figures;
    /// Has a plain frame follow each run, so that the machine is as busy for both.
    bool comparesWithFrames = false;
};

// Each is a part of docs/speed.md.
void benchSprites();
void benchTiles();
void benchRooms();
void benchBulk();
void benchLaunching();
void benchScaling();

} // namespace tarn::test
