#include "tests/scenarios/trebuchet/second_opinion.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "core/scenarios/registry.h"

namespace kinelab::test {
namespace {

using Four = std::array<double, 4>;   // h, θ, x, y
using Three = std::array<double, 3>;  // sling, roller, ramp
using Nine = std::array<double, 9>;   // the four, their rates, and ψ

double dot(const Four& a, const Four& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
}

class Launch {
public:
    explicit Launch(const Experiment& experiment) : experiment_(experiment) {
        const double theta = number("start_angle");
        const double h = rail_ + std::max(w_ * std::tan(theta), d_ * std::sin(theta));
        const double tipX = -arm_ * std::cos(theta);
        const double tipY = h - arm_ * std::sin(theta);
        const double psi = -alpha_ - std::asin((tipX * std::sin(alpha_) + tipY * std::cos(alpha_)) / sling_);
        s_ = {h, theta, tipX + sling_ * std::cos(psi), tipY + sling_ * std::sin(psi), 0, 0, 0, 0, psi};
    }

    SecondOpinion run(double turn) {
        if (d_ > w_) {
            opinion_.warnings.insert("roller_beyond_rail_end");
        }
        const double scale = std::sqrt((arm_ + sling_) / g_);
        for (;;) {
            while (const char* event = due(s_, time_)) {
                if (!handle(event)) {
                    opinion_.endTime = time_;
                    opinion_.endSpeed = std::hypot(s_[6], s_[7]);
                    return opinion_;
                }
            }
            noteForces();
            const Nine rate = rates(s_);
            double high =
                turn / std::max({3 / scale, std::abs(rate[1]), std::abs(rate[8]), std::sqrt(std::abs(rate[5]))});
            if (due(stepped(high), time_ + high) != nullptr) {
                double low = 0;
                for (int i = 0; i < 45; ++i) {
                    const double middle = (low + high) / 2;
                    (due(stepped(middle), time_ + middle) != nullptr ? high : low) = middle;
                }
            }
            s_ = stepped(high);
            time_ += high;
            noteForces();
        }
    }

private:
    double number(const char* name) const { return std::get<double>(experiment_.get(name)); }

    /// M⁻¹ f
    Four respond(const Nine& s, const Four& f) const {
        const double a = m1_ + ma_;
        const double b = -ma_ * c_ * std::cos(s[1]);
        const double c = inertia_ + ma_ * c_ * c_;
        const double determinant = a * c - b * b;
        return {(c * f[0] - b * f[1]) / determinant, (a * f[1] - b * f[0]) / determinant, f[2] / m2_, f[3] / m2_};
    }

    /// Adds to `motion` the effect of the reactions that make each one's own motion equal `wanted`, and returns them.
    Three react(const Nine& s, Four& motion, Three wanted) const {
        const Four roller =
            onRail_ ? Four{1, -d_ * std::cos(s[1]), 0, 0} : Four{std::cos(s[1]), -w_ / std::cos(s[1]), 0, 0};
        const std::array<Four, 3> rows{
            Four{std::sin(s[8]), arm_ * std::sin(s[1] - s[8]), -std::cos(s[8]), -std::sin(s[8])}, roller,
            Four{0, 0, std::sin(alpha_), std::cos(alpha_)}};
        const int n = onRamp_ ? 3 : 2;
        std::array<Four, 3> effects{};
        std::array<Three, 3> matrix{};
        for (int i = 0; i < n; ++i) {
            effects[i] = respond(s, rows[i]);
            wanted[i] -= dot(rows[i], motion);
            for (int j = 0; j < n; ++j) {
                matrix[i][j] = dot(rows[j], effects[i]);
            }
        }
        for (int i = 0; i < n; ++i) {
            for (int j = 0; j < n; ++j) {
                const double factor = i == j ? 0 : matrix[j][i] / matrix[i][i];
                wanted[j] -= factor * wanted[i];
                for (int k = 0; k < n; ++k) {
                    matrix[j][k] -= factor * matrix[i][k];
                }
            }
        }
        Three reactions{};
        for (int i = 0; i < n; ++i) {
            reactions[i] = wanted[i] / matrix[i][i];
            for (int k = 0; k < 4; ++k) {
                motion[k] += reactions[i] * effects[i][k];
            }
        }
        return reactions;
    }

