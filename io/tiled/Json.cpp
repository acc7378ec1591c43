#include "io/tiled/Json.h"

#include "io/native/MapLimits.h"
#include "io/native/XmlDocument.h"
#include "model/Text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <ranges>

namespace tarn::tiled {
namespace {

/// Walks the text for the parser, which does not tell its line.
struct LineCounter {
    // NOLINTBEGIN(readability-identifier-naming)
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    reference operator*() const { return *at; }
    LineCounter& operator++() {
        *line += *at++ == '\n' ? 1 : 0;
        return *this;
    }
    bool operator==(const LineCounter&) const = default;

    std::string_view::const_iterator at;
    int* line;
};

void keepLastOfEachKey(std::vector<Json>& members) {
    std::set<std::string> later;
    std::vector<Json> kept;
    for (Json& member : std::views::reverse(members)) {
        if (later.insert(member.key).second) {
            kept.push_back(std::move(member));
        }
    }
    members.assign(std::make_move_iterator(kept.rbegin()), std::make_move_iterator(kept.rend()));
}

class JsonBuilder final : public nlohmann::json::json_sax_t {
public:
    explicit JsonBuilder(RepeatedKeys repeats) : repeats_(repeats) {}

    bool null() override { return add(Json::Kind::Null, "null"); }
    bool boolean(bool value) override { return add(Json::Kind::Bool, value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override {
        return addNumber(Json::Kind::Int, fmt::format_int(value).c_str());
    }
    bool number_unsigned(number_unsigned_t value) override {
        return addNumber(Json::Kind::Int, fmt::format_int(value).c_str());
    }
    // The text that comes with it has the locale's decimal point.
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return addNumber(Json::Kind::Float, fmt::to_string(value));
    }
    bool string(string_t& value) override { return add(Json::Kind::String, std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::Kind::Object); }
    bool start_array(std::size_t /*size*/) override { return open(Json::Kind::Array); }
    bool end_object() override {
        if (std::vector<Json>& members = open_.back()->items;
            repeats_ == RepeatedKeys::LaterHolds && hasRepeatedKey(members)) {
            keepLastOfEachKey(members);
        }
        return close();
    }
    bool end_array() override { return close(); }
    bool key(string_t& value) override {
        key_ = std::move(value);
        keyLine_ = line;
        return true;
    }
    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& exception) override {
        const std::string_view what = exception.what();
        const size_t start =
            what.find(" - ") == std::string_view::npos ? what.find("] ") + 2 : what.find(" - ") + 3;
        cause = fmt::format("broken JSON: {}", what.substr(start, what.find("; last read") - start));
        reached = position;
        return false;
    }

    Json root;
    int line = 1;
    std::string cause;
    size_t reached = 0;

private:
    bool add(Json::Kind kind, std::string text) {
        const bool isMember = !open_.empty() && open_.back()->kind == Json::Kind::Object;
        last_ = open_.empty() ? &root : &open_.back()->items.emplace_back();
        *last_ = {kind, isMember ? std::move(key_) : "", std::move(text), {}, isMember ? keyLine_ : line};
        return true;
    }

    bool addNumber(Json::Kind kind, std::string_view text) {
        Json* list = open_.empty() ? nullptr : open_.back();
        if (!list || list->kind != Json::Kind::Array || list->key != "data" || !list->items.empty()) {
            return add(kind, std::string(text));
        }
        if (!list->text.empty()) {
            list->text += ',';
        }
        for (; keyLine_ < line; ++keyLine_) {
            list->text += '\n';
        }
        list->text += text;
        return true;
    }

