#include "core/model/scene.h"

namespace kinelab {

std::vector<Vec3> pointsOf(const Scene& scene, Layer layer) {
    std::vector<Vec3> points;
    const auto add = [&](const Style& style, std::initializer_list<Vec3> more) {
        if (style.layer == layer) {
            points.insert(points.end(), more);
        }
    };
    for (const Plate& plate : scene.plates) {
        add(plate.style,
            {plate.center + plate.halfWidth + plate.halfHeight, plate.center - plate.halfWidth - plate.halfHeight});
    }
    for (const Prism& prism : scene.prisms) {
        for (const Vec3& point : prism.face) {
            add(prism.style, {point});
        }
    }
    for (const Line& line : scene.lines) {
        for (const Vec3& point : line.points) {
            add(line.style, {point});
        }
    }
    for (const Link& link : scene.links) {
        add(link.style, {link.from, link.to});
    }
    for (const Coil& coil : scene.coils) {
        add(coil.style, {coil.from, coil.to});
    }
    for (const Sphere& sphere : scene.spheres) {
        add(sphere.style, {sphere.center});
    }
    for (const Arrow& arrow : scene.arrows) {
        add(arrow.style, {arrow.from, arrow.to});
    }
    return points;
}

}  // namespace kinelab