    Nine rates(const Nine& s, Three* reactions = nullptr) const {
        const double spin = s[5];
        const double swing =
            ((s[7] - s[4]) * std::cos(s[8]) - s[6] * std::sin(s[8]) + arm_ * spin * std::cos(s[1] - s[8])) / sling_;
        Four a = respond(s, {-(m1_ + ma_) * g_ - ma_ * c_ * spin * spin * std::sin(s[1]),
                             ma_ * c_ * g_ * std::cos(s[1]), 0, -m2_ * g_});
        const Three found =
            react(s, a,
                  {sling_ * swing * swing - arm_ * spin * spin * std::cos(s[1] - s[8]),
                   spin * spin * (onRail_ ? -d_ * std::sin(s[1]) : 2 * w_ * std::tan(s[1]) / std::cos(s[1])), 0});
        if (reactions != nullptr) {
            *reactions = found;
        }
        return {s[4], s[5], s[6], s[7], a[0], a[1], a[2], a[3], swing};
    }

    Three forces(const Nine& s) const {
        Three reactions{};
        rates(s, &reactions);
        return reactions;
    }

    Nine stepped(double h) const {
        const auto plus = [](Nine s, double by, const Nine& rate) {
            for (std::size_t i = 0; i < s.size(); ++i) {
                s[i] += by * rate[i];
            }
            return s;
        };
        const Nine k1 = rates(s_);
        const Nine k2 = rates(plus(s_, h / 2, k1));
        const Nine k3 = rates(plus(s_, h / 2, k2));
        const Nine k4 = rates(plus(s_, h, k3));
        return plus(plus(plus(plus(s_, h / 6, k1), h / 3, k2), h / 3, k3), h / 6, k4);
    }

    const char* due(const Nine& s, double time) const {
        const double sine = std::sin(alpha_);
        const double cosine = std::cos(alpha_);
        const std::array<std::pair<bool, const char*>, 8> tests{{
            {!onRail_ && s[1] <= contact_, "contact"},
            {onRamp_ && forces(s)[2] < 0, "liftoff"},
            {!onRamp_ && s[2] * sine + s[3] * cosine < -1e-11 && s[6] * sine + s[7] * cosine < 0, "relanding"},
            {std::numbers::pi + s[8] - s[1] < hook_, s[6] > 0 ? "thrown" : "thrown_backwards"},
            {s[1] > 0 && s[5] > 0, "stalled"},
            {s[1] < -std::numbers::pi || time * time * g_ > 100 * (arm_ + sling_), "no_release"},
            {s[0] < 0, "counterweight_hit_floor"},
            {s[0] * cosine < arm_ * std::sin(s[1] + alpha_), "arm_hit_ramp"},
        }};
        const auto* first = std::ranges::find(tests, true, &std::pair<bool, const char*>::first);
        return first == tests.end() ? nullptr : first->second;
    }

    /// False if the launch is over.
    bool handle(const std::string& event) {
        if (event == "liftoff") {
            onRamp_ = false;
            opinion_.liftoffTime = opinion_.liftoffTime.value_or(time_);
        } else if (event == "contact") {
            onRail_ = true;
            opinion_.contactTime = time_;
            impact();
        } else if (event == "relanding") {
            onRamp_ = true;
            s_[3] = -s_[2] * std::tan(alpha_);
            opinion_.warnings.insert("projectile_relands");
            impact();
        } else {
            noteForces();
            opinion_.outcome = event;
        }
        return opinion_.outcome.empty();
    }

