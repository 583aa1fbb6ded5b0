#include "tests/support/random_machines.h"

#include <fmt/format.h>

#include <cmath>
#include <numbers>
#include <vector>

#include "core/base/text.h"

namespace kinelab::test {
namespace {

class MachineText {
public:
    explicit MachineText(std::mt19937& random) : random_(random) {}

    double within(double low, double high) {
        return low + (high - low) * static_cast<double>(random_()) / 4294967296.0;
    }
    bool chance(double part) { return within(0, 1) < part; }
    int upTo(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }
    double mass() { return std::exp(within(-2.5, 2)); }
    double sometimes(double part, double high) { return chance(part) ? within(0, high) : 0; }

    std::string point(double x, double y, const std::string& more = "") {
        const std::string name = fmt::format("p{}", pointCount_++);
        points_ += fmt::format("{} = {{at = [{}, {}]{}}}\n", name, x, y, more);
        return name;
    }

    std::string part(const char* kind, const char* key, const std::vector<std::string>& names,
                     const std::string& more = "") {
        const std::string name = fmt::format("{}{}", kind, partCount_++);
        parts_ += fmt::format("{} = {{kind = '{}', {} = ['{}']{}}}\n", name, kind, key, joined(names, "', '"), more);
        return name;
    }

    std::string body(const std::vector<std::string>& points, const std::string& more = "") {
        return part("body", "points", points, fmt::format(", mass = {}{}", mass(), more));
    }

    void hinge(const std::vector<std::string>& bodies) {
        const std::vector<std::string> extras{
            fmt::format(", stiffness = {}, damping = {}", within(0, 5), within(0, 0.05)),
            fmt::format(", friction_torque = {}", within(0, 1)), fmt::format(", friction_radius = {}", within(0, 0.03)),
            fmt::format(", limits = [{}, {}], restitution = {}", within(-1, -0.1), within(0.1, 1), sometimes(0.6, 1))};
        part("hinge", "bodies", bodies, extras[upTo(0, 3)]);
    }

    std::string surface() {
        const double friction = sometimes(0.8, 1);
        return fmt::format(", friction = {}, static_friction = {}", friction, friction + sometimes(0.3, 0.3));
    }

