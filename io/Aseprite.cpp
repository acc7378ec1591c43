#include "io/Aseprite.h"

#include "io/assets/Files.h"
#include "io/native/ValueText.h"
#include "io/tiled/Json.h"
#include "model/Limits.h"
#include "model/Text.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace tarn {
namespace {

using tiled::Json;

constexpr int mostAsepriteFrames = 1 << 16;

Result<QString> readUnicodeText(const Path& path) {
    const Result<std::string> bytes = readFile(path);
    if (!bytes) {
        return failure(bytes.error());
    }
    QStringDecoder decode(QStringConverter::encodingForData(*bytes).value_or(QStringConverter::Utf8));
    QString text = decode(*bytes);
    if (decode.hasError()) {
        return failure(std::string("the text is not valid ") + decode.name(), path.text());
    }
    return text;
}

/// Of the kind Null, on no line, if there is none.
const Json& memberOf(const Json& holder, std::string_view key) {
    static const Json none;
    const auto found = std::ranges::find(holder.items, key, &Json::key);
    return found == holder.items.end() ? none : *found;
}

bool hasMember(const Json& holder, std::string_view key) {
    return memberOf(holder, key).kind != Json::Kind::Null;
}

/// Keeps the first fault, so that reading can go on without a test at each step.
class AsepriteReader {
public:
    Sprite read(const Json& root) {
        readFrames(memberOf(root, "frames"));
        if (fault) {
            return {};
        }
        const Json& meta = memberOf(root, "meta");
        if (hasMember(meta, "size")) {
            begin(meta, "the sheet's size");
            size = pair(memberOf(meta, "size"), "w", "h", 0);
        }
        placePivots(memberOf(meta, "slices"));
        Sprite sprite{.rect = frames_.front().rect, .pivot = frames_.front().pivot};
        for (Frame& frame : frames_) {
            frame.pivot = frame.pivot == sprite.pivot ? std::nullopt : frame.pivot;
        }
        for (const Json& tag : memberOf(meta, "frameTags").items) {
            addTag(tag, sprite.animations);
        }
        if (sprite.animations.empty() && frames_.size() > 1) {
            sprite.animations.push_back({"default", frames_});
        }
        sprite.animation = sprite.animations.empty() ? "" : sprite.animations.front().name;
        return sprite;
    }

    std::optional<Error> fault;
    ivec2 size{0};  ///< Of the sheet. Zero if the file does not say.
    PixelRect used; ///< Of the sheet.

private:
    void begin(const Json& part, const std::string& name) {
        subject_ = name + ": ";
        line_ = part.line;
    }

    void fail(const std::string& cause, int line = 0) {
        fault = fault.value_or(Error{subject_ + cause, {}, line > 0 ? line : line_});
    }

    int whole(const Json& holder, std::string_view key, int least, int most) {
        const Json& value = memberOf(holder, key);
        const double number = parseNumber(value.text).value_or(least - 1);
        if (number < least || number > most || number != std::floor(number)) {
            fail(fmt::format("\"{}\" takes a whole number from {} to {}", key, least, most), value.line);
            return least;
        }
        return static_cast<int>(number);
    }

    ivec2 pair(const Json& holder, const char* first, const char* second, int least) {
        return {whole(holder, first, least, limits::imageSide),
                whole(holder, second, least, limits::imageSide)};
    }

    ivec2 place(const Json& holder, const char* key) {
        return pair(memberOf(holder, key), "x", "y", -limits::imageSide);
    }

    /// In the hash form too, a frame's number is its place in the file.
    void readFrames(const Json& frames) {
        if (frames.items.empty()) {
            fail("it has no frames, so it is not a sheet that Aseprite exported");
        } else if (frames.items.size() > mostAsepriteFrames) {
            fail(fmt::format("it is past the limit of {} frames", mostAsepriteFrames));
        }
        for (size_t index = 0; index < frames.items.size() && !fault; ++index) {
            begin(frames.items[index], fmt::format("frame {}", index));
            addFrame(frames.items[index]);
        }
    }

    void addFrame(const Json& entry) {
        if (memberOf(entry, "rotated").text == "true") {
            fail("it is rotated on the sheet; export it without rotation");
        }
        const ivec2 corner = pair(memberOf(entry, "frame"), "x", "y", 0);
        const PixelRect rect = PixelRect::between(corner, corner + pair(memberOf(entry, "frame"), "w", "h", 0));
        trims_.push_back(hasMember(entry, "spriteSourceSize") ? place(entry, "spriteSourceSize") : ivec2(0));
        const int canvasWidth = hasMember(entry, "sourceSize")
                                    ? whole(memberOf(entry, "sourceSize"), "w", 0, limits::imageSide)
                                    : rect.width;
        // It stands under the middle of the canvas, on the lowest edge of any frame.
        foot_ = {canvasWidth / 2, std::max(foot_.y, trims_.back().y + rect.height)};
        Frame& frame = frames_.emplace_back(Frame{.rect = rect});
        if (hasMember(entry, "duration")) {
            frame.milliseconds = whole(entry, "duration", 0, static_cast<int>(findField(frame, "ms")->max));
        }
        used = used.united(rect);
    }

