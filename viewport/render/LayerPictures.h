#pragma once

#include "viewport/render/CoarseTiles.h"

namespace tarn {

struct PlacedPicture {
    const Cutout* cutout;
    SpriteQuad quad;
};

/// What a view shows of a tile layer or an image layer.
struct LayerPictures {
    std::vector<PlacedPicture> flat; ///< In the order of drawing.
    std::vector<PlacedPicture> standing;
};

struct PictureQuery {
    int layer = 0;
    const Sight* sight = nullptr;
    /// It must pass any box that holds one that passes.
    std::function<bool(const Box&)> maySee;
    double seconds = 0;
    bool keepsMargins = false;
    bool wantsFlat = true;
};

/// Finds them, and keeps what it has made for that from frame to frame.
class PictureFinder {
public:
    /// They hold until the next call of beginFrame.
    LayerPictures find(const Scene& scene, const PictureQuery& query);
    void beginFrame();

private:
    void findImages(const Scene& scene, const PictureQuery& query, vec3 shift, LayerPictures& found);

    CoarseTiles coarse_;
    /// A small image is repeated in a larger one, so that few quads fill the view.
    std::map<std::tuple<ImagePtr, int, int>, std::pair<Cutout, bool>> repeats_;
};

} // namespace tarn
