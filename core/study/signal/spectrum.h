#pragma once

#include "core/study/signal/signal.h"

namespace kinelab {

struct SpectralPeak {
    double frequency = 0;  ///< Hz
    double amplitude = 0;  ///< of the sine that would make it, in the signal's unit
};

/// Of a signal less its mean, through a Hann window.
struct Spectrum {
    double step = 0;                  ///< Hz between two amplitudes, the first of which is at 0
    double resolution = 0;            ///< Hz: one cycle in the signal's length
    std::vector<double> amplitudes;   ///< empty if the signal is too short
    std::vector<SpectralPeak> peaks;  ///< up to ten, the strongest first
};

/// Uneven times are interpolated to even ones.
Spectrum spectrumOf(const Signal& signal);

}  // namespace kinelab
