#include "io/tiled/TileData.h"

#include "io/native/Digits.h"
#include "io/native/MapLimits.h"
#include "io/tiled/Packing.h"
#include "model/Text.h"

#include <fmt/format.h>

#include <bit>
#include <charconv>
#include <cstring>

namespace tarn::tiled {
namespace {

static_assert(std::endian::native == std::endian::little, "Gids are packed as they lie in memory.");

enum class Encoding { Elements, Csv, Base64 };
const std::vector<std::string_view> encodingNames{"xml", "csv", "base64"};
const std::vector<std::string_view> compressionNames{"none", "zlib", "gzip", "zstd"};

std::int64_t cellCount(ivec2 size) {
    return std::int64_t{size.x} * size.y;
}

/// Of a layer or a chunk.
PixelRect areaOf(Reader& reader, const XmlNode& node, ivec2 usualSize) {
    const auto cells = [&](std::string_view name, int otherwise, int least) {
        return static_cast<int>(reader.peekWhole(node, name, otherwise, least, limits::tileExtent));
    };
    return {cells("x", 0, -limits::tileExtent), cells("y", 0, -limits::tileExtent),
            cells("width", usualSize.x, 0), cells("height", usualSize.y, 0)};
}

/// Reads a <data> or a <chunk> row by row.
class BlockReader {
public:
    BlockReader(Reader& reader, TileGrid& tiles, Encoding encoding, Compression compression)
        : reader_(reader), tiles_(tiles), encoding_(encoding), compression_(compression) {}

    void read(XmlNode& block, const PixelRect& area) {
        area_ = area;
        if (area.end().x > limits::tileExtent || area.end().y > limits::tileExtent) {
            reader_.fail(
                fmt::format("the tiles are past the limit of {} cells from the origin", limits::tileExtent),
                block.line);
        }
        std::string text = takeText(block);
        const std::vector<XmlNode> elements = takeChildren(block, {"tile"});
        if (reader_.error || (trimmed(text).empty() && elements.empty())) {
            return;
        }
        if (encoding_ == Encoding::Base64) {
            readPacked(std::move(text), block.line);
        } else if (elements.empty()) {
            readCsv(text, block.line);
        } else {
            readElements(elements, block.line);
        }
    }

    int highest = 0;

private:
    void store(int row, std::span<Cell> cells) {
        Cell most = 0;
        for (Cell& cell : cells) {
            cell &= ~hexagonalTurn;
            cell = numberOf(cell) == 0 ? 0 : cell;
            most = std::max<Cell>(most, numberOf(cell));
        }
        highest = std::max(highest, numberOf(most));
        tiles_.writeRow(area_.start() + ivec2(0, row), cells);
    }

    void failCount(bool tooMany, int line) {
        reader_.fail(fmt::format("the tile data is too {} for {} x {} cells", tooMany ? "long" : "short",
                                 area_.width, area_.height),
                     line);
    }

    void readPacked(std::string text, int line) {
        // Left unset, so that memory is taken only as the data fills it.
        const auto count = static_cast<size_t>(cellCount(area_.size()));
        const auto memory = std::make_unique_for_overwrite<Cell[]>(count); // NOLINT(*-c-arrays)
        const std::span cells(memory.get(), count);
        if (const Result<> unpacked = unpack(std::move(text), compression_, std::as_writable_bytes(cells));
            !unpacked) {
            reader_.fail(unpacked.error().cause, line);
        }
        for (int row = 0; row < area_.height && !reader_.error; ++row) {
            store(row, cells.subspan(static_cast<size_t>(row) * area_.width, area_.width));
        }
    }

