#include "io/Aseprite.h"

#include "io/QtText.h"
#include "io/assets/Files.h"
#include "model/Limits.h"
#include "model/Text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace tarn {
namespace {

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

Result<QJsonObject> parseAsepriteJson(const QString& text, const Path& path) {
    const QByteArray utf8 = text.toUtf8();
    const auto failAt = [&](qsizetype offset, const std::string& cause) {
        return failure(cause, path.text(), static_cast<int>(utf8.left(offset).count('\n')) + 1);
    };
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error == QJsonParseError::NoError) {
        return document.object();
    }
    if (utf8.trimmed().isEmpty()) {
        return failure("the file is empty", path.text());
    }
    if (const qsizetype marker = ('\n' + utf8).indexOf("\n<<<<<<<"); marker >= 0) {
        return failAt(marker, "the file has git conflict markers");
    }
    if (utf8.trimmed().startsWith('{') && utf8.count('{') > utf8.count('}')) {
        return failAt(utf8.size(), "the file is cut short");
    }
    return failAt(error.offset, "this is not JSON: " + error.errorString().toStdString());
}

/// In the hash form a frame's number is its place in the file, which QJsonObject forgets.
QStringList frameNamesInOrder(const QString& text) {
    static const QRegularExpression token(R"(("(?:[^"\\]++|\\.)*+")\s*:|"(?:[^"\\]++|\\.)*+"|[{}])");
    QStringList names;
    int depth = 0;
    bool isInFrames = false;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        depth += int(match.capturedView() == u"{") - int(match.capturedView() == u"}");
        if (match.hasCaptured(1) && depth == 1) {
            isInFrames = match.capturedView(1) == u"\"frames\"";
        } else if (match.hasCaptured(1) && depth == 2 && isInFrames) {
            names.append(QJsonDocument::fromJson('[' + match.captured(1).toUtf8() + ']')[0].toString());
        }
    }
    return names;
}

/// Keeps the first fault, so that reading can go on without a test at each step.
class AsepriteReader {
public:
    Sprite read(const QJsonObject& root, const QString& text) {
        readFrames(root["frames"], text);
        if (fault) {
            return {};
        }
        const QJsonObject meta = root["meta"].toObject();
        placePivots(meta["slices"].toArray());
        Sprite sprite{.rect = frames_.front().rect, .pivot = frames_.front().pivot};
        for (Frame& frame : frames_) {
            frame.pivot = frame.pivot == sprite.pivot ? std::nullopt : frame.pivot;
        }
        for (const auto& tag : meta["frameTags"].toArray()) {
            addTag(tag.toObject(), sprite.animations);
        }
        if (sprite.animations.empty() && frames_.size() > 1) {
            sprite.animations.push_back({"default", frames_});
        }
        sprite.animation = sprite.animations.empty() ? "" : sprite.animations.front().name;
        return sprite;
    }

    std::optional<std::string> fault;
    PixelRect used; ///< Of the sheet.

private:
    void fail(const QString& cause) {
        fault = fault.value_or((subject_.isEmpty() ? cause : subject_ + ": " + cause).toStdString());
    }

    int whole(const QJsonValue& holder, const QString& key, int least, int most) {
        const int number = holder[key].toInt(least - 1);
        if (number < least || number > most) {
            fail(QString("\"%1\" takes a whole number from %2 to %3").arg(key).arg(least).arg(most));
        }
        return std::clamp(number, least, most);
    }

    ivec2 pair(const QJsonValue& holder, const char* first, const char* second, int least) {
        return {whole(holder, first, least, limits::imageSide),
                whole(holder, second, least, limits::imageSide)};
    }

    void readFrames(const QJsonValue& frames, const QString& text) {
        QJsonArray list = frames.toArray();
        if (const QJsonObject byName = frames.toObject(); !byName.isEmpty()) {
            for (const QString& name : frameNamesInOrder(text)) {
                list.append(byName[name]);
            }
            if (list.size() != byName.size()) {
                fail("several frames have the same name; export it as an array");
            }
        }
        if (list.isEmpty()) {
            fail("it has no frames, so it is not a sheet that Aseprite exported");
        } else if (list.size() > mostAsepriteFrames) {
            fail(QString("it is past the limit of %1 frames").arg(mostAsepriteFrames));
        }
        for (qsizetype index = 0; index < list.size() && !fault; ++index) {
            subject_ = QString("frame %1").arg(index);
            addFrame(list.at(index));
        }
    }

