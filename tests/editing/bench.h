#pragma once

#include <gmock/gmock.h>

#include "core/base/text.h"
#include "core/definition/extension.h"
#include "core/editing/adding.h"
#include "core/files/experiment/experiment_file.h"
#include "core/run/simulate.h"
#include "core/scenarios/registry.h"

namespace kinelab::editing {

/// A machine that is drawn as on the board, with a grid of 5 cm.
class Bench : public testing::Test {
protected:
    void open(std::string_view name) {
        const Catalog& catalog = builtInScenarios();
        definition = definitionOf(
            *documentOf(catalog.machines[findNamed(catalog.machines, name).value()], catalog).experiment.scenario);
    }

    Survey survey() const { return Survey(definition, {{"gravity", 9.81}}); }
    Vec2 at(const std::string& point) const { return survey().station(point)->at; }
    Piece& part(const std::string& name) { return *findPiece(definition.machine, {Sort::part, name}); }
    Piece& point(const std::string& name) { return *findPiece(definition.machine, {Sort::point, name}); }

    std::string use(Tool tool, const std::vector<Vec2>& places) {
        std::vector<Snap> snaps;
        snaps.reserve(places.size());
        for (const Vec2& place : places) {
            snaps.push_back(snap(survey(), {.at = place, .reach = 0.04, .grid = 0.05}));
        }
        return draw(definition, survey(), tool, snaps).name;
    }

    Experiment experiment() const { return Experiment(*compile(*builtInScenarios().mechanism, definition)); }

    double result(std::string_view name) const {
        return simulate(experiment()).results[experiment().scenario->resultIndex(name)].value();
    }

    Definition definition;
};

}  // namespace kinelab::editing
