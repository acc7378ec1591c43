#include "io/RecoveryFile.h"

#include "io/QtText.h"
#include "io/native/NativeFormat.h"
#include "model/Limits.h"
#include "model/Overloaded.h"

#include <QDataStream>
#include <QFile>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

#include <fmt/format.h>

namespace tarn {
namespace {

// A row's key says what it holds:
//   notes              WorkNotes
//   map                the map's XML, less its tiles
//   definition PATH    its XML, and likewise for "tileset PATH"
//   tiles LAYER X Y    a chunk of cells
//   mask OWNER         a mask's size. The owner is "layer INDEX" or "object ID".
//   texels X Y OWNER   a chunk of that mask
using Rows = std::map<std::string, QByteArray>;

/// Runs work on a query of the file. A connection belongs to one thread, so none is kept.
template <class Work>
Result<> withDatabase(const Path& path, const Work& work) {
    const QString name = QUuid::createUuid().toString();
    const auto forget = qScopeGuard([&] { QSqlDatabase::removeDatabase(name); });
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", name);
    database.setDatabaseName(toQt(path));
    if (!database.open()) {
        return failure(database.lastError().text().toStdString(), path.text());
    }
    QSqlQuery query(database);
    return work(query) ? Result<>() : failure(query.lastError().text().toStdString(), path.text());
}

Result<Rows> rowsOf(const Path& path, const QString& condition) {
    Rows rows;
    return withDatabase(path,
                        [&](QSqlQuery& query) {
                            query.setForwardOnly(true);
                            const bool ran = query.exec("SELECT key, bytes FROM parts WHERE " + condition);
                            while (query.next()) {
                                rows[query.value(0).toString().toStdString()] = query.value(1).toByteArray();
                            }
                            return ran;
                        })
        .map([&] { return std::move(rows); });
}

QByteArray bytesOf(const WorkNotes& notes) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << toQt(notes.opened) << toQt(notes.project) << notes.isMapEdited;
    for (const auto& [file, stamp] : notes.stamps) {
        out << toQt(file) << stamp.has_value() << qint64{stamp ? stamp->first : 0}
            << quint64{stamp ? stamp->second : 0};
    }
    return bytes;
}

WorkNotes notesIn(const QByteArray& bytes) {
    QDataStream in(bytes);
    QString opened;
    QString project;
    WorkNotes notes;
    in >> opened >> project >> notes.isMapEdited;
    notes.opened = toPath(opened);
    notes.project = toPath(project);
    while (!in.atEnd()) {
        QString file;
        bool exists = false;
        std::pair<qint64, quint64> stamp;
        in >> file >> exists >> stamp.first >> stamp.second;
        notes.stamps[toPath(file)] = exists ? FileStamp(stamp) : std::nullopt;
    }
    return notes;
}

template <class Chunk>
QByteArray viewOf(const Chunk& chunk) {
    return QByteArray::fromRawData(reinterpret_cast<const char*>(chunk.data()), sizeof chunk);
}

/// Blank if the bytes are not one.
template <class Chunk>
Chunk chunkIn(const QByteArray& bytes) {
    Chunk chunk{};
    std::memcpy(chunk.data(), bytes.data(), bytes.size() == sizeof chunk ? sizeof chunk : 0);
    return chunk;
}

/// The rows that a version of the work has, of which only those that differ from the last are written.
struct Changes {
    const std::map<std::string, std::shared_ptr<const void>>& before;
    std::map<std::string, std::shared_ptr<const void>> now;
    Rows written;

    template <class Bytes>
    void put(std::string key, std::shared_ptr<const void> source, const Bytes& make) {
        if (const auto known = before.find(key); known == before.end() || known->second != source) {
            written[key] = make();
        }
        now.emplace(std::move(key), std::move(source));
    }

