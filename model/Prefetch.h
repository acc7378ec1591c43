#pragma once

#include "model/IdMap.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>

namespace tarn {

// In a large map, work on many objects spends its time waiting for memory. These wait for a few at once.

/// Starts bringing it into the processor's cache.
template <class T>
void prefetch([[maybe_unused]] const T* thing) {
#ifdef __GNUC__
    constexpr size_t cacheLine = 64;
    constexpr size_t counts = 16; // Those of a shared pointer lie before it.
    for (size_t offset = 0; offset < sizeof(T) + cacheLine; offset += cacheLine) {
        // NOLINTBEGIN(performance-no-int-to-ptr)
        __builtin_prefetch(
            reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(thing) - counts + offset));
    } // NOLINTEND(performance-no-int-to-ptr)
#endif
}

/// Calls visit(pointer) for each, while the next few are fetched.
template <class Pointers, class Visitor>
void forEachFetched(Pointers&& pointers, const Visitor& visit) {
    constexpr size_t ahead = 6;
    for (size_t i = 0; i < pointers.size(); ++i) {
        prefetch(std::to_address(pointers[std::min(i + ahead, pointers.size() - 1)]));
        visit(pointers[i]);
    }
}

/// Calls visit(pointer) for each of the ids that a table of pointers has, in their order. Given also(pointer),
/// it fetches what that gives too. The table must not change meanwhile.
template <class Pointer, class Visitor, class Also = std::nullptr_t>
void forEachOf(const IdMap<Pointer>& table, std::span<const ObjectId> ids, const Visitor& visit,
               const Also& also = nullptr) {
    std::array<const Pointer*, 12> batch{};
    for (auto id = ids.begin(); id != ids.end();) {
        size_t count = 0;
        for (; id != ids.end() && count < batch.size(); ++id) {
            if (const auto entry = table.find(*id); entry != table.end()) {
                batch[count++] = &entry->second;
                prefetch(entry->second.get());
            }
        }
        const auto found = std::span(batch).first(count);
        if constexpr (!std::is_null_pointer_v<Also>) {
            for (const Pointer* pointer : found) {
                prefetch(also(*pointer));
            }
        }
        for (const Pointer* pointer : found) {
            visit(*pointer);
        }
    }
}

} // namespace tarn
