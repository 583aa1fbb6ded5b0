#include "core/files/experiment/as_mechanism.h"

#include "tests/editing/bench.h"

namespace kinelab {
namespace {

/// The two are computed by different equations and solvers, each to about 1e-9. Peaks are taken on different scan
/// points, which are a thousandth of the run apart. Only the mechanism has friction in the roller's impact, which
/// costs under a thousandth.
void expectSameResults(const Experiment& experiment) {
    const Document machine = asMechanism(experiment, builtInScenarios());
    const Summary own = simulate(experiment);
    const Summary parts =
        simulate(parseDocument(formatCheckedDocument(machine), builtInScenarios(), "saved").experiment);
    const bool rubs = experiment.scenario->name == "trebuchet" && experiment.number("roller_friction") > 0;
    for (std::size_t i = 0; const Result& result : machine.experiment.scenario->results) {
        const std::optional<double> expected = own.results[experiment.scenario->resultIndex(result.name)];
        const std::optional<double> found = parts.results[i++];
        if (expected && result.name != "energy_error") {
            const bool isPeak =
                result.name.ends_with("_max") || result.name.ends_with("_min") || result.name == "flight_height";
            EXPECT_NEAR(found.value_or(NAN), *expected, (isPeak || rubs ? 2e-3 : 1e-5) * std::abs(*expected) + 1e-9)
                << result.name;
        }
    }
}

TEST(AsMechanism, EveryTrebuchetThrowsAsItsScenarioDoes) {
    const Scenario& scenario = builtInScenarios().find("trebuchet");
    for (const Preset& preset : scenario.presets) {
        SCOPED_TRACE(preset.name);
        expectSameResults(Experiment(scenario, preset.settings));
    }
    expectSameResults(Experiment(scenario, {{"start_angle", Auto()},
                                            {"rail_height", 0.5},
                                            {"ramp_angle", 0.1},
                                            {"arm_mass", 0.2},
                                            {"drag_coefficient", 0.5},
                                            {"wind_speed", -3.0}}));
}

TEST(AsMechanism, EverySquareMovesAsItsScenarioDoes) {
    const Scenario& scenario = builtInScenarios().find("square");
    for (const Preset& preset : scenario.presets) {
        SCOPED_TRACE(preset.name);
        Experiment experiment(scenario, preset.settings);
        experiment.set("duration", 2.0);  // Before chaos parts them.
        expectSameResults(experiment);
    }
    expectSameResults(Experiment(scenario, {{"duration", 2.0},
                                            {"mass", 2.0},
                                            {"vx0", 1.0},
                                            {"omega0", 3.0},
                                            {"drive_amplitude", 0.1},
                                            {"gravity", 3.0},
                                            {"linear_damping", 0.0}}));
}

TEST(AsMechanism, TiesStayAndOtherScenariosAreRefused) {
    Experiment experiment(builtInScenarios().find("trebuchet"));
    experiment.assign("sling_length=0.8*arm_length");
    EXPECT_EQ(spell(asMechanism(experiment, builtInScenarios()).experiment.get("sling_length")), "0.8*arm_length");
    EXPECT_THAT([] { asMechanism(Experiment(builtInScenarios().find("slinky")), builtInScenarios()); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("Allowed: trebuchet or square")));
}

}  // namespace
}  // namespace kinelab
