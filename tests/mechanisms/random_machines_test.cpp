#include "tests/support/random_machines.h"

#include <gmock/gmock.h>

#include <iostream>

#include "core/definition/extension.h"
#include "core/files/experiment/experiment_file.h"
#include "core/scenarios/registry.h"
#include "tests/support/mutation.h"
#include "tests/support/paths.h"
#include "tests/support/refusal.h"
#include "tests/support/soak.h"

namespace kinelab::test {
namespace {

/// Works from the channels alone: each point of a body keeps its distance from that body's center, a rod keeps its
/// length, and no point of a pile is under the floor.
class JointWatch : public Sink {
public:
    explicit JointWatch(const Scenario& scenario) : scenario_(scenario) {
        for (const Piece& part : definitionOf(scenario).machine.parts) {
            for (const std::string& point :
                 part.word("kind") == "body" ? part.words("points") : std::vector<std::string>()) {
                spans_.push_back({scenario.channelIndex(part.name + ".x"), scenario.channelIndex(point + ".x")});
            }
            if (part.word("kind") == "rod") {
                spans_.push_back({scenario.channelIndex(part.words("points")[0] + ".x"),
                                  scenario.channelIndex(part.words("points")[1] + ".x")});
            }
        }
    }

    void scanned(const State& /*state*/, std::span<const double> channels) override {
        for (Span& span : spans_) {
            const double length =
                std::hypot(channels[span.a] - channels[span.b], channels[span.a + 1] - channels[span.b + 1]);
            span.length = span.length.value_or(length);
            stretch = std::max(stretch, std::abs(length - *span.length));
            lowest = std::abs(channels[span.b]) < 0.6 ? std::min(lowest, channels[span.b + 1]) : lowest;
        }
        if (size == 0) {
            std::array<Extent, 2> box;
            for (const Piece& point : definitionOf(scenario_).machine.points) {
                box[0].include(channels[scenario_.channelIndex(point.name + ".x")]);
                box[1].include(channels[scenario_.channelIndex(point.name + ".y")]);
            }
            size = std::hypot(box[0].high - box[0].low, box[1].high - box[1].low);
        }
    }

    double stretch = 0;
    double lowest = 0;
    double size = 0;

private:
    struct Span {
        std::size_t a, b;
        std::optional<double> length;
    };
    const Scenario& scenario_;
    std::vector<Span> spans_;
};

/// The bounds are the product's promise: the energy to 1e-6 of what is in play, and joints to 1e-9 of the size.
void tryMachines(const char* family, std::string (*make)(std::mt19937&), int count) {
    std::map<std::string, int> endings;
    for (int seed = 0; seed < count; ++seed) {
        std::mt19937 random(seed);
        const std::string text = make(random);
        Experiment experiment;
        if (refusalOf([&] { experiment = parseDocument(text, builtInScenarios(), family).experiment; }) != "accepted") {
            ++endings["refused"];
            continue;
        }
        JointWatch watch(*experiment.scenario);
        const Summary summary = simulate(experiment, watch);
        ++endings[summary.outcome];
        const double error = summary.results[experiment.scenario->energyErrorIndex()].value_or(1);
        const bool sound = !summary.diverged() && (summary.outcome == "jammed" || error <= 1e-6) &&
                           watch.stretch <= 1e-9 * watch.size &&
                           (make != randomPile || watch.lowest >= -1e-7 * watch.size);
        EXPECT_TRUE(sound) << family << " " << seed << ": " << summary.outcome << " at " << summary.endTime
                           << " s, energy " << error << ", joints " << watch.stretch / watch.size << ", lowest "
                           << watch.lowest << "\n"
                           << text;
    }
    for (const auto& [ending, times] : endings) {
        std::cout << family << ": " << times << " " << ending << "\n";
    }
    EXPECT_GT(endings["completed"], count / 2);
}

TEST(RandomMachines, Chains) {
    tryMachines("chains", randomChain, rounds(25, 700));
}

TEST(RandomMachines, Loops) {
    tryMachines("loops", randomLoop, rounds(25, 700));
}

TEST(RandomMachines, Piles) {
    tryMachines("piles", randomPile, rounds(15, 600));
}

TEST(MachineFiles, AMutatedOneIsRefusedOrSavedAsRead) {
    std::mt19937 random(16);
    const std::vector<LibraryMachine>& machines = builtInScenarios().machines;
    int accepted = 0;
    for (int trial = 0; trial < rounds(1'500, 40'000); ++trial) {
        const std::string damaged = mutated(std::string(machines[trial % machines.size()].text), random);
        Document document;
        if (refusalOf([&] { document = parseDocument(damaged, builtInScenarios(), "file"); }) == "accepted") {
            ++accepted;
            ASSERT_EQ(parseDocument(formatDocument(document), builtInScenarios(), "saved"), document) << damaged;
            document.experiment.set("duration", 0.02);
            EXPECT_FALSE(simulate(document.experiment).outcome.empty());
        }
    }
    EXPECT_GT(accepted, 20);
}

}  // namespace
}  // namespace kinelab::test
