#include "core/planar/parts/sketch.h"
#include "core/planar/parts/strand.h"

namespace kinelab::planar {
namespace {

/// tension = stiffness × (length − rest length) + damping × length′
class Spring final : public Strand {
public:
    explicit Spring(const Site& site)
        : Strand(site),
          stiffness_(site.number("stiffness")),
          restLength_(site.numberOr("rest_length", drawnLength())),
          damping_(site.number("damping")) {}

    std::size_t memorySize() const override { return 1; }

    bool pushes() const override { return true; }

    void push(const Now& now, Loads& loads) const override {
        const Spot a = end(now.motion, 0);
        const Spot b = end(now.motion, 1);
        const Vec2 unit = (b.at - a.at).normalized();
        const double rate = unit.dot(b.velocity - a.velocity);
        const Vec2 pull = tensionAt({unit.dot(b.at - a.at), rate}) * unit;
        loads.add(a, pull);
        loads.add(b, -pull);
        loads.loss += damping_ * rate * rate;
    }

    double storedEnergy(const Now& now) const override {
        return stiffness_ * std::pow(extent(now.motion).value - restLength_, 2) / 2;
    }

    void draw(const Now& now, Sketch& sketch) const override {
        sketch.coil(end(now.motion, 0).at, end(now.motion, 1).at, std::max(restLength_, drawnLength()),
                    sketch.strained(Role::spring, tension(now)));
        drawPull(now, sketch);
    }

private:
    double tensionAt(const Gap& length) const {
        return stiffness_ * (length.value - restLength_) + damping_ * length.rate;
    }
    double tension(const Now& now) const override { return tensionAt(extent(now.motion)); }

    double stiffness_;
    double restLength_;
    double damping_;
};

}  // namespace

PartKind springKind() {
    return {"spring",
            KL_TEXT("spring"),
            {otherKey("points", KL_TEXT("Points"), Form::point).count(2, 2).needed(),
             numberKey("stiffness", KL_TEXT("Stiffness"), units::newtonsPerMeter, notNegative).needed(),
             numberKey("rest_length", KL_TEXT("Rest length"), units::meters, notNegative),
             numberKey("damping", KL_TEXT("Damping"), units::linearDamping, notNegative, 0)},
            Strand::channels(),
            makePart<Spring>};
}

}  // namespace kinelab::planar
