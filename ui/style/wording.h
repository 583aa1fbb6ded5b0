#pragma once

#include <QString>

#include "core/model/scenario.h"

/// Core's messages as the window words them: with labels, in the user's units and language, and without flags.
namespace kinelab::ui {

/// What the wording of a message depends on.
struct WordingContext {
    ScenarioPtr scenario;  ///< for the labels of its parameters; may be null
    UnitSystem units = UnitSystem::metric;
};

/// A label, a value or a part of a sentence.
QString translated(const Message& message, UnitSystem units = UnitSystem::metric);

/// With a capital, unless it starts with a name, and with a full stop.
QString sentence(const Message& message, const WordingContext& context = {});

/// "Top height (m)"
QString withUnit(const QString& label, const Unit& unit, UnitSystem system);

/// "Arm length" for `arm_length`, which the form calls "Length" under "Arm". For parameters, channels and results.
template <class Item>
QString fullLabel(const Item& item) {
    return translated(fullLabelOf(item));
}

}  // namespace kinelab::ui
