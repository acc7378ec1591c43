#pragma once

#include "model/Image.h"

#include <QStringList>
#include <QTemporaryDir>

namespace tarn::test {

/// An empty folder that is removed with all that it holds. Names are relative to it.
class TempFolder {
public:
    Path path(std::string_view name = {}) const;

    /// Makes the folders that the name needs.
    Path write(std::string_view name, std::string_view bytes) const;
    /// In the format of the name's extension, with its alpha.
    Path write(std::string_view name, const Image& image) const;
    std::string read(std::string_view name) const;
    /// Every file below it, hidden ones included, sorted.
    QStringList files() const;

private:
    QTemporaryDir folder_;
};

} // namespace tarn::test
