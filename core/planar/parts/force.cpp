#include "core/planar/parts/sketch.h"

namespace kinelab::planar {
namespace {

class Force final : public Part {
public:
    explicit Force(const Site& site)
        : Part(site), point_(site.point("point").anchor), x_(site.live("force", 0)), y_(site.live("force", 1)) {}

    bool pushes() const override { return true; }

    void push(const Now& now, Loads& loads) const override {
        const Spot spot = now.motion.spot(point_);
        loads.add(spot, force(now));
        loads.input += force(now).dot(spot.velocity);
    }

    void draw(const Now& now, Sketch& sketch) const override { sketch.pushing(now.motion.spot(point_), force(now)); }

private:
    Vec2 force(const Now& now) const { return {x_(now.live), y_(now.live)}; }

    Anchor point_;
    Live x_;
    Live y_;
};

}  // namespace

PartKind forceKind() {
    return {"force",
            KL_TEXT("force"),
            {otherKey("point", KL_TEXT("Point"), Form::point).needed(),
             numberKey("force", KL_TEXT("Force"), units::newtons).count(2, 2).following().needed()},
            {},
            makePart<Force>};
}

}  // namespace kinelab::planar
