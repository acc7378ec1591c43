#pragma once

#include "tests/support/Pictures.h"
#include "tests/support/Printing.h"
#include "tests/support/TestMap.h"

// Tables of small scenes, each with the colours that some of its pixels must have.
namespace tarn::test {

constexpr ivec2 side(64);

/// The point (x, y, z) is at pixel (32 + 16 x, 32 + 16 (z - y)), so a sprite at the origin
/// spans 24..39, 16..31.
inline const std::string flat = "<camera projection='2d'/>";
/// The point (x, y, 0) is at pixel (32 + 8 x, 32 - 8 y).
inline const std::string ahead = "<camera projection='perspective' position='0 0 4' fov='90'/>";
inline const std::string aslant = "<camera projection='perspective' position='3 2 9' rotation='-20 25 0'/>";

struct Probe {
    int x;
    int y;
    const char* color;
    double seconds = 0;
};

inline std::string layer(const std::string& objects, const std::string& attributes = {}) {
    return "<layer " + attributes + ">" + objects + "</layer>";
}

inline std::string entity(const std::string& definition, const std::string& attributes = {}) {
    return "<entity def='" + definition + ".edef' " + attributes + "/>";
}

inline std::string quad(const std::string& color, const std::string& attributes = {}) {
    return "<geometry shape='quad' color='" + color + "' " + attributes + "/>";
}

inline std::string repeated(const std::string& text, int count) {
    return QByteArray::fromStdString(text).repeated(count).toStdString();
}

inline void row(const char* name, const std::string& content, const std::vector<Probe>& probes,
                const std::string& settings = {}) {
    QTest::newRow(name) << "<map " + settings + ">" + content + "</map>" << probes;
}

inline void addProbeColumns() {
    QTest::addColumn<std::string>("map");
    QTest::addColumn<std::vector<Probe>>("probes");
}

inline void checkProbes(Studio& studio, const TempFolder& folder) {
    QFETCH(std::string, map);
    QFETCH(std::vector<Probe>, probes);
    const TestMap level(folder, map);
    for (const auto& [x, y, color, seconds] : probes) {
        const Color actual = studio.picture(level.scene, side, 1, seconds).at({x, y});
        QVERIFY2(actual.a == 255 &&
                     wrongShare(Image({1, 1}, *parseColor(color)), Image({1, 1}, actual), {0, 1}) == 0,
                 fmt::format("({}, {}) is {}, not {}", x, y, formatColor(actual), color).c_str());
    }
}

} // namespace tarn::test
