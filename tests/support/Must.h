#pragma once

#include "model/Result.h"

#include <stdexcept>

namespace tarn::test {

/// The value of a step that is not under test. A failure ends the test with its cause.
template <class T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().text());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

} // namespace tarn::test
