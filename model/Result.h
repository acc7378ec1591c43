#pragma once

#include <tl/expected.hpp>

#include <string>

namespace tarn {

struct Error {
    std::string cause;
    std::string file; ///< Empty when no file is at fault.
    int line = 0;     ///< Zero when the whole file is.

    /// "file:line: cause", less what is unknown.
    std::string text() const {
        return (file.empty() ? "" : file + (line > 0 ? ":" + std::to_string(line) : "") + ": ") + cause;
    }
};

template <class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(Error error) {
    return tl::unexpected(std::move(error));
}

inline tl::unexpected<Error> failure(std::string cause, std::string file = {}, int line = 0) {
    return failure(Error{std::move(cause), std::move(file), line});
}

} // namespace tarn
