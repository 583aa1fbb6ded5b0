#include "core/scenarios/trebuchet/flight.h"

#include <algorithm>

#include "core/scenarios/trebuchet/memory.h"

namespace kinelab::trebuchet {

Release::Release(std::span<const double> remembered)
    : time(remembered[memory::releaseTime]),
      position(remembered[memory::releaseX], remembered[memory::releaseY]),
      velocity(remembered[memory::releaseVx], remembered[memory::releaseVy]) {}

Vec2 Release::inVacuum(double after, double gravity) const {
    return position + after * velocity - Vec2(0, gravity * after * after / 2);
}

double Release::vacuumTime(double gravity) const {
    const double landingSpeed = std::sqrt(std::max(0.0, velocity.y() * velocity.y() + 2 * gravity * position.y()));
    return std::max(0.0, velocity.y() + landingSpeed) / gravity;
}

/// Each step covers a small part of the path that is left, and of the distance in which drag takes the speed away.
/// The drag is taken at the step's end, so it is stable for a feather too.
Forecast::Forecast(const Parameters& p, const Release& release) : top(release.position.y()) {
    const double drag = dragFactor(p) / p.projectileMass;
    const Vec2 wind(p.windSpeed, 0);
    const double shortStep = release.vacuumTime(p.gravity) / 300;
    Vec2 position = release.position;
    Vec2 throughAir = release.velocity - wind;
    for (int step = 0; step < 5000 && shortStep > 0 && (position.y() > 0 || throughAir.y() > 0); ++step) {
        const double slowing = drag * throughAir.norm();
        const double dt = std::max(time / 100, std::min(shortStep, 0.02 / slowing));
        const Vec2 next = (throughAir - Vec2(0, p.gravity * dt)) / (1 + slowing * dt);
        position += dt * (wind + (throughAir + next) / 2);
        throughAir = next;
        time += dt;
        top = std::max(top, position.y());
    }
    end = position.x();
}

}  // namespace kinelab::trebuchet
