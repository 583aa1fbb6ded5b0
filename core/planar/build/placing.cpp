#include "core/planar/build/placing.h"

#include "core/base/text.h"
#include "core/formula/evaluator.h"

namespace kinelab::planar {

Placing::Placing(const Blueprint& plan, std::span<const double> constants)
    : plan_(plan), slots_(plan.slotCount, missing) {
    std::ranges::copy(constants, &slots_[plan.timeSlot + 1]);
    evaluate_ = [this](const Formula& formula) {
        const auto addressOf = [&](const std::string& name) { return &slots_[plan_.slots.at(name)]; };
        const bool isOneName = formula.text() == formula.uses().front().name;
        return isOneName ? *addressOf(formula.text()) : Evaluator(formula, addressOf)();
    };
}

void Placing::placeAll() {
    std::ranges::for_each(plan_.placingOrder, [&](std::size_t point) { place(point); });
}

void Placing::place(std::size_t point) {
    const Vec2 at = find(read(plan_.points[point]));
    slots_[plan_.points[point].channel] = at.x();
    slots_[plan_.points[point].channel + 1] = at.y();
}

Vec2 Placing::find(const Reading& point) const {
    const auto from = point.spec.references("from");
    const Vec2 origin = from.empty() ? Vec2::Zero() : start(from[0].index);
    if (point.spec.has("at")) {
        return origin + point.pair("at");
    }
    if (from.size() == 1) {
        return origin + point.number("distance") * direction(point.number("angle"));
    }
    const Vec2 base = start(from[1].index) - origin;
    const Vec2 reach = point.pair("distance");
    const double span = base.norm();
    const double slack = 1e-12 * span;
    if (!(span > 0 && reach.sum() >= span - slack && std::abs(reach.x() - reach.y()) <= span + slack)) {
        point.spec.refuse(
            {KL_TEXT("its distances, {} and {}, do not meet. Allowed: a sum of at least {}, which is how far "
                     "{} is from {}, and a difference of at most that"),
             Quantity{reach.x(), units::meters}, Quantity{reach.y(), units::meters}, Quantity{span, units::meters},
             inQuotes(plan_.points[from[0].index].name), inQuotes(plan_.points[from[1].index].name)});
    }
    const double along = (span + reach.sum() * (reach.x() - reach.y()) / span) / 2;
    const double across = std::sqrt(std::max(0.0, (reach.x() - along) * (reach.x() + along)));
    return origin + (along * base + across * leftOf(base)) / span;
}

}  // namespace kinelab::planar
