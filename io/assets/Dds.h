#pragma once

#include "model/Image.h"
#include "model/Result.h"

namespace tarn {

bool isDds(std::string_view bytes);
/// The largest picture of the first face or slice. It reads BC1 to BC5, and pixels of up to 32 bits.
Result<Image> decodeDds(std::string_view bytes);

} // namespace tarn
