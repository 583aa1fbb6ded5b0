#include "ui/charts/plot.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "ui/style/text.h"

namespace kinelab::ui {
namespace {

/// With a `power` other than 0, as a multiple of that power of ten.
Tick numberTick(double value, int digits, int power) {
    QString label = qString(shortNumber(value / std::pow(10.0, power), digits)).replace('-', QChar(0x2212));
    if (power != 0 && value != 0) {
        label += "×10";
        for (const QChar digit : QString::number(power)) {
            label += digit == '-' ? QChar(u'⁻') : QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
        }
    }
    return {value, label};
}

/// The power of ten in which numbers up to this size are written, or 0 if they read well as they are.
int powerFor(double size) {
    const int power = static_cast<int>(std::floor(std::log10(size) + 1e-9));
    return power >= 5 || power <= -4 ? power : 0;
}

std::vector<Tick> logarithmicTicks(double low, double high, double count) {
    const double decades = std::log10(high / low);
    const int stride = std::max(1, static_cast<int>(std::ceil(decades / count)));
    std::vector<Tick> ticks;
    for (int power = static_cast<int>(std::floor(std::log10(low))); power <= std::log10(high) + 1e-9; power += stride) {
        for (const double leading : {1, 2, 5}) {
            const double value = leading * std::pow(10.0, power);
            if ((leading == 1 || 3 * decades <= 1.5 * count) && value >= low * (1 - 1e-9) &&
                value <= high * (1 + 1e-9)) {
                ticks.push_back(numberTick(value, 3, powerFor(value)));
                ticks.back().label.remove(0, ticks.back().label.startsWith("1×") ? 2 : 0);
            }
        }
    }
    return ticks;
}

}  // namespace

void Axis::fit(const Extent& values, double leastSpan) {
    if (values.empty()) {
        low = logarithmic ? 0.1 : -1;
        high = 1;
        return;
    }
    if (logarithmic) {
        const double margin = std::max(1.05, std::pow(values.high / values.low, 0.06));
        low = values.low / margin;
        high = values.high * margin;
        return;
    }
    const double middle = (values.low + values.high) / 2;
    double half = 0.56 * (values.high - values.low);
    if (!(2 * half > std::max(leastSpan, 1e-6 * std::abs(middle)))) {
        half = std::abs(middle) > leastSpan ? 0.1 * std::abs(middle) : 1;
    }
    low = middle - half;
    high = middle + half;
}

double Axis::part(double value) const {
    const double forward = logarithmic ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
    return reversed ? 1 - forward : forward;
}

double Axis::value(double part) const {
    const double forward = reversed ? 1 - part : part;
    return logarithmic ? low * std::pow(high / low, forward) : std::lerp(low, high, forward);
}

std::vector<Tick> Axis::ticks(double count) const {
    if (!namedTicks.empty() || !std::isnormal(high - low) || high < low) {
        return namedTicks;
    }
    count = std::max(count, 2.0);
    if (logarithmic && high > 5 * low) {
        return logarithmicTicks(low, high, count);
    }
    const double step = roundNumberBelow(1.8 * (high - low) / count);
    const double size = std::max(std::abs(low), std::abs(high));
    const int digits = std::clamp(static_cast<int>(std::ceil(std::log10(size / step))) + 1, 1, 15);
    const double first = std::ceil(low / step - 1e-9);
    std::vector<Tick> ticks;
    for (int i = 0; i < 100 && (first + i) * step <= high + 1e-9 * step; ++i) {
        ticks.push_back(numberTick((first + i) * step, digits, powerFor(size)));
    }
    return ticks;
}

QPointF Plot::widening(QSizeF area) const {
    const double ratio = equalScales ? (y.high - y.low) * area.width() / ((x.high - x.low) * area.height()) : 1;
    return std::isnormal(ratio) ? QPointF(std::max(1.0, ratio), std::max(1.0, 1 / ratio)) : QPointF(1, 1);
}

Extent Plot::heights() const {
    Extent extent;
    for (const Series& curve : series) {
        for (const QPointF& point : curve.points) {
            if (point.x() >= x.low && point.x() <= x.high) {
                extent.include(point.y());
            }
        }
    }
    return extent;
}

}  // namespace kinelab::ui