    void putMask(const std::string& owner, const std::shared_ptr<const Mask>& mask) {
        if (!mask) {
            return;
        }
        put("mask " + owner, mask,
            [&] { return QByteArray::fromStdString(fmt::format("{} {}", mask->size().x, mask->size().y)); });
        mask->forEachChunk([&](ivec2 index) {
            if (const Mask::Chunk* chunk = mask->chunk(index)) { // The mask keeps its chunk alive.
                put(fmt::format("texels {} {} {}", index.x, index.y, owner), {mask, chunk},
                    [&] { return viewOf(*chunk); });
            }
        });
    }
};

std::shared_ptr<const Mask> maskIn(Rows& rows, const std::string& owner) {
    const QList<QByteArray> size = rows["mask " + owner].split(' ');
    if (size.size() != 2) {
        return nullptr;
    }
    Mask mask(glm::clamp(ivec2(size[0].toInt(), size[1].toInt()), 1, limits::imageSide));
    mask.forEachChunk([&](ivec2 index) {
        mask.setChunk(index,
                      chunkIn<Mask::Chunk>(rows[fmt::format("texels {} {} {}", index.x, index.y, owner)]));
    });
    return std::make_shared<const Mask>(std::move(mask));
}

void readTiles(Map& map, const std::string& key, const QByteArray& bytes) {
    const QStringList words = toQt(key).split(' ');
    const auto chunk = chunkIn<TileGrid::Chunk>(bytes);
    constexpr int side = TileGrid::chunkSide;
    for (int y = 0; y < side && words.value(1).toUInt() < map.layers.size(); ++y) {
        map.layers[words[1].toUInt()].tiles.writeRow(
            {side * words.value(2).toInt(), side * words.value(3).toInt() + y},
            std::span(chunk).subspan(y * side, side));
    }
}

bool areAlike(const std::shared_ptr<const Mask>& a, const std::shared_ptr<const Mask>& b) {
    return a && b && *a == *b;
}

} // namespace

Result<> RecoveryFile::write(const UnsavedWork& work, bool objectsChanged) {
    Changes changes{stored_};
    Map text{work.map.settings, work.map.cameras, work.map.tileRanges, work.map.layers, {}, 0,
             work.map.source,   work.map.document};
    for (size_t index = 0; Layer & layer : text.layers) {
        const TileGrid tiles = std::exchange(layer.tiles, {});
        tiles.forEachChunk([&](ivec2 at, const TileGrid::Chunk& cells) {
            changes.put(fmt::format("tiles {} {} {}", index, at.x, at.y), tiles.chunk(at),
                        [&] { return viewOf(cells); });
        });
        changes.putMask(fmt::format("layer {}", index++), layer.mask);
    }
    for (const auto& [id, object] : work.map.objects) {
        if (object->entity() && object->entity()->tarnish) {
            changes.putMask("object " + id, object->entity()->tarnish);
        }
    }
    for (const auto& [path, file] : work.shared) {
        changes.put(
            (std::holds_alternative<Tileset>(*file) ? "tileset " : "definition ") + path.text(), file, [&] {
                return QByteArray::fromStdString(
                    std::visit(Overloaded{[](const Tileset& one) { return formatTileset(one, {}); },
                                          [](const Definition& one) { return formatDefinition(one, {}); }},
                               *file));
            });
    }
    changes.written["notes"] = bytesOf(work.notes);
    std::string layout = formatMap(text, {});
    for (const Layer& layer : text.layers) { // Two layers may read alike, and still hold different objects.
        layout += fmt::format(" {}", layer.id);
    }
    if (objectsChanged || layout != layout_) {
        text.objects = work.map.objects;
        changes.written["map"] = QByteArray::fromStdString(formatMap(text, {}));
    }

    layout_.clear(); // If this fails, the next call writes the map whether or not that has changed again.
    return withDatabase(
               path_,
               [&](QSqlQuery& query) {
                   const auto run = [&](const std::string& key, const QByteArray* bytes) {
                       query.bindValue(0, toQt(key));
                       if (bytes) {
                           query.bindValue(1, *bytes);
                       }
                       return query.exec();
                   };
                   return query.exec("PRAGMA page_size = 65536") && query.exec("BEGIN") &&
                          query.exec("CREATE TABLE IF NOT EXISTS parts (key TEXT PRIMARY KEY, bytes BLOB)") &&
                          query.prepare("DELETE FROM parts WHERE key = ?") &&
                          std::ranges::all_of(stored_,
                                              [&](const auto& row) {
                                                  return changes.now.contains(row.first) ||
                                                         run(row.first, nullptr);
                                              }) &&
                          query.prepare("REPLACE INTO parts VALUES (?, ?)") &&
                          std::ranges::all_of(changes.written,
                                              [&](const auto& row) { return run(row.first, &row.second); }) &&
                          query.exec("COMMIT");
               })
        .map([&] {
            stored_ = std::move(changes.now);
            layout_ = std::move(layout);
        });
}

