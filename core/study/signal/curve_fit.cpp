// Each curve is a weighted sum of two or three shapes, which depend on at most a frequency and a rate. So the weights
// come from linear least squares, and only those two are searched for (Golub and Pereyra's variable projection).

#include "core/study/signal/curve_fit.h"

#include <Eigen/QR>
#include <cmath>
#include <numbers>

#include "core/study/fit/least_squares.h"
#include "core/study/signal/spectrum.h"

namespace kinelab {
namespace {

using Eigen::ArrayXd;
using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr double turn = 2 * std::numbers::pi;

/// Time is scaled so that the points run from about 0 to 1.
struct Points {
    ArrayXd s;
    VectorXd y;
};

/// In scaled time. Shapes decay as exp(−rate s).
struct Rates {
    double omega = 0;
    double rate = 0;
};

bool oscillates(CurveKind kind) {
    return kind == CurveKind::sine || kind == CurveKind::dampedSine;
}

bool decays(CurveKind kind) {
    return kind == CurveKind::exponential || kind == CurveKind::dampedSine;
}

/// The constant is the last.
MatrixXd shapesOf(CurveKind kind, Rates rates, const ArrayXd& s) {
    MatrixXd shapes = MatrixXd::Ones(s.size(), kind == CurveKind::line || kind == CurveKind::exponential ? 2 : 3);
    if (oscillates(kind)) {
        shapes.col(0) = (-rates.rate * s).exp() * (rates.omega * s).cos();
        shapes.col(1) = (-rates.rate * s).exp() * (rates.omega * s).sin();
    } else if (kind == CurveKind::exponential) {
        shapes.col(0) = (-rates.rate * s).exp();
    } else {
        shapes.col(0) = s.square();
        shapes.col(shapes.cols() - 2) = s;
    }
    return shapes;
}

VectorXd weightsOf(const MatrixXd& shapes, const VectorXd& y) {
    const VectorXd lengths = shapes.colwise().norm().cwiseMax(1e-300);
    return MatrixXd(shapes * lengths.cwiseInverse().asDiagonal()).colPivHouseholderQr().solve(y).cwiseQuotient(lengths);
}

VectorXd residualOf(CurveKind kind, Rates rates, const Points& points) {
    const MatrixXd shapes = shapesOf(kind, rates, points.s);
    return points.y - shapes * weightsOf(shapes, points.y);
}

/// At most so many, chosen unevenly, so that no frequency is taken for another.
Points someOf(const Points& points, Eigen::Index most) {
    if (points.s.size() <= most) {
        return points;
    }
    Points some{ArrayXd(most), VectorXd(most)};
    for (Eigen::Index i = 0; i < most; ++i) {
        const double place = i + std::fmod(i * i * std::numbers::phi, 1);
        const auto index = static_cast<Eigen::Index>(place * points.s.size() / most);
        some.s[i] = points.s[index];
        some.y[i] = points.y[index];
    }
    return some;
}

Rates bestOnAGrid(CurveKind kind, const Points& points, const Spectrum& spectrum) {
    std::vector<double> omegas{0};
    if (oscillates(kind)) {
        omegas = {0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 2.5, 3};  // cycles; too few for a spectrum to tell
        for (const SpectralPeak& peak : spectrum.peaks) {
            omegas.push_back(peak.frequency / spectrum.resolution);
        }
    }
    std::vector<double> rates{0};
    if (decays(kind)) {
        rates = {-30, -10, -3, -1, -0.1, 0.1, 1, 3, 10, 30, 100, 300};
    }
    const Points some = someOf(points, 1000);
    Rates best;
    double least = INFINITY;
    for (const double cycles : omegas) {
        for (const double rate : rates) {
            if (const double cost = residualOf(kind, {turn * cycles, rate}, some).squaredNorm(); cost < least) {
                least = cost;
                best = {turn * cycles, rate};
            }
        }
    }
    return best;
}

Rates downhillFrom(Rates start, CurveKind kind, const Points& points, const std::stop_token& stop) {
    const double reach = 2 * (turn + 4 * std::abs(start.rate));
    const auto ratesAt = [&](const VectorXd& point) {
        return Rates{oscillates(kind) ? std::abs(start.omega + reach * (point[0] - 0.5)) : 0,
                     decays(kind) ? start.rate + reach * (point[point.size() - 1] - 0.5) : 0};
    };
    const LeastSquares problem{
        .residuals = [&](const VectorXd& point) -> std::optional<VectorXd> {
            if (stop.stop_requested()) {
                throw Interrupted();
            }
            VectorXd residual = residualOf(kind, ratesAt(point), points);
            return residual.allFinite() ? std::optional(std::move(residual)) : std::nullopt;
        },
        .scales = [](const VectorXd& point) -> VectorXd { return VectorXd::Constant(point.size(), 0.01); },
        .signal = (points.y.array() - points.y.mean()).matrix().norm()};
    return ratesAt(descend(problem, VectorXd::Constant(kind == CurveKind::dampedSine ? 2 : 1, 0.5), 1e-12, 100).point);
}

/// The fitted numbers: the weights, and then omega and the rate, as far as the curve has them.
class Solution {
public:
    Solution(CurveKind kind, Rates rates, const Points& points) {
        const MatrixXd shapes = shapesOf(kind, rates, points.s);
        weights = weightsOf(shapes, points.y);
        const Eigen::Index linear = shapes.cols();
        MatrixXd jacobian(shapes.rows(), linear + (oscillates(kind) ? 1 : 0) + (decays(kind) ? 1 : 0));
        jacobian.leftCols(linear) = shapes;
        if (oscillates(kind)) {
            jacobian.col(linear) = points.s * (weights[1] * shapes.col(0) - weights[0] * shapes.col(1)).array();
        }
        if (decays(kind)) {
            jacobian.rightCols(1) = -points.s * ((shapes * weights).array() - weights[linear - 1]);
        }
        squares = (points.y - shapes * weights).squaredNorm();
        noise_ = std::sqrt(squares / static_cast<double>(jacobian.rows() - jacobian.cols()));
        lengths_ = jacobian.colwise().norm().cwiseMax(1e-300);
        factors_.setThreshold(1e-10).compute(jacobian * lengths_.cwiseInverse().asDiagonal());
    }

