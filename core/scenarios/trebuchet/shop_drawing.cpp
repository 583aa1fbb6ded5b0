#include "core/scenarios/trebuchet/shop_drawing.h"

#include <algorithm>

#include "core/scenarios/trebuchet/geometry.h"
#include "core/scenarios/trebuchet/memory.h"

namespace kinelab::trebuchet {

Drawing shopDrawing(const Parameters& p, const Ending& ending) {
    using Kind = Drawing::Outline::Kind;
    const std::vector<double>& kept = ending.last.memory;
    const auto largest = [&](memory::Place least, memory::Place most) {
        return std::max(kept[most], std::abs(kept[least]));
    };
    const auto along = [](const Vec2& from, const Vec2& to, double part) -> Vec2 { return from + part * (to - from); };
    const Cocked cocked(p);
    const Vec2 foot = Vec2::Zero();
    const Vec2 weight(0, cocked.height);
    const Vec2 roller = weight - p.rollerOffset * direction(p.startAngle);
    const Vec2 crossing(0, p.railHeight);
    const Vec2 fixedRoller(-p.fixedRollerOffset, p.railHeight);
    const Vec2 railStart(-std::max(p.fixedRollerOffset, p.rollerOffset), p.railHeight);
    const Vec2 railEnd(p.rollerOffset, p.railHeight);
    const auto onRamp = [&](double x) { return Vec2(x, -x * std::tan(p.rampAngle)); };
    const double margin = 0.1 * p.armLength;
    const double rollerForce = largest(memory::leastRollerForce, memory::mostRollerForce);
    const double rollerImpulse = largest(memory::leastRollerImpulse, memory::mostRollerImpulse);
    const double slingImpulse = largest(memory::leastSlingImpulse, memory::mostSlingImpulse);

    Drawing drawing{
        .outlines = {{Kind::ground, {onRamp(cocked.low.x() - margin), onRamp(cocked.high.x() + margin)}},
                     {Kind::guide, {foot, weight}},
                     {Kind::guide, {railStart, railEnd}},
                     {Kind::solid, {cocked.tip, weight}},
                     {Kind::line, {cocked.tip, cocked.projectile}},
                     {Kind::mass, {weight}},
                     {Kind::mass, {cocked.projectile}},
                     {Kind::pin, {roller}},
                     {Kind::pin, {fixedRoller}},
                     {Kind::pin, {cocked.tip}}},
        .dimensions = {{roller, weight},
                       {cocked.tip, weight},
                       {cocked.tip, cocked.projectile},
                       {foot, crossing},
                       {foot, weight},
                       {fixedRoller, crossing}},
        .slopes = {{cocked.tip, weight}},
        .parts = {{KL_TEXT("Arm"),
                   along(cocked.tip, weight, 0.3),
                   p.armLength,
                   p.armMass > 0 ? p.armMass : missing,
                   missing,
                   missing,
                   {KL_TEXT("Peak bending {}; hook at {}"), Quantity{kept[memory::mostBending], units::torque, 3},
                    Quantity{p.hookAngle, units::radians, 3}}},
                  {KL_TEXT("Counterweight and axle"),
                   weight,
                   missing,
                   p.counterweightMass,
                   kept[memory::mostAxleForce],
                   missing,
                   {KL_TEXT("Comes down to {}"), Quantity{kept[memory::lowestWeight], units::meters, 3}}},
                  {KL_TEXT("Slot"), along(foot, crossing, 0.5), cocked.height, missing, kept[memory::mostSlotForce]},
                  {KL_TEXT("Rollers and rail"), along(crossing, railEnd, 0.7), (railEnd - railStart).norm(), missing,
                   rollerForce, rollerImpulse},
                  {KL_TEXT("Sling"), along(cocked.tip, cocked.projectile, 0.7), p.slingLength, missing,
                   kept[memory::mostTension], slingImpulse},
                  {KL_TEXT("Projectile"), cocked.projectile, missing, p.projectileMass}}};
    if (p.rampAngle != 0) {
        drawing.slopes.push_back({drawing.outlines[0].points[0], foot});
    }
    return drawing;
}

}  // namespace kinelab::trebuchet