void RecoveryFile::remove() {
    QFile::remove(toQt(path_));
    QFile::remove(toQt(path_) + "-journal");
    stored_.clear();
    layout_.clear();
}

Result<WorkNotes> RecoveryFile::readNotes(const Path& path) {
    return rowsOf(path, "key = 'notes'").map([](Rows rows) { return notesIn(rows["notes"]); });
}

Result<UnsavedWork> RecoveryFile::read(const Path& path) {
    Result<Rows> rows = rowsOf(path, "1");
    Result<Map> map = rows.and_then([](Rows& read) { return parseMap(read["map"].toStdString(), {}); });
    if (!map) {
        return failure(map.error().cause, path.text());
    }
    UnsavedWork work{notesIn((*rows)["notes"]), std::move(*map)};
    for (const auto& [key, bytes] : *rows) {
        const std::string kind = key.substr(0, key.find(' '));
        if (kind == "tiles") {
            readTiles(work.map, key, bytes);
        } else if (kind == "definition" || kind == "tileset") {
            const std::string text = bytes.toStdString();
            Result<SharedFile> file = kind == "tileset" ? Result<SharedFile>(parseTileset(text, {}))
                                                        : Result<SharedFile>(parseDefinition(text, {}));
            if (!file) {
                return failure(file.error().cause, path.text());
            }
            work.shared[Path::fromUtf8(key.substr(kind.size() + 1))] =
                std::make_shared<const SharedFile>(std::move(*file));
        }
    }
    for (size_t index = 0; Layer & layer : work.map.layers) {
        layer.mask = maskIn(*rows, fmt::format("layer {}", index++));
    }
    for (auto entry = work.map.objects.begin(); entry != work.map.objects.end(); ++entry) {
        ObjectPtr& object = entry.value();
        if (object->entity() && rows->contains("mask object " + entry.key())) {
            Object tarnished = *object;
            std::get<Entity>(tarnished.content).tarnish = maskIn(*rows, "object " + entry.key());
            object = std::make_shared<const Object>(std::move(tarnished));
        }
    }
    return work;
}

Edit replacementOf(const Map& map, Map other) {
    std::vector<const Layer*> unmatched;
    LayerId nextId = 0;
    for (const Layer& layer : map.layers) {
        unmatched.push_back(&layer);
        nextId = std::max(nextId, layer.id + 1);
    }
    std::unordered_map<LayerId, LayerId> ids;
    for (Layer& layer : other.layers) {
        const auto same = std::ranges::find(unmatched, layer.name, &Layer::name);
        const Layer* old = same == unmatched.end() ? nullptr : *same;
        std::erase(unmatched, old);
        layer.id = ids.emplace(layer.id, old ? old->id : nextId++).first->second;
        layer.parent = layer.parent ? std::optional(ids.at(*layer.parent)) : std::nullopt;
        layer.mask = old && areAlike(old->mask, layer.mask) ? old->mask : layer.mask;
        if (!layer.mask && !layer.maskFile.empty()) {
            layer.maskError = "it could not be read when the map was opened";
        }
    }
    Edit edit{other.settings, other.cameras, other.layers, other.tileRanges};
    for (const auto& [id, object] : map.objects) {
        edit.objects[id] = nullptr;
    }
    for (const auto& [id, object] : other.objects) {
        Object moved = *object;
        moved.layer = ids.at(moved.layer);
        if (const Object* old = map.object(id); old && old->entity() && moved.entity() &&
                                                areAlike(old->entity()->tarnish, moved.entity()->tarnish)) {
            std::get<Entity>(moved.content).tarnish = old->entity()->tarnish;
        }
        edit.put(std::move(moved));
    }
    return edit;
}

} // namespace tarn
