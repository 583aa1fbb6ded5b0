#include "core/planar/collision/pair.h"

#include <algorithm>

namespace kinelab::planar {

Touch Pair::edgeOf(std::size_t witness) const {
    const std::size_t first = sides_[0]->edgeCount();
    return witness < first ? Touch{0, witness} : Touch{1, witness - first};
}

std::pair<Spot, Vec2> Pair::place(const Motion& motion, const Touch& touch) const {
    const Spot corner = visitor(touch).corner(motion, touch.corner);
    const Vec2 normal = touch.edge < Touch::round
                            ? owner(touch).edge(motion, touch.edge).normal
                            : (corner.at - owner(touch).corner(motion, touch.edge - Touch::round).at).normalized();
    return {motion.spotAt(corner.mover, corner.at - visitor(touch).radius() * normal), normal};
}

Pair::Distance Pair::distanceAt(const Motion& motion, const Touch& touch) const {
    const Spot corner = visitor(touch).corner(motion, touch.corner);
    if (touch.edge < Touch::round) {
        const Outline::Edge edge = owner(touch).edge(motion, touch.edge);
        return {edge.height(corner.at) - visitor(touch).radius(),
                edge.normal.dot(corner.velocity - motion.spotAt(edge.from.mover, corner.at).velocity)};
    }
    const Spot other = owner(touch).corner(motion, touch.edge - Touch::round);
    return {(corner.at - other.at).norm() - visitor(touch).radius() - owner(touch).radius(),
            (corner.at - other.at).normalized().dot(corner.velocity - other.velocity)};
}

/// The edge that the center is highest above is the nearest, unless the center lies past one of its ends.
Touch Pair::nearestToDisk(const Motion& motion) const {
    Touch touch{sides_[1]->radius() > 0 ? 0U : 1U, Touch::round};
    const Outline& other = owner(touch);
    const Vec2 center = visitor(touch).corner(motion, 0).at;
    double nearest = INFINITY;
    bool inside = other.cornerCount() > 2;
    for (std::size_t i = 0; i < std::min(other.edgeCount(), other.cornerCount()); ++i) {
        const Outline::Edge edge = other.edge(motion, i);
        const double along = edge.place(center);
        const double distance = std::hypot(edge.height(center), along - std::clamp(along, 0.0, edge.length));
        if (edge.height(center) >= 0 && (std::exchange(inside, false) || distance < nearest)) {
            nearest = distance;
            touch.edge = edge.inset(center) >= 0 ? i : Touch::round + other.endsOf(i)[along < 0 ? 0 : 1];
        } else if (inside && -edge.height(center) < nearest) {
            nearest = -edge.height(center);
            touch.edge = i;
        }
    }
    return touch;
}

std::pair<std::size_t, double> Pair::bestWitness(const Motion& motion) const {
    if (hasDisk()) {
        return {0, distance(motion, 0, {}).value};
    }
    std::pair<std::size_t, double> best(0, -INFINITY);
    for (std::size_t witness = 0; witness < witnessCount(); ++witness) {
        const Touch touch = edgeOf(witness);
        const Outline::Edge edge = owner(touch).edge(motion, touch.edge);
        double least = INFINITY;
        for (std::size_t i = 0; i < visitor(touch).cornerCount() && least > best.second; ++i) {
            least = std::min(least, edge.height(visitor(touch).corner(motion, i).at));
        }
        // A near tie between two that touch goes to the earlier: the left side of the first.
        if (least >
            best.second + (std::abs(best.second) <= scales_.touch() && least <= scales_.touch() ? INFINITY : 0)) {
            best = {witness, least};
        }
    }
    return best;
}

Pair::Distance Pair::distance(const Motion& motion, std::size_t witness, std::span<const Bond> closed) const {
    if (hasDisk()) {
        return closed.empty() ? distanceAt(motion, nearestToDisk(motion)) : Distance();
    }
    Distance least;
    for (Touch touch = edgeOf(witness); touch.corner < visitor(touch).cornerCount(); ++touch.corner) {
        if (std::ranges::none_of(closed,
                                 [&](const Bond& bond) { return bond.feature % Touch::codes == touch.code(); })) {
            const Distance next = distanceAt(motion, touch);
            least = next.value < least.value ? next : least;
        }
    }
    return least;
}

/// A point or a bar that slides along one fixed bar meets the next at its very end, and has no thickness to say whether
/// it hits. It does if that is a wall that rises, a side that faces up, or the left side: a trough then has no leaks.
bool Pair::closesCorner(const Motion& motion, Touch touch) const {
    const Outline& bar = owner(touch);
    if (bar.mover() != theFrame || bar.cornerCount() != 2 || touch.edge > 1 || visitor(touch).cornerCount() > 2) {
        return false;
    }
    const Outline::Edge edge = bar.edge(motion, touch.edge);
    std::vector<Vec2> onLine;
    for (; touch.corner < visitor(touch).cornerCount(); ++touch.corner) {
        const Vec2 at = visitor(touch).corner(motion, touch.corner).at;
        onLine.insert(onLine.end(), edge.height(at) <= scales_.touch() ? 1 : 0, at);
    }
    if (onLine.size() != 1 || std::abs(edge.inset(onLine[0])) > scales_.touch()) {
        return false;
    }
    if (std::abs(edge.normal.y()) < 1e-9 && gravity_ != 0) {
        return gravity_ * (edge.from.at + edge.length / 2 * edge.way - onLine[0]).y() > 0;
    }
    return touch.edge == 0 || gravity_ * edge.normal.y() > 0;
}

/// Where corners meet, several edges touch. That one wins which would still part the two a moment later, so a box
/// slides over a seam in the floor. The other side of a bar never wins, as that would let them through each other.
std::size_t Pair::leastPressed(const Motion& motion, std::size_t witness) const {
    const auto normalOf = [&](const Touch& touch) -> Vec2 {
        return (touch.side == 0 ? 1 : -1) * owner(touch).edge(motion, touch.edge).normal;
    };
    const Vec2 before = normalOf(edgeOf(witness));
    const double touching = std::min(0.0, distance(motion, witness, {}).value) - scales_.touch();
    std::pair<bool, double> best(false, -INFINITY);
    for (std::size_t other = 0; other < witnessCount(); ++other) {
        double least = INFINITY;
        double soon = INFINITY;
        for (Touch touch = edgeOf(other); touch.corner < visitor(touch).cornerCount(); ++touch.corner) {
            const auto [value, rate] = distanceAt(motion, touch);
            least = std::min(least, value);
            soon = std::min(soon, value + (value <= 100 * scales_.touch() ? 1e-3 * scales_.time() * rate : 0));
        }
        soon = least > scales_.touch() || closesCorner(motion, edgeOf(other)) ? INFINITY : soon;
        const bool opposite = least <= scales_.touch() && normalOf(edgeOf(other)).dot(before) < -1 + 1e-9;
        if (least < touching || opposite) {
            continue;
        }
        // One that is being crossed beyond its ends could hold nothing back.
        const bool holds = soon >= least || !touchesOn(motion, edgeOf(other)).empty();
        if (std::pair(holds, soon - 1e-3 * scales_.touch()) > best) {
            best = {holds, soon};
            witness = other;
        }
    }
    return witness;
}

std::vector<Touch> Pair::touches(const Motion& motion, std::size_t& witness) const {
    const double slack = scales_.touch();
    if (hasDisk()) {
        const Touch touch = nearestToDisk(motion);
        return distanceAt(motion, touch).value <= slack ? std::vector{touch} : std::vector<Touch>();
    }
    if (distance(motion, witness, {}).value > slack) {
        return {};
    }
    witness = leastPressed(motion, witness);
    return touchesOn(motion, edgeOf(witness));
}

std::vector<Touch> Pair::touchesOn(const Motion& motion, const Touch& line) const {
    const double slack = scales_.touch();
    const Outline::Edge edge = owner(line).edge(motion, line.edge);
    const Outline& other = visitor(line);
    const auto isOnLine = [&](std::size_t corner) { return edge.height(other.corner(motion, corner).at) <= slack; };
    std::vector<Touch> found;
    for (std::size_t corner = 0; corner < other.cornerCount(); ++corner) {
        if (isOnLine(corner) && edge.inset(other.corner(motion, corner).at) >= -slack) {
            found.push_back({line.side, line.edge, corner});
        }
    }
    // Where two edges lie on each other, the witness's own ends may carry the other.
    for (std::size_t i = 0; i < other.edgeCount() && found.size() < 2; ++i) {
        const Outline::Edge facing = other.edge(motion, i);
        const bool parallel = facing.length > 0 && facing.normal.dot(edge.normal) < 0 &&
                              std::abs(moment(facing.normal, edge.normal)) < 1e-5;
        for (const std::size_t end : owner(line).endsOf(line.edge)) {
            const Vec2 at = owner(line).corner(motion, end).at;
            const bool merges = std::ranges::any_of(
                found, [&](const Touch& touch) { return (place(motion, touch).first.at - at).norm() <= 3 * slack; });
            if (parallel && facing.inset(at) >= 0 && facing.height(at) <= slack && !merges) {
                found.push_back({1 - line.side, i, end});
            }
        }
    }
    std::ranges::sort(found, {}, &Touch::code);
    return found;
}

/// The slip is that of the two surfaces: the centers' velocity along the tangent t, less each radius × its spin.
/// Between two round things t turns as well, which adds −(t · u)(n · u) / d for the velocity u at the distance d.
void Pair::addRows(const Motion& motion, const Touch& touch, bool friction, Rows& rows) const {
    const Spot corner = visitor(touch).corner(motion, touch.corner);
    const double radius = visitor(touch).radius();
    const std::size_t mover = owner(touch).mover();
    if (touch.edge < Touch::round) {
        const Outline::Edge edge = owner(touch).edge(motion, touch.edge);
        rows.open(edge.height(corner.at) - radius);
        rows.against(motion, corner, mover, edge.normal);
        if (friction) {
            rows.open();
            rows.against(motion, corner, mover, leftOf(edge.normal));
            rows.turning(motion, corner.mover, -radius);
            rows.turning(motion, mover, radius);
        }
        return;
    }
    const Spot other = owner(touch).corner(motion, touch.edge - Touch::round);
    rows.open(-radius - owner(touch).radius());
    rows.distance(other, corner);
    if (friction) {
        const Vec2 normal = (corner.at - other.at).normalized();
        const Vec2 velocity = corner.velocity - other.velocity;
        rows.open();
        rows.along(corner, leftOf(normal));
        rows.along(other, -leftOf(normal));
        rows.turning(motion, corner.mover, -radius);
        rows.turning(motion, mover, -owner(touch).radius());
        rows.bend(-moment(normal, velocity) * normal.dot(velocity) / (corner.at - other.at).norm());
    }
}

double Pair::margin(const Motion& motion, const Touch& touch) const {
    const Vec2 at = visitor(touch).corner(motion, touch.corner).at;
    const Outline& other = owner(touch);
    const double past = 2 * scales_.touch();
    if (touch.edge < Touch::round) {
        return other.edge(motion, touch.edge).inset(at) + past;
    }
    const std::size_t corner = touch.edge - Touch::round;
    const std::size_t count = other.cornerCount();
    const Vec2 from = other.corner(motion, corner).at;
    double least = scales_.size;
    for (const std::size_t next : {(corner + 1) % count, (corner + count - 1) % count}) {
        if (next != corner) {
            least = std::min(least, past - (other.corner(motion, next).at - from).normalized().dot(at - from));
        }
    }
    return least;
}

}  // namespace kinelab::planar
