#include "core/run/walk.h"

#include <algorithm>
#include <cmath>

namespace kinelab {
namespace {

/// As Cursor::seek, but it halts at an event.
Arrival advanceThroughLegs(Cursor& cursor, double time, const std::stop_token& stop) {
    for (;;) {
        const bool withinLeg = time <= cursor.legEnd();
        if (Arrival arrival = cursor.advance(time, stop); withinLeg || arrival.kind != Arrival::Kind::onTime) {
            return arrival;
        }
    }
}

}  // namespace

Walk::Walk(const KnownRun& run, std::span<const Formula> formulas)
    : run_(run), quantum_(run.model->plan().quantum), reader_(run.experiment, *run.model) {
    for (const Formula& formula : formulas) {
        formulas_.push_back(reader_.bind(formula));
    }
}

Node Walk::nodeAt(const State& state) {
    reader_.read(state);
    Node node{state, std::vector<double>(formulas_.size())};
    std::ranges::transform(formulas_, node.values.begin(), [](const Evaluator& formula) { return formula(); });
    return node;
}

Node Walk::go(std::span<const double> stops, const std::function<void(std::span<const Node>)>& visit) {
    using Kind = Arrival::Kind;
    const std::size_t intervals = quantum_ > 0 ? 1 : panelIntervals;
    Cursor cursor(run_.model, run_.experiment.drags, run_.start);
    std::vector<Node> panel{nodeAt(run_.start)};
    for (auto next = stops.begin(); next != stops.end();) {
        const double from = panel.front().state.time;
        const double width =
            2 * std::min(run_.model->cadence(panel.front().state).scan, run_.end > 0 ? run_.end / 500 : 1);
        // At the run's end there may still be events to pass, the last of which ends it.
        const bool stopIsNear = *next > from && *next - from < 1.5 * width;
        const double to = quantum_ > 0 ? cursor.snap(from + quantum_) : (stopIsNear ? *next : from + width);
        Arrival arrival;
        for (std::size_t i = 1; i <= intervals && arrival.kind == Kind::onTime; ++i) {
            arrival = advanceThroughLegs(cursor, std::lerp(from, to, static_cast<double>(i) / intervals), run_.stop);
            if (arrival.kind == Kind::failed || arrival.kind == Kind::stopped) {
                return panel.back();
            }
            panel.push_back(nodeAt(arrival.before ? *arrival.before : cursor.state()));
        }
        const double reached = panel.back().state.time;
        if (reached > from) {
            visit(reached == to && panel.size() == intervals + 1 ? panel
                                                                 : between(panel.front(), panel.back(), intervals));
        }
        panel = {arrival.before ? nodeAt(cursor.state()) : std::move(panel.back())};
        if (arrival.kind == Kind::finished || (from >= run_.end && reached > from)) {
            break;
        }
        next = std::find_if(next, stops.end(), [&](double time) { return time > reached || time >= run_.end; });
    }
    return panel.front();
}

std::vector<Node> Walk::between(const Node& from, const Node& to, std::size_t intervals) {
    if (quantum_ > 0 || !(to.state.time > from.state.time)) {
        return {from, to};
    }
    std::vector<Node> nodes{from};
    Cursor cursor(run_.model, run_.experiment.drags, from.state);
    bool sound = true;
    for (std::size_t i = 1; i < intervals; ++i) {
        const double time = std::lerp(from.state.time, to.state.time, static_cast<double>(i) / intervals);
        // A solver that starts afresh may meet the event at either end a little inside the stretch.
        const bool nearStart = 2 * i < intervals;
        sound = sound && (nearStart ? cursor.seek(time, run_.stop)
                                    : advanceThroughLegs(cursor, time, run_.stop).kind) == Arrival::Kind::onTime;
        nodes.push_back(sound ? nodeAt(cursor.state()) : to);
    }
    nodes.push_back(to);
    return nodes;
}

}  // namespace kinelab