    void readCsv(std::string_view text, int line) {
        const char* next = text.data();
        const char* const end = next + text.size();
        const auto skipSpace = [&] {
            for (; next != end && (*next == ' ' || *next == '\n' || *next == '\r' || *next == '\t'); ++next) {
                line += *next == '\n' ? 1 : 0;
            }
        };
        std::vector<Cell> cells(area_.width);
        for (int row = 0; row < area_.height && !reader_.error; ++row) {
            for (Cell& cell : cells) {
                if (end - next > 1 && next[0] == '0' && next[1] == ',') { // Most cells of most layers.
                    cell = 0;
                    next += 2;
                    continue;
                }
                skipSpace();
                const auto [after, error] = std::from_chars(next, end, cell);
                if (next == end) {
                    failCount(false, line);
                    return;
                }
                if (error != std::errc() || (after != end && *after != ',' && *after > ' ')) {
                    const std::string_view rest(next, end);
                    reader_.fail(
                        fmt::format("tile data takes whole numbers from 0 to 4294967295, not \"{:.20}\"",
                                    rest.substr(0, rest.find_first_of(",\n"))),
                        line);
                    return;
                }
                next = after;
                skipSpace();
                next += next != end && *next == ',' ? 1 : 0;
            }
            store(row, cells);
        }
        skipSpace();
        if (next != end) {
            failCount(true, line);
        }
    }

    void readElements(const std::vector<XmlNode>& elements, int line) {
        if (std::ssize(elements) > cellCount(area_.size())) {
            failCount(true, line);
        }
        // Tiled lets these end early.
        auto next = elements.begin();
        for (int row = 0; next != elements.end() && !reader_.error; ++row) {
            std::vector<Cell> cells;
            for (; next != elements.end() && std::ssize(cells) < area_.width; ++next) {
                cells.push_back(reader_.peekWhole(*next, "gid", 0, 0, std::numeric_limits<Cell>::max()));
            }
            store(row, cells);
        }
    }

    Reader& reader_;
    TileGrid& tiles_;
    Encoding encoding_;
    Compression compression_;
    PixelRect area_;
};

/// Adds up what layers say that they hold.
struct Claims {
    void addLayersOf(const XmlNode& holder) {
        for (const XmlNode& child : holder.children) {
            if (isElement(child, "group")) {
                addLayersOf(child);
            } else if (const XmlNode* data = isElement(child, "layer") ? childOf(child, "data") : nullptr) {
                addLayer(child, *data);
            }
        }
    }

    void addLayer(const XmlNode& layer, const XmlNode& data) {
        std::set<ivec2, ByRows> own;
        for (const XmlNode& chunk : data.children) {
            if (isElement(chunk, "chunk")) {
                addArea(chunk, ivec2(0), own);
            }
        }
        if (!data.children.empty() && !childOf(data, "chunk")) {
            addArea(layer, mapSize, own);
        }
        blocks += own.size();
    }

    void addArea(const XmlNode& node, ivec2 usualSize, std::set<ivec2, ByRows>& own) {
        const PixelRect area = areaOf(reader, node, usualSize);
        if (cells += cellCount(area.size()); cells > mostClaimedCells) {
            reader.fail(
                fmt::format("the tile layers are past the limit of {} cells, unpacked", mostClaimedCells),
                node.line);
        }
        const ivec2 first = floorDivide(area.start(), ivec2(TileGrid::chunkSide));
        const ivec2 last = floorDivide(area.end() - 1, ivec2(TileGrid::chunkSide));
        for (int y = first.y; y <= last.y && !area.empty() && !reader.error; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                own.emplace_hint(own.end(), x, y);
            }
        }
        if (blocks + own.size() > limits::tileChunks) {
            reader.fail(tooManyTiles(node.line).cause, node.line);
        }
    }

