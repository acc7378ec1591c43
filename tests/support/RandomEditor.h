#pragma once

#include "tests/support/TestMap.h"

#include <random>

namespace tarn::test {

/// Makes edits of every kind, the same for each seed, to a small map that both of its cameras see.
class RandomEditor {
public:
    /// Writes the map and its assets into the folder.
    RandomEditor(const TempFolder& folder, unsigned seed);

    Edit nextEdit();

    TestMap level;

private:
    int below(size_t count) { return static_cast<int>(random_() % count); }
    /// On a coarse grid, so that distances and depths tie.
    vec3 anyPlace();
    Color anyColor();
    Flags anyFlags();
    Path anyDefinitionPath();
    Light anyLight();
    Mesh anyMesh();
    Object anyObject();
    Definition anyDefinition();
    MapSettings anySettings();
    void changeObject(Edit& edit);
    void changeLayers(Edit& edit);

    const TempFolder& folder_;
    std::mt19937 random_;
};

} // namespace tarn::test
