#pragma once

#include "app/inspector/Section.h"
#include "viewport/tools/Document.h"

class QWidget;

// What the inspector has for sprites beyond their attributes. The parent is for the dialogs.
namespace tarn {

/// Adds the list of animations, and takes out the rows that the frames take the place of. The nodes are
/// sprites.
void showAnimations(Section& section, const std::vector<const Node*>& nodes, const Changer<Node>& change);

/// Edits the rect, the pivot and the animations of a definition's node, by its place in flattenedNodes.
Button sheetButton(Document& document, const Path& definition, size_t node, QWidget* parent);
/// Picks a still picture for instances to have in place of their definition's.
Button overrideOnSheetButton(Document& document, const Sprite& sprite, const Changer<Node>& change,
                             QWidget* parent);

Section collisionSection(Document& document, const Path& definition, QWidget* parent);

} // namespace tarn
