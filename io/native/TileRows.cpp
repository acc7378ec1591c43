#include "io/native/TileRows.h"

#include "io/native/Digits.h"

#include <fmt/core.h>

#include <algorithm>

namespace tarn {
namespace {

constexpr int longestGap = 32;
constexpr std::array<std::pair<char, Cell>, 3> flipLetters{{{'d', flipDiagonal}, {'x', flipX}, {'y', flipY}}};

bool partsCells(char letter) {
    return letter == ' ' || letter == ',' || letter == '\n' || letter == '\t' || letter == '\r';
}

/// Gathers one row's cells, from left to right, into stretches.
class RowText {
public:
    explicit RowText(const std::function<void(ivec2, std::string_view)>& visit) : visit_(visit) {}

    void add(ivec2 place, Cell cell) {
        constexpr size_t mostAdded = 2 * longestGap + 16;
        if (length_ == 0 || place.x - next_ > longestGap) {
            flush();
            start_ = place;
            next_ = place.x;
        }
        if (text_.size() < length_ + mostAdded) {
            text_.resize(2 * (length_ + mostAdded));
        }
        char* out = text_.data() + length_;
        for (; next_ < place.x; ++next_) {
            out = std::copy_n("0 ", 2, out);
        }
        out = writeDigits(out, numberOf(cell));
        if (cell & allFlips) {
            for (const auto& [letter, flip] : flipLetters) {
                if (cell & flip) {
                    *out++ = letter;
                }
            }
        }
        *out++ = ' ';
        length_ = out - text_.data();
        ++next_;
    }

    void flush() {
        if (length_ > 0) {
            visit_(start_, {text_.data(), std::exchange(length_, 0) - 1});
        }
    }

private:
    const std::function<void(ivec2, std::string_view)>& visit_;
    std::string text_;
    size_t length_ = 0;
    ivec2 start_{0};
    int next_ = 0;
};

Result<> parseCells(std::string_view text, std::vector<Cell>& cells) {
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); at != end;) {
        if (partsCells(*at)) {
            ++at;
            continue;
        }
        const char* const word = at;
        Cell cell = 0;
        for (; at != end && *at >= '0' && *at <= '9' && cell <= limits::tileNumbers; ++at) {
            cell = 10 * cell + (*at - '0');
        }
        bool valid = at != word && cell <= limits::tileNumbers;
        if (valid && at != end && *at == ' ') { // As nearly all are.
            cells.push_back(cell);
            ++at;
            continue;
        }
        for (; at != end && !partsCells(*at); ++at) {
            const auto* const flip = std::ranges::find(flipLetters, *at | 0x20, &std::pair<char, Cell>::first);
            valid = valid && flip != flipLetters.end();
            cell |= valid && cell != 0 ? flip->second : 0;
        }
        if (!valid) {
            return failure(fmt::format(
                "a row takes tile numbers from 0 to {}, each with any of d, x and y after it, not \"{:.20}\"",
                limits::tileNumbers, std::string_view(word, at)));
        }
        cells.push_back(cell);
    }
    return {};
}

} // namespace

const FieldInfo& rowStartField() {
    static const FieldInfo field{
        .name = "at", .min = -limits::tileExtent, .max = limits::tileExtent - 1, .type = FieldType::Pair};
    return field;
}

Result<> parseCellsIn(const tinyxml2::XMLElement& row, std::vector<Cell>& cells) {
    Result<> read;
    for (const tinyxml2::XMLNode* text = row.FirstChild(); text && read; text = text->NextSibling()) {
        read = text->ToText() ? parseCells(text->Value(), cells) : read;
    }
    return read;
}

void forEachRowText(const TileGrid& tiles, const std::function<void(ivec2, std::string_view)>& visit) {
    constexpr int side = TileGrid::chunkSide;
    std::vector<std::pair<ivec2, const TileGrid::Chunk*>> chunks;
    tiles.forEachChunk(
        [&](ivec2 index, const TileGrid::Chunk& cells) { chunks.emplace_back(index * side, &cells); });
    RowText row(visit);
    for (auto first = chunks.begin(); first != chunks.end();) {
        const auto last = std::find_if(first, chunks.end(),
                                       [&](const auto& chunk) { return chunk.first.y != first->first.y; });
        for (int y = 0; y < side; ++y) {
            for (const auto& [corner, cells] : std::span(first, last)) {
                for (int x = 0; x < side; ++x) {
                    if (const Cell cell = (*cells)[y * side + x]; cell != 0) {
                        row.add(corner + ivec2(x, y), cell);
                    }
                }
            }
            row.flush();
        }
        first = last;
    }
}

} // namespace tarn
