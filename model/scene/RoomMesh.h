#pragma once

#include "model/scene/Prefab.h"
#include "model/scene/RoomShell.h"

namespace tarn {

// The triangles of rooms, and of what stands in their openings.

Prefab prefabOf(const Room& room, const RoomShell& shell, const MapSettings& settings, const Assets& assets);
Prefab frameOf(const Portal& portal, const MapSettings& settings, const Assets& assets);
Prefab liningOf(const Hatch& hatch);

} // namespace tarn