    std::string finish(double duration) const {
        return fmt::format("scenario = 'mechanism'\n[parameters]\nduration = {}\n[points]\n{}[parts]\n{}", duration,
                           points_, parts_);
    }

private:
    std::mt19937& random_;
    std::string points_;
    std::string parts_;
    int pointCount_ = 0;
    int partCount_ = 0;
};

}  // namespace

std::string randomChain(std::mt19937& random) {
    MachineText text(random);
    std::string last =
        text.point(0, 0, text.chance(0.2) ? ", shake = {amplitude = [0.05, 0.02], frequency = 2}" : ", fixed = true");
    std::string lastBody;
    for (double x = 0, y = 0, links = text.upTo(1, 7); links > 0; --links) {
        const double angle = text.within(-3.14, 3.14);
        const double length = text.within(0.2, 0.7);
        const int kind = text.upTo(0, 5);
        const std::string next =
            text.point(x += length * std::cos(angle), y += length * std::sin(angle),
                       kind < 3 && text.chance(0.7) ? "" : fmt::format(", mass = {}", text.mass()));
        if (kind < 3) {
            const std::string body = text.body({last, next});
            if (text.chance(0.5)) {
                text.hinge(lastBody.empty() ? std::vector{body} : std::vector{body, lastBody});
            }
            lastBody = body;
        } else {
            const std::vector<std::string> extras{
                "",
                fmt::format(", length = {}, restitution = {}", length + text.sometimes(0.5, 0.3),
                            text.sometimes(0.5, 1)),
                fmt::format(", stiffness = {}, damping = {}", text.within(5, 300), text.sometimes(0.5, 2))};
            text.part(std::array{"rod", "rope", "spring"}[kind - 3], "points", {last, next}, extras[kind - 3]);
            lastBody.clear();
        }
        last = next;
    }
    return text.finish(2);
}

std::string randomLoop(std::mt19937& random) {
    MachineText text(random);
    const auto anywhere = [&](const char* more) {
        const double x = text.within(-1, 1);
        return text.point(x, text.within(-1, 1), more);
    };
    std::vector<std::string> joints{anywhere("")};
    const std::string crank = text.body({anywhere(", fixed = true"), joints[0]});
    if (text.chance(0.4)) {
        text.part("hinge", "bodies", {crank}, fmt::format(", speed = {}", text.within(-4, 4)));
    }
    for (int loops = text.upTo(1, 3); loops > 0; --loops) {
        const std::string from = joints[text.upTo(0, static_cast<int>(joints.size()) - 1)];
        const double y = text.within(-1, 1);
        joints.push_back(text.point(text.within(-1, 1), y));
        const std::string coupler = text.body({from, joints.back()});
        const int kind = text.upTo(0, 3);
        if (kind == 0) {
            const std::vector line{text.point(-2, y, ", fixed = true"), text.point(2, y, ", fixed = true")};
            text.part("track", "line", line, fmt::format(", point = '{}'{}", joints.back(), text.surface()));
        } else if (kind == 1) {
            text.part(text.chance(0.5) ? "rod" : "rope", "points", {anywhere(", fixed = true"), joints.back()});
        } else if (const std::string rocker = text.body({anywhere(", fixed = true"), joints.back()});
                   text.chance(0.5)) {
            text.hinge({rocker, coupler});
        }
    }
    if (text.chance(0.1)) {
        text.part("rod", "points", {joints.front(), joints.back()});
    }
    return text.finish(2);
}

std::string randomPile(std::mt19937& random) {
    MachineText text(random);
    const std::vector corners{text.point(-1.5, 3, ", fixed = true"), text.point(-0.6, 0, ", fixed = true"),
                              text.point(0.6, 0, ", fixed = true"), text.point(1.5, 3, ", fixed = true")};
    std::vector<std::string> all;
    all.reserve(8);
    for (std::size_t i = 0; i < 3; ++i) {
        all.push_back(text.part("body", "points", {corners[i], corners[i + 1]}));
    }
    for (int level = 0, count = text.upTo(1, 5); level < count; ++level) {
        const double x = text.within(-0.3, 0.3);
        const double y = 0.3 + 0.52 * level;
        const double size = text.within(0.1, 0.25);
        const double turn = text.chance(0.3) ? 0 : text.within(0, 3);
        const double spread = text.within(0.3, 1.2);
        const std::vector<std::vector<double>> shapes{
            {},
            {0, std::numbers::pi},
            {0, 2, 4.3},
            {spread, std::numbers::pi - spread, std::numbers::pi + spread, -spread}};
        std::vector<std::string> points;
        for (const double angle : shapes[text.upTo(0, 3)]) {
            points.push_back(text.point(x + size * std::cos(turn + angle), y + size * std::sin(turn + angle)));
        }
        const std::string spin = fmt::format(", omega = {}", text.sometimes(0.3, 5));
        all.push_back(points.empty() ? text.body({text.point(x, y)}, fmt::format(", radius = {}{}", size, spin))
                                     : text.body(points, spin));
    }
    const std::string surface = text.surface();
    text.part("contact", "between", all, fmt::format("{}, restitution = {}", surface, text.sometimes(0.6, 0.8)));
    return text.finish(2);
}

std::string hangingChain(int bars) {
    std::string points = "p0 = {at = [0, 0], fixed = true}\n";
    std::string parts;
    for (int i = 1; i <= bars; ++i) {
        const double along = static_cast<double>(i) / bars;
        points += fmt::format("p{} = {{at = [{}, {}]}}\n", i, along * std::sin(std::numbers::pi / 18),
                              -along * std::cos(std::numbers::pi / 18));
        parts +=
            fmt::format("bar{0} = {{kind = 'body', points = ['p{1}', 'p{0}'], mass = {2}}}\n", i, i - 1, 1.0 / bars);
    }
    return "scenario = 'mechanism'\n[parameters]\nduration = 2\n[points]\n" + points + "[parts]\n" + parts;
}

}  // namespace kinelab::test
