#pragma once

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <span>
#include <string>

namespace tarn {

using ObjectId = std::string;

// Flat tables, since in a large map a look-up costs its cache misses. Adding or erasing moves the entries.
template <class T>
using IdMap = tsl::robin_map<ObjectId, T>;
using IdSet = tsl::robin_set<ObjectId>;

/// Ids often come in another table's order, and would pile up in one that grew as they came.
inline void addTo(IdSet& set, std::span<const ObjectId> ids) {
    if (ids.size() > set.size()) {
        set.reserve(set.size() + ids.size());
    }
    set.insert(ids.begin(), ids.end());
}

} // namespace tarn
