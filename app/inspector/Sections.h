#pragma once

#include "app/inspector/Section.h"
#include "model/NodeTree.h"
#include "model/PropertyRules.h"
#include "viewport/tools/Document.h"
#include "viewport/tools/Tool.h"
#include "viewport/tools/Translation.h"

class QWidget;

namespace tarn {

// The parent is for the dialogs that buttons open.
std::vector<Section> objectSections(Document& document, PositionUnit unit, QWidget* parent);
/// With the rows of the selected nodes.
std::vector<Section> definitionSections(Document& document, const Path& path, const NodeIndices& selected,
                                        QWidget* parent);
/// The current layer, the map's settings and its cameras.
std::vector<Section> mapSections(Document& document, QWidget* parent);

/// The rows of one node, as some entities have it or as a definition does.
Section nodeSection(const Document& document, std::vector<Node> nodes, const Changer<Node>& change);

/// Makes the rest of an edit that gives a property another name or type.
using PropertyFollower = std::function<Edit(const PropertyPath& before, const Property& after)>;

/// The properties for the game that some lists hold, over those that they inherit.
Section propertySection(Document& document, const std::vector<const std::vector<Property>*>& lists,
                        const std::vector<Property>& inherited, const Changer<std::vector<Property>>& change,
                        QWidget* parent, const PropertyFollower& follow = {});

constexpr Color nightAmbient{0x58, 0x60, 0x88};
void setAmbient(Document& document, Color ambient);

} // namespace tarn
