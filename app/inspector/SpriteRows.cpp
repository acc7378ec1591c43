#include "app/inspector/SpriteRows.h"

#include "app/dialogs/CollisionDialog.h"
#include "app/dialogs/Messages.h"
#include "app/dialogs/PictureView.h"
#include "app/dialogs/SpriteDialog.h"
#include "io/QtText.h"
#include "viewport/tools/Translation.h"

#include <QPainter>

namespace tarn {
namespace {

/// Null, with a message, if it cannot be read: cutting a placeholder would spoil the sprite.
ImagePtr sheetOf(const Sprite& sprite, const Assets& assets, QWidget* parent) {
    const Loaded<Image>& image = assets.image(sprite.src);
    if (!image) {
        showError(parent, Text::tr("The sprite's image cannot be read."), image.error());
    }
    return image.value_or(nullptr);
}

/// Instances' overrides follow animations to their new names.
Edit followAnimations(const Document& document, const Path& path, const std::string& node,
                      const std::map<std::string, std::string>& renamed) {
    Edit edit;
    for (const ObjectId& id : renamed.empty() ? std::vector<ObjectId>() : document.scene().instancesOf(path)) {
        Object object = *document.map().object(id);
        for (Override& override : std::get<Entity>(object.content).overrides) {
            const auto value = override.values.find("animation");
            if (override.node == node && value != override.values.end() &&
                renamed.contains(std::get<std::string>(value->second))) {
                value->second = renamed.at(std::get<std::string>(value->second));
                edit.put(object);
            }
        }
    }
    return edit;
}

/// A definition's sprites as the 2D camera shows them, unlit, and the pixel of its origin.
std::pair<QImage, vec2> flatPictureOf(const Definition& definition, const Document& document) {
    constexpr qreal farthest = 2048;
    const float pixelsPerUnit = document.map().settings.pixelsPerUnit;
    const auto onScreen = [&](vec3 point) { return QPointF(point.x, point.z - point.y) * pixelsPerUnit; };
    Prefab prefab = flatten(definition.tree, {}, document.map().settings, document.assets());
    std::ranges::stable_sort(prefab.sprites, {}, [](const SpritePart& sprite) { return sprite.local[3].z; });
    std::erase_if(prefab.sprites, [](const SpritePart& sprite) { return sprite.still().texels.empty(); });
    QPolygonF corners{QPointF(0, 0)};
    for (const SpritePart& sprite : prefab.sprites) {
        std::ranges::transform(placeSprite(sprite, mat4(1), std::nullopt).corners(),
                               std::back_inserter(corners), onScreen);
    }
    if (prefab.sprites.empty()) { // Room to draw in, as large as its meshes.
        const Box room = prefab.surfaceBounds.empty() ? Box::around(vec3(0), 1) : prefab.surfaceBounds;
        std::ranges::transform(room.corners(), std::back_inserter(corners), onScreen);
    }
    const QRect bounds = (corners.boundingRect().adjusted(0.01, 0.01, -0.01, -0.01).normalized() &
                          QRectF(-farthest, -farthest, 2 * farthest, 2 * farthest))
                             .toAlignedRect();
    QImage picture(bounds.size().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    for (const SpritePart& sprite : prefab.sprites) {
        const PixelRect texels = sprite.still().texels;
        const SpriteQuad quad = placeSprite(sprite, mat4(1), std::nullopt);
        const QPointF right = onScreen(quad.right) / texels.width;
        const QPointF down = onScreen(quad.down) / texels.height;
        const QPointF corner = onScreen(quad.topLeft) - bounds.topLeft();
        painter.setTransform({right.x(), right.y(), down.x(), down.y(), corner.x(), corner.y()});
        painter.setOpacity(sprite.color.a);
        painter.drawImage(0, 0, asQImage(*sprite.still().image), texels.x, texels.y, texels.width,
                          texels.height);
    }
    painter.end();
    return {picture, vec2(-bounds.x(), -bounds.y())};
}

} // namespace

void showAnimations(Section& section, const std::vector<const Node*>& nodes, const Changer<Node>& change) {
    const auto& first = std::get<Sprite>(nodes.front()->content);
    const FieldInfo* field = findField(first, "animation");
    Row row{
        .field = field, .label = labelOf(*field), .form = TextForm::Listed, .blank = Text::tr("still picture")};
    bool hasFrames = false;
    bool hasOwnPivots = false;
    for (const Node* node : nodes) {
        const auto& sprite = std::get<Sprite>(node->content);
        row.values.emplace_back(sprite.animation);
        hasFrames = hasFrames || !framesShownBy(sprite).empty();
        hasOwnPivots = hasOwnPivots || std::ranges::any_of(framesShownBy(sprite), [&](const Frame& frame) {
                           return frame.pivot || !frame.rect || frame.rect->size() != sprite.rect->size();
                       });
    }
    if (first.animations.empty() && first.animation.empty()) {
        return;
    }
    std::vector<std::string> names{""};
    std::ranges::transform(first.animations, std::back_inserter(names), &Animation::name);
    row.options = [names] { return names; };
    row.edit = [change](const Revise& revise) {
        return change(
            [&](Node& node) { setAttribute(node, "animation", revise(attribute(node, "animation"))); });
    };
    if (hasFrames && nodes.size() == 1) {
        const size_t count = framesShownBy(first).size();
        row.remark = count == 1 ? Text::tr("1 frame") : Text::tr("%1 frames").arg(count);
    }
    std::erase_if(section.rows, [&](const Row& one) {
        return (hasFrames && one.field->name == "rect") || (hasOwnPivots && one.field->name == "pivot");
    });
    section.rows.insert(section.rows.begin(), std::move(row));
}

Button sheetButton(Document& document, const Path& definition, size_t node, QWidget* parent) {
    const auto edit = [&document, definition, node, parent] {
        const Assets& assets = document.assets();
        const Node before = *flattenedNodes(assets.findDefinition(definition)->tree).at(node);
        const auto& sprite = std::get<Sprite>(before.content);
        const ImagePtr image = sheetOf(sprite, assets, parent);
        if (!image) {
            return;
        }
        SpriteDialog dialog(sprite, image, std::nullopt, parent, &assets);
        if (dialog.exec() != QDialog::Accepted) {
            return;
        }
        Edit made = changeDefinition(assets, definition, [&](Definition& changed) {
            // The file may have been read afresh meanwhile.
            if (const auto nodes = flattenedNodes(changed.tree); node < nodes.size()) {
                nodes[node]->content = dialog.sprite();
            }
        });
        made.fillFrom(followAnimations(document, definition, before.name, dialog.renamedAnimations()));
        document.apply(Text::tr("Edit sprite"), std::move(made));
    };
    return {Text::tr("Sheet and Animations…"),
            Text::tr("Cut the sheet, make animations and set the foot line, for every instance."), edit};
}

Button overrideOnSheetButton(Document& document, const Sprite& sprite, const Changer<Node>& change,
                             QWidget* parent) {
    const auto pick = [&document, sprite, change, parent] {
        const ImagePtr image = sheetOf(sprite, document.assets(), parent);
        if (!image) {
            return;
        }
        SpriteDialog dialog(
            {.src = sprite.src, .rect = sprite.rect, .pivot = sprite.pivot, .colorKey = sprite.colorKey}, image,
            std::nullopt, parent);
        dialog.offerStillOnly();
        if (dialog.exec() != QDialog::Accepted) {
            return;
        }
        // What had a rect or a pivot of its own keeps one, since an override cannot say "none".
        const Sprite picked = dialog.sprite();
        const PixelRect rect = picked.rect.value_or(image->rect());
        document.apply(Text::tr("Pick sprite"), change([&](Node& node) {
                           auto& changed = std::get<Sprite>(node.content);
                           changed.rect = changed.rect ? rect : picked.rect;
                           changed.pivot =
                               changed.pivot ? picked.pivot.value_or(defaultPivot(rect)) : picked.pivot;
                           changed.animation.clear();
                       }));
    };
    return {Text::tr("Pick Still…"), Text::tr("Choose another picture on the sheet, for the selection only."),
            pick};
}

Section collisionSection(Document& document, const Path& definition, QWidget* parent) {
    const auto edit = [&document, definition, parent] {
        const DefinitionPtr before = document.assets().findDefinition(definition);
        const auto [picture, origin] = flatPictureOf(*before, document);
        if (const auto colliders = editColliders(picture, origin, before->colliders, parent)) {
            document.apply(Text::tr("Edit collision shapes"),
                           changeDefinition(document.assets(), definition,
                                            [&](Definition& changed) { changed.colliders = *colliders; }));
        }
    };
    Section section{Text::tr("Collision")};
    const DefinitionPtr shown = document.assets().findDefinition(definition);
    for (const Collider& collider : shown->colliders) {
        const auto& shapes = findField(collider, "shape")->choices;
        section.notes.push_back(
            {toQt(shapes[static_cast<size_t>(collider.marker.shape)]), toQt(collider.name)});
    }
    section.buttons.push_back(
        {Text::tr("Collision Shapes…"), Text::tr("Draw the shapes that the game collides with."), edit});
    return section;
}

} // namespace tarn
