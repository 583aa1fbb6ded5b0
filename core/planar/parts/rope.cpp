#include "core/planar/parts/sketch.h"
#include "core/planar/parts/strand.h"

namespace kinelab::planar {
namespace {

/// No longer than its length, which it remembers, and free to slide through its inner points.
class Rope final : public Strand {
public:
    explicit Rope(const Site& site)
        : Strand(site), length_(site.numberOr("length", drawnLength())), bond_(site.surface()) {
        bond_.oneSided = true;
        if (length_ < drawnLength() - scales().touch() && !site.spec.has("since")) {
            site.spec.refuse({KL_TEXT("length = {}, which is shorter than it is drawn. Allowed: at least {}"),
                              Quantity{length_, units::meters, 7}, Quantity{drawnLength(), units::meters, 7}});
        }
        if (length_ <= scales().touch() && !site.spec.has("since")) {
            site.spec.refuse(KL_TEXT("it has no length. Allowed: points that are apart, or a length"));
        }
    }

    std::size_t memorySize() const override { return 2; }

    void start(const Motion& motion, std::span<double> memory) const override {
        Strand::start(motion, memory);
        memory[1] = length_;
    }

    void join(const Motion& motion, std::span<double> memory) const override {
        memory[1] = std::max(length_, extent(motion).value);
    }

    void offer(const Motion& motion, std::span<double> memory, std::vector<Feature>& features) const override {
        if (memory[1] - extent(motion).value <= scales().touch()) {
            features.push_back(0);
        }
    }

    Bond bond(Feature /*feature*/) const override { return bond_; }

    void addRows(const Motion& motion, std::span<const double> memory, const Bond& /*bond*/,
                 Rows& rows) const override {
        addSlack(motion, memory[1], rows);
    }

    std::size_t gapCount() const override { return 1; }

    Gap gap(const Now& now, std::size_t /*index*/) const override {
        const auto [length, rate] = extent(now.motion);
        return now.bonds.empty() ? Gap{now.memory[1] - length, -rate} : Gap();
    }

    /// A taut end closes in on its pulley by halves, so that it cannot jump over it.
    double longestStep(const Now& now) const override {
        double longest = Strand::longestStep(now);
        for (std::size_t i = 1; i < pointCount() && !now.bonds.empty(); ++i) {
            const Spot a = end(now.motion, i - 1);
            const Spot b = end(now.motion, i);
            if (const double closing = -(b.at - a.at).dot(b.velocity - a.velocity); closing > 0 && pointCount() > 2) {
                longest = std::min(longest, 0.5 * (b.at - a.at).squaredNorm() / closing);
            }
        }
        return longest;
    }

    bool isJammed(const Now& now) const override {
        for (std::size_t i = 1; i < pointCount() && pointCount() > 2 && !now.bonds.empty(); ++i) {
            if ((end(now.motion, i).at - end(now.motion, i - 1).at).norm() < 1e-6 * scales().size) {
                return true;
            }
        }
        return false;
    }

    void draw(const Now& now, Sketch& sketch) const override {
        const double straight = extent(now.motion).value;
        const double slack = std::max(0.0, now.memory[1] - straight);
        for (std::size_t i = 1; i < pointCount(); ++i) {
            const Vec2 from = end(now.motion, i - 1).at;
            const Vec2 to = end(now.motion, i).at;
            sketch.cord(from, to, straight > 0 ? slack * (to - from).norm() / straight : slack,
                        sketch.strained(Role::wood, tension(now)));
            if (i > 1) {
                sketch.pulley(from);
            }
        }
        drawPull(now, sketch);
    }

private:
    double tension(const Now& now) const override { return now.normalForce(); }

    double length_;
    Bond bond_;
};

}  // namespace

PartKind ropeKind() {
    return {"rope",
            KL_TEXT("rope"),
            {otherKey("points", KL_TEXT("Points"), Form::point).count(2, mostPoints).needed(),
             numberKey("length", KL_TEXT("Length"), units::meters, positive), restitutionKey()},
            Strand::channels(),
            makePart<Rope>};
}

}  // namespace kinelab::planar
