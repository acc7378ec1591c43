#include "viewport/render/gl/SpriteBuffers.h"

#include <algorithm>
#include <ranges>

namespace tarn::gl {

SpriteBuffers::SpriteBuffers() {
    glBindVertexArray(plainArray_);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
    glBindBuffer(GL_ARRAY_BUFFER, cornerBuffer_);
    attribute(0, 3, GL_FLOAT, sizeof(Corner), offsetof(Corner, position));
    attribute(1, 2, GL_FLOAT, sizeof(Corner), offsetof(Corner, uv));
    attribute(2, 4, GL_FLOAT, sizeof(Corner), offsetof(Corner, tint));
    glBindVertexArray(effectArray_);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
    glBindBuffer(GL_ARRAY_BUFFER, instanceBuffer_);
    attribute(0, 3, GL_FLOAT, sizeof(Instance), offsetof(Instance, topLeft));
    attribute(1, 3, GL_FLOAT, sizeof(Instance), offsetof(Instance, right));
    attribute(2, 3, GL_FLOAT, sizeof(Instance), offsetof(Instance, down));
    attribute(3, 4, GL_FLOAT, sizeof(Instance), offsetof(Instance, uvwh));
    attribute(4, 4, GL_FLOAT, sizeof(Instance), offsetof(Instance, color));
    attribute(5, 3, GL_FLOAT, sizeof(Instance), offsetof(Instance, light));
    glBindVertexArray(0);
}

void SpriteBuffers::send(const FramePlan& plan, Filter filter) {
    atlas_.beginFrame(filter);
    corners_.clear();
    instances_.clear();
    places_.resize(plan.sprites.size());
    for (const Step& step : std::views::join(plan.steps)) {
        const auto* batch = std::get_if<DrawSprites>(&step);
        for (int index = batch ? batch->first : 0; batch && index < batch->first + batch->count; ++index) {
            const auto& [cutout, quad, color, light] = plan.sprites[index];
            const auto& [page, low, high] = atlas_.slotOf(*cutout);
            places_[index] = {page, (batch->style.effect ? instances_.size() : corners_.size()) / 4};
            if (batch->style.effect) {
                instances_.insert(instances_.end(), 4,
                                  {quad.topLeft,
                                   quad.right,
                                   quad.down,
                                   {low, high - low},
                                   vec4(vec3(color), 1) * color.a,
                                   light});
                continue;
            }
            const std::array<vec2, 4> uvs{low, {low.x, high.y}, high, {high.x, low.y}};
            const std::array<vec3, 4> positions = quad.corners();
            for (size_t i = 0; i < positions.size(); ++i) {
                corners_.push_back({positions[i], uvs[i], color * vec4(light, 1)});
            }
        }
    }
    glBindVertexArray(plainArray_);
    upload(GL_ARRAY_BUFFER, cornerBuffer_, corners_, GL_STREAM_DRAW);
    upload(GL_ARRAY_BUFFER, instanceBuffer_, instances_, GL_STREAM_DRAW);
    if (plan.sprites.size() > capacity_) {
        capacity_ = 2 * plan.sprites.size();
        std::vector<std::uint32_t> indices;
        for (std::uint32_t corner = 0; corner < 4 * capacity_; corner += 4) {
            indices.insert(indices.end(), {corner, corner + 1, corner + 2, corner, corner + 2, corner + 3});
        }
        upload(GL_ELEMENT_ARRAY_BUFFER, indices_, indices, GL_STATIC_DRAW);
    }
}

int SpriteBuffers::draw(const DrawSprites& step) {
    glBindVertexArray(step.style.effect ? effectArray_ : plainArray_);
    int calls = 0;
    const auto end = places_.begin() + step.first + step.count;
    for (auto first = places_.begin() + step.first; first != end; ++calls) {
        const auto last =
            std::find_if(first, end, [&](const auto& place) { return place.first != first->first; });
        atlas_.bind(first->first);
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(6 * (last - first)), GL_UNSIGNED_INT,
                       offset(6 * first->second * sizeof(std::uint32_t)));
        first = last;
    }
    return calls;
}

} // namespace tarn::gl
