#include "core/planar/run/dynamics.h"

#include <algorithm>
#include <numeric>

namespace kinelab::planar {

Dynamics::Dynamics(const Assembly& assembly, std::span<const Hand> hands)
    : assembly_(assembly),
      structure_(assembly.structure),
      hands_(hands),
      acts_(assembly.members.size()),
      motion_(structure_.restingMotion()),
      system_(structure_.mobilities),
      free_(structure_.origins.size(), Eigen::Vector3d::Zero()),
      slots_(assembly.placing.slots()),
      live_(assembly.plan->live.size()) {
    const Blueprint& plan = *assembly.plan;
    const auto addressOf = [&](const std::string& name) { return &slots_[plan.slots.at(name)]; };
    for (const Formula& formula : plan.live) {
        liveFormulas_.emplace_back(formula, addressOf);
    }
    for (const Blueprint::EventPlan& event : plan.events) {
        margins_.emplace_back(event.margin, addressOf);
    }
    for (const UserChannel& channel : plan.usersChannels) {
        usersChannels_.emplace_back(plan.slots.at(channel.name), Evaluator(channel.formula, addressOf));
    }
}

void Dynamics::adopt(const State& state, double handTime) {
    memory_ = state.memory;
    handTime_ = handTime;
    for (std::size_t i = 0; i < acts_.size(); ++i) {
        acts_[i] = assembly_.members[i].acts(memory_) ? 1 : 0;
    }
    move(state.time, state.y);
    const std::span<const double> mode = memory_.subspan(assembly_.firstBond);
    if (mode_ && std::ranges::equal(*mode_, mode)) {
        return;
    }
    std::vector<Bond> bonds;
    for (std::size_t i = 0; i < mode.size(); i += 3) {
        const auto part = static_cast<std::size_t>(mode[i]);
        const auto feature = static_cast<Feature>(mode[i + 1]);
        Bond& bond = bonds.emplace_back(assembly_.members[part].part->bond(feature));
        bond.part = part;
        bond.feature = feature;
        bond.grip = static_cast<Grip>(mode[i + 2]);
    }
    tryBonds(std::move(bonds));
    mode_.emplace(mode.begin(), mode.end());
}

void Dynamics::tryBonds(std::vector<Bond> bonds) {
    mode_.reset();
    firstBonds_.assign(acts_.size() + 1, 0);
    std::size_t row = 2 * structure_.pins.size();
    for (Bond& bond : bonds) {
        bond.normal = bond.hasNormal ? row++ : noRow;
        bond.tangent = bond.hasFriction() ? row++ : noRow;
        ++firstBonds_[bond.part + 1];
    }
    std::partial_sum(firstBonds_.begin(), firstBonds_.end(), firstBonds_.begin());
    system_.bonds = std::move(bonds);
    fillRows();
    system_.analyze();
    scratch_.resize(static_cast<Eigen::Index>(row));
}

void Dynamics::keepBonds(State& state) {
    state.memory.resize(assembly_.firstBond);
    for (const Bond& bond : system_.bonds) {
        if (bond.grip != Grip::open) {
            state.memory.insert(state.memory.end(), {static_cast<double>(bond.part), static_cast<double>(bond.feature),
                                                     static_cast<double>(bond.grip)});
        }
    }
    adopt(state);
}

void Dynamics::move(double time, std::span<const double> y) {
    motion_.time = time;
    for (std::size_t i = 0; i < structure_.shakes.size(); ++i) {
        const auto& [amplitude, rate, phase] = structure_.shakes[i];
        const Vec2 turn = direction(rate * time + phase);
        motion_.movers[1 + i].position = structure_.origins[1 + i] + (turn.y() - std::sin(phase)) * amplitude;
        motion_.movers[1 + i].velocity = rate * turn.x() * amplitude;
        free_[1 + i].head<2>() = -rate * rate * turn.y() * amplitude;
    }
    const double* place = y.data();
    const double* rate = place + 3 * structure_.freeCount();
    for (Mover& mover : std::span(motion_.movers).subspan(structure_.firstFree())) {
        mover = {{place[0], place[1]},
                 {rate[0], rate[1]},
                 place[2],
                 rate[2],
                 place[2] == mover.angle ? mover.heading : direction(place[2])};
        place += 3;
        rate += 3;
    }
}

void Dynamics::shift(std::span<double> y, const Triples& change, bool velocities) const {
    double* value = y.data() + (velocities ? 3 * structure_.freeCount() : 0);
    for (const Eigen::Vector3d& step : std::span(change).subspan(structure_.firstFree())) {
        Eigen::Map<Eigen::Vector3d>(std::exchange(value, value + 3)) += step;
    }
}

void Dynamics::fillRows() {
    Rows& rows = system_.rows;
    rows.clear();
    for (const Pin& pin : structure_.pins) {
        rows.pin(motion_.spot(pin.onBody), motion_.spot(structure_.points[pin.point].anchor));
    }
    for (const Bond& bond : system_.bonds) {
        const Assembly::Member& member = assembly_.members[bond.part];
        member.part->addRows(motion_, member.own(memory_), bond, rows);
    }
}

Now Dynamics::now(std::size_t part, bool forces) const {
    return {motion_,
            assembly_.members[part].own(memory_),
            live_,
            std::span(system_.bonds).subspan(firstBonds_[part], firstBonds_[part + 1] - firstBonds_[part]),
            {system_.forces().data(), forces ? system_.rows.size() : 0},
            acts(part)};
}

void Dynamics::evaluateLive() {
    if (!live_.empty()) {
        measure({}, false);
        std::ranges::transform(liveFormulas_, live_.begin(), [](const Evaluator& formula) { return formula(); });
    }
}

RowSystem::Question Dynamics::question() {
    evaluateLive();
    loads_.forces.assign(free_.size(), Eigen::Vector3d::Zero());
    loads_.input = loads_.loss = 0;
    for (const std::size_t part : assembly_.pushers) {
        if (acts(part)) {
            assembly_.members[part].part->push(now(part), loads_);
        }
    }
    for (const auto& [drag, anchor] : hands_) {
        if (drag.actsAt(handTime_)) {
            const Spot spot = motion_.spot(anchor);
            const Position target = drag.targetAt(motion_.time);
            const Vec2 pull = drag.stiffness * (Vec2(target[0], target[1]) - spot.at);
            loads_.add(spot, pull);
            loads_.input += pull.dot(spot.velocity);
        }
    }
    for (std::size_t i = 1; i < free_.size(); ++i) {
        if (i < structure_.firstFree()) {
            loads_.input -= loads_.forces[i].head<2>().dot(motion_.movers[i].velocity);
        } else {
            free_[i] = structure_.mobilities.ofMass[i].cwiseProduct(loads_.forces[i]);
            free_[i].y() -= structure_.gravity;
        }
    }
    bias_.resize(static_cast<Eigen::Index>(system_.rows.size()));
    for (std::size_t row = 0; row < system_.rows.size(); ++row) {
        bias_.data()[row] = system_.rows[row].bias;
    }
    return lastQuestion();
}

bool Dynamics::solve(const std::vector<Use>* use) {
    fillRows();
    use != nullptr ? system_.factor(*use) : system_.decideRank();
    return system_.solve(question());
}

double Dynamics::imposedRate(std::size_t row) const {
    double rate = system_.rows[row].drive;
    for (const Block& block : structure_.shakes.empty() ? std::span<const Block>() : system_.rows.blocksOf(row)) {
        rate +=
            block.mover < structure_.firstFree() ? block.slope.head<2>().dot(motion_.movers[block.mover].velocity) : 0;
    }
    return rate;
}

void Dynamics::rates(std::span<double> out) const {
    double* place = out.data();
    double* rate = place + 3 * structure_.freeCount();
    for (std::size_t i = structure_.firstFree(); i < free_.size(); ++i, place += 3, rate += 3) {
        const Mover& mover = motion_.movers[i];
        Eigen::Map<Eigen::Vector3d>{place} << mover.velocity, mover.omega;
        Eigen::Map<Eigen::Vector3d>{rate} = system_.accelerations()[i];
    }
    const double* forces = system_.forces().data();
    double& input = out[assembly_.workIndex()] = loads_.input;
    double& loss = out[assembly_.lossIndex()] = loads_.loss;
    for (std::size_t row = 0; row < system_.rows.size(); ++row) {
        input -= forces[row] * imposedRate(row);
    }
    for (const Bond& bond : system_.bonds) {
        loss -= bond.slipSign() != 0 ? forces[bond.tangent] * system_.rows[bond.tangent].rate : 0;
    }
}

double Dynamics::pushOf(std::size_t part) const {
    Loads loads{Triples(free_.size(), Eigen::Vector3d::Zero())};
    if (acts(part)) {
        assembly_.members[part].part->push(now(part), loads);
    }
    return std::ranges::max(loads.forces, {}, [](const Eigen::Vector3d& one) { return one.head<2>().norm(); })
        .head<2>()
        .norm();
}

Energy Dynamics::energy(std::span<const double> y) const {
    Energy energy{.workInput = y[assembly_.workIndex()], .dissipated = y[assembly_.lossIndex()]};
    for (std::size_t i = structure_.firstFree(); i < free_.size(); ++i) {
        const Mover& mover = motion_.movers[i];
        const Eigen::Vector3d& mass = structure_.masses[i];
        energy.kinetic += (mass.x() * mover.velocity.squaredNorm() + mass.z() * mover.omega * mover.omega) / 2;
        energy.gravity += mass.x() * structure_.gravity * mover.position.y();
    }
    for (const std::size_t part : assembly_.pushers) {
        energy.elastic += acts(part) ? assembly_.members[part].part->storedEnergy(now(part)) : 0;
    }
    return energy;
}

std::span<const double> Dynamics::measure(std::span<const double> y, bool forces) {
    const Blueprint& plan = *assembly_.plan;
    for (std::size_t i = 0; i < plan.points.size(); ++i) {
        if (plan.points[i].moves()) {
            const Spot spot = motion_.spot(structure_.points[i].anchor);
            Eigen::Map<Eigen::Matrix<double, 7, 1>>{&slots_[plan.points[i].channel]} << spot.at, spot.velocity,
                spot.velocity.norm(), forces ? spot.acceleration(system_.accelerations()) : Vec2::Zero();
        }
    }
    for (std::size_t i = 0; i < plan.parts.size(); ++i) {
        assembly_.members[i].part->measure(now(i, forces), std::span(slots_).subspan(plan.parts[i].channel));
    }
    double& momentum = slots_[plan.channels.size() - 1] = 0;
    for (std::size_t i = structure_.firstFree(); i < free_.size(); ++i) {
        const Mover& mover = motion_.movers[i];
        momentum +=
            structure_.masses[i].x() * moment(mover.position, mover.velocity) + structure_.masses[i].z() * mover.omega;
    }
    if (forces && !plan.events.empty()) {
        const Energy e = energy(y);
        std::ranges::copy(std::array{e.kinetic, e.gravity, e.elastic, e.total(), e.workInput, e.dissipated,
                                     e.total() + e.dissipated - e.workInput - memory_[startEnergy]},
                          &slots_[plan.channels.size()]);
    }
    slots_[plan.timeSlot] = motion_.time;
    for (const auto& [slot, formula] : usersChannels_) {
        slots_[slot] = formula();
    }
    return std::span(slots_).first(plan.channels.size());
}

double Dynamics::margin(std::size_t event) const {
    const double value = margins_[event]();
    if (value == 0 && assembly_.plan->events[event].orEqual) {
        return -std::numeric_limits<double>::min();
    }
    return std::isnan(value) ? 1 : value;
}

}  // namespace kinelab::planar
