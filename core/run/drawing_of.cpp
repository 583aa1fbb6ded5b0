#include "core/run/drawing_of.h"

#include "core/run/recorder.h"

namespace kinelab {
namespace {

class LoadWatcher : public Sink {
public:
    explicit LoadWatcher(Drawing& drawing) : drawing_(drawing) {}

    void scanned(const State& state, std::span<const double> /*channels*/) override {
        drawing_.raiseLoads(state, drawing_.parts);
    }

private:
    Drawing& drawing_;
};

}  // namespace

std::pair<Drawing, Summary> drawingOf(const Experiment& experiment, const std::stop_token& stop) {
    if (!experiment.scenario->hasDrawing) {
        throw InputError(
            {KL_TEXT("the {} has no drawing. Allowed: the trebuchet, or a mechanism"), experiment.scenario->name});
    }
    const auto run = record(experiment, stop, pinBudget);
    Drawing drawing = *run->model->drawing({run->newest, run->events, run->extents});
    if (LoadWatcher watcher(drawing); drawing.raiseLoads && simulate(experiment, watcher, stop).stopped) {
        throw Interrupted();
    }
    drawing.raiseLoads = {};
    return {std::move(drawing), run->summary.value()};
}

}  // namespace kinelab
