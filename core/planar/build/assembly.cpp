#include "core/planar/build/assembly.h"

#include "core/planar/build/masses.h"

namespace kinelab::planar {

Assembly::Assembly(std::shared_ptr<const Blueprint> blueprint, std::span<const double> constants)
    : plan(std::move(blueprint)), placing(*plan, constants), duration(constants[1]), tolerance(constants[2]) {
    placing.placeAll();
    structure = structureOf(*plan, placing, constants[0]);
    firstBond = firstEvent + plan->events.size();
    for (const Blueprint::PartPlan& part : plan->parts) {
        const auto event = [&](const char* key) {
            return part.has(key) ? std::optional(part.references(key)[0].index) : std::nullopt;
        };
        Member& member =
            members.emplace_back(Member{.part = part.kind->make({placing.read(part), structure, members.size()}),
                                        .memory = firstBond,
                                        .since = event("since"),
                                        .until = event("until")});
        pushers.insert(pushers.end(), member.part->pushes() ? 1 : 0, members.size() - 1);
        member.memorySize = member.part->memorySize();
        member.levels = member.memory + member.memorySize;
        firstBond = member.levels + member.part->gapCount();
    }
    firstImpulse = firstBond;
    firstBond += members.size() + structure.pins.size();
}

State Assembly::restingState() const {
    State state{.y = std::vector(lossIndex() + 1, 0.0), .memory = std::vector(firstBond, 0.0)};
    for (std::size_t i = 0; i < structure.freeCount(); ++i) {
        state.y[3 * i] = structure.origins[structure.firstFree() + i].x();
        state.y[3 * i + 1] = structure.origins[structure.firstFree() + i].y();
    }
    state.memory[nextStep] = 1e-2 * std::min(structure.scales.time(), duration);
    state.memory[deadPointTime] = never;
    std::fill_n(state.memory.begin() + firstEvent, plan->events.size(), never);
    const Motion motion = structure.restingMotion();
    for (const Member& member : members) {
        member.part->start(motion, member.own<double>(state.memory));
    }
    return state;
}

}  // namespace kinelab::planar
