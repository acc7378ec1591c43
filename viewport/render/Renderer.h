#pragma once

#include "model/scene/Scene.h"
#include "model/scene/Sight.h"

// Nothing here includes OpenGL's headers, so it mixes with any loader, Qt's too.
namespace tarn {

struct FrameStats {
    int drawCalls = 0;
    std::int64_t triangles = 0;
    int views = 0;
    int shadowMapsDrawn = 0;
};

/// A framebuffer of the sight's size, with a depth buffer.
struct RenderTarget {
    unsigned framebuffer = 0;
    int samples = 1;
    double seconds = 0; ///< The moment of the map's animations that it is to show.
    /// For a larger framebuffer that is not multisampled: where the picture's bottom left corner goes in it.
    std::optional<ivec2> corner;
};

struct GroundLines {
    std::vector<vec3> ends; ///< Two for each line.
    vec4 color{1};
    vec2 centre{0};
    float reach = infinity; ///< They fade out this far from the centre.
};

/// What surfaces show in place of their colours.
enum class Analysis {
    None,
    Light,    ///< The light that falls on them.
    Crowding, ///< Where more lights reach than an entity takes.
};

/// What an editor draws into the picture, so that things in front hide it.
struct Guides {
    std::optional<LayerId> tintedMask;
    vec4 tint{1};
    std::vector<GroundLines> lines;
    Analysis analysis = Analysis::None;
};

/// Draws scenes with OpenGL 3.3 core. One context must be current whenever it is made, used or destroyed.
class Renderer {
public:
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    FrameStats draw(const Scene& scene, const Sight& sight, const RenderTarget& target,
                    const Guides& guides = {});

    /// Draws into an image of the renderer's own, and waits until it is finished. Samples are cut to
    /// mostSamples().
    Result<FrameStats> drawOffscreen(const Scene& scene, const Sight& sight, int samples = 1,
                                     double seconds = 0);
    /// As drawOffscreen, and reads the image back.
    Result<Image> picture(const Scene& scene, const Sight& sight, int samples = 1, double seconds = 0);

    /// It changes what a frame costs, and never its picture.
    void setCullsByRooms(bool culls);

    static int mostSamples();
    /// Whether the processor does the drawing.
    static bool isSoftware();
    /// Waits until all that was asked for has been drawn.
    static void finish();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace tarn
