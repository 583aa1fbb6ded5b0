#include "core/editing/snapping.h"

#include <algorithm>
#include <numbers>

namespace kinelab::editing {
namespace {

double roundedTo(double step, double value) {
    return step * std::round(value / step);
}

Snap snapInTheOpen(const Aim& aim) {
    const Vec2 node(roundedTo(aim.grid, aim.at.x()), roundedTo(aim.grid, aim.at.y()));
    if (aim.from && (node - aim.at).norm() > 0.4 * aim.reach) {
        const Vec2 offset = aim.at - *aim.from;
        const Vec2 way = direction(roundedTo(std::numbers::pi / 12, std::atan2(offset.y(), offset.x())));
        if (std::abs(moment(way, offset)) < 0.5 * aim.reach && offset.norm() > 3 * aim.reach) {
            return {.at = *aim.from + roundedTo(aim.grid, offset.norm()) * way, .atRoundAngle = true};
        }
    }
    return {node};
}

/// On a straight edge, a grid's line across a level or upright one, and else a round distance along it.
Vec2 roundPlaceOnEdge(const Figure& body, const Vec2& foot, const Vec2& way, double grid) {
    const Vec2 origin = std::abs(way.x() * way.y()) < 1e-12 ? Vec2::Zero() : body.outline.front();
    const double along = (foot - origin).dot(way);
    return body.nearestEdgePoint(foot + (roundedTo(grid, along) - along) * way);
}

}  // namespace

Snap snap(const Survey& survey, const Aim& aim) {
    std::optional<Snap> found;
    double nearest = aim.reach;
    const auto takes = [&](const Vec2& place) {
        const bool nearer = (place - aim.at).norm() <= nearest;
        nearest = nearer ? (place - aim.at).norm() : nearest;
        return nearer;
    };
    for (const Station& point : survey.stations) {
        if (!aim.ignored.contains(point.name) && takes(point.at)) {
            found = {point.at, point.name};
        }
    }
    if (found) {
        return *found;
    }
    Snap open = snapInTheOpen(aim);
    for (const Figure& body : survey.figures) {
        if (!body.isBody() || body.outline.empty() || std::ranges::any_of(body.points, [&](std::size_t i) {
                return aim.ignored.contains(survey.stations[i].name);
            })) {
            continue;
        }
        Vec2 way = Vec2::UnitX();
        if (const Vec2 foot = body.nearestEdgePoint(aim.at, &way); takes(foot)) {
            found = {
                .at = body.radius > 0 ? body.nearestEdgePoint(open.at) : roundPlaceOnEdge(body, foot, way, aim.grid),
                .body = body.name,
                .edge = way};
        } else if (body.contains(open.at)) {
            open.body = body.name;
        }
    }
    return found.value_or(open);
}

Vec2 shiftOntoGround(const Survey& survey, const std::vector<Vec2>& corners, double radius, double reach) {
    Vec2 shift = Vec2::Zero();
    for (const Figure& ground : survey.figures) {
        if (!ground.isObstacle || !ground.isBar()) {
            continue;
        }
        const Vec2 span = ground.outline[1] - ground.outline[0];
        const Vec2 up = leftOf(span).normalized();
        double gap = INFINITY;
        for (const Vec2& corner : corners) {
            const Vec2 offset = corner - ground.outline[0];
            gap = offset.dot(span) >= 0 && offset.dot(span) <= span.squaredNorm()
                      ? std::min(gap, offset.dot(up) - radius)
                      : gap;
        }
        if (std::abs(gap) < reach) {
            reach = std::abs(gap);
            shift = -gap * up;
        }
    }
    return shift;
}

}  // namespace kinelab::editing
