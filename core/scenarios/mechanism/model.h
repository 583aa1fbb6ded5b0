#pragma once

#include <deque>
#include <mutex>

#include "core/scenarios/mechanism/staging.h"

namespace kinelab::mechanism {

/// What all models of one definition share.
struct Design {
    Design(std::shared_ptr<const planar::Blueprint> blueprint, std::vector<Variable> itsVariables)
        : plan(std::move(blueprint)), variables(std::move(itsVariables)) {}

    /// The last few are kept, since each move of the user's hand makes a new model.
    std::shared_ptr<const Staging> stagingFor(const std::vector<double>& constants);

    const std::shared_ptr<const planar::Blueprint> plan;
    const std::vector<Variable> variables;

private:
    std::mutex mutex_;
    std::deque<std::pair<std::vector<double>, std::shared_ptr<const Staging>>> staged_;
};

/// The constants are as an Assembly takes them. Throws InputError.
std::shared_ptr<const Model> makeModel(std::shared_ptr<Design> design, std::vector<double> constants,
                                       const std::vector<Drag>& drags);

}  // namespace kinelab::mechanism
