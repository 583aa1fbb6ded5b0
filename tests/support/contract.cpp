#include "tests/support/contract.h"

#include <algorithm>
#include <cmath>
#include <regex>
#include <set>

#include "core/base/text.h"
#include "core/files/experiment/experiment_file.h"
#include "core/model/scene.h"
#include "tests/support/runs.h"

namespace kinelab::test {
namespace {

/// The level above which a run carries the warning `energy_drift`.
constexpr double allowedEnergyError = 0.01;

struct CheckpointKeeper : Sink {
    void checkpoint(const State& state, const RunTotals& totals) override { checkpoints.push_back({state, totals}); }
    std::vector<Checkpoint> checkpoints;
};

/// The default experiment, with a handle pulled aside and back. It has no drag if the scenario has no handles.
Experiment dragged(const Scenario& scenario) {
    Experiment experiment(scenario);
    const auto model = experiment.build();
    const State start = model->initialState();
    if (const std::vector<Handle> handles = model->grabHandles(start); !handles.empty()) {
        const Handle& handle = handles.back();
        const double end = simulate(experiment).endTime;
        Position aside = handle.position;
        for (std::size_t axis = 0; axis < aside.size(); ++axis) {
            const Projection& view = scenario.projections.front();
            aside[axis] += 0.05 * model->scene(start).framing.diagonal() * (view.right[axis] + view.up[axis]);
        }
        experiment.drags = {{handle.name,
                             handle.stiffness,
                             {{0.113 * end, handle.position}, {0.171 * end, aside}, {0.237 * end, handle.position}}}};
    }
    return experiment;
}

void namesAreUniqueAndPlain(const Scenario& scenario) {
    const std::regex plain("[a-z][a-z0-9_]*(\\.[a-z_]+)?");
    for (const auto& names :
         {namesOf(scenario.parameters), namesOf(scenario.channels), namesOf(scenario.results),
          namesOf(scenario.presets), namesOf(scenario.charts), namesOf(scenario.events), namesOf(scenario.outcomes)}) {
        std::set<std::string> seen;
        for (const std::string& name : names) {
            EXPECT_TRUE(seen.insert(name).second) << name << " is there twice";
            EXPECT_TRUE(std::regex_match(name, plain)) << name;
        }
    }
}

void everythingIsExplained(const Scenario& scenario) {
    EXPECT_FALSE(scenario.title.empty() || scenario.summary.empty());
    for (const Parameter& parameter : scenario.parameters) {
        EXPECT_FALSE(parameter.label.empty() || parameter.help.empty() || parameter.group.empty()) << parameter.name;
    }
    for (const Result& result : scenario.results) {
        EXPECT_FALSE(result.label.empty() || result.help.empty()) << result.name;
    }
    for (const Preset& preset : scenario.presets) {
        EXPECT_FALSE(preset.title.empty() || preset.lookFor.empty()) << preset.name;
    }
    EXPECT_EQ(std::ranges::count_if(scenario.presets, [](const Preset& preset) { return preset.settings.empty(); }), 1);
}

void slidersSpanThePresets(const Scenario& scenario) {
    for (const Preset& preset : scenario.presets) {
        const Experiment experiment(scenario, preset.settings);
        for (const Parameter& parameter : scenario.parameters) {
            if (const auto* number = std::get_if<double>(&experiment.get(parameter.name))) {
                EXPECT_TRUE(parameter.slider.low <= *number && *number <= parameter.slider.high)
                    << preset.name << ": " << parameter.name;
            }
        }
    }
    for (const Parameter& parameter : scenario.parameters) {
        if (const Slider& slider = parameter.slider; parameter.isNumber()) {
            EXPECT_TRUE(parameter.allowed.contains(slider.low) && parameter.allowed.contains(slider.high))
                << parameter.name;
            EXPECT_TRUE(slider.low < slider.high && (!slider.logarithmic || slider.low > 0)) << parameter.name;
        }
    }
}

void chartsAndTrailsNameChannels(const Scenario& scenario) {
    for (const Chart& chart : scenario.charts) {
        for (const std::string& name : chart.channels) {
            EXPECT_EQ(scenario.channels[scenario.channelIndex(name)].unit,
                      scenario.channels[scenario.channelIndex(chart.channels.front())].unit)
                << chart.name << ": " << name;
        }
    }
    EXPECT_TRUE(std::ranges::any_of(scenario.charts, &Chart::shownAtFirst));
    for (const Trail& trail : scenario.trails) {
        for (const std::string& name : {trail.x, trail.y, trail.z}) {
            EXPECT_TRUE(name.empty() || findNamed(scenario.channels, name)) << name;
        }
    }
    EXPECT_TRUE(scenario.chartsOpenUntil.empty() || findNamed(scenario.events, scenario.chartsOpenUntil));
}

void presetsRunAndBalanceEnergy(const Scenario& scenario) {
    for (const Preset& preset : scenario.presets) {
        SCOPED_TRACE(preset.name);
        const Summary summary = simulate(Experiment(scenario, preset.settings));
        ASSERT_FALSE(summary.diverged()) << summary.message;
        ASSERT_EQ(summary.results.size(), scenario.results.size());
        EXPECT_TRUE(findNamed(scenario.outcomes, summary.outcome)) << summary.outcome;
        for (const Event& event : summary.events) {
            EXPECT_TRUE(findNamed(scenario.events, event.name)) << event.name;
        }
        // A preset may choose a crude method, in order to show what that does.
        if (!findNamed(preset.settings, "method") && !findNamed(preset.settings, "time_step")) {
            EXPECT_LT(summary.results.back().value(), allowedEnergyError);
        }
    }
}

void samplingChangesNothing(const Scenario& scenario) {
    struct Sampler : Sink {
        double nextSampleTime() const override { return interval * samples; }
        void sampled(const State& /*state*/, std::span<const double> /*channels*/) override { ++samples; }
        double interval = 0;
        int samples = 0;
    };
    const Experiment experiment = dragged(scenario);
    const Summary plain = simulate(experiment);
    for (const double count : {7.3, 2345.6}) {
        Sampler sampler;
        sampler.interval = plain.endTime / count;
        EXPECT_TRUE(identical(simulate(experiment, sampler), plain)) << count << " samples";
        EXPECT_NEAR(sampler.samples, count, 2);
    }
}

/// Legs end on the regular grid and at the samples of drags, and begin in every phase between events.
void resumingIsExact(const Scenario& scenario) {
    const Experiment experiment = dragged(scenario);
    CheckpointKeeper keeper;
    const Summary whole = simulate(experiment, keeper);
    const std::vector<Checkpoint>& all = keeper.checkpoints;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const bool nearDrag = i > 0 && std::ranges::any_of(experiment.drags, [&](const Drag& drag) {
                                  return drag.nextSampleAfter(all[i - 1].state.time) <= all[i].state.time;
                              });
        const bool newPhase = i == 0 || (all[i].totals.events.size() != all[i - 1].totals.events.size() &&
                                         all[i].totals.events.size() < 20);
        if (nearDrag || newPhase || i == all.size() / 2 || i + 1 == all.size()) {
            Sink nobody;
            EXPECT_TRUE(identical(simulate(experiment, nobody, {}, {.resume = &all[i]}), whole))
                << "from " << all[i].state.time << " s";
        }
    }
}

void aDragChangesNothingBeforeItsTime(const Scenario& scenario) {
    const Experiment experiment = dragged(scenario);
    CheckpointKeeper untouched;
    simulate(Experiment(scenario), untouched);
    const double until = agreeUntil({}, experiment.drags);
    std::erase_if(untouched.checkpoints, [&](const Checkpoint& checkpoint) { return checkpoint.state.time > until; });
    Sink nobody;
    EXPECT_TRUE(
        identical(simulate(experiment, nobody, {}, {.resume = &untouched.checkpoints.back()}), simulate(experiment)));
}

void dragsBalanceEnergy(const Scenario& scenario) {
    const FinishedRun run(dragged(scenario));
    if (run.experiment.drags.empty()) {
        EXPECT_FALSE(run.experiment.build()->whyNoGrab().empty());
        return;
    }
    ASSERT_FALSE(run.summary.diverged()) << run.summary.message;
    const std::vector<double> work = run.history("work_input");
    const auto [least, most] = std::ranges::minmax(work);
    EXPECT_NE(run.final("work_input"), FinishedRun(Experiment(scenario)).final("work_input"));
    // Work that was left out, or booked twice, would show in the residual at its full size.
    EXPECT_LT(std::abs(run.final("energy_residual")), 0.05 * (most - least));
    EXPECT_LT(run.result("energy_error"), allowedEnergyError);
}

void aStopIsHeeded(const Scenario& scenario) {
    struct Stopper : Sink {
        void scanned(const State& /*state*/, std::span<const double> /*channels*/) override {
            if (++points == 5) {
                source.request_stop();
            }
        }
        std::stop_source source;
        int points = 0;
    } stopper;
    const Experiment experiment(scenario);
    EXPECT_TRUE(simulate(experiment, stopper, stopper.source.get_token()).stopped);
    EXPECT_LE(stopper.points, 6);  // An event has a point on either side.

    const auto model = experiment.build();
    const State start = model->initialState();
    const double legEnd = std::min(model->plan().duration, model->cadence(start).checkpoint);
    const auto stepper = model->stepper(start, legEnd);
    Arrival arrival;
    do {  // Events at time zero take no steps.
        arrival = stepper->advance(legEnd, stopper.source.get_token());
    } while (arrival.kind == Arrival::Kind::event && stepper->state().time == 0);
    EXPECT_EQ(arrival.kind, Arrival::Kind::stopped);
}

void scenesAreFinite(const Scenario& scenario) {
    for (const Preset& preset : scenario.presets) {
        const Experiment experiment(scenario, preset.settings);
        const auto model = experiment.build();
        CheckpointKeeper keeper;
        simulate(experiment, keeper);
        for (std::size_t i = 0; i < keeper.checkpoints.size(); i += 1 + keeper.checkpoints.size() / 5) {
            const State& state = keeper.checkpoints[i].state;
            SCOPED_TRACE(preset.name + " at " + shortNumber(state.time) + " s");
            const Scene scene = model->scene(state);
            EXPECT_TRUE(std::isfinite(scene.framing.diagonal()) && scene.framing.diagonal() > 0);
            EXPECT_FALSE(pointsOf(scene).empty());
            for (int number = 0; number <= static_cast<int>(Layer::theory); ++number) {
                const auto layer = static_cast<Layer>(number);
                const std::vector<Vec3> points = pointsOf(scene, layer);
                EXPECT_TRUE(std::ranges::all_of(points, [](const Vec3& point) { return point.allFinite(); }))
                    << "layer " << number;
                EXPECT_TRUE(points.empty() || layer == Layer::always || std::ranges::count(scenario.layers, layer) == 1)
                    << "layer " << number << " is drawn but not declared";
            }
            for (const ArrowScale& scale : scene.arrowScales) {
                EXPECT_TRUE(std::isfinite(scale.meters) && scale.meters > 0);
            }
        }
    }
}

void refiningSolvesTheSameProblem(const Scenario& scenario) {
    const Experiment experiment(scenario);
    const Experiment refined(scenario, experiment.build()->refinement());
    EXPECT_NE(refined, experiment);
    const Summary coarse = simulate(experiment);
    const Summary fine = simulate(refined);
    EXPECT_EQ(fine.outcome, coarse.outcome);
    EXPECT_EQ(namesOf(fine.events), namesOf(coarse.events));
}

void aSavedFileGivesTheSameRun(const Scenario& scenario) {
    const Catalog catalog{{scenario.shared_from_this()}};
    const Experiment experiment = dragged(scenario);
    const Document opened = parseDocument(formatDocument({.experiment = experiment}), catalog, "saved");
    EXPECT_TRUE(identical(simulate(opened.experiment), simulate(experiment)));
    for (const Preset& preset : scenario.presets) {
        const Experiment saved(scenario, preset.settings);
        EXPECT_EQ(parseDocument(formatDocument({.experiment = saved}), catalog, preset.name).experiment.values,
                  saved.values);
    }
}

}  // namespace

