#include "core/run/cursor.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

namespace kinelab {

Cursor::Cursor(std::shared_ptr<const Model> model, std::vector<Drag> drags, const State& from)
    : model_(std::move(model)), drags_(std::move(drags)), plan_(model_->plan()) {
    assert(plan_.duration >= from.time && plan_.quantum >= 0);
    beginLeg(from);
}

void Cursor::beginLeg(const State& from) {
    legEnd_ = std::min(plan_.duration, nextOnGrid(from.time, model_->cadence(from).checkpoint));
    if (plan_.quantum == 0) {
        for (const Drag& drag : drags_) {
            legEnd_ = std::min(legEnd_, drag.nextSampleAfter(from.time));
        }
    }
    stepper_ = model_->stepper(from, legEnd_);  // `from` may live in the old stepper, which goes only now.
}

Arrival Cursor::advance(double time, const std::stop_token& stop) {
    if (stop.stop_requested()) {
        return {.kind = Arrival::Kind::stopped};
    }
    Arrival arrival = stepper_->advance(std::min(time, legEnd_), stop);
    atCheckpoint_ = false;
    if (arrival.kind == Arrival::Kind::onTime && time >= legEnd_) {
        if (legEnd_ >= plan_.duration) {
            arrival.kind = Arrival::Kind::finished;
        } else {
            beginLeg(state());
            atCheckpoint_ = true;
        }
    }
    return arrival;
}

Arrival::Kind Cursor::seek(double time, const std::stop_token& stop) {
    time = snap(time);
    for (;;) {
        const bool withinLeg = time <= legEnd_;
        const Arrival::Kind kind = advance(time, stop).kind;
        if (kind != Arrival::Kind::event && (kind != Arrival::Kind::onTime || withinLeg)) {
            return kind;
        }
    }
}

double Cursor::snap(double time) const {
    return plan_.quantum > 0 ? std::round(time / plan_.quantum) * plan_.quantum : time;
}

double Cursor::nextOnGrid(double time, double interval) const {
    assert(interval > 0);
    if (plan_.quantum > 0) {
        const double steps = std::max(1.0, std::floor(interval / plan_.quantum + 1e-6));
        return (std::floor(std::round(time / plan_.quantum) / steps) + 1) * steps * plan_.quantum;
    }
    const double next = (std::floor(time / interval + 1e-6) + 1) * interval;
    return next > time ? next : std::nextafter(time, std::numeric_limits<double>::infinity());
}

}  // namespace kinelab
