#include "core/scenarios/slinky/dynamics.h"

#include <algorithm>
#include <cmath>

namespace kinelab::slinky {
namespace {

enum Guard : std::size_t { linkCloses, lastLinkClosed, bottomStarts, linkOverlaps, guardCount };

}  // namespace

Dynamics::Dynamics(const Chain& chain, const std::vector<Grip>& grips, double legStart) : chain_(chain) {
    for (const Grip& grip : grips) {
        if (grip.drag.actsAt(legStart)) {
            pulling_.push_back(&grip);
        }
    }
}

OdeSystem::Shape Dynamics::shape() const {
    const Parameters& p = chain_.p;
    // With contact, all the work is in the collapse; after it there is only free fall.
    return {.positions = chain_.count,
            .guards = p.held ? 0 : std::size_t{guardCount},
            .horizon = p.coilContact ? std::min(p.duration, chain_.crossingTime()) : p.duration};
}

void Dynamics::rates(const Instant& now, std::span<double> rates) const {
    const Motion motion(chain_, now);
    const auto acceleration = rates.subspan(chain_.count, chain_.count);
    std::ranges::copy(motion.velocity, rates.begin());
    if (chain_.p.coilContact && !chain_.p.held) {
        accelerateBlocks(motion, acceleration);
    } else {
        accelerateMasses(motion, acceleration);
    }
    rates.back() = 0;
    for (const Grip* grip : pulling_) {
        const double force = grip->downwardForce(now.time, motion);
        acceleration[grip->mass] += force / chain_.mass;
        rates.back() += force * motion.velocity[grip->mass];
    }
}

double Dynamics::topAcceleration(const Instant& now) const {
    std::vector<double> all(now.y.size());
    rates(now, all);
    return all[chain_.count];
}

/// Weight and hanging tension cancel at every mass but the top, where the hand had carried M g. With the drops u:
///   m u_i'' = k (u_{i+1} − u_i) − k (u_i − u_{i−1}) + (M g at the top)
void Dynamics::accelerateMasses(const Motion& motion, std::span<double> acceleration) const {
    const Parameters& p = chain_.p;
    const double rate = chain_.stiffness / chain_.mass;
    double above = -p.masses * p.gravity;
    for (std::size_t i = 0; i + 1 < chain_.count; ++i) {
        const double below = rate * motion.lengthening(i);
        acceleration[i] = below - above;
        above = below;
    }
    acceleration.back() = -above;
    if (p.held) {
        acceleration.front() = 0;
    }
}

/// The same, summed over each block of masses that closed links join. The forces within a block cancel.
void Dynamics::accelerateBlocks(const Motion& motion, std::span<double> acceleration) const {
    const double rate = chain_.stiffness / chain_.mass;
    double above = -chain_.p.masses * chain_.p.gravity;
    std::size_t first = 0;
    for (std::size_t last = 0; last < chain_.count; ++last) {
        const bool isBottom = last + 1 == chain_.count;
        if (isBottom || !motion.isClosed(last)) {
            const double below = isBottom ? 0 : rate * motion.lengthening(last);
            const auto block = acceleration.subspan(first, last + 1 - first);
            std::ranges::fill(block, (below - above) / static_cast<double>(block.size()));
            above = below;
            first = last + 1;
        }
    }
}

/// The open link nearest to closing, and its gap as a part of the gap that it hung with. By that measure the link at
/// the front is the narrowest all along, so the guard is smooth and its root is found in a few trials.
std::pair<std::size_t, double> Dynamics::narrowestGap(const Motion& motion) const {
    std::pair<std::size_t, double> narrowest{0, 1};
    for (std::size_t link = 0; link < chain_.openLinks; ++link) {
        if (!motion.isClosed(link)) {
            const double gap = 1 + motion.lengthening(link) / (chain_.linkLength[link] - chain_.closedLength);
            narrowest = gap < narrowest.second ? std::pair(link, gap) : narrowest;
        }
    }
    return narrowest;
}

void Dynamics::watch(const Instant& now, std::span<double> values) const {
    const Parameters& p = chain_.p;
    if (p.held) {
        return;
    }
    const Motion motion(chain_, now);
    const bool allClosed = now.memory[openLinkCount] == 0;
    std::ranges::fill(values, 1);
    if (p.coilContact) {
        values[linkCloses] = narrowestGap(motion).second;
        values[lastLinkClosed] = allClosed && now.memory[collapsed] == 0 ? -1 : 1;
    } else if (now.memory[overlapped] == 0) {
        values[linkOverlaps] = motion.length(0);
        for (std::size_t link = 1; link + 1 < chain_.count; ++link) {
            values[linkOverlaps] = std::min(values[linkOverlaps], motion.length(link));
        }
    }
    if (p.gravity > 0 && now.memory[bottomStarted] == 0) {
        // A slinky that is all one block falls at g t, which is past g t / 2 from the first moment on.
        values[bottomStarts] = allClosed ? -1 : p.gravity * now.time / 2 - std::abs(motion.velocity.back());
    }
}

Transition Dynamics::cross(State& state, std::size_t guard) const {
    const auto mark = [&](Memory flag, const char* event) {
        state.memory[flag] = 1;
        return Transition{.events = {event}, .changesMotion = false};
    };
    switch (guard) {
        case lastLinkClosed:
            return mark(collapsed, "collapse");
        case bottomStarts:
            return mark(bottomStarted, "bottom_start");
        case linkOverlaps:
            return mark(overlapped, "first_overlap");
        default:
            close(state, narrowestGap(Motion(chain_, Instant::of(state))).first);
            return {};
    }
}

/// The blocks on either side, of a and b masses, stick together:
///   v = (a v_a + b v_b) / (a + b),    loss = m a b (v_a − v_b)² / (2 (a + b))
void Dynamics::close(State& state, std::size_t link) const {
    const Motion motion(chain_, Instant::of(state));
    std::size_t first = link;
    while (first > 0 && motion.isClosed(first - 1)) {
        --first;
    }
    std::size_t last = link + 1;
    while (last + 1 < chain_.count && motion.isClosed(last)) {
        ++last;
    }
    const auto a = static_cast<double>(link + 1 - first);
    const auto b = static_cast<double>(last - link);
    const double upper = motion.velocity[link];
    const double lower = motion.velocity[link + 1];
    std::ranges::fill(std::span(state.y).subspan(chain_.count + first, last + 1 - first),
                      (a * upper + b * lower) / (a + b));
    state.memory[impactLoss] += chain_.mass * a * b / (a + b) * (upper - lower) * (upper - lower) / 2;
    state.memory[firstLink + link] = 1;
    --state.memory[openLinkCount];
}

}  // namespace kinelab::slinky