void checkRunContract(const Scenario& scenario) {
    for (const auto check : {samplingChangesNothing, resumingIsExact, aDragChangesNothingBeforeItsTime,
                             dragsBalanceEnergy, aStopIsHeeded, refiningSolvesTheSameProblem}) {
        check(scenario);
    }
}

std::vector<Promise> contractOf(const Catalog& catalog) {
    std::vector<Promise> promises;
    for (const ScenarioPtr& listed : catalog.scenarios) {
        const Scenario& scenario = *listed;
        const auto add = [&](const std::string& name, void (*check)(const Scenario&)) {
            promises.push_back({scenario.name + "_" + name, &scenario, check});
        };
        add("NamesAreUniqueAndPlain", namesAreUniqueAndPlain);
        add("EverythingIsExplained", everythingIsExplained);
        add("SlidersSpanThePresets", slidersSpanThePresets);
        add("ChartsAndTrailsNameChannels", chartsAndTrailsNameChannels);
        add("PresetsRunAndBalanceEnergy", presetsRunAndBalanceEnergy);
        add("SamplingChangesNothing", samplingChangesNothing);
        add("ResumingIsExact", resumingIsExact);
        add("ADragChangesNothingBeforeItsTime", aDragChangesNothingBeforeItsTime);
        add("DragsBalanceEnergy", dragsBalanceEnergy);
        add("AStopIsHeeded", aStopIsHeeded);
        add("ScenesAreFinite", scenesAreFinite);
        add("RefiningSolvesTheSameProblem", refiningSolvesTheSameProblem);
        add("ASavedFileGivesTheSameRun", aSavedFileGivesTheSameRun);
    }
    return promises;
}

}  // namespace kinelab::test
