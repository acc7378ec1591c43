#pragma once

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <string>

namespace tarn {

using ObjectId = std::string;

// Flat tables, since in a large map a look-up costs its cache misses. Adding or erasing moves the entries.
template <class T>
using IdMap = tsl::robin_map<ObjectId, T>;
using IdSet = tsl::robin_set<ObjectId>;

} // namespace tarn
