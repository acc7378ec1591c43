#pragma once

#include "model/Image.h"

#include <QImage>

namespace tarn {

/// A view of the image's pixels, which must outlive it.
inline QImage asQImage(const Image& image) {
    return {reinterpret_cast<const uchar*>(image.pixels.data()), image.size.x, image.size.y,
            QImage::Format_RGBA8888};
}

} // namespace tarn