    Reader& reader;
    ivec2 mapSize;
    std::int64_t cells = 0;
    size_t blocks = 0;
};

void writeBlock(XmlNode& block, const TileGrid& tiles, const PixelRect& area, Encoding encoding,
                Compression compression, const DataLayout& layout) {
    std::vector<Cell> cells(encoding == Encoding::Base64 ? cellCount(area.size()) : area.width);
    std::string text = "\n";
    // Memory that is never written costs nothing, and growing would copy.
    text.reserve(encoding == Encoding::Csv ? 5 * cellCount(area.size()) : 0);
    std::string digits(encoding == Encoding::Csv ? 11 * cells.size() : 0, ' ');
    for (int y = 0; y < area.height; ++y) {
        const auto row = std::span(cells).subspan(
            encoding == Encoding::Base64 ? static_cast<size_t>(y) * area.width : 0, area.width);
        tiles.readRow(area.start() + ivec2(0, y), row);
        layout.toGids(row);
        if (encoding == Encoding::Csv) {
            char* next = digits.data();
            for (const Cell gid : row) {
                next = writeDigits(next, gid);
                *next++ = ',';
            }
            text.append(digits.data(), y + 1 == area.height && !row.empty() ? next - 1 : next) += '\n';
        } else if (encoding == Encoding::Elements) {
            for (const Cell gid : row) {
                block.children.push_back(element("tile", {{"gid", std::to_string(gid)}}));
            }
        }
    }
    if (encoding == Encoding::Base64) {
        text += pack(std::as_bytes(std::span(cells)), compression, layout.compressionLevel) + '\n';
    }
    if (encoding != Encoding::Elements) {
        addText(block, std::move(text));
    }
}

std::set<ivec2, ByRows> chunksWithTiles(const TileGrid& tiles, ivec2 chunkSize) {
    std::set<ivec2, ByRows> indices;
    PixelRect last;
    tiles.forEachTile(tiles.roughBounds(), [&](ivec2 place, Cell) {
        if (!last.contains(place)) {
            const ivec2 index = *indices.insert(floorDivide(place, chunkSize)).first;
            last = PixelRect::between(index * chunkSize, (index + 1) * chunkSize);
        }
    });
    return indices;
}

size_t placeOrFirst(const std::vector<std::string_view>& names, const std::string& name) {
    return (std::ranges::find(names, name) - names.begin()) % names.size();
}

} // namespace

void checkClaimedCells(Reader& reader, const XmlNode& map, ivec2 mapSize) {
    Claims{reader, mapSize}.addLayersOf(map);
}

int readTileData(Reader& reader, XmlNode& data, const PixelRect& area, TileGrid& tiles) {
    const int encoding = reader.choice(data, "encoding", encodingNames);
    const int compression = reader.choice(data, "compression", compressionNames);
    BlockReader blocks(reader, tiles, static_cast<Encoding>(encoding), static_cast<Compression>(compression));
    for (XmlNode& chunk : takeChildren(data, {"chunk"})) {
        blocks.read(chunk, areaOf(reader, chunk, ivec2(0)));
        takeText(data);
        takeChildren(data, {"tile"});
    }
    blocks.read(data, area);
    if (static_cast<Encoding>(encoding) != Encoding::Csv) {
        put(data, "encoding", std::string(encodingNames[encoding]));
    }
    if (static_cast<Encoding>(encoding) == Encoding::Base64 && compression != 0) {
        put(data, "compression", std::string(compressionNames[compression]));
    }
    return blocks.highest;
}

XmlNode dataElement(Draft data, const TileGrid& tiles, const DataLayout& layout) {
    constexpr std::int64_t mostTileElements = 1 << 20; // Each takes a hundred bytes of memory.
    const size_t keptPlace = placeOrFirst(encodingNames, valueOr(data.kept(), "encoding", "csv"));
    const bool isTooLarge = keptPlace == 0 && layout.mapSize && cellCount(*layout.mapSize) > mostTileElements;
    const size_t encodingPlace = isTooLarge ? static_cast<size_t>(Encoding::Csv) : keptPlace;
    const auto encoding = static_cast<Encoding>(encodingPlace);
    const auto compression =
        static_cast<Compression>(placeOrFirst(compressionNames, valueOr(data.kept(), "compression")));
    data.setUnless("encoding", std::string(encodingNames[encodingPlace]), encodingNames.front());
    XmlNode node = data.finish();
    if (layout.mapSize) {
        writeBlock(node, tiles, PixelRect::between({0, 0}, *layout.mapSize), encoding, compression, layout);
        return node;
    }
    for (const ivec2 index : chunksWithTiles(tiles, layout.chunkSize)) {
        const PixelRect area = PixelRect::between(index * layout.chunkSize, (index + 1) * layout.chunkSize);
        XmlNode& chunk =
            node.children.emplace_back(element("chunk", {{"x", std::to_string(area.x)},
                                                         {"y", std::to_string(area.y)},
                                                         {"width", std::to_string(area.width)},
                                                         {"height", std::to_string(area.height)}}));
        writeBlock(chunk, tiles, area, encoding, compression, layout);
    }
    return node;
}

} // namespace tarn::tiled