    /// The first slice with a pivot gives it. Each key holds from its frame on, and the first also before.
    void placePivots(const Json& slices) {
        std::map<int, ivec2> keys;
        for (auto slice = slices.items.begin(); slice != slices.items.end() && keys.empty(); ++slice) {
            begin(*slice, fmt::format("slice \"{}\"", memberOf(*slice, "name").text));
            for (const Json& key : memberOf(*slice, "keys").items) {
                if (hasMember(key, "pivot")) {
                    keys[whole(key, "frame", 0, mostAsepriteFrames)] =
                        place(key, "bounds") + place(key, "pivot");
                }
            }
        }
        ivec2 pivot = keys.empty() ? foot_ : keys.begin()->second;
        for (int index = 0; index < std::ssize(frames_); ++index) {
            pivot = keys.contains(index) ? keys[index] : pivot;
            frames_[index].pivot = pivot - trims_[index];
        }
    }

    void addTag(const Json& tag, std::vector<Animation>& animations) {
        const std::string& name = memberOf(tag, "name").text;
        begin(tag, fmt::format("tag \"{}\"", name));
        const int last = static_cast<int>(frames_.size()) - 1;
        const int from = whole(tag, "from", 0, last);
        const int to = whole(tag, "to", from, last);
        const std::string& direction = memberOf(tag, "direction").text;
        if (std::ranges::count(std::array{"", "forward", "reverse", "pingpong", "pingpong_reverse"},
                               direction) == 0) {
            fail("\"direction\" takes forward, reverse, pingpong or pingpong_reverse");
        }
        tagged_ += to - from + 1;
        if (tagged_ > mostAsepriteFrames) {
            fail(fmt::format("the tags are past the limit of {} frames", mostAsepriteFrames));
        }
        if (fault) {
            return;
        }
        std::vector<Frame> frames(frames_.begin() + from, frames_.begin() + to + 1);
        if (direction.ends_with("reverse")) {
            std::ranges::reverse(frames);
        }
        for (int back = to - from - 1; direction.starts_with("pingpong") && back > 0; --back) {
            frames.push_back(frames[back]);
        }
        const auto isTaken = [&](const std::string& wish) {
            return std::ranges::count(animations, wish, &Animation::name) > 0;
        };
        animations.push_back({unusedName(name.empty() ? "tag" : name, isTaken), std::move(frames)});
    }

    std::string subject_;
    int line_ = 0;
    std::vector<Frame> frames_;
    std::vector<ivec2> trims_; ///< Where each frame's corner is on the canvas.
    ivec2 foot_{0};
    std::int64_t tagged_ = 0;
};

struct AsepriteSheet {
    Sprite sprite;
    ivec2 size{0}; ///< Zero if the file does not say.
    PixelRect used;
};

Result<AsepriteSheet> readAsepriteSheet(const Path& json) {
    // Frames may share a name.
    const auto root = readUnicodeText(json).and_then(
        [](const QString& text) { return tiled::parseJson(text.toStdString(), tiled::RepeatedKeys::Kept); });
    AsepriteReader reader;
    Sprite sprite = root ? reader.read(*root) : Sprite();
    if (const std::optional<Error> fault = root ? reader.fault : root.error()) {
        return failure(fault->cause, json.text(), fault->line);
    }
    if (const std::string& image = memberOf(memberOf(*root, "meta"), "image").text; !image.empty()) {
        // Older versions write the whole path, as it was on the artist's machine.
        const Path named = json.folder() / image;
        const Path beside = json.folder() / named.fileName();
        sprite.src = locateFile(named).empty() && !locateFile(beside).empty() ? beside : named;
    }
    return AsepriteSheet{std::move(sprite), reader.size, reader.used};
}

} // namespace

bool isAsepriteFile(const Path& json) {
    const QString text = json.extension() == ".json" ? readUnicodeText(json).value_or(QString()) : QString();
    static const QRegularExpression frames(R"("frames"\s*:\s*[\[{])");
    static const QRegularExpression frame(R"("frame"\s*:\s*\{)");
    return text.contains(frames) && text.contains(frame);
}

Result<Sprite> readAseprite(const Path& json) {
    return readAsepriteSheet(json).and_then([&](const AsepriteSheet& read) -> Result<Sprite> {
        if (read.sprite.src.empty()) {
            return failure("it names no image; export it together with its sheet", json.text());
        }
        return read.sprite;
    });
}

Result<Sprite> readAsepriteFor(const Path& json, const Path& sheet, ivec2 size) {
    return readAsepriteSheet(json).and_then([&](AsepriteSheet read) -> Result<Sprite> {
        const ivec2 needed = read.size == ivec2(0) ? glm::max(read.used.end(), size) : read.size;
        if (needed != size) {
            return failure(fmt::format("it describes a sheet of {} x {} pixels, but {} is {} x {}", needed.x,
                                       needed.y, sheet.fileName(), size.x, size.y),
                           json.text());
        }
        read.sprite.src = sheet;
        return read.sprite;
    });
}

Path asepriteFileBeside(const Path& image) {
    const std::string stem = image.stem();
    for (const std::string& name : {stem, stem + ".aseprite", stem + ".ase", image.fileName()}) {
        if (Path json = locateFile(image.folder() / (name + ".json")); isAsepriteFile(json)) {
            return json;
        }
    }
    return {};
}

} // namespace tarn