    /// Of a quantity with these derivatives: σ |R⁻ᵀ g|, for J = Q R.
    std::optional<double> errorOf(std::initializer_list<std::pair<Eigen::Index, double>> derivatives) const {
        const Eigen::Index count = lengths_.size();
        VectorXd gradient = VectorXd::Zero(count);
        for (const auto& [index, derivative] : derivatives) {
            gradient[index] = derivative / lengths_[index];
        }
        const MatrixXd upper = factors_.matrixR().topRows(count);
        const double error = noise_ * upper.triangularView<Eigen::Upper>()
                                          .transpose()
                                          .solve(VectorXd(factors_.colsPermutation().transpose() * gradient))
                                          .norm();
        return factors_.rank() == count && std::isfinite(error) ? std::optional(error) : std::nullopt;
    }

    VectorXd weights;
    double squares = 0;

private:
    double noise_ = 0;
    VectorXd lengths_;
    Eigen::ColPivHouseholderQR<MatrixXd> factors_;
};

std::vector<CurveTerm> termsOf(CurveKind kind, const Solution& found, Rates rates, double length, const Unit& unit) {
    const VectorXd& w = found.weights;
    const Eigen::Index last = w.size() - 1;
    std::vector<CurveTerm> terms;
    const auto addWeight = [&](const char* symbol, const Message& label, const Unit& its, Eigen::Index i,
                               double factor) {
        terms.push_back({symbol, label, its, factor * w[i], found.errorOf({{i, factor}})});
    };
    if (kind == CurveKind::line) {
        addWeight("m", KL_TEXT("Slope"), perSecond(unit), 0, 1 / length);
    } else if (kind == CurveKind::parabola) {
        addWeight("a", KL_TEXT("Second derivative"), perSecond(perSecond(unit)), 0, 2 / (length * length));
        addWeight("m", KL_TEXT("First slope"), perSecond(unit), 1, 1 / length);
    } else if (kind == CurveKind::exponential) {
        addWeight("A", KL_TEXT("Amplitude"), unit, 0, 1);
    } else {
        const double size = std::hypot(w[0], w[1]);
        const double period = turn * length / rates.omega;
        terms = {{"T", KL_TEXT("Period"), units::seconds, period, found.errorOf({{3, period / rates.omega}})},
                 {"", KL_TEXT("Frequency"), units::hertz, 1 / period, found.errorOf({{3, 1 / (turn * length)}})},
                 {"A", KL_TEXT("Amplitude"), unit, size, found.errorOf({{0, w[0] / size}, {1, w[1] / size}})},
                 {"φ", KL_TEXT("Phase"), units::radians, std::atan2(w[0], w[1]),
                  found.errorOf({{0, w[1] / (size * size)}, {1, -w[0] / (size * size)}})}};
    }
    if (decays(kind)) {
        const Eigen::Index index = oscillates(kind) ? 4 : 2;
        terms.push_back({"γ", KL_TEXT("Decay rate"), perSecond(units::none), rates.rate / length,
                         found.errorOf({{index, 1 / length}})});
    }
    addWeight("c", oscillates(kind) || decays(kind) ? KL_TEXT("Level") : KL_TEXT("First value"), unit, last, 1);
    return terms;
}

}  // namespace

const std::vector<Option>& curveKinds() {
    static const std::vector<Option> kinds{{"line", KL_TEXT("Line")},
                                           {"parabola", KL_TEXT("Parabola")},
                                           {"sine", KL_TEXT("Sine")},
                                           {"damped_sine", KL_TEXT("Damped sine")},
                                           {"exponential", KL_TEXT("Exponential")}};
    return kinds;
}

CurveFit fitCurve(CurveKind kind, const Signal& signal, double origin, const Unit& unit, const std::stop_token& stop) {
    static constexpr std::array equations{"m t + c", "½ a t² + m t + c", "A sin(2π t/T + φ) + c",
                                          "A exp(−γ t) sin(2π t/T + φ) + c", "A exp(−γ t) + c"};
    static constexpr std::array<Eigen::Index, 5> unknowns{2, 3, 4, 5, 3};
    const auto place = static_cast<std::size_t>(kind);
    const auto count = static_cast<Eigen::Index>(signal.times.size());
    if (count <= unknowns.at(place) || signal.times.back() == signal.times.front()) {
        throw InputError(
            {KL_COUNTED("the span has {} points. Allowed: at least {} for this curve, at different times",
                        "the span has {} point. Allowed: at least {} for this curve, at different times", count),
             count, unknowns.at(place) + 1});
    }
    const double length = signal.times.back() - origin;
    const Points points{(Eigen::Map<const ArrayXd>(signal.times.data(), count) - origin) / length,
                        Eigen::Map<const VectorXd>(signal.values.data(), count)};
    Rates rates;
    if (oscillates(kind) || decays(kind)) {
        Spectrum spectrum = oscillates(kind) ? spectrumOf(signal) : Spectrum();
        spectrum.resolution = 1 / length;
        rates = downhillFrom(bestOnAGrid(kind, points, spectrum), kind, someOf(points, 4000), stop);
        rates = downhillFrom(rates, kind, points, stop);
    }
    const Solution found(kind, rates, points);
    return {.kind = kind,
            .equation = equations.at(place),
            .origin = origin,
            .terms = termsOf(kind, found, rates, length, unit),
            .rms = std::sqrt(found.squares / static_cast<double>(count)),
            .valueAt = [=, weights = found.weights](double time) {
                return shapesOf(kind, rates, ArrayXd::Constant(1, (time - origin) / length)).row(0).dot(weights);
            }};
}

}  // namespace kinelab
