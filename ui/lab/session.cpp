#include "ui/lab/session.h"

#include <functional>
#include <utility>

#include "core/model/text.h"

namespace kinelab::ui {
namespace {

constexpr int undoSteps = 200;
constexpr int noGesture = -1;

/// Swaps a part of a workspace with the one that it holds, so undoing and redoing are the same.
template <class Part>
class Swap : public QUndoCommand {
public:
    Swap(Part& target, Part other, const QString& what, int gesture, std::function<void()> done)
        : QUndoCommand(what), target_(target), other_(std::move(other)), gesture_(gesture), done_(std::move(done)) {}

    void redo() override {
        std::swap(target_, other_);
        done_();
    }
    void undo() override { redo(); }
    int id() const override { return gesture_; }

    /// This one already holds the state from before the gesture.
    bool mergeWith(const QUndoCommand* later) override {
        if (dynamic_cast<const Swap*>(later) == nullptr) {
            return false;
        }
        setObsolete(target_ == other_);
        return true;
    }

private:
    Part& target_;
    Part other_;
    int gesture_;
    std::function<void()> done_;
};

}  // namespace

Session::Session(const Catalog& catalog) : catalog_(catalog) {
    for (const Scenario& scenario : catalog.scenarios) {
        Workspace& workspace = workspaces_.emplace_back();
        workspace.lastGood = workspace.document.experiment = Experiment(scenario);
        workspace.history.setUndoLimit(undoSteps);
        history_.addStack(&workspace.history);
    }
    activate(workspaces_.front());
}

void Session::bringToFront(const Scenario& scenario) {
    if (&scenario != &this->scenario()) {
        activate(workspaces_[indexOf(scenario)]);
    }
}

void Session::open(Document document, const QString& path, std::optional<Document> saved) {
    Workspace& workspace = workspaces_[indexOf(*document.experiment.scenario)];
    workspace.history.clear();
    workspace.path = path;
    workspace.saved = saved ? std::move(*saved) : document;
    workspace.document = std::move(document);
    workspace.saved.view.clear();  // How it is shown is ViewOptions' business, and never counts as a change.
    workspace.document.view.clear();
    activate(workspace);
}

void Session::activate(Workspace& workspace) {
    endGesture();
    front_ = &workspace;
    history_.setActiveStack(&workspace.history);
    {
        const QSignalBlocker quiet(this);
        validate();
    }
    Q_EMIT workspaceChanged();
    Q_EMIT documentChanged();
    Q_EMIT startedOver();
}

void Session::markSaved(const QString& path) {
    front_->path = path;
    front_->saved = document();
    Q_EMIT documentChanged();
}

void Session::change(const std::vector<Setting>& settings, const QString& what) {
    Experiment changed = experiment();
    changed.apply(settings);
    changeExperiment(std::move(changed), what);
}

void Session::changeExperiment(Experiment experiment, const QString& what) {
    if (experiment.values != this->experiment().values) {
        dropLostDrags(experiment);
    }
    if (experiment != this->experiment()) {
        front_->history.push(new Swap(front_->document.experiment, std::move(experiment), what,
                                      inGesture_ ? gestures_ : noGesture, [this] { validate(); }));
    }
}

void Session::changeDocument(Document document, const QString& what) {
    document.view.clear();
    if (document != this->document()) {
        front_->history.push(new Swap(front_->document, std::move(document), what, inGesture_ ? gestures_ : noGesture,
                                      [this] { validate(); }));
    }
}

void Session::startOver(Experiment experiment, const QString& what) {
    changeExperiment(std::move(experiment), what);
    Q_EMIT startedOver();
}

void Session::beginGesture() {
    inGesture_ = true;
    ++gestures_;
}

void Session::endGesture() {
    if (std::exchange(inGesture_, false)) {
        Q_EMIT gestureEnded();
    }
}

void Session::dropLostDrags(Experiment& experiment) {
    if (experiment.drags.empty()) {
        return;
    }
    std::vector<Handle> handles;
    try {
        const auto model = experiment.scenario->build(experiment.values);
        handles = model->grabHandles(model->initialState());
    } catch (const InputError&) {
        return;  // The values are refused anyway; the drags may suit the next ones.
    }
    if (std::erase_if(experiment.drags, [&](const Drag& drag) { return !findNamed(handles, drag.point); }) > 0) {
        Q_EMIT notice(tr("The dragged point is gone, so its drags were cleared. Undo brings them back."));
    }
}

void Session::validate() {
    try {
        experiment().build();
        refusal_.reset();
        front_->lastGood = experiment();
    } catch (const InputError& error) {
        refusal_ = error;
    }
    Q_EMIT documentChanged();
}

}  // namespace kinelab::ui
