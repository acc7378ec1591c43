#pragma once

#include "io/Opening.h"
#include "model/scene/Scene.h"
#include "tests/support/TempFolder.h"

namespace tarn::test {

/// An open map with its assets and its scene.
struct TestMap {
    /// Anything that Tarn opens.
    explicit TestMap(const Path& path);
    /// Writes the text as map.tarn, and opens that.
    TestMap(const TempFolder& folder, std::string_view text);

    /// Leaves the edit holding its own undo. Returns what Scene::update does.
    std::vector<ObjectId> apply(Edit& edit);
    std::vector<ObjectId> apply(Edit&& edit) { return apply(edit); }
    /// As it would be saved in place.
    std::string text() const;

    std::shared_ptr<const FileSource> source;
    Assets assets;
    Opened opened;
    Map& map = opened.map;
    Scene scene;
};

} // namespace tarn::test
