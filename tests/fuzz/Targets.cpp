#include "tests/fuzz/Targets.h"

#include "io/Aseprite.h"
#include "io/Opening.h"
#include "io/QtDecoders.h"
#include "io/assets/Dds.h"
#include "io/assets/Files.h"
#include "io/assets/GltfText.h"
#include "io/assets/ObjText.h"
#include "io/native/NativeFormat.h"
#include "io/tiled/Tiled.h"
#include "model/Authoring.h"
#include "model/check/Checker.h"
#include "model/scene/Scene.h"

#include <fmt/core.h>

#include <array>
#include <cstdlib>
#include <fstream>

namespace tarn::fuzz {
namespace {

/// In the working folder, which holds a copy of the seeds for inputs to refer to.
Path scratchFile(const std::string& name, std::string_view bytes) {
    const Path file = realPath(Path::fromUtf8(name));
    std::filesystem::remove(file.native()); // Truncating a file makes some file systems wait for the disk.
    std::ofstream(file.native(), std::ios::binary) << bytes;
    return file;
}

bool mentions(std::string_view bytes, std::string_view part) {
    return bytes.find(part) != std::string_view::npos;
}

void require(bool holds, std::string_view expected, std::string_view found) {
    if (!holds) {
        fmt::print(stderr, "Expected: {}\nFound: {}\n", expected, found);
        std::abort();
    }
}

template <class T>
void requireReadable(const std::string& saved, const Result<T>& read) {
    require(read.has_value(), saved, read ? "" : read.error().text());
}

/// What Tarn saves must open, and save as the same text.
template <class T, class Parse, class Format>
void requireStable(const T& value, const Path& file, const Parse& parse, const Format& format) {
    const std::string saved = format(value, file);
    const Result<T> again =
        decodeText(saved).and_then([&](const std::string& text) { return parse(text, file); });
    requireReadable(saved, again);
    const std::string resaved = format(*again, file);
    require(resaved == saved, saved, resaved);
}

struct Project {
    void check(const Map& map) const {
        const Scene scene(map, assets);
        Checker(scene).problems();
    }

    /// As the editor would, and then as it would save it in Tarn's format.
    std::optional<Map> open(const Path& file) {
        Result<Opened> opened = openFile(file, *source, assets);
        if (!opened) {
            return std::nullopt;
        }
        check(opened->map);
        requireStable(opened->map, file, parseMap, formatMap);
        for (const auto& [path, made] : assets.unsaved()) {
            requireSavable(*made, path);
        }
        return std::move(opened->map);
    }

    /// A definition or a tileset, in a map that uses it.
    SharedFilePtr use(const Path& file) {
        const SharedFilePtr read = source->readShared(file).value_or(nullptr);
        if (read) {
            requireSavable(*read, file);
            assets.exchange(file, read);
            const std::string tiles =
                fmt::format("<map><tileset src='{}' first='1' size='4 2'/><layer "
                            "kind='tiles'><row at='0 0'>1 2 3x 4d 5 6</row></layer></map>",
                            file.fileName());
            check(std::holds_alternative<Tileset>(*read) ? *parseMap(tiles, file) : mapShowing(file));
        }
        return read;
    }

    static void requireSavable(const SharedFile& shared, const Path& file) {
        if (const auto* definition = std::get_if<Definition>(&shared)) {
            requireStable(*definition, file, parseDefinition, formatDefinition);
        } else {
            requireStable(std::get<Tileset>(shared), file, parseTileset, formatTileset);
        }
    }

