#pragma once

#include "tests/support/TempFolder.h"

namespace tarn::test {

// Each writes a map and gives its path. What its camera sees does not depend on its size.

/// A hero and a lamp among 200 others, over a mask. The rest are far off, with a light to each hundred.
Path writeSprites(const TempFolder& folder, int farEntities, int maskSide);
/// Four full layers, with a terrain. The middle quarter of each is of one tile.
Path writeTiles(const TempFolder& folder, int side);
/// A square of rooms, each with a shadowed light and two doorways, seen from inside one at its corner.
Path writeRooms(const TempFolder& folder, int side);

} // namespace tarn::test
