#include "model/Value.h"

namespace tarn {

const std::array<FlagInfo, 5>& flagTable() {
    static constexpr std::array<FlagInfo, 5> table{{
        {Flag::Unlit, "unlit", "ignores all light",
         "Shows its own colours, whatever the lights and the ambient. For flames, signs and skies."},
        {Flag::Reflective, "reflective", "mirrors where it is clear",
         "A mirror about the entity's XY plane, facing +Z. Clear texels are glass and opaque ones are frame."},
        {Flag::NoShadow, "noshadow", "casts no shadow",
         "Its meshes block no light, and its sprites cast no shadow on shadow layers."},
        {Flag::Refractive, "refractive", "bends what is behind it",
         "Glass or water: what is behind its clear texels is bent by its normals and its index of refraction."},
        {Flag::Transparent, "transparent", "blends by its alpha",
         "Its meshes are blended by their alpha, far to near, after everything opaque. Sprites always are."},
    }};
    return table;
}

} // namespace tarn
