#include "model/tiles/SheetGuess.h"

#include <algorithm>
#include <numeric>

namespace tarn {
namespace {

/// For each line of pixels across an axis, the share of it that differs much from the line before.
std::vector<float> breaksAlong(const Image& sheet, int axis) {
    const int length = sheet.size[1 - axis];
    const int stride = 1 + length / 512;
    std::vector<float> breaks(sheet.size[axis]);
    ivec2 back(0);
    back[axis] = 1;
    for (ivec2 pixel = back; pixel[axis] < sheet.size[axis]; ++pixel[axis]) {
        for (pixel[1 - axis] = 0; pixel[1 - axis] < length; pixel[1 - axis] += stride) {
            const vec4 a = sheet.at(pixel).rgba();
            const vec4 b = sheet.at(pixel - back).rgba();
            const float gap = glm::distance(vec4(vec3(a) * a.a, a.a), vec4(vec3(b) * b.a, b.a));
            breaks[pixel[axis]] +=
                std::min(gap * 3, 1.0F) * static_cast<float>(stride) / static_cast<float>(length);
        }
    }
    return breaks;
}

/// Whether the lines between the tiles are each of one colour, as gaps are.
bool hasPlainGaps(const Image& sheet, const Tileset& cut) {
    const Color gap = sheet.at(glm::min(cut.rectOnSheet({0, 0}).end(), sheet.size - 1));
    const auto isGap = [&](Color color) { return color == gap || (color.a == 0 && gap.a == 0); };
    for (int axis = 0; axis < 2; ++axis) {
        for (int line = 1; line < cut.gridOn(sheet.size)[axis]; ++line) {
            ivec2 pixel = cut.rectOnSheet(ivec2(line)).start() - 1;
            for (pixel[1 - axis] = 0; pixel[1 - axis] < sheet.size[1 - axis]; ++pixel[1 - axis]) {
                if (!isGap(sheet.at(pixel))) {
                    return false;
                }
            }
        }
    }
    return true;
}

/// How far the breaks at the tiles' sides stand out from the rest, in standard errors. So a grid gains by every
/// true line that it has, and loses by every false one.
float evidenceFor(const Tileset& cut, const std::array<std::vector<float>, 2>& breaks, ivec2 grid) {
    float excess = 0;
    float variance = 1e-6F;
    for (int axis = 0; axis < 2; ++axis) {
        const std::vector<float>& all = breaks[axis];
        const auto count = static_cast<float>(all.size());
        const float mean = std::reduce(all.begin(), all.end()) / count;
        const float spread =
            std::inner_product(all.begin(), all.end(), all.begin(), 0.0F) / count - mean * mean;
        for (int line = 1; line < grid[axis]; ++line) {
            const int start = cut.rectOnSheet(ivec2(line)).start()[axis];
            excess += (all[start] + all[start - cut.spacing]) / 2 - mean;
            variance += spread;
        }
    }
    return excess / std::sqrt(variance);
}

std::optional<Color> keyOf(const Image& sheet) {
    if (std::ranges::any_of(sheet.pixels, [](Color color) { return color.a < 255; })) {
        return std::nullopt;
    }
    for (const Color key : {Color{255, 0, 255}, Color{0, 255, 255}}) {
        if (std::ranges::count(sheet.pixels, key) * 100 > std::ssize(sheet.pixels)) {
            return key;
        }
    }
    return std::nullopt;
}

} // namespace

Tileset guessTileset(const Image& sheet) {
    const std::array breaks{breaksAlong(sheet, 0), breaksAlong(sheet, 1)};
    Tileset best{.tileSize = glm::min(sheet.size, 16)};
    float mostEvidence = 1;
    for (int side = 8; side <= std::min({sheet.size.x, sheet.size.y, 256}); ++side) {
        for (int gaps = 0; gaps < 25; ++gaps) {
            const Tileset cut{.tileSize = ivec2(side), .margin = gaps / 5, .spacing = gaps % 5};
            const ivec2 grid = cut.gridOn(sheet.size);
            const ivec2 left = sheet.size - cut.rectOnSheet(glm::max(grid - 1, 0)).end();
            const auto fits = [&](int rest) { return rest == cut.margin || rest == cut.spacing + cut.margin; };
            // Art has detail at half its tile size too, so the smallest size needs the most evidence.
            const float usual = side % 8 == 0 && side > 8 ? 1 : 0.65F;
            const float odds = usual * (fits(left.x) && fits(left.y) ? 1 : 0.5F) * (cut.spacing > 0 ? 1.5F : 1);
            if (const float evidence = fits(left.x) || fits(left.y) ? odds * evidenceFor(cut, breaks, grid) : 0;
                evidence > mostEvidence && (cut.spacing == 0 || hasPlainGaps(sheet, cut))) {
                mostEvidence = evidence;
                best = cut;
            }
        }
    }
    best.colorKey = keyOf(sheet);
    return best;
}

} // namespace tarn
