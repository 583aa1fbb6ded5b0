#pragma once

#include <unordered_map>

#include "core/definition/definition.h"
#include "core/model/description.h"
#include "core/planar/parts/part.h"

namespace kinelab::planar {

/// A definition whose kinds, keys and names have been checked. It holds all that does not depend on the values.
struct Blueprint {
    struct PointPlan : Spec {
        Mobility mobility = Mobility::aid;
        std::vector<std::size_t> bodies;
        bool linked = false;      ///< a rod, rope or spring ends there
        std::size_t channel = 0;  ///< the first of its own

        bool moves() const { return mobility == Mobility::moving || mobility == Mobility::shaken; }
    };

    struct PartPlan : Spec {
        const PartKind* kind = nullptr;
        bool isObstacle = false;
        std::size_t channel = 0;

        bool is(std::string_view wanted) const { return kind->name == wanted; }
    };

    struct EventPlan : Spec {
        Formula margin;  ///< it happens where this falls below zero
        bool orEqual = false;
        bool needsForces = false;
    };

    /// `parameters` are the names of the scenario's own. Throws InputError, with the name to change as its first field.
    Blueprint(const Definition& definition, const std::vector<std::string>& parameters);

    /// What a point, part or event is called where people read it.
    Message labelOf(const Spec& spec) const {
        return Message::authored(spec.has("label") ? spec.text("label") : spec.name, title);
    }

    std::string title;
    std::vector<PointPlan> points;
    std::vector<PartPlan> parts;
    std::vector<EventPlan> events;
    std::vector<std::size_t> placingOrder;  ///< each point after those that place it
    std::vector<Formula> live;

    /// Those of the points, those of the parts, and the angular momentum.
    std::vector<Channel> channels;
    std::vector<UserChannel> usersChannels;  ///< each after those that it uses; none unless a part or event needs one

    /// Where a running formula finds each name: the channels, the energies, the time, the parameters, the variables and
    /// the user's channels.
    std::unordered_map<std::string, std::size_t> slots;
    std::size_t slotCount = 0;
    std::size_t timeSlot = 0;
};

/// Those of a point that moves. One that does not has the first two.
const std::vector<PartChannel>& pointChannels();

/// In the order of EnergyChannel.
const std::vector<std::string>& energyNames();

}  // namespace kinelab::planar
