#include "tests/support/TestMap.h"

#include "io/QtDecoders.h"
#include "io/native/NativeFormat.h"
#include "tests/support/Must.h"

namespace tarn::test {

TestMap::TestMap(const Path& path)
    : source(makeFileSource()), assets(source), opened(must(openFile(path, *source, assets))),
      scene(map, assets) {}

TestMap::TestMap(const TempFolder& folder, std::string_view text) : TestMap(folder.write("map.tarn", text)) {}

std::vector<ObjectId> TestMap::apply(Edit& edit) {
    return scene.update(edit.swapInto(map, assets));
}

std::string TestMap::text() const {
    return formatMap(map, opened.file.path());
}

} // namespace tarn::test
