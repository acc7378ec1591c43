#pragma once

#include "viewport/tools/Tool.h"

// Edits to the selection.
namespace tarn {

class Intake;

void deleteSelection(Document& document);
/// The copies are selected, a step aside from their originals.
void duplicateSelection(const ToolContext& context);
/// The clipboard takes the objects as a map's XML, with absolute paths.
void copySelection(const Document& document);
/// Whether the clipboard still has those, so that it need not be parsed.
bool holdsCopiedObjects();
/// At the pointer, if there is one, and otherwise where they were. It offers to copy in what they need from
/// another project.
void paste(const ToolContext& context, const std::optional<Pointer>& pointer, Intake& intake);
/// All that is visible and not locked.
void selectAll(Document& document);
void moveSelectionToLayer(Document& document, LayerId layer);
/// To the end of their layers, which is in front at equal depth, or to the start.
void reorderSelection(Document& document, bool toFront);
void flipSelection(Document& document);

/// Has the user click an object in the window's viewport. Nothing is called if they give up.
void pickObject(QWidget* window, std::function<void(const ObjectId&)> picked);

} // namespace tarn
