#include "core/model/drag.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>

#include "core/base/text.h"

namespace kinelab {

Position Drag::targetAt(double time) const {
    assert(!samples.empty());
    const auto after = std::ranges::upper_bound(samples, time, {}, &DragSample::time);
    if (after == samples.begin() || after == samples.end()) {
        return after == samples.begin() ? samples.front().target : samples.back().target;
    }
    const DragSample& before = *(after - 1);
    const double part = (time - before.time) / (after->time - before.time);
    Position target{};
    for (std::size_t axis = 0; axis < target.size(); ++axis) {
        target[axis] = before.target[axis] + part * (after->target[axis] - before.target[axis]);
    }
    return target;
}

double Drag::nextSampleAfter(double time) const {
    const auto after = std::ranges::upper_bound(samples, time, {}, &DragSample::time);
    return after == samples.end() ? std::numeric_limits<double>::infinity() : after->time;
}

void Drag::check() const {
    const auto refuse = [&](const Message& reason) {
        throw InputError({KL_TEXT("the drag of {}: {}"), inQuotes(point), reason});
    };
    if (!(stiffness > 0) || !std::isfinite(stiffness)) {
        refuse({KL_TEXT("stiffness = {}. Allowed: a number above 0 N/m"), stiffness});
    }
    if (samples.empty()) {
        refuse(KL_TEXT("it has no samples. Allowed: one or more of [t, x, y, z]"));
    }
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double time = samples[i].time;
        if (!std::isfinite(time) || time < 0 || (i > 0 && time <= samples[i - 1].time)) {
            refuse({KL_TEXT("sample {} has time {}. Allowed: rising times, from 0 s on"), i + 1, time});
        }
        if (!std::ranges::all_of(samples[i].target, [](double x) { return std::isfinite(x); })) {
            refuse({KL_TEXT("sample {} is not at a finite position"), i + 1});
        }
    }
}

double agreeUntil(const std::vector<Drag>& a, const std::vector<Drag>& b) {
    double until = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < std::max(a.size(), b.size()); ++i) {
        if (i < a.size() && i < b.size() && a[i].point == b[i].point && a[i].stiffness == b[i].stiffness &&
            a[i].samples.front() == b[i].samples.front()) {
            if (a[i].samples != b[i].samples) {
                until = std::min(until, (std::ranges::mismatch(a[i].samples, b[i].samples).in1 - 1)->time);
            }
            continue;
        }
        for (const auto* drags : {&a, &b}) {
            if (i < drags->size()) {
                until = std::min(until, (*drags)[i].samples.front().time);
            }
        }
    }
    return until;
}

}  // namespace kinelab
