#pragma once

#include "model/Property.h"

class QWidget;

namespace tarn {

/// Asks for a property's name, type, choices and range. One with no name is new. Its name must differ from
/// those of the others beside it.
std::optional<Property> askForDeclaration(const Property& before, const Properties& siblings, QWidget* parent);

/// Gives it another's name, type, choices and range. Its value stays if the new type can hold that.
void redeclare(Property& property, const Property& declared);

} // namespace tarn