    bool open(Json::Kind kind) {
        // A group takes two levels: itself and its list.
        if (open_.size() == 2 * deepestNesting) {
            cause = tooDeep(deepestNesting, line).cause;
            return false;
        }
        add(kind, {});
        open_.push_back(last_);
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    bool hasRepeatedKey(const std::vector<Json>& members) {
        keys_.clear();
        std::ranges::transform(members, std::back_inserter(keys_),
                               [](const Json& member) { return std::string_view(member.key); });
        std::ranges::sort(keys_);
        return std::ranges::adjacent_find(keys_) != keys_.end();
    }

    RepeatedKeys repeats_;
    std::vector<std::string_view> keys_; ///< Kept for its memory.
    std::vector<Json*> open_;
    Json* last_ = nullptr;
    std::string key_;
    int keyLine_ = 0;
};

/// Counts the items of lists named "objects" before any is built, which takes many times their text.
Result<> checkJsonObjectCount(std::string_view text) {
    int braces = 0;
    for (size_t at = 0; braces <= limits::objects; ++braces, ++at) {
        at = text.find('{', at);
        if (at == std::string_view::npos) {
            return {};
        }
    }
    int count = 0;
    int depth = 0;
    int listDepth = -1;
    std::string_view key;
    for (size_t at = 0; at < text.size(); ++at) {
        if (const char sign = text[at]; sign == '"') {
            const size_t start = std::exchange(at, closingQuote(text, at)) + 1;
            key = text.substr(start, at - start);
        } else if (sign == '{' && depth++ == listDepth && ++count > limits::objects) {
            return failure(tooManyObjects(lineAt(text, at)));
        } else if (sign == '[' && ++depth > 0 && listDepth < 0 && key == "objects") {
            listDepth = depth;
        } else if ((sign == '}' || sign == ']') && depth-- == listDepth) {
            listDepth = -1;
        }
    }
    return {};
}

std::string inQuotes(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void appendJson(std::string& out, const Json& json, size_t depth) {
    if (json.isPlain()) {
        out += json.kind == Json::Kind::String ? inQuotes(json.text) : json.text;
        return;
    }
    const bool isObject = json.kind == Json::Kind::Object;
    out += isObject ? '{' : '[';
    out += json.text;
    for (const Json& item : json.items) {
        out.append(&item == json.items.data() && json.text.empty() ? "\n" : ",\n").append(depth + 1, ' ');
        if (isObject) {
            out.append(inQuotes(item.key)).append(":");
        }
        appendJson(out, item, depth + 1);
    }
    if (!json.items.empty()) {
        out.append("\n").append(depth, ' ');
    }
    out += isObject ? '}' : ']';
}

} // namespace

Json* Json::member(std::string_view name) {
    const auto found = std::ranges::find(items, name, &Json::key);
    return found == items.end() ? nullptr : &*found;
}

Result<Json> parseJson(std::string_view text, RepeatedKeys repeats) {
    if (const Result<> counted = checkJsonObjectCount(text); !counted) {
        return failure(counted.error());
    }
    JsonBuilder builder(repeats);
    if (nlohmann::json::sax_parse(LineCounter{text.begin(), &builder.line},
                                  LineCounter{text.end(), &builder.line}, &builder,
                                  nlohmann::json::input_format_t::json, true, true)) {
        return std::move(builder.root);
    }
    const std::string_view content = trimmed(withoutByteOrderMark(text));
    if (content.empty()) {
        return failure("the file is empty", {}, 1);
    }
    if (text.find('\0') != std::string_view::npos) {
        return failure(
            "the file is not JSON in UTF-8, or in UTF-16 with a byte order mark: it holds a zero byte", {},
            lineAt(text, text.find('\0')));
    }
    if (const std::optional<Error> conflict = findGitConflict(text)) {
        return failure(*conflict);
    }
    return failure(!content.starts_with('{')                 ? "the file is not JSON"
                   : builder.reached > text.size()           ? "the file is cut short"
                   : builder.cause.ends_with("end of input") ? "the file has two roots, or text after its root"
                                                             : builder.cause,
                   {}, builder.line);
}

std::string formatJson(const Json& json) {
    std::string text;
    appendJson(text, json, 0);
    text += '\n';
    return text;
}

} // namespace tarn::tiled
