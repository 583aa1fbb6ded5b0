#include "core/planar/parts/strand.h"

#include "core/planar/parts/sketch.h"

namespace kinelab::planar {

Strand::Strand(const Site& site) : Part(site) {
    for (std::size_t i = 0; i < site.spec.references("points").size(); ++i) {
        anchors_.push_back(site.point("points", i).anchor);
        drawnLength_ += i == 0 ? 0 : (site.point("points", i).start - site.point("points", i - 1).start).norm();
    }
}

std::vector<PartChannel> Strand::channels() {
    return {{"length", KL_TEXT("length"), units::meters},
            {"tension", KL_TEXT("tension"), units::newtons, true},
            {"angle", KL_TEXT("angle"), units::radians}};
}

void Strand::start(const Motion& motion, std::span<double> memory) const {
    memory[0] = startingAngle(end(motion, 1).at - end(motion, 0).at);
}

double Strand::angle(const Now& now) const {
    const Vec2 span = end(now.motion, 1).at - end(now.motion, 0).at;
    const double wrapped = std::atan2(span.y(), span.x());
    return wrapped + 2 * std::numbers::pi * std::round((now.memory[0] - wrapped) / (2 * std::numbers::pi));
}

double Strand::longestStep(const Now& now) const {
    const Spot a = end(now.motion, 0);
    const Spot b = end(now.motion, 1);
    const double sweep = std::abs(moment(b.at - a.at, b.velocity - a.velocity));
    return sweep > 0 ? 0.7 * std::max((b.at - a.at).squaredNorm(), std::pow(1e-3 * drawnLength_, 2)) / sweep : INFINITY;
}

Gap Strand::extent(const Motion& motion) const {
    Gap sum{0, 0};
    for (std::size_t i = 1; i < anchors_.size(); ++i) {
        const Spot a = end(motion, i - 1);
        const Spot b = end(motion, i);
        const double length = (b.at - a.at).norm();
        sum.value += length;
        sum.rate += length > 0 ? (b.at - a.at).dot(b.velocity - a.velocity) / length : 0;
    }
    return sum;
}

void Strand::addSlack(const Motion& motion, double length, Rows& rows) const {
    rows.open(length);
    for (std::size_t i = 1; i < anchors_.size(); ++i) {
        rows.distance(end(motion, i - 1), end(motion, i), -1);
    }
}

void Strand::measure(const Now& now, std::span<double> channels) const {
    channels[0] = extent(now.motion).value;
    channels[1] = now.acts ? tension(now) : 0;
    channels[2] = angle(now);
}

void Strand::drawPull(const Now& now, Sketch& sketch) const {
    const std::size_t last = anchors_.size() - 1;
    for (const auto& [from, toward] : {std::pair<std::size_t, std::size_t>(0, 1), {last, last - 1}}) {
        const Spot spot = end(now.motion, from);
        sketch.force(spot, tension(now) * (end(now.motion, toward).at - spot.at).normalized(),
                     tension(now) < 0 ? KL_TEXT("Compression") : KL_TEXT("Tension"));
    }
}

}  // namespace kinelab::planar