    std::shared_ptr<const FileSource> source = makeFileSource();
    Assets assets{source};
};

void readMap(std::string_view bytes) {
    Project().open(scratchFile("input.tarn", bytes));
}

void readDefinitionOrTileset(std::string_view bytes) {
    Project().use(scratchFile(mentions(bytes, "<edef") ? "input.edef" : "input.tileset", bytes));
}

/// Writing a map takes time for each of its cells, which a few bytes can claim.
bool isQuickToWrite(const Map& map) {
    PixelRect area = map.settings.bounds.value_or(PixelRect());
    for (const Layer& layer : map.layers) {
        area = area.united(layer.tiles.roughBounds());
    }
    const ivec2 size = area.size();
    return std::int64_t{size.x} * size.y < 1 << 20;
}

void readTiledMap(const Path& file) {
    Project project;
    if (const std::optional<Map> map = project.open(file); map && isQuickToWrite(*map)) {
        std::vector<Error> warnings;
        if (const Result<std::string> saved = tiled::formatMap(*map, project.assets, file, warnings)) {
            Project other;
            requireReadable(*saved,
                            openFile(scratchFile(file.fileName(), *saved), *other.source, other.assets));
        }
    }
}

void readTiledTileset(const Path& file) {
    if (const SharedFilePtr read = Project().use(file)) {
        std::vector<Error> warnings;
        const std::string saved = tiled::formatTileset(std::get<Tileset>(*read), file, warnings);
        requireReadable(saved, tiled::parseTileset(saved, file));
    }
}

void readTiledTemplate(const Path& file) {
    readTiledMap(
        scratchFile("instances.tmx",
                    fmt::format("<map tilewidth='8' tileheight='8'><objectgroup><object id='1' template='{0}'/>"
                                "<object id='2' template='{0}' x='4' width='9'/></objectgroup></map>",
                                file.fileName())));
}

void readTiledXml(std::string_view bytes) {
    if (mentions(bytes, "<map")) {
        readTiledMap(scratchFile("input.tmx", bytes));
    } else if (mentions(bytes, "<template")) {
        readTiledTemplate(scratchFile("input.tx", bytes));
    } else {
        readTiledTileset(scratchFile("input.tsx", bytes));
    }
}

void readTiledJson(std::string_view bytes) {
    if (mentions(bytes, "\"layers\"")) {
        readTiledMap(scratchFile("input.tmj", bytes));
    } else if (mentions(bytes, "\"template\"")) {
        readTiledTemplate(scratchFile("input.tj", bytes));
    } else {
        readTiledTileset(scratchFile("input.tsj", bytes));
    }
}

void readAsepriteJson(std::string_view bytes) {
    const Path file = scratchFile("input.json", bytes);
    isAsepriteFile(file);
    if (const Result<Sprite> sprite = readAseprite(file)) {
        Project project;
        const Path made = file.folder() / "made.edef";
        const Definition definition = definitionOf(*sprite, {}, project.assets);
        Project::requireSavable(definition, made);
        project.assets.put(made, definition);
        project.check(mapShowing(made));
    }
}

void readDds(std::string_view bytes) {
    if (const Result<Image> image = isDds(bytes) ? decodeDds(bytes) : failure("")) {
        require(std::ssize(image->pixels) == std::int64_t{image->size.x} * image->size.y, "every pixel", "not");
    }
}

void readEmergence(std::string_view bytes) {
    if (mentions(bytes, "<edef")) {
        Project().use(scratchFile("input.edef", bytes));
    } else {
        Project().open(scratchFile(mentions(bytes, "<emesh") ? "input.emesh" : "input.emapc", bytes));
    }
}

/// What Tarn does to a model's text before assimp reads it.
void readModelText(std::string_view bytes) {
    if (const Result<std::string> tidy = tidyObjText(bytes)) {
        const std::optional<Error> stray = findStrayCorner(*tidy);
        require(!stray || stray->line <= std::ranges::count(*tidy, '\n'), "a line that is there", *tidy);
    }
    if (const Result<std::string> tidy = tidyGltfText(std::string(bytes))) {
        require(bytes.ends_with(*tidy), "the same JSON", *tidy);
    }
}

void readShader(std::string_view bytes) {
    const Shader shader = parseShader(bytes);
    require(std::ranges::count(shader.body, '\n') >= std::ranges::count(bytes, '\n'), "each line where it was",
            shader.body);
    for (const ShaderUniform& uniform : shader.uniforms) {
        require(!glm::any(glm::isnan(uniform.initial) || glm::isinf(uniform.initial)), "numbers", uniform.name);
    }
}

} // namespace

std::span<const Target> targets() {
    static constexpr auto all = std::to_array<Target>({
        {"map", readMap},
        {"definition", readDefinitionOrTileset},
        {"tiled-xml", readTiledXml},
        {"tiled-json", readTiledJson},
        {"aseprite", readAsepriteJson},
        {"dds", readDds},
        {"model-text", readModelText},
        {"emergence", readEmergence},
        {"shader", readShader},
    });
    return all;
}

} // namespace tarn::fuzz
