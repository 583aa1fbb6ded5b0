#include "core/planar/build/masses.h"

#include <Eigen/Geometry>
#include <numeric>
#include <set>

#include "core/planar/layout/hull.h"

namespace kinelab::planar {
namespace {

class StructureBuilder {
public:
    StructureBuilder(const Blueprint& plan, const Placing& placing) : plan_(plan), placing_(placing) {}

    Structure build(double gravity) && {
        made_.gravity = gravity;
        addMover(Vec2::Zero(), 0, 0, 0);
        std::ranges::for_each(plan_.points, [&](const Blueprint::PointPlan& point) { addPoint(point); });
        made_.solids.resize(plan_.parts.size());
        for (std::size_t i = 0; i < plan_.parts.size(); ++i) {
            if (plan_.parts[i].is("body")) {
                shapeSolid(placing_.read(plan_.parts[i]), made_.solids[i], plan_.parts[i].isObstacle);
            }
        }
        findHosts();
        for (std::size_t i = 0; i < plan_.parts.size(); ++i) {
            if (plan_.parts[i].is("body") && !plan_.parts[i].isObstacle) {
                addBody(i);
            }
        }
        for (std::size_t i = 0; i < made_.points.size(); ++i) {
            anchor(i);
        }
        findScales();
        findPlanes();
        return std::move(made_);
    }

private:
    std::size_t addMover(const Vec2& center, double mass, double inertia, double reach) {
        made_.origins.push_back(center);
        made_.masses.emplace_back(mass, mass, inertia);
        const auto inverse = [](double x) { return x > 0 ? 1 / x : 0; };
        const double free = mass > 0 ? 1 : 0;
        made_.mobilities.ofMass.emplace_back(inverse(mass), inverse(mass), inverse(inertia));
        made_.mobilities.ofShape.emplace_back(free, free, inverse(reach * reach));
        return made_.origins.size() - 1;
    }

    void addPoint(const Blueprint::PointPlan& plan) {
        const Reading reading = placing_.read(plan);
        Point& point = made_.points.emplace_back(Point{plan.name,
                                                       plan.mobility,
                                                       placing_.start(made_.points.size()),
                                                       reading.numberOr("mass", 0),
                                                       {},
                                                       plan.bodies});
        point.anchor = {theFrame, point.start};
        if (plan.mobility == Mobility::shaken) {
            made_.shakes.push_back({reading.pair("shake.amplitude"),
                                    2 * std::numbers::pi * reading.number("shake.frequency"),
                                    reading.number("shake.phase")});
            point.anchor = {addMover(point.start, 0, 0, 0)};
        }
    }

    void shapeSolid(const Reading& body, Solid& solid, bool isObstacle) const {
        std::vector<Vec2> starts;
        bool carriesMass = false;
        for (const Reference& point : body.spec.references("points")) {
            if (std::ranges::count(solid.points, point.index) == 0) {
                solid.points.push_back(point.index);
                starts.push_back(made_.points[point.index].start);
                carriesMass = carriesMass || made_.points[point.index].mass > 0;
            }
        }
        solid.radius = body.numberOr("radius", 0);
        solid.hull = solid.radius > 0 ? std::vector{starts[0]} : convexHull(starts);
        solid.startAngle = starts.size() > 1 ? startingAngle(starts[1] - starts[0]) : 0;
        const UniformShape uniform = uniformShape(solid.hull, solid.radius);
        const auto center = body.spec.references("center");
        solid.center = !body.spec.has("center")
                           ? uniform.center
                           : (center.empty() ? body.pair("center") : placing_.start(center[0].index));
        solid.mass = body.numberOr("mass", 0);
        solid.inertia = body.numberOr("inertia", solid.mass * uniform.inertiaPerMass);
        for (const Vec2& corner : solid.hull) {
            solid.reach = std::max(solid.reach, (corner - uniform.center).norm() + solid.radius);
        }
        if (!isObstacle && solid.mass == 0 && !(carriesMass && body.spec.has("inertia"))) {
            body.spec.refuse(
                KL_TEXT("it has no mass. Allowed: a mass above 0; or two fixed points; or an inertia, and a point that "
                        "has a mass"));
        }
        if (!isObstacle && solid.inertia == 0) {
            body.spec.refuse(KL_TEXT(
                "it has no extent, and so no inertia. Allowed: a radius, an inertia, or points that are apart"));
        }
    }

    /// A moving point rides on one of its bodies, to which the others are pinned. That is best not one whose pin's
    /// force a hinge reports, since all else that acts at the point goes straight into it.
    void findHosts() {
        std::set<std::size_t> reported;
        std::set<std::pair<std::size_t, std::size_t>> hinged;
        for (const Blueprint::PartPlan& part : plan_.parts) {
            if (const auto bodies = part.references("bodies"); bodies.size() == 2) {
                hinged.emplace(bodies[0].index, bodies[1].index);
            }
        }
        for (const Point& point : made_.points) {
            const auto doubt = [&](std::size_t body) {
                return std::ranges::any_of(point.bodies,
                                           [&](std::size_t other) { return hinged.contains({body, other}); });
            };
            hosts_.push_back(point.mobility == Mobility::moving && !point.bodies.empty()
                                 ? std::optional(std::ranges::min(point.bodies, {}, doubt))
                                 : std::nullopt);
        }
    }

