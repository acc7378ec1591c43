#include "model/MaskFilters.h"

#include <algorithm>
#include <numeric>

namespace tarn {
namespace {

/// Replaces each of a line of values by the mean of those within reach. Past the ends, the end values go on.
void average(std::vector<float>& line, std::vector<float>& spare, int reach) {
    const int last = static_cast<int>(line.size()) - 1;
    const auto at = [&](int index) { return line[std::clamp(index, 0, last)]; };
    double sum = 0;
    for (int index = -reach - 1; index < reach; ++index) {
        sum += at(index);
    }
    spare.resize(line.size());
    for (int index = 0; index <= last; ++index) {
        sum += at(index + reach) - at(index - reach - 1);
        spare[index] = static_cast<float>(sum / (2 * reach + 1));
    }
    line.swap(spare);
}

/// The texels that one new texel takes from along one axis, and how much of each.
struct Weights {
    int first = 0;
    std::vector<float> shares;
};

/// A tent as wide as the larger of the two kinds of texel: linear when it enlarges, and an average when it
/// shrinks.
std::vector<Weights> weightsAlong(float from, float to, int count, int available) {
    const float step = (to - from) / static_cast<float>(count);
    const float width = std::max(step, 1.0F);
    std::vector<Weights> all(count);
    for (int index = 0; index < count; ++index) {
        const float centre = from + (static_cast<float>(index) + 0.5F) * step;
        if (centre < 0 || centre >= static_cast<float>(available)) {
            continue;
        }
        Weights& weights = all[index];
        weights.first = static_cast<int>(std::max(std::ceil(centre - 0.5F - width), 0.0F));
        float total = 0;
        for (int texel = weights.first; texel < available && static_cast<float>(texel) + 0.5F < centre + width;
             ++texel) {
            total += weights.shares.emplace_back(
                std::max(1 - std::abs(static_cast<float>(texel) + 0.5F - centre) / width, 0.0F));
        }
        for (float& share : weights.shares) {
            share /= total;
        }
    }
    return all;
}

} // namespace

Mask inverted(const Mask& mask) {
    Mask result(mask.size());
    mask.forEachChunk([&](ivec2 index) {
        const ivec2 held = mask.chunkRect(index).size();
        Mask::Chunk texels{};
        for (int y = 0; y < held.y; ++y) {
            const std::uint8_t* row = &mask.texelsOf(index)[y * Mask::chunkSide];
            std::transform(row, row + held.x, &texels[y * Mask::chunkSide],
                           [](std::uint8_t value) { return 255 - value; });
        }
        result.setChunk(index, texels);
    });
    return result;
}

Mask feathered(const Mask& mask, ivec2 reach, const KeepGoing& keepGoing) {
    const ivec2 size = mask.size();
    const PixelRect painted = mask.painted();
    const PixelRect area =
        PixelRect::between(painted.start() - reach, painted.end() + reach).intersected({0, 0, size.x, size.y});
    std::vector<std::uint8_t> texels = mask.texels();
    std::vector<float> line;
    std::vector<float> spare;
    for (const int axis : {0, 1}) {
        const glm::vec<2, size_t> strides(1, size.x);
        const int lines = area.size()[1 - axis];
        for (int index = 0;
             index < lines &&
             keepGoing((static_cast<float>(index) / static_cast<float>(lines) + static_cast<float>(axis)) / 2);
             ++index) {
            std::uint8_t* start = &texels[area.y * strides.y + area.x + index * strides[1 - axis]];
            line.resize(area.size()[axis]);
            for (size_t i = 0; i < line.size(); ++i) {
                line[i] = start[i * strides[axis]];
            }
            // Two boxes make a tent, which has no corners to show.
            average(line, spare, reach[axis] / 2);
            average(line, spare, (reach[axis] + 1) / 2);
            for (size_t i = 0; i < line.size(); ++i) {
                start[i * strides[axis]] = static_cast<std::uint8_t>(std::lrint(line[i]));
            }
        }
    }
    return {size, texels};
}

Mask resampled(const Mask& mask, vec2 from, vec2 to, ivec2 size, const KeepGoing& keepGoing) {
    const std::vector<Weights> columns = weightsAlong(from.x, to.x, size.x, mask.size().x);
    const std::vector<Weights> rows = weightsAlong(from.y, to.y, size.y, mask.size().y);
    const std::vector<std::uint8_t> source = mask.texels();
    std::vector<std::uint8_t> texels(static_cast<size_t>(size.x) * size.y);
    std::vector<float> line;
    for (int y = 0; y < size.y && keepGoing(static_cast<float>(y) / static_cast<float>(size.y)); ++y) {
        line.assign(mask.size().x, 0);
        for (size_t row = rows[y].first; const float share : rows[y].shares) {
            std::ranges::transform(line, std::span(source).subspan(row++ * line.size()), line.begin(),
                                   [=](float sum, float value) { return sum + share * value; });
        }
        for (int x = 0; x < size.x; ++x) {
            const auto& [first, shares] = columns[x];
            texels[static_cast<size_t>(y) * size.x + x] = static_cast<std::uint8_t>(
                std::lrint(std::inner_product(shares.begin(), shares.end(), line.begin() + first, 0.0F)));
        }
    }
    return {size, texels};
}

Mask united(Mask mask, const Mask& other) {
    other.forEachChunk([&](ivec2 index) {
        if (Mask::Chunk texels = mask.texelsOf(index); other.chunk(index)) {
            std::ranges::transform(texels, *other.chunk(index), texels.begin(), std::ranges::max);
            mask.setChunk(index, texels);
        }
    });
    return mask;
}

} // namespace tarn
