#include "core/scenarios/mechanism/shop_drawing.h"

#include <algorithm>

#include "core/base/text.h"

namespace kinelab::mechanism {
namespace {

class Drafter {
public:
    Drafter(const planar::Assembly& assembly, const Ending& ending)
        : assembly_(assembly), structure_(assembly.structure), ending_(ending) {}

    Drawing draw() && {
        for (std::size_t i = 0; i < assembly_.plan->parts.size(); ++i) {
            const planar::Blueprint::PartPlan& plan = assembly_.plan->parts[i];
            plan.is("body") ? addBody(plan, structure_.solids[i]) : addPart(plan, i);
        }
        addPoints();
        for (std::size_t i = 0; const planar::Pin& pin : structure_.pins) {
            const planar::Point& point = structure_.points[pin.point];
            const auto body = std::ranges::find(point.bodies, pin.onBody.mover,
                                                [&](std::size_t part) { return structure_.solids[part].mover; });
            made_.parts.push_back({.name = {KL_TEXT("Pin at {}"), point.name},
                                   .at = point.start,
                                   .load = 0,
                                   .impulse = impulseAt(assembly_.members.size() + i++),
                                   .remark = {KL_TEXT("On {}"), assembly_.plan->parts[*body].name}});
        }
        return std::move(made_);
    }

private:
    using Kind = Drawing::Outline::Kind;

    double impulseAt(std::size_t index) const {
        const double impulse = ending_.last.memory[assembly_.firstImpulse + index];
        return impulse > structure_.scales.mass * structure_.scales.leastRebound() * 1e-2 ? impulse : missing;
    }

    double peakOf(const planar::Blueprint::PartPlan& plan, std::string_view channel) const {
        const auto index = findNamed(plan.kind->channels, channel);
        const Extent extent = index ? ending_.extents[plan.channel + *index] : Extent();
        return extent.empty() ? missing : std::max(std::abs(extent.low), std::abs(extent.high));
    }

    std::vector<Vec2> placesOf(const planar::Spec& spec, std::string_view key) const {
        std::vector<Vec2> places;
        for (const auto& [index, isPart] : spec.references(key)) {
            places.push_back(isPart ? structure_.solids[index].center : structure_.points[index].start);
        }
        return places;
    }

    void addBody(const planar::Blueprint::PartPlan& plan, const planar::Solid& solid) {
        const std::vector<Vec2>& hull = solid.hull;
        const bool isBar = hull.size() == 2;
        made_.outlines.push_back({plan.isObstacle && isBar ? Kind::ground : Kind::solid, hull, solid.radius});
        if (isBar) {
            made_.slopes.push_back({hull[0], hull[1]});
        }
        if (plan.isObstacle) {
            return;
        }
        for (const std::size_t i : isBar ? solid.points : std::vector<std::size_t>()) {
            if (const Vec2& place = structure_.points[i].start; place != hull[0] && place != hull[1]) {
                made_.dimensions.push_back({place, hull[(place - hull[0]).norm() < (place - hull[1]).norm() ? 0 : 1]});
            }
        }
        double longest = 2 * solid.radius;
        for (std::size_t i = 0; i < (isBar ? 1 : hull.size()) && hull.size() > 1; ++i) {
            made_.dimensions.push_back({hull[i], hull[(i + 1) % hull.size()]});
            longest = std::max(longest, (hull[i] - hull[(i + 1) % hull.size()]).norm());
        }
        if (solid.radius > 0) {
            made_.dimensions.push_back({hull[0] - Vec2(solid.radius, 0), hull[0] + Vec2(solid.radius, 0)});
        }
        made_.parts.push_back({.name = assembly_.plan->labelOf(plan),
                               .at = isBar ? Vec2(0.65 * hull[0] + 0.35 * hull[1]) : solid.center,
                               .length = longest,
                               .mass = solid.mass,
                               .remark = {KL_TEXT("Inertia {}"), Quantity{solid.inertia, units::inertia, 3}}});
    }

    void addPart(const planar::Blueprint::PartPlan& plan, std::size_t index) {
        Drawing::Part part{.name = assembly_.plan->labelOf(plan),
                           .load = peakOf(plan, plan.has("points") ? "tension" : "force"),
                           .impulse = impulseAt(index),
                           .remark = plan.noun};
        const planar::Reading numbers = assembly_.placing.read(plan);
        if (const std::vector<Vec2> line = placesOf(plan, "points"); !line.empty()) {
            made_.outlines.push_back({Kind::line, line});
            part.at = 0.35 * line[0] + 0.65 * line[1];
            part.length = 0;
            for (std::size_t i = 1; i < line.size(); ++i) {
                made_.dimensions.push_back({line[i - 1], line[i]});
                part.length += (line[i] - line[i - 1]).norm();
            }
            part.length = numbers.numberOr("length", numbers.numberOr("rest_length", part.length));
            if (plan.is("spring")) {
                part.remark = {KL_TEXT("spring of {}; its length is at rest"),
                               Quantity{numbers.number("stiffness"), units::newtonsPerMeter}};
            }
        } else if (plan.is("track")) {
            made_.outlines.push_back({Kind::guide, placesOf(plan, "line")});
            part.at = placesOf(plan, "point")[0];
        } else if (plan.is("hinge")) {
            part.at = placesOf(plan, "bodies")[0];
            part.impulse = missing;
            part.remark = {KL_TEXT("hinge; peak torque {}"), Quantity{peakOf(plan, "torque"), units::torque, 3}};
        } else if (plan.is("contact")) {
            const auto members = plan.references("between");
            const auto moving = std::ranges::find_if(members, [&](const planar::Reference& one) {
                return !one.isPart || !assembly_.plan->parts[one.index].isObstacle;
            });
            part.at = placesOf(plan, "between")[moving == members.end() ? 0 : moving - members.begin()];
        } else {
            return;
        }
        made_.parts.push_back(part);
    }

    /// Each pivot is measured from the first, and that from level ground.
    void addPoints() {
        std::optional<Vec2> datum;
        for (std::size_t i = 0; const planar::Point& point : structure_.points) {
            const bool holds =
                assembly_.plan->points[i++].linked || std::ranges::any_of(point.bodies, [&](std::size_t body) {
                    return !assembly_.plan->parts[body].isObstacle;
                });
            if (point.mass > 0) {
                made_.outlines.push_back({Kind::mass, {point.start}});
                made_.parts.push_back({.name = Message::verbatim(point.name), .at = point.start, .mass = point.mass});
            } else if (holds) {
                made_.outlines.push_back({Kind::pin, {point.start}});
            }
            if (holds && point.mobility != planar::Mobility::moving) {
                const Vec2 from = datum.value_or(Vec2(point.start.x(), floorUnder(point.start)));
                made_.dimensions.push_back({from, {point.start.x(), from.y()}});
                made_.dimensions.push_back({{point.start.x(), from.y()}, point.start});
                datum = datum.value_or(point.start);
            }
        }
    }

    double floorUnder(const Vec2& place) const {
        const auto floor = std::ranges::find_if(made_.outlines, [&](const Drawing::Outline& outline) {
            return outline.kind == Kind::ground && outline.points[0].y() == outline.points[1].y();
        });
        return floor == made_.outlines.end() ? place.y() : floor->points[0].y();
    }

    const planar::Assembly& assembly_;
    const planar::Structure& structure_;
    const Ending& ending_;
    Drawing made_;
};

}  // namespace

Drawing shopDrawing(const planar::Assembly& assembly, const Ending& ending) {
    return Drafter(assembly, ending).draw();
}

}  // namespace kinelab::mechanism
