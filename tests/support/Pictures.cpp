#include "tests/support/Pictures.h"

#include "io/QtDecoders.h"
#include "io/assets/FileSource.h"
#include "model/scene/Framing.h"
#include "tests/support/Must.h"

namespace tarn::test {
namespace {

glm::ivec3 channelsOf(Color color) {
    return {color.r, color.g, color.b};
}

bool isRight(const Image& expected, ivec2 pixel, Color actual, Tolerance tolerance) {
    glm::ivec3 low(255);
    glm::ivec3 high(0);
    const PixelRect around =
        PixelRect{pixel.x, pixel.y, 1, 1}.grown(tolerance.reach).intersected(expected.rect());
    for (int y = around.y; y < around.end().y; ++y) {
        for (int x = around.x; x < around.end().x; ++x) {
            low = glm::min(low, channelsOf(expected.at({x, y})));
            high = glm::max(high, channelsOf(expected.at({x, y})));
        }
    }
    return glm::clamp(channelsOf(actual), low - tolerance.levels, high + tolerance.levels) ==
           channelsOf(actual);
}

Sight defaultSight(const Scene& scene, ivec2 size) {
    return {defaultCamera(scene, size), scene.map().settings.pixelsPerUnit, size};
}

} // namespace

double wrongShare(const Image& expected, const Image& actual, Tolerance tolerance) {
    if (expected.size != actual.size) {
        return 1;
    }
    double wrong = 0;
    for (int y = 0; y < actual.size.y; ++y) {
        for (int x = 0; x < actual.size.x; ++x) {
            const Color color = actual.at({x, y});
            wrong += color == expected.at({x, y}) || isRight(expected, {x, y}, color, tolerance) ? 0 : 1;
        }
    }
    return wrong / actual.pixels.size();
}

Image readPicture(const Path& file) {
    return *must(makeFileSource()->readImage(file));
}

Studio::Studio() : context_(must(HeadlessContext::create())) {}

Image Studio::picture(const Scene& scene, ivec2 size, int samples, double seconds) {
    return must(renderer_.picture(scene, defaultSight(scene, size), samples, seconds));
}

FrameStats Studio::stats(const Scene& scene, ivec2 size) {
    return must(renderer_.drawOffscreen(scene, defaultSight(scene, size)));
}

} // namespace tarn::test
