#pragma once

#include "core/planar/build/blueprint.h"

namespace kinelab::planar {

/// Where a blueprint's points start for one set of values, and so what each of its constant formulas comes to.
class Placing {
public:
    /// `constants` are the parameters and then the variables. The blueprint must outlive it.
    Placing(const Blueprint& plan, std::span<const double> constants);
    Placing(const Placing&) = delete;
    Placing& operator=(const Placing&) = delete;

    /// Throws InputError. The points that came before keep their places.
    void placeAll();
    /// Needs the points before it in the blueprint's order. Throws InputError.
    void place(std::size_t point);

    /// Not finite for a point that has no place.
    Vec2 start(std::size_t point) const {
        return {slots_[plan_.points[point].channel], slots_[plan_.points[point].channel + 1]};
    }
    Reading read(const Spec& spec) const { return {spec, evaluate_}; }

    /// As Blueprint::slots has them.
    const std::vector<double>& slots() const { return slots_; }

private:
    Vec2 find(const Reading& point) const;

    const Blueprint& plan_;
    std::vector<double> slots_;
    Reading::Evaluate evaluate_;
};

}  // namespace kinelab::planar
