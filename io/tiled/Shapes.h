#pragma once

#include "io/tiled/Reader.h"
#include "io/tiled/Writer.h"

// The outline of an <object>, in a map or on a tile. Text and capsules are rectangles that keep their elements.
namespace tarn::tiled {

Marker readShape(Reader& reader, XmlNode& object, Scale scale);
void writeShape(Draft& object, const Marker& marker, Scale scale);
/// The child that says what shape it is. Null for a rectangle.
const XmlNode* shapeElementOf(const XmlNode& object);

Collider readCollider(Reader& reader, XmlNode object);
XmlNode colliderElement(Writer& writer, const Collider& collider, int id);

} // namespace tarn::tiled
