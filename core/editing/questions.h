#pragma once

#include "core/editing/survey.h"

namespace kinelab::editing {

/// What one asks of a machine: sliders, results and events, each with a name and numbers that suit it.

/// Turns one number of a key into a variable, of this name if it is free, and gives its name. Throws InputError if it
/// has no number.
std::string makeSlider(Definition& definition, const Survey& survey, const Thing& thing, const planar::Key& key,
                       std::size_t index, const std::string& name);

/// `kind` is max, min, period, or value, which is taken at the end.
void addResult(Definition& definition, const Channel& channel, ResultKind kind);

enum class Trigger {
    time,     ///< at a time
    hook,     ///< a strand comes into line with the body that swings it, as a sling does
    tension,  ///< a strand breaks
    landing,  ///< a point comes down to the ground, which ends the run
};

std::vector<Trigger> triggersFor(const Survey& survey, const Thing& thing);

/// A part acts until the new event. A hook, a time or a tension gets a slider, and a landing the result `range`.
Thing addEvent(Definition& definition, const Survey& survey, const Thing& thing, Trigger trigger);

}  // namespace kinelab::editing
