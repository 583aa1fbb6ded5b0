#include "core/scenarios/trebuchet/as_parts.h"

namespace kinelab::trebuchet {

std::string asParts(const std::vector<std::string>& /*automatic*/) {
    return R"toml(
[points]
foot = {at = [0, 0], fixed = true}
back = {from = "foot", distance = "arm_length + sling_length", angle = "pi - ramp_angle", fixed = true}
front = {from = "foot", distance = "arm_length + sling_length", angle = "-ramp_angle", fixed = true}
fixed_roller = {at = ["-fixed_roller_offset", "rail_height"], fixed = true}
rail_end = {at = ["roller_offset", "rail_height"], fixed = true}
weight = {at = [0, "rail_height + max(fixed_roller_offset * tan(start_angle), roller_offset * sin(start_angle))"], mass = "counterweight_mass"}
slot_top = {at = [0, "weight.y + roller_offset / 2"], fixed = true}
roller = {from = "weight", distance = "roller_offset", angle = "start_angle + pi"}
balance = {from = "weight", distance = "arm_center", angle = "start_angle + pi"}
tip = {from = "weight", distance = "arm_length", angle = "start_angle + pi"}
stone = {from = "tip", distance = "sling_length", angle = "-ramp_angle - asin((tip.x * sin(ramp_angle) + tip.y * cos(ramp_angle)) / sling_length)", mass = "projectile_mass", trail = true}

[parts]
ground = {kind = "body", points = ["back", "front"]}
arm = {kind = "body", points = ["tip", "roller", "weight"], mass = "arm_mass", center = "balance", inertia = "arm_inertia", color = "wood"}
slot = {kind = "track", point = "weight", line = ["foot", "slot_top"], friction = "slot_friction"}
cradle = {kind = "track", point = "fixed_roller", line = ["tip", "weight"], friction = "roller_friction", until = "roller_contact"}
rail = {kind = "track", point = "roller", line = ["fixed_roller", "rail_end"], friction = "roller_friction", since = "roller_contact"}
sling = {kind = "rod", points = ["tip", "stone"], until = "release"}
ramp = {kind = "contact", between = ["stone", "ground"], friction = "ramp_friction", until = "release"}
air = {kind = "drag", point = "stone", quadratic = "air_density * drag_coefficient * pi * projectile_diameter^2 / 8", wind = ["wind_speed", 0], since = "release"}

[events]
roller_contact = {when = "arm.angle <= acos(min(1, fixed_roller_offset / roller_offset))"}
release = {when = "pi + sling.angle - arm.angle < hook_angle"}
landing = {when = "stone.y < 0", after = "release", ends = true}

[results]
range = {value = "stone.x", at = "landing", unit = "m", label = "Range"}
release_speed = {value = "stone.speed", at = "release", unit = "m/s", label = "Release speed"}
release_angle = {value = "atan2(stone.vy, stone.vx)", at = "release", unit = "deg", label = "Release angle"}
sling_tension_max = {max = "sling.tension", to = "release", unit = "N", label = "Peak sling tension"}
machine_height = {value = "weight.y", at = 0, unit = "m", label = "Machine height"}
roller_contact_time = {value = "time", at = "roller_contact", unit = "s", label = "Roller contact time"}
release_time = {value = "time", at = "release", unit = "s", label = "Release time"}
release_x = {value = "stone.x", at = "release", unit = "m", label = "Release x"}
release_y = {value = "stone.y", at = "release", unit = "m", label = "Release height"}
slot_force_max = {max = "abs(slot.force)", to = "release", unit = "N", label = "Peak slot force"}
flight_height = {max = "stone.y", from = "release", unit = "m", label = "Flight height"}

[view]
charts = ["stone.speed", "sling.tension", "energy"]
)toml";
}

}  // namespace kinelab::trebuchet
