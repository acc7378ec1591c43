#pragma once

#include "model/scene/Prefab.h"
#include "viewport/render/gl/Objects.h"

namespace tarn::gl {

/// Packs sprites from any images into a few pages, so that sorting them by depth does not break their batches.
/// Each has a border of its own edge texels, so that no neighbour bleeds in.
class SpriteAtlas {
public:
    struct Slot {
        int page = 0;
        vec2 low{0};
        vec2 high{0};
    };

    /// Call before a frame's first slotOf. Slots hold until the next call.
    void beginFrame(Filter filter);
    const Slot& slotOf(const Cutout& sprite);
    void bind(int page);

private:
    struct Page {
        Texture texture;
        ivec2 size{0};
        ivec2 cursor{0};
        int shelfHeight = 0;
        bool needsMipmaps = false;
    };

    struct Key {
        const Image* image;
        PixelRect rect;

        bool operator==(const Key&) const = default;
    };

    struct KeyHash {
        size_t operator()(const Key& key) const {
            return std::hash<const void*>()(key.image) + key.rect.x * 31 + key.rect.y * 65537;
        }
    };

    struct Entry {
        std::weak_ptr<const Image> image; ///< Once that goes, its address may be another's.
        Slot slot;
    };

    Slot pack(const Image& image, const PixelRect& rect);
    int addPage(ivec2 size);
    static bool makeRoom(Page& page, ivec2 size);

    Filter filter_ = Filter::Nearest;
    std::vector<Page> pages_;
    int openPage_ = -1;
    std::int64_t texels_ = 0;
    std::int64_t texelsAllowed_ = 0;
    std::unordered_map<Key, Entry, KeyHash> entries_;
};

} // namespace tarn::gl
