#include "core/planar/collision/outline.h"

namespace kinelab::planar {

Outline::Outline(const Structure& structure, std::size_t mover, const std::vector<Vec2>& hull, double radius)
    : mover_(mover), radius_(radius) {
    const auto add = [&](std::size_t from, std::size_t to) {
        edges_.push_back({{from, to}, (hull[to] - hull[from]).normalized(), (hull[to] - hull[from]).norm()});
    };
    for (std::size_t i = 0; i < hull.size(); ++i) {
        corners_.push_back(structure.anchorOn(mover, hull[i]).offset);
        if (hull.size() > 2) {
            add(i, (i + 1) % hull.size());
        }
    }
    if (hull.size() == 2) {
        add(1, 0);
        add(0, 1);
        const Vec2 way = edges_.back().way;
        edges_.push_back({{0, 0}, -leftOf(way), 0});
        edges_.push_back({{1, 1}, leftOf(way), 0});
    }
}

Outline::Edge Outline::edge(const Motion& motion, std::size_t index) const {
    const RestingEdge& resting = edges_[index];
    const Vec2 way = motion.movers[mover_].turned(resting.way);
    return {corner(motion, resting.ends[0]), way, -leftOf(way), resting.length};
}

}  // namespace kinelab::planar
