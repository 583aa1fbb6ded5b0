#pragma once

#include <functional>

#include "core/study/signal/signal.h"

namespace kinelab {

/// In the order of `curveKinds`.
enum class CurveKind { line, parabola, sine, dampedSine, exponential };

/// Their names in files, and their labels.
const std::vector<Option>& curveKinds();

struct CurveTerm {
    std::string symbol;  ///< in the equation; empty for one that follows from the others
    Message label;
    Unit unit = units::none;
    double value = 0;
    std::optional<double> standardError;  ///< empty if the points do not fix the value
};

/// A textbook curve through a signal. In its equation, t counts from `origin`.
struct CurveFit {
    CurveKind kind = CurveKind::line;
    std::string equation;
    double origin = 0;
    std::vector<CurveTerm> terms;
    double rms = 0;  ///< of the residual
    std::function<double(double time)> valueAt;
};

/// Least squares, with errors for independent noise. Throws InputError if there are too few points, or Interrupted.
CurveFit fitCurve(CurveKind kind, const Signal& signal, double origin, const Unit& unit,
                  const std::stop_token& stop = {});

}  // namespace kinelab
