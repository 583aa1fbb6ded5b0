#include "core/mechanics/plane.h"

namespace kinelab {

void addAngularMomentum(Scene& scene, double momentum, double meters) {
    const Style style{.role = Role::angularMomentum, .layer = Layer::angularMomentum};
    scene.arrowScales.push_back({style.layer, units::angularMomentum, meters});
    scene.arrows.push_back({Vec3::Zero(), Vec3(0, 0, meters * momentum), style});
    // The 2D view sees that arrow end on, so it gets a dot and the value.
    scene.spheres.push_back({Vec3::Zero(), 0, style, 3});
    scene.labels.push_back(
        {Vec3::Zero(), KL_TEXT("Angular momentum"), Quantity{momentum, units::angularMomentum}, style});
}

}  // namespace kinelab
