#include "viewport/render/gl/SpriteAtlas.h"

namespace tarn::gl {
namespace {

constexpr int pageSide = 1024;
constexpr int mipmapLevels = 4;

Color premultiplied(Color color) {
    const auto scaled = [&](int channel) { return static_cast<std::uint8_t>((channel * color.a + 127) / 255); };
    return {scaled(color.r), scaled(color.g), scaled(color.b), color.a};
}

} // namespace

void SpriteAtlas::beginFrame(Filter filter) {
    // Nothing is removed singly. Starting afresh when the atlas has doubled since its first frame bounds what
    // stale sprites hold.
    if (texelsAllowed_ == 0) {
        texelsAllowed_ = std::max(std::int64_t{32} << 20U, 2 * texels_);
    }
    if (filter != filter_ || texels_ > texelsAllowed_) {
        filter_ = filter;
        texelsAllowed_ = 0;
        texels_ = 0;
        openPage_ = -1;
        pages_.clear();
        entries_.clear();
    }
}

const SpriteAtlas::Slot& SpriteAtlas::slotOf(const Cutout& sprite) {
    Entry& entry = entries_[{sprite.image.get(), sprite.texels}];
    if (entry.image.expired()) {
        entry = {sprite.image, pack(*sprite.image, sprite.texels)};
    }
    return entry.slot;
}

void SpriteAtlas::bind(int page) {
    bindTexture(SurfaceUnit, pages_[page].texture);
    glBindSampler(SurfaceUnit, 0);
    if (std::exchange(pages_[page].needsMipmaps, false)) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

int SpriteAtlas::addPage(ivec2 size) {
    const bool linear = filter_ == Filter::Linear;
    bindTexture(SurfaceUnit, pages_.emplace_back(Page{.size = size}).texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, linear ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, linear ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, linear ? mipmapLevels : 0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    texels_ += std::int64_t{size.x} * size.y;
    return static_cast<int>(pages_.size()) - 1;
}

bool SpriteAtlas::makeRoom(Page& page, ivec2 size) {
    if (page.cursor.x + size.x > page.size.x) {
        page.cursor = {0, page.cursor.y + std::exchange(page.shelfHeight, 0)};
    }
    return page.cursor.y + size.y <= page.size.y;
}

SpriteAtlas::Slot SpriteAtlas::pack(const Image& image, const PixelRect& rect) {
    // With mipmaps, the border and the alignment are one texel of the smallest.
    const int unit = filter_ == Filter::Linear ? 1 << mipmapLevels : 1;
    const bool alone = std::max(rect.width, rect.height) > pageSide / 2;
    const int border = alone ? 0 : unit;
    const ivec2 size = alone ? rect.size() : (rect.size() + 3 * unit - 1) / unit * unit;
    if (!alone && (openPage_ < 0 || !makeRoom(pages_[openPage_], size))) {
        openPage_ = addPage(ivec2(pageSide));
    }
    const int index = alone ? addPage(size) : openPage_;
    Page& page = pages_[index];

    Image bordered(size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            bordered.at({x, y}) = premultiplied(
                image.at(rect.start() + glm::clamp(ivec2(x, y) - border, ivec2(0), rect.size() - 1)));
        }
    }
    bindTexture(SurfaceUnit, page.texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, page.cursor.x, page.cursor.y, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                    bordered.pixels.data());
    const ivec2 corner = page.cursor + border;
    page.cursor.x += size.x;
    page.shelfHeight = std::max(page.shelfHeight, size.y);
    page.needsMipmaps = filter_ == Filter::Linear;
    return {index, vec2(corner) / vec2(page.size), vec2(corner + rect.size()) / vec2(page.size)};
}

} // namespace tarn::gl
