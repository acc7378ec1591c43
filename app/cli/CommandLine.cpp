#include "app/cli/CommandLine.h"

#include "app/cli/Commands.h"
#include "io/QtText.h"
#include "io/assets/Png.h"
#include "io/native/ValueText.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QRegularExpression>

#include <fmt/core.h>

namespace tarn::cli {
namespace {

constexpr std::string_view usage = R"(Usage: tarn [FILE]
       tarn render FILE -o OUT.png [--camera NAME] [--size WxH] [--time S] [--samples N]
       tarn check FILE... [--json]
       tarn convert IN OUT
       tarn export MAP DIR
       tarn bench MAP [--camera NAME] [--size WxH] [--frames N]

A level editor with live reflections and light. FILE is a map (.tarn), a Tiled map
(.tmx, .tmj, .json), an Emergence level (.emap, .emapc), a definition (.edef), a model
(.gltf, .glb, .obj, .fbx, .emesh) or an image.

Commands, none of which needs a display:
  render    draw what the game would show
  check     list problems, as file:line: error|warning: message
  convert   write IN as a .tarn, .tmx, .tmj, .json, .edef or .glb file
  export    check MAP, and write it with all that it needs into DIR
  bench     time frames, and print the figures as JSON

Options:
  -o, --output OUT.png  where render writes
      --camera NAME     one of the map's cameras (default: the first)
      --size WxH        in pixels (default: 1280x720, or a tile map's own if it has no camera)
      --time S          seconds into the map's animations (default: 0)
      --samples N       samples to a pixel (default: 1)
      --frames N        how many frames bench times (default: 100)
      --json            list problems as JSON
  -h, --help            show this help
      --version         show the version

Exit status: 0 done, 1 an error in the input or in writing, 2 wrong usage.
)";

struct Command {
    QStringView name;
    ExitStatus (*run)(const Options&);
    QStringList options;
    int leastFiles;
    int mostFiles;
    std::string_view takes;
};

ExitStatus wrongUsage(std::string_view cause) {
    fmt::print(stderr, "tarn: {}\nTry 'tarn --help'.\n", cause);
    return WrongUsage;
}

Result<> readCount(const QCommandLineParser& parser, const QString& name, int most, int& count) {
    if (parser.optionNames().contains(name)) {
        count = parser.value(name).toInt();
        if (count < 1 || count > most) {
            return failure(fmt::format("--{} takes a whole number from 1 to {}", name.toStdString(), most));
        }
    }
    return {};
}

Result<Options> readOptions(const Command& command, const QStringList& arguments) {
    QCommandLineParser parser;
    for (const QString& name : command.options) {
        parser.addOption(
            {name == "output" ? QStringList{"o", name} : QStringList{name}, {}, name == "json" ? "" : "value"});
    }
    if (!parser.parse(arguments)) {
        return failure(parser.errorText().toStdString());
    }
    const auto isSet = [&](const QString& name) {
        return command.options.contains(name) && parser.isSet(name);
    };
    Options options{.json = isSet("json")};
    for (const QString& file : parser.positionalArguments()) {
        options.files.push_back(toPath(file));
    }
    if (isSet("output")) {
        options.output = toPath(parser.value("output"));
    }
    if (std::ssize(options.files) < command.leastFiles || std::ssize(options.files) > command.mostFiles ||
        (command.options.contains("output") && options.output.extension() != ".png")) {
        return failure(fmt::format("{} takes {}", command.name.toString().toStdString(), command.takes));
    }
    if (isSet("camera")) {
        options.camera = parser.value("camera").toStdString();
    }
    const std::optional<double> seconds = isSet("time") ? parseNumber(parser.value("time").toStdString()) : 0;
    if (!seconds) {
        return failure("--time takes a number of seconds");
    }
    options.seconds = *seconds;
    if (isSet("size")) {
        const auto match =
            QRegularExpression("^0*([1-9][0-9]*)[xX]0*([1-9][0-9]*)$").match(parser.value("size"));
        if (!match.hasMatch()) {
            return failure("--size takes a width and a height, such as 1280x720");
        }
        options.size =
            ivec2(glm::min(glm::dvec2(match.captured(1).toDouble(), match.captured(2).toDouble()), 2e9));
    }
    return readCount(parser, "samples", 64, options.samples)
        .and_then([&] { return readCount(parser, "frames", 1'000'000, options.frames); })
        .map([&] { return options; });
}

} // namespace

std::optional<int> run(const QStringList& arguments) {
    if (arguments.contains("--help") || arguments.contains("-h")) {
        fmt::print("{}", usage);
        return Done;
    }
    if (arguments.contains("--version")) {
        fmt::print("tarn {}\n", TARN_VERSION);
        return Done;
    }
    const std::array<Command, 5> commands{{
        {u"render", render, {"output", "camera", "size", "time", "samples"}, 1, 1, "one file, and -o OUT.png"},
        {u"check", check, {"json"}, 1, std::numeric_limits<int>::max(), "at least one file"},
        {u"convert", convert, {}, 2, 2, "a file to read and a file to write"},
        {u"export", exportMap, {}, 2, 2, "a map and a folder"},
        {u"bench", bench, {"camera", "size", "frames"}, 1, 1, "one map"},
    }};
    const QString first = arguments.value(0);
    const auto* const command = std::ranges::find(commands, first, &Command::name);
    if (command != commands.end()) {
        const Result<Options> options = readOptions(*command, arguments);
        if (!options) {
            return wrongUsage(options.error().cause);
        }
        const ivec2 asked = options->size.value_or(ivec2(1));
        if (const Result<> size = checkImageSize(asked.x, asked.y); !size) {
            fmt::print(stderr, "tarn: --size: {}\n", size.error().cause);
            return Failed;
        }
        return command->run(*options);
    }
    if (first.startsWith('-')) {
        return wrongUsage("unknown option " + first.toStdString());
    }
    if (!first.isEmpty() && QFileInfo(first).suffix().isEmpty() && !QFileInfo::exists(first)) {
        return wrongUsage("unknown command " + first.toStdString());
    }
    return arguments.size() > 1 ? std::optional<int>(wrongUsage("the editor opens one file")) : std::nullopt;
}

} // namespace tarn::cli
