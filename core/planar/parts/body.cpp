#include "core/planar/parts/sketch.h"

namespace kinelab::planar {
namespace {

/// Its mass and its pins belong to the Structure.
class Body final : public Part {
public:
    explicit Body(const Site& site)
        : Part(site),
          solid_(site.structure.solids[site.index]),
          center_(site.structure.anchorOn(solid_.mover, solid_.center)) {}

    void measure(const Now& now, std::span<double> channels) const override {
        const Spot center = now.motion.spot(center_);
        channels[0] = solid_.startAngle + now.motion.movers[solid_.mover].angle;
        channels[1] = center.omega;
        channels[2] = center.at.x();
        channels[3] = center.at.y();
        channels[4] = center.velocity.x();
        channels[5] = center.velocity.y();
    }

    void draw(const Now& now, Sketch& sketch) const override { sketch.solid(solid_, now.motion); }

private:
    const Solid& solid_;
    Anchor center_;
};

}  // namespace

PartKind bodyKind() {
    return {
        "body",
        KL_TEXT("body"),
        {otherKey("points", KL_TEXT("Points"), Form::point).count(1, mostPoints).needed(),
         numberKey("mass", KL_TEXT("Mass"), units::kilograms, notNegative),
         numberKey("radius", KL_TEXT("Radius"), units::meters, positive),
         otherKey("fixed", KL_TEXT("Fixed"), Form::toggle),
         numberKey("omega", KL_TEXT("Start spin"), units::radiansPerSecond),
         numberKey("inertia", KL_TEXT("Inertia"), units::inertia, positive),
         {.name = "center", .label = KL_TEXT("Center of mass"), .form = Form::place, .unit = units::meters, .most = 2}},
        {{"angle", KL_TEXT("angle"), units::radians},
         {"omega", KL_TEXT("spin"), units::radiansPerSecond},
         {"x", KL_TEXT("x"), units::meters},
         {"y", KL_TEXT("y"), units::meters},
         {"vx", KL_TEXT("velocity x"), units::metersPerSecond},
         {"vy", KL_TEXT("velocity y"), units::metersPerSecond}},
        makePart<Body>};
}

}  // namespace kinelab::planar
