#include "core/scenarios/square/as_parts.h"

#include <fmt/format.h>

#include <algorithm>

namespace kinelab::square {

std::string asParts(const std::vector<std::string>& automatic) {
    return fmt::format(R"toml(
[points]
anchor = {{at = ["ring_radius * cos(anchor_angle)", "ring_radius * sin(anchor_angle)"], shake = {{amplitude = [0, "drive_amplitude"], frequency = "drive_frequency"}}}}
middle = {{at = ["x0", "y0"], velocity = ["vx0", "vy0"], trail = true}}
corner1 = {{from = "middle", distance = "width / sqrt(2)", angle = "theta0 - 135deg"}}
corner2 = {{from = "middle", distance = "width / sqrt(2)", angle = "theta0 - 45deg"}}
corner3 = {{from = "middle", distance = "width / sqrt(2)", angle = "theta0 + 45deg"}}
corner4 = {{from = "middle", distance = "width / sqrt(2)", angle = "theta0 + 135deg"}}
pin = {{from = "middle", at = ["pin_x * cos(theta0) - pin_y * sin(theta0)", "pin_x * sin(theta0) + pin_y * cos(theta0)"]}}

[parts]
plate = {{kind = "body", points = ["corner1", "corner2", "corner3", "corner4", "middle", "pin"], mass = "{0}", center = "middle", inertia = "{0} * width^2 / 6", omega = "omega0"}}
coil = {{kind = "spring", points = ["anchor", "pin"], stiffness = "spring_stiffness", rest_length = "spring_rest_length"}}
air = {{kind = "drag", point = "middle", linear = "linear_damping"}}
spin = {{kind = "hinge", bodies = ["plate"], damping = "angular_damping"}}

[results]
spring_force_max = {{max = "abs(coil.tension)", unit = "N", label = "Peak spring force"}}
y_min = {{min = "plate.y", unit = "m", label = "Lowest height"}}
speed_max = {{max = "middle.speed", unit = "m/s", label = "Highest speed"}}
turns = {{value = "spin.angle / (2 * pi)", at = "end", label = "Turns"}}
inertia = {{formula = "{0} * width^2 / 6", unit = "kg m^2", label = "Inertia"}}

[view]
charts = ["plate.y", "plate.omega", "energy"]
)toml",
                       std::ranges::count(automatic, "mass") > 0 ? "density * width^2" : "mass");
}

}  // namespace kinelab::square
