#include "core/scenarios/mechanism/picture.h"

#include "core/planar/build/terms.h"

namespace kinelab::mechanism {

Scene picture(const planar::Dynamics& dynamics, const Staging& staging, std::span<const planar::Hand> hands) {
    const planar::Assembly& assembly = dynamics.assembly();
    const planar::Structure& structure = assembly.structure;
    const planar::Motion& motion = dynamics.motion();
    const planar::Proportions sizes = staging.proportions(dynamics);
    Scene scene{.arrowScales = {{Layer::velocity, units::metersPerSecond, sizes.arrow / sizes.speed},
                                {Layer::force, units::newtons, sizes.arrow / sizes.force}},
                .framing = sizes.framing,
                .ground = sizes.framing.low.y(),
                .groundIsReal = false};
    for (const planar::Solid& solid : structure.solids) {
        const bool isLevel = solid.hull.size() == 2 && solid.hull[0].y() == solid.hull[1].y();
        if (solid.mover == planar::theFrame && isLevel && solid.hull[0].y() < sizes.middle &&
            solid.hull[0].y() > sizes.framing.low.y()) {
            scene.ground = solid.hull[0].y() - 1.8 * sizes.unit;
        }
    }
    planar::Sketch sketch(scene, structure, sizes);
    for (std::size_t i = 0; const planar::Spec& part : assembly.plan->parts) {
        if (dynamics.acts(i)) {
            sketch.setColor(part.has("color") ? std::optional(planar::parsePaint(part.text("color"))) : std::nullopt);
            assembly.members[i].part->draw(dynamics.now(i, true), sketch);
        }
        ++i;
    }
    for (std::size_t i = 0; i < structure.points.size(); ++i) {
        sketch.point(structure.points[i], motion, assembly.plan->points[i].linked);
    }
    for (std::size_t mover = structure.firstFree(); mover < motion.movers.size(); ++mover) {
        sketch.velocity(motion.spot({mover}));
        sketch.force(motion.spot({mover}), {0, -structure.masses[mover].x() * structure.gravity}, KL_TEXT("Weight"));
    }
    for (const auto& [drag, anchor] : hands) {
        if (const Position target = drag.targetAt(motion.time); drag.actsAt(motion.time)) {
            scene.arrows.push_back({lifted(motion.spot(anchor).at, sketch.front()),
                                    Vec3(target[0], target[1], sketch.front()),
                                    {.role = Role::input}});
        }
    }
    return scene;
}

}  // namespace kinelab::mechanism
