#include "core/planar/parts/sketch.h"

namespace kinelab::planar {
namespace {

/// F = −(linear + quadratic |w|) w, with w the velocity through the air.
class AirDrag final : public Part {
public:
    explicit AirDrag(const Site& site)
        : Part(site),
          point_(site.point("point").anchor),
          linear_(site.number("linear")),
          quadratic_(site.number("quadratic")),
          wind_(site.pair("wind")) {}

    bool pushes() const override { return true; }

    void push(const Now& now, Loads& loads) const override {
        const Spot spot = now.motion.spot(point_);
        const Vec2 force = forceOn(spot);
        loads.add(spot, force);
        loads.input += force.dot(wind_);
        loads.loss -= force.dot(spot.velocity - wind_);
    }

    void draw(const Now& now, Sketch& sketch) const override {
        sketch.force(now.motion.spot(point_), forceOn(now.motion.spot(point_)), KL_TEXT("Air drag"));
    }

private:
    Vec2 forceOn(const Spot& spot) const {
        const Vec2 through = spot.velocity - wind_;
        return -(linear_ + quadratic_ * through.norm()) * through;
    }

    Anchor point_;
    double linear_;
    double quadratic_;
    Vec2 wind_;
};

}  // namespace

PartKind dragKind() {
    return {"drag",
            KL_TEXT("drag"),
            {otherKey("point", KL_TEXT("Point"), Form::point).needed(),
             numberKey("linear", KL_TEXT("Linear"), units::linearDamping, notNegative, 0),
             numberKey("quadratic", KL_TEXT("Quadratic"), unitNamed("kg/m"), notNegative, 0),
             numberKey("wind", KL_TEXT("Wind"), units::metersPerSecond, anyNumber, 0).count(2, 2)},
            {},
            makePart<AirDrag>};
}

}  // namespace kinelab::planar
