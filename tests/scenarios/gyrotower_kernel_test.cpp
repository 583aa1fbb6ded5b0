#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "core/scenarios/gyrotower/gyrotower.h"
#include "core/scenarios/gyrotower/kernels.h"
#include "tests/support/runs.h"

namespace kinelab::gyrotower {

void PrintTo(const KernelChoice& kernel, std::ostream* out) {
    *out << kernel.name;
}

namespace {

class Kernel : public testing::TestWithParam<KernelChoice> {
protected:
    /// Takes three steps from the tower's start, with every free point moved and kicked at random by up to `shake`.
    static void expectPlainSteps(const Parameters& p, double shake, bool upsideDown = false) {
        SCOPED_TRACE(testing::Message() << p.gyroscopes << " wheels of " << p.rimPoints << " points, damping "
                                        << p.damping << ", shake " << shake);
        const Structure structure(p);
        std::vector<double> start = structure.start;
        std::mt19937 random(p.rimPoints);
        for (std::size_t i = 0; i < start.size(); ++i) {
            start[i] += i % (start.size() / 2) < 3 ? 0 : std::uniform_real_distribution(-shake, shake)(random);
            start[i] *= upsideDown && i % 3 == 2 ? -1 : 1;
        }
        const std::vector<PointLoad> loads{{structure.summit(), {1, 2, 3}},
                                           {structure.rim(0, p.rimPoints - 1), {-3, 1, 2}}};
        const auto plain = plainKernel(structure.network, 1e-4, structure.motionIn(start));
        const auto tested = GetParam().make(structure, 1e-4, structure.motionIn(start));
        for (int step = 0; step < 3; ++step) {
            const double absorbed = plain->step(loads);
            EXPECT_NEAR(tested->step(loads), absorbed, 1e-11 * (1 + std::abs(absorbed)));
        }
        std::vector<double> expected(start.size());
        std::vector<double> got(start.size());
        plain->write(expected);
        tested->write(got);
        for (std::size_t i = 0; i < got.size(); ++i) {
            // Lengths round at 1e-16 of the tower's height, and h S / m, about 50 /s, turns that into a velocity.
            ASSERT_NEAR(got[i], expected[i], 2e-12 * (1 + std::abs(expected[i]))) << "number " << i;
        }
    }
};

TEST_P(Kernel, StepsAsThePlainOneForAnyRim) {
    for (const double damping : {0.0, 3.0}) {
        for (int rimPoints = 3; rimPoints <= 26; ++rimPoints) {
            for (const int wheels : {1, 2, 3, 5, 7, 8, 9, 17}) {
                expectPlainSteps({.gyroscopes = wheels, .rimPoints = rimPoints, .damping = damping}, 1e-4);
            }
        }
        expectPlainSteps({.gyroscopes = 2, .rimPoints = 500, .damping = damping / 50}, 1e-6);
    }
}

TEST_P(Kernel, StepsAsThePlainOneForUnequalWheels) {
    for (const double damping : {0.0, 3.0}) {
        for (const int wheels : {2, 3, 7, 9}) {
            Parameters p{.gyroscopes = wheels, .rimPoints = 13, .damping = damping};
            for (int i = 0; i < wheels; ++i) {
                p.own.push_back({1.3 - 0.1 * i, 0.6 + 0.3 * (i % 3), 20.0 - 5 * i});
            }
            expectPlainSteps(p, 1e-4);
        }
    }
}

TEST_P(Kernel, IsExactNearAndFarFromRestLength) {
    for (int power = 0; power < 16; ++power) {
        for (const bool upsideDown : {false, true}) {
            expectPlainSteps({.damping = 1.0 * (power % 2)}, std::ldexp(2.0, -power), upsideDown);
        }
    }
}

TEST_P(Kernel, GivesTheSameRunOfADraggedWheel) {
    const auto runWith = [](const KernelChoice& kernel) {
        const ScenarioPtr made = scenario(kernel);
        const Scenario& tower = *made;
        Experiment experiment(tower, {{"gyroscopes", 1.0}, {"rim_points", 13.0}, {"damping", 2.0}, {"duration", 3.0}});
        experiment.drags = {{"wheel1.rim7", 5, {{0.5, {-1, 0, 0.5}}, {0.8, {0, 1, 0}}}}};
        return simulate(experiment).final;
    };
    const std::vector<double> expected = runWith(availableKernels().back());
    const std::vector<double> got = runWith(GetParam());
    for (const std::size_t i : scenario()->publicChannels()) {
        // One wheel is not chaotic, so round-off only adds up over the 15,000 steps.
        EXPECT_NEAR(got[i], expected[i], 1e-9 * (1 + std::abs(expected[i]))) << "channel " << i;
    }
}

INSTANTIATE_TEST_SUITE_P(, Kernel, testing::ValuesIn(availableKernels().begin(), availableKernels().end() - 1),
                         [](const auto& instance) {
                             std::string name = instance.param.name;
                             std::erase(name, '-');
                             return name;
                         });

}  // namespace
}  // namespace kinelab::gyrotower
