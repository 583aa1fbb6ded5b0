#include <algorithm>

#include "core/base/text.h"
#include "core/planar/parts/sketch.h"

namespace kinelab::planar {
namespace {

/// Keeps a point as far from a line as it found it, which it remembers. With n the line's normal, f = n · (p − a) −
/// that.
class Track final : public Part {
public:
    explicit Track(const Site& site) : Part(site), point_(site.point("point").anchor), bond_(site.surface()) {
        const Point& a = site.point("line", 0);
        const Point& b = site.point("line", 1);
        std::size_t mover = theFrame;
        if (a.mobility != Mobility::fixed || b.mobility != Mobility::fixed) {
            const auto shared = std::ranges::find_first_of(a.bodies, b.bodies);
            if (shared == a.bodies.end()) {
                site.spec.refuse(
                    {KL_TEXT("its line runs through {} and {}. Allowed: two fixed points, or two on one body"),
                     inQuotes(a.name), inQuotes(b.name)});
            }
            mover = site.structure.solids[*shared].mover;
        }
        length_ = (b.start - a.start).norm();
        if (length_ <= scales().touch()) {
            site.spec.refuse(KL_TEXT("its line has no direction. Allowed: two points that are apart"));
        }
        origin_ = site.structure.anchorOn(mover, a.start);
        way_ = (b.start - a.start) / length_;
        const double off = std::abs(moment(way_, site.point("point").start - a.start));
        if (off > scales().touch() && !site.spec.has("since")) {
            site.spec.refuse({KL_TEXT("{} starts {} off its line. Allowed: a point on the line through {} and {}"),
                              inQuotes(site.point("point").name), Quantity{off, units::meters}, inQuotes(a.name),
                              inQuotes(b.name)});
        }
    }

    std::size_t memorySize() const override { return 1; }
    void join(const Motion& motion, std::span<double> memory) const override { memory[0] = offset(motion); }

    void offer(const Motion& /*motion*/, std::span<double> /*memory*/, std::vector<Feature>& features) const override {
        features.push_back(0);
    }

    Bond bond(Feature /*feature*/) const override { return bond_; }

    void addRows(const Motion& motion, std::span<const double> memory, const Bond& bond, Rows& rows) const override {
        const Spot spot = motion.spot(point_);
        rows.open(offset(motion) - memory[0]);
        rows.against(motion, spot, origin_.mover, leftOf(way(motion)));
        if (bond.hasFriction()) {
            rows.open();
            rows.against(motion, spot, origin_.mover, way(motion));
        }
    }

    void measure(const Now& now, std::span<double> channels) const override {
        channels[0] = std::abs(now.normalForce());
        channels[1] = std::abs(friction(now));
    }

    void reportedRows(const Now& now, std::vector<std::size_t>& rows) const override {
        rows.push_back(now.bonds.front().normal);
    }

    void draw(const Now& now, Sketch& sketch) const override {
        const Spot spot = now.motion.spot(point_);
        const Vec2 along = way(now.motion);
        const Vec2 from = now.motion.spot(origin_).at + now.memory[0] * leftOf(along);
        sketch.guide(from, from + length_ * along, spot.at, origin_.mover == theFrame);
        sketch.force(spot, now.normalForce() * leftOf(along) + friction(now) * along, KL_TEXT("Track force"));
    }

private:
    static double friction(const Now& now) { return now.bonds.empty() ? 0 : now.force(now.bonds.front().tangent); }
    Vec2 way(const Motion& motion) const { return motion.movers[origin_.mover].turned(way_); }
    double offset(const Motion& motion) const {
        return moment(way(motion), motion.spot(point_).at - motion.spot(origin_).at);
    }

    Anchor point_;
    Bond bond_;
    Anchor origin_;
    Vec2 way_;
    double length_ = 0;
};

}  // namespace

PartKind trackKind() {
    return {"track",
            KL_TEXT("track"),
            {otherKey("point", KL_TEXT("Point"), Form::point).needed(),
             otherKey("line", KL_TEXT("Line"), Form::point).count(2, 2).needed(), frictionKey(), staticFrictionKey()},
            {{"force", KL_TEXT("force"), units::newtons, true},
             {"friction_force", KL_TEXT("friction"), units::newtons, true}},
            makePart<Track>};
}

}  // namespace kinelab::planar
