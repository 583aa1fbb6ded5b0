#include "core/planar/layout/hull.h"

#include <algorithm>

namespace kinelab::planar {

/// Andrew's monotone chain, and then a pass that takes out corners which are round-off.
std::vector<Vec2> convexHull(std::vector<Vec2> points) {
    const Vec2 first = points.front();
    const Vec2 way = points.size() > 1 ? Vec2(points[1] - first) : Vec2::Zero();
    const auto farthestFrom = [&](const Vec2& from) {
        return *std::ranges::max_element(points, {}, [&](const Vec2& point) { return (point - from).squaredNorm(); });
    };
    const Vec2 a = farthestFrom(first);
    const Vec2 b = farthestFrom(a);
    const double length = (b - a).norm();
    if (length == 0) {
        return {first};
    }
    const double slack = 1e-9 * length;
    if (std::ranges::all_of(points, [&](const Vec2& p) { return std::abs(moment(b - a, p - a)) <= slack * length; })) {
        return way.dot(b - a) > 0 ? std::vector{a, b} : std::vector{b, a};
    }
    std::ranges::sort(points, {}, [](const Vec2& point) { return std::pair(point.x(), point.y()); });
    std::vector<Vec2> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t kept = hull.size();
        for (const Vec2& point : points) {
            while (hull.size() >= kept + 2 && moment(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    for (std::size_t i = 0; i < hull.size() && hull.size() > 3;) {
        const Vec2& before = hull[(i + hull.size() - 1) % hull.size()];
        const Vec2 across = hull[(i + 1) % hull.size()] - before;
        if (moment(hull[i] - before, across) <= slack * across.norm()) {
            hull.erase(hull.begin() + static_cast<std::ptrdiff_t>(i));
        } else {
            ++i;
        }
    }
    return hull;
}

UniformShape uniformShape(const std::vector<Vec2>& hull, double radius) {
    if (hull.size() < 3) {
        return {(hull.front() + hull.back()) / 2,
                radius * radius / 2 + (hull.back() - hull.front()).squaredNorm() / 12};
    }
    double area = 0;
    double second = 0;
    Vec2 first = Vec2::Zero();
    for (std::size_t i = 1; i + 1 < hull.size(); ++i) {
        const Vec2 a = hull[i] - hull[0];
        const Vec2 b = hull[i + 1] - hull[0];
        const double triangle = moment(a, b) / 2;
        area += triangle;
        first += triangle * (a + b) / 3;
        second += triangle * (a.squaredNorm() + a.dot(b) + b.squaredNorm()) / 6;
    }
    return {hull[0] + first / area, second / area - (first / area).squaredNorm()};
}

}  // namespace kinelab::planar
