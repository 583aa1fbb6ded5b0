// The instruments, on synthetic signals with closed forms.

#include <gmock/gmock.h>

#include <numbers>
#include <random>

#include "core/study/signal/cursors.h"
#include "core/study/signal/spectrum.h"

namespace kinelab {
namespace {

constexpr double turn = 2 * std::numbers::pi;

Signal sampled(const std::function<double(double)>& curve, double length, int points) {
    Signal signal;
    for (int i = 0; i < points; ++i) {
        signal.times.push_back(length * i / (points - 1));
        signal.values.push_back(curve(signal.times.back()));
    }
    return signal;
}

TEST(Spectrum, TenCyclesGiveTheFrequencyAndTheAmplitude) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> part(0, 1);
    for (int round = 0; round < 50; ++round) {
        const double frequency = std::pow(10, 3 * part(random) - 1);
        const double phase = turn * part(random);
        const Spectrum spectrum =
            spectrumOf(sampled([&](double t) { return 7 + 0.3 * std::sin(turn * frequency * t + phase); },
                               (10 + part(random)) / frequency, 1000));
        // The tolerances are those that the manual promises.
        ASSERT_THAT(spectrum.peaks, testing::SizeIs(1)) << "the window's side lobes are no peaks";
        EXPECT_NEAR(spectrum.peaks[0].frequency / frequency, 1, 1e-3);
        EXPECT_NEAR(spectrum.peaks[0].amplitude / 0.3, 1, 1e-2);
    }
}

TEST(Spectrum, PeaksComeStrongestFirstAndAConstantHasNone) {
    const auto chord = [](double t) { return 0.01 * std::sin(turn * 2 * t) + std::sin(turn * 9 * t); };
    const std::vector<SpectralPeak> peaks = spectrumOf(sampled(chord, 10, 2000)).peaks;
    ASSERT_THAT(peaks, testing::SizeIs(2));
    EXPECT_NEAR(peaks[0].frequency, 9, 9e-3);
    EXPECT_NEAR(peaks[1].frequency, 2, 2e-3);
    EXPECT_THAT(spectrumOf(sampled([](double) { return 0.1; }, 1, 100)).peaks, testing::IsEmpty());
}

TEST(Cursors, ReadASinesStatisticsAndSnapToItsLandmarks) {
    const Signal signal = sampled([](double t) { return 2 * std::sin(turn * t); }, 3, 1001);
    // Straight lines between 333 points a cycle are within (2π/333)²/8 = 4e-5 of the amplitude.
    const SpanStatistics statistics = statisticsOf(signal).value();
    EXPECT_NEAR(statistics.mean, 0, 1e-4);
    EXPECT_NEAR(statistics.rms, std::numbers::sqrt2, 1e-4);
    EXPECT_NEAR(statistics.highest, 2, 1e-4);
    EXPECT_NEAR(statistics.period.value(), 1, 1e-4);
    EXPECT_NEAR(statisticsOf(partOf(signal, {0, 1.5}))->area, 4 / turn, 1e-4);
    EXPECT_NEAR(landmarkNear(signal, 1.27, 0.05).value(), 1.25, 1e-4);
    EXPECT_NEAR(landmarkNear(signal, 1.98, 0.05).value(), 2, 1e-4);
    EXPECT_EQ(landmarkNear(signal, 1.125, 0.05), std::nullopt);
}

struct KnownCurve {
    CurveKind kind;
    std::function<double(double)> curve;
    double firstTerm;
};

TEST(CurveFit, FindsEachCurveInNoiseWithHonestErrors) {
    const std::vector<KnownCurve> curves{
        {CurveKind::line, [](double t) { return 3 * t - 1; }, 3},
        {CurveKind::parabola, [](double t) { return -4.9 * t * t + 2 * t + 1; }, -9.8},
        {CurveKind::sine, [](double t) { return 0.5 * std::sin(11 * t + 2) + 4; }, turn / 11},
        {CurveKind::dampedSine, [](double t) { return 0.8 * std::exp(-0.4 * t) * std::sin(9 * t - 1) - 2; }, turn / 9},
        {CurveKind::exponential, [](double t) { return 2 * std::exp(-1.5 * t) + 0.3; }, 2}};
    std::mt19937 random(2);
    std::normal_distribution noise(0.0, 0.02);
    for (const KnownCurve& known : curves) {
        int covered = 0;
        for (int round = 0; round < 100; ++round) {
            const CurveFit fit =
                fitCurve(known.kind, sampled([&](double t) { return known.curve(t) + noise(random); }, 3, 150), 0,
                         units::meters);
            const CurveTerm& term = fit.terms.front();
            covered += std::abs(term.value - known.firstTerm) < 1.96 * term.standardError.value() ? 1 : 0;
            ASSERT_NEAR(fit.valueAt(1.1), known.curve(1.1), 0.02) << fit.equation;  // The noise of one point.
        }
        EXPECT_GE(covered, 88) << static_cast<int>(known.kind);  // 95, less three standard deviations.
    }
    EXPECT_THROW(fitCurve(CurveKind::sine, sampled(curves[2].curve, 1, 3), 0, units::meters), InputError);
}

}  // namespace
}  // namespace kinelab