    /// A point's mass goes to the massless bodies that it is on, or else to its host.
    void addBody(std::size_t index) {
        Solid& solid = made_.solids[index];
        std::vector<std::pair<Vec2, double>> lumps{{solid.center, solid.mass}};
        for (const std::size_t i : solid.points) {
            const Point& point = made_.points[i];
            const auto massless = std::ranges::count_if(point.bodies, [&](std::size_t body) {
                return made_.solids[body].mass == 0 && !plan_.parts[body].isObstacle;
            });
            if (solid.mass == 0 || (massless == 0 && hosts_[i] == index)) {
                lumps.emplace_back(point.start, point.mass / std::max<double>(1, massless));
            }
        }
        double mass = 0;
        Vec2 shift = Vec2::Zero();
        for (const auto& [at, lump] : lumps) {
            mass += lump;
            shift += lump * (at - solid.center);
        }
        const Vec2 center = solid.center + shift / mass;
        double inertia = solid.inertia;
        for (const auto& [at, lump] : lumps) {
            inertia += lump * (at - center).squaredNorm();
        }
        double reach = solid.reach;
        for (const std::size_t i : solid.points) {
            reach = std::max(reach, (made_.points[i].start - center).norm());
        }
        solid.mover = addMover(center, mass, inertia, reach > 0 ? reach : std::sqrt(inertia / mass));
    }

    void anchor(std::size_t index) {
        Point& point = made_.points[index];
        if (hosts_[index]) {
            point.anchor = made_.anchorOn(made_.solids[*hosts_[index]].mover, point.start);
        } else if (point.mobility == Mobility::moving) {
            if (point.mass == 0) {
                plan_.points[index].refuse(
                    KL_TEXT("it moves, but has no mass and is on no body. Allowed: a mass, a body, or fixed = true"));
            }
            point.anchor = {addMover(point.start, point.mass, 0, 0)};
        }
        for (const std::size_t body : point.bodies) {
            Solid& solid = made_.solids[body];
            if (solid.mover != point.anchor.mover) {
                made_.pins.push_back({index, made_.anchorOn(solid.mover, point.start)});
            }
            solid.isAlone = solid.isAlone && point.bodies.size() == 1 && point.mobility == Mobility::moving;
        }
    }

    void findScales() {
        Eigen::AlignedBox2d box;
        std::ranges::for_each(made_.points, [&](const Point& point) { box.extend(point.start); });
        for (const Solid& solid : made_.solids) {
            if (solid.radius > 0) {
                box.extend(solid.hull[0] + Vec2::Constant(solid.radius))
                    .extend(solid.hull[0] - Vec2::Constant(solid.radius));
            }
        }
        Scales& scales = made_.scales;
        scales.size = box.isEmpty() || box.diagonal().norm() == 0 ? 1 : box.diagonal().norm();
        scales.speed = std::sqrt(std::max(std::abs(made_.gravity), 1.0) * scales.size);
        scales.mass = made_.freeCount() == 0 ? 1 : 0;
        std::ranges::for_each(made_.masses, [&](const Eigen::Vector3d& mass) { scales.mass += mass.x(); });
    }

    /// Disks go behind plates, and plates behind bars, so that they hide little.
    void findPlanes() {
        std::vector<std::size_t> order(made_.solids.size());
        std::iota(order.begin(), order.end(), 0);
        const auto rank = [&](std::size_t i) {
            return std::tuple(made_.solids[i].radius > 0, made_.solids[i].hull.size() > 2, i);
        };
        std::ranges::sort(order, {}, rank);
        for (const std::size_t i : order) {
            Solid& solid = made_.solids[i];
            std::set<int> taken;
            for (const std::size_t point : solid.points) {
                if (plan_.points[point].linked) {
                    taken.insert(0);
                }
                for (const std::size_t other : made_.points[point].bodies) {
                    if (rank(other) < rank(i) && made_.solids[other].mover != theFrame) {
                        taken.insert(made_.solids[other].plane);
                    }
                }
            }
            while (taken.contains(solid.plane) && solid.mover != theFrame) {
                ++solid.plane;
            }
            made_.planes = std::max(made_.planes, solid.plane + 1);
        }
    }

    const Blueprint& plan_;
    const Placing& placing_;
    Structure made_;
    std::vector<std::optional<std::size_t>> hosts_;
};

}  // namespace

Structure structureOf(const Blueprint& plan, const Placing& placing, double gravity) {
    return StructureBuilder(plan, placing).build(gravity);
}

}  // namespace kinelab::planar
