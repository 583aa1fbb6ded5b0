#include "ui/lab/moment.h"

namespace kinelab::ui {

Box Moment::framing() const {
    Box box = frame.scene.framing;
    for (const Ghost& ghost : ghosts) {
        box.low = box.low.cwiseMin(ghost.frame.scene.framing.low);
        box.high = box.high.cwiseMax(ghost.frame.scene.framing.high);
    }
    return box;
}

std::shared_ptr<const Moment> MomentSource::at(const RecordingPtr& run, const std::vector<RecordingPtr>& pins,
                                               double time, const std::stop_token& stop) {
    auto frame = player_.frameAt(run, time, stop);
    if (!frame) {
        return nullptr;
    }
    auto moment = std::make_shared<Moment>(Moment{.frame = std::move(*frame)});
    pinPlayers_.resize(pins.size());
    for (std::size_t i = 0; i < pins.size(); ++i) {
        if (!pins[i]) {
            continue;
        }
        if (pins[i]->experiment == run->experiment) {
            moment->ghosts.push_back({i, moment->frame, true});
            continue;
        }
        auto ghost = pinPlayers_[i].frameAt(pins[i], moment->frame.state.time, stop);
        if (!ghost) {
            return nullptr;
        }
        moment->ghosts.push_back({i, std::move(*ghost)});
    }
    if (!moment->ghosts.empty() && std::exchange(framed_, run->model) != run->model) {
        startFraming_ = run->model->scene(run->checkpoints.front()->state).framing;
    }
    moment->startFraming = startFraming_;
    return moment;
}

}  // namespace kinelab::ui
