#include "core/study/signal/spectrum.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <complex>
#include <numbers>
#include <unsupported/Eigen/FFT>

namespace kinelab {
namespace {

constexpr std::size_t mostSpectralPeaks = 10;

/// The most that a sine leaks through the window, this many cycles from its own frequency, as a part of its amplitude.
/// The factor of four is for one that grows or dies away.
double leakage(double cycles) {
    return cycles < 2 ? 0 : 4 / (std::numbers::pi * cycles * (cycles * cycles - 1));
}

std::vector<SpectralPeak> peaksOf(const Spectrum& spectrum, double floor) {
    const std::vector<double>& a = spectrum.amplitudes;
    floor = std::max(floor, 1e-4 * std::ranges::max(a));
    std::vector<SpectralPeak> all;
    for (std::size_t i = 1; i + 1 < a.size(); ++i) {
        if (a[i] > floor && a[i] > a[i - 1] && a[i] >= a[i + 1]) {
            // The padding leaves several points on each peak, so a parabola finds its top.
            const double bend = 2 * a[i] - a[i - 1] - a[i + 1];
            const double offset = (a[i + 1] - a[i - 1]) / (2 * bend);
            all.push_back({(static_cast<double>(i) + offset) * spectrum.step, a[i] + bend * offset * offset / 2});
        }
    }
    std::ranges::sort(all, std::greater(), &SpectralPeak::amplitude);
    std::vector<SpectralPeak> peaks;
    for (const SpectralPeak& peak : all) {
        double leaked = 0;
        for (const SpectralPeak& stronger : peaks) {
            leaked += stronger.amplitude * leakage(std::abs(peak.frequency - stronger.frequency) / spectrum.resolution);
        }
        if (peaks.size() < mostSpectralPeaks && peak.amplitude > leaked) {
            peaks.push_back(peak);
        }
    }
    return peaks;
}

}  // namespace

Spectrum spectrumOf(const Signal& signal) {
    const std::size_t count = signal.times.size();
    if (count < 4 || signal.times.back() == signal.times.front()) {
        return {};
    }
    const double length = signal.times.back() - signal.times.front();
    std::vector<double> samples(std::bit_ceil(count) * (count < 100'000 ? 8 : 4));
    std::vector<double> window(count);
    double weight = 0;
    double mean = 0;
    double largest = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const double part = static_cast<double>(i) / static_cast<double>(count - 1);
        samples[i] = valueOf(signal, std::lerp(signal.times.front(), signal.times.back(), part));
        window[i] = std::pow(std::sin(std::numbers::pi * part), 2);
        weight += window[i];
        mean += window[i] * samples[i];
        largest = std::max(largest, std::abs(samples[i]));
    }
    for (std::size_t i = 0; i < count; ++i) {
        samples[i] = (samples[i] - mean / weight) * window[i] * 2 / weight;
    }
    Eigen::FFT<double> transform;
    transform.SetFlag(Eigen::FFT<double>::HalfSpectrum);
    std::vector<std::complex<double>> waves;
    transform.fwd(waves, samples);

    Spectrum spectrum{.step = static_cast<double>(count - 1) / length / static_cast<double>(samples.size()),
                      .resolution = 1 / length,
                      .amplitudes = std::vector<double>(waves.size())};
    std::ranges::transform(waves, spectrum.amplitudes.begin(),
                           [](std::complex<double> wave) { return std::abs(wave); });
    spectrum.peaks = peaksOf(spectrum, 1e-12 * largest);
    return spectrum;
}

}  // namespace kinelab