    double kinetic() const {
        return ((m1_ + ma_) * s_[4] * s_[4] + (inertia_ + ma_ * c_ * c_) * s_[5] * s_[5] +
                m2_ * (s_[6] * s_[6] + s_[7] * s_[7])) /
                   2 -
               ma_ * c_ * std::cos(s_[1]) * s_[4] * s_[5];
    }

    void impact() {
        const double none = 1e-9 * m1_ * std::sqrt(g_ * arm_);
        Four v{s_[4], s_[5], s_[6], s_[7]};
        if (Four trial = v; react(s_, trial, {})[2] < -none) {
            onRamp_ = false;
            opinion_.liftoffTime = opinion_.liftoffTime.value_or(time_);
        }
        warnBelow(react(s_, v, {}), none, none);
        opinion_.impactLoss += kinetic();
        std::ranges::copy(v, s_.begin() + 4);
        opinion_.impactLoss -= kinetic();
    }

    void noteForces() {
        const Three reactions = forces(s_);
        opinion_.mostTension = std::max(opinion_.mostTension, reactions[0]);
        opinion_.mostRollerForce = std::max(opinion_.mostRollerForce, std::abs(reactions[1]));
        warnBelow(reactions, 0.01 * m2_ * g_, 0.01 * m1_ * g_);
    }

    void warnBelow(const Three& reactions, double sling, double roller) {
        if (reactions[0] < -sling) {
            opinion_.warnings.insert("sling_pushes");
        }
        if (reactions[1] < -roller) {
            opinion_.warnings.insert("roller_pulls");
        }
    }

    const Experiment& experiment_;
    const double m1_ = number("counterweight_mass"), m2_ = number("projectile_mass"), ma_ = number("arm_mass"),
                 c_ = number("arm_center"), inertia_ = number("arm_inertia"), arm_ = number("arm_length"),
                 sling_ = number("sling_length"), d_ = number("roller_offset"), w_ = number("fixed_roller_offset"),
                 rail_ = number("rail_height"), alpha_ = number("ramp_angle"), hook_ = number("hook_angle"),
                 g_ = number("gravity"), contact_ = std::acos(std::min(1.0, w_ / d_));
    Nine s_{};
    double time_ = 0;
    bool onRail_ = false;
    bool onRamp_ = true;
    SecondOpinion opinion_;
};

}  // namespace

SecondOpinion secondOpinion(const Experiment& trebuchet, double turn) {
    return Launch(trebuchet).run(turn);
}

Experiment randomTrebuchet(std::mt19937& random) {
    const auto within = [&](double low, double high) {
        return low + (high - low) * static_cast<double>(random()) / std::mt19937::max();
    };
    const auto around = [&](double middle, double factor) { return middle * std::pow(factor, within(-1, 1)); };
    for (;;) {
        const double offset = around(0.15, 1.8);
        const Experiment experiment(builtInScenarios().find("trebuchet"),
                                    {{"counterweight_mass", around(4, 5)},
                                     {"projectile_mass", around(0.07, 6)},
                                     {"arm_inertia", around(0.015, 6)},
                                     {"arm_length", around(0.6, 1.4)},
                                     {"sling_length", around(0.45, 1.8)},
                                     {"roller_offset", offset},
                                     {"fixed_roller_offset", within(0, 1) < 0.15 ? offset : around(0.15, 1.8)},
                                     {"rail_height", around(0.33, 1.7)},
                                     {"ramp_angle", within(0, 1) < 0.3 ? 0 : within(-0.35, 0.35)},
                                     {"start_angle", within(0.4, 1.3)},
                                     {"hook_angle", within(-0.7, 2.2)},
                                     {"arm_mass", within(0, 1) < 0.5 ? 0 : around(0.2, 5)},
                                     {"arm_center", within(0.05, 0.4)},
                                     {"drag_coefficient", within(0, 1) < 0.5 ? 0 : within(0.1, 1)},
                                     {"wind_speed", within(-8, 8)}});
        try {
            experiment.build();
            return experiment;
        } catch (const InputError&) {
            continue;
        }
    }
}

}  // namespace kinelab::test
