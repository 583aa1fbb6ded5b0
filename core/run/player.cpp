#include "core/run/player.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/text.h"
#include "core/run/channel_reader.h"

namespace kinelab {
namespace {

constexpr std::size_t trailPoints = 800;

void addTrails(Frame& frame) {
    const Scenario& scenario = *frame.recording->experiment.scenario;
    for (const Trail& trail : scenario.trails) {
        const std::array channels{findNamed(scenario.channels, trail.x), findNamed(scenario.channels, trail.y),
                                  findNamed(scenario.channels, trail.z)};
        const double now = frame.state.time;
        std::vector<Position> path =
            frame.recording->path(channels, std::max(0.0, now - trail.seconds), now, trailPoints);
        Position& head = path.emplace_back();
        std::ranges::transform(channels, head.begin(),
                               [&](auto channel) { return channel ? frame.channels[*channel] : 0; });
        Line line{.style = {.role = Role::trail, .layer = Layer::trails}};
        for (const Position& point : path) {
            if (Vec3(point.data()).allFinite()) {
                line.points.emplace_back(point.data());
            }
        }
        frame.scene.lines.push_back(std::move(line));
    }
}

void addDrags(Frame& frame) {
    const double now = frame.state.time;
    for (const Drag& drag : frame.recording->experiment.drags) {
        // Half a step of slack, so that the spring shows at the moment that the hand has just reached.
        if (now < drag.samples.front().time ||
            now > drag.samples.back().time + frame.recording->model->plan().quantum / 2) {
            continue;
        }
        const std::vector<Handle> handles = frame.recording->model->grabHandles(frame.state);
        const Vec3 point(handles[findNamed(handles, drag.point).value()].position.data());
        const Vec3 target(drag.targetAt(now).data());
        const Style style{.role = Role::input};
        frame.scene.lines.push_back({.points = {point, target}, .style = style, .pixels = 2.5});
        frame.scene.spheres.push_back({.center = target, .style = style, .minPixels = 5});
    }
}

}  // namespace

std::optional<State> Player::stateAt(const Recording& recording, double time, const std::stop_token& stop) {
    if (time >= recording.computed()) {
        return recording.newest;
    }
    const State& checkpoint = recording.checkpointAt(time).state;
    if (time <= checkpoint.time) {
        return checkpoint;
    }
    if (!cursor_ || model_ != recording.model || asked_ > time || asked_ < checkpoint.time) {
        model_ = recording.model;
        cursor_.emplace(model_, recording.experiment.drags, checkpoint);
    }
    asked_ = time;
    // A cursor that has thrown or has not arrived is of no further use, so it is put back only when it has.
    Cursor cursor = *std::exchange(cursor_, std::nullopt);
    const Arrival::Kind arrived = cursor.seek(time, stop);
    if (arrived == Arrival::Kind::onTime) {
        return cursor_.emplace(std::move(cursor)).state();
    }
    return arrived == Arrival::Kind::stopped ? std::nullopt : std::optional(recording.newest);
}

std::optional<Frame> Player::frameAt(const std::shared_ptr<const Recording>& recording, double time,
                                     const std::stop_token& stop) {
    auto state = stateAt(*recording, time, stop);
    if (!state) {
        return std::nullopt;
    }
    Frame frame{.recording = recording, .state = std::move(*state)};
    ChannelReader reader(recording->experiment, *recording->model);
    reader.read(frame.state);
    frame.channels.assign(reader.channels().begin(), reader.channels().end());
    frame.channels.resize(frame.recording->experiment.scenario->channels.size(), missing);
    frame.scene = recording->model->scene(frame.state);
    addTrails(frame);
    addDrags(frame);
    return frame;
}

}  // namespace kinelab