    void addFrame(const QJsonValue& entry) {
        if (entry["rotated"].toBool()) {
            fail("it is rotated on the sheet; export it without rotation");
        }
        const ivec2 corner = pair(entry["frame"], "x", "y", 0);
        const PixelRect rect = PixelRect::between(corner, corner + pair(entry["frame"], "w", "h", 0));
        const QJsonValue trim = entry["spriteSourceSize"];
        trims_.push_back(trim.isUndefined() ? ivec2(0) : pair(trim, "x", "y", -limits::imageSide));
        const QJsonValue canvas = entry["sourceSize"];
        // It stands under the middle of the canvas, on the lowest edge of any frame.
        foot_.x = (canvas.isUndefined() ? rect.width : whole(canvas, "w", 0, limits::imageSide)) / 2;
        foot_.y = std::max(foot_.y, trims_.back().y + rect.height);
        Frame& frame = frames_.emplace_back(Frame{.rect = rect});
        if (!entry["duration"].isUndefined()) {
            frame.milliseconds = whole(entry, "duration", 0, 16'000'000);
        }
        used = used.united(rect);
    }

    /// The first slice with a pivot gives it. Each key holds from its frame on, and the first also before.
    void placePivots(const QJsonArray& slices) {
        std::map<int, ivec2> keys;
        for (qsizetype index = 0; index < slices.size() && keys.empty(); ++index) {
            subject_ = QString("slice \"%1\"").arg(slices[index]["name"].toString());
            for (const QJsonValue key : slices[index]["keys"].toArray()) {
                if (key["pivot"].isObject()) {
                    keys[whole(key, "frame", 0, mostAsepriteFrames)] =
                        pair(key["bounds"], "x", "y", -limits::imageSide) +
                        pair(key["pivot"], "x", "y", -limits::imageSide);
                }
            }
        }
        ivec2 pivot = keys.empty() ? foot_ : keys.begin()->second;
        for (int index = 0; index < std::ssize(frames_); ++index) {
            pivot = keys.contains(index) ? keys[index] : pivot;
            frames_[index].pivot = pivot - trims_[index];
        }
    }

    void addTag(const QJsonObject& tag, std::vector<Animation>& animations) {
        const std::string name = tag["name"].toString().toStdString();
        subject_ = QString("tag \"%1\"").arg(toQt(name));
        const int last = static_cast<int>(frames_.size()) - 1;
        const int from = whole(tag, "from", 0, last);
        const int to = whole(tag, "to", from, last);
        const QString direction = tag["direction"].toString("forward");
        if (!QStringList{"forward", "reverse", "pingpong", "pingpong_reverse"}.contains(direction)) {
            fail("\"direction\" takes forward, reverse, pingpong or pingpong_reverse");
        }
        tagged_ += to - from + 1;
        if (tagged_ > mostAsepriteFrames) {
            fail(QString("the tags are past the limit of %1 frames").arg(mostAsepriteFrames));
        }
        if (fault) {
            return;
        }
        std::vector<Frame> frames(frames_.begin() + from, frames_.begin() + to + 1);
        if (direction.endsWith("reverse")) {
            std::ranges::reverse(frames);
        }
        for (int back = to - from - 1; direction.startsWith("pingpong") && back > 0; --back) {
            frames.push_back(frames[back]);
        }
        const auto isTaken = [&](const std::string& wish) {
            return std::ranges::count(animations, wish, &Animation::name) > 0;
        };
        animations.push_back({unusedName(name.empty() ? "tag" : name, isTaken), std::move(frames)});
    }

    QString subject_;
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
    const Result<QString> text = readUnicodeText(json);
    const auto root = text.and_then([&](const QString& all) { return parseAsepriteJson(all, json); });
    if (!root) {
        return failure(root.error());
    }
    AsepriteReader reader;
    Sprite sprite = reader.read(*root, *text);
    if (reader.fault) {
        return failure(*reader.fault, json.text());
    }
    const QJsonValue meta = (*root)["meta"];
    if (const std::string image = meta["image"].toString().toStdString(); !image.empty()) {
        // Older versions write the whole path, as it was on the artist's machine.
        const Path named = json.folder() / image;
        const Path beside = json.folder() / named.fileName();
        sprite.src = locateFile(named).empty() && !locateFile(beside).empty() ? beside : named;
    }
    return AsepriteSheet{
        std::move(sprite), {meta["size"]["w"].toInt(), meta["size"]["h"].toInt()}, reader.used};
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
            const QString cause = QString("it describes a sheet of %1 x %2 pixels, but %5 is %3 x %4")
                                      .arg(needed.x)
                                      .arg(needed.y)
                                      .arg(size.x)
                                      .arg(size.y)
                                      .arg(toQt(sheet.fileName()));
            return failure(cause.toStdString(), json.text());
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
