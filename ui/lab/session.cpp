#include "ui/lab/session.h"

#include "core/definition/extension.h"
#include "core/files/experiment/experiment_file.h"

#include <cassert>
#include <functional>
#include <utility>

#include "core/base/text.h"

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

std::optional<Document> libraryDocumentOf(const Scenario& scenario, const Catalog& catalog) {
    for (const LibraryMachine& machine :
         scenario.shaper() != nullptr ? catalog.machines : std::vector<LibraryMachine>()) {
        if (machine.text.find('"' + definitionOf(scenario).title + '"') != std::string_view::npos) {
            if (Document document = documentOf(machine, catalog); document.experiment.scenario.get() == &scenario) {
                return document;
            }
        }
    }
    return std::nullopt;
}

Experiment nearestThatRuns(const Experiment& earlier, const Scenario& scenario) {
    try {
        Experiment moved = earlier.movedTo(scenario);
        moved.build();
        return moved;
    } catch (const InputError&) {
        return Experiment(scenario);
    }
}

}  // namespace

Session::Session(const Catalog& catalog) : catalog_(catalog) {
    for (int id = 0; const ScenarioPtr& scenario : catalog.all()) {
        Workspace& workspace = workspaces_.emplace_back();
        workspace.id = WorkspaceId{id++};
        workspace.name = scenario->name;
        workspace.document.experiment = firstVisit(*scenario);
        if (scenario == catalog.mechanism && !catalog.machines.empty()) {
            workspace.saved =
                workspace.document = {.experiment = documentOf(catalog.machines.front(), catalog).experiment};
            workspace.onlyCopy = false;
        }
        workspace.lastGood = workspace.document.experiment;
        workspace.history.setUndoLimit(undoSteps);
        history_.addStack(&workspace.history);
    }
    activate(workspaces_.front().id);
}

const Workspace& Session::workspaceFor(std::string_view scenario) const {
    const auto index = findNamed(workspaces_, scenario);
    return index ? workspaces_[*index] : *front_;
}

void Session::bringToFront(WorkspaceId id) {
    if (id != front_->id) {
        activate(id);
    }
}

void Session::open(Document document, Origin origin) {
    Workspace& workspace = workspaces_[static_cast<std::size_t>(workspaceFor(document.experiment.scenario->name).id)];
    workspace.history.clear();
    if (origin.path.isEmpty() && !origin.example) {
        // A machine of the library can be opened again, however it came here.
        if (const auto original = libraryDocumentOf(*document.experiment.scenario, catalog_)) {
            origin = {.saved = original, .example = true};
        }
    }
    workspace.path = origin.path;
    workspace.digest = origin.digest ? *origin.digest : digestOfFile(origin.path);
    workspace.onlyCopy = origin.path.isEmpty() && !origin.example;
    workspace.saved = origin.saved ? std::move(*origin.saved) : document;
    workspace.document = std::move(document);
    workspace.saved.view.clear();  // How it is shown is ViewOptions' business, and never counts as a change.
    workspace.document.view.clear();
    activate(workspace.id);
}

void Session::activate(WorkspaceId id) {
    endGesture();
    front_ = &workspaces_[static_cast<std::size_t>(id)];
    validate();
    history_.setActiveStack(&front_->history);
    Q_EMIT workspaceChanged();
    announce();
    Q_EMIT startedOver();
}

void Session::markSaved(const QString& path, const QByteArray& digest) {
    front_->path = path;
    front_->digest = digest.isEmpty() ? digestOfFile(path) : digest;
    front_->onlyCopy = false;
    front_->saved = document();
    Q_EMIT documentChanged();
}

void Session::change(const std::vector<Setting>& settings, const QString& what) {
    Experiment changed = experiment();
    changed.apply(settings);
    changeExperiment(std::move(changed), what);
}

void Session::changeExperiment(Experiment experiment, const QString& what) {
    assert(experiment.scenario == this->experiment().scenario && "pins and data must change with the scenario");
    if (experiment.values != this->experiment().values && experiment.dropLostDrags()) {
        Q_EMIT notice(tr("The dragged point is gone, so its drags were cleared. Undo brings them back."));
    }
    if (experiment != this->experiment()) {
        front_->history.push(new Swap(front_->document.experiment, std::move(experiment), what,
                                      inGesture_ ? gestures_ : noGesture, [this] {
                                          validate();
                                          announce();
                                      }));
    }
}

void Session::changeDocument(Document document, const QString& what) {
    document.view.clear();
    if (document != this->document()) {
        front_->history.push(
            new Swap(front_->document, std::move(document), what, inGesture_ ? gestures_ : noGesture, [this] {
                validate();
                announce();
            }));
    }
}

void Session::changeScenario(const Scenario& scenario, const QString& what) {
    changeDefinition(movedTo(scenario, document()), what);
}

void Session::changeDefinition(Document moved, const QString& what) {
    const auto parts = [](const Document& of) {
        return of.experiment.drags.size() + of.pins.size() + of.data.size() + of.trials.size() + of.study.panels.size();
    };
    endGesture();
    const std::size_t before = parts(document());
    changeDocument(std::move(moved), what);
    if (parts(document()) < before) {
        Q_EMIT notice(tr("Drags, pins, data or panels that no longer fit were removed. Undo brings them back."));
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

void Session::validate() {
    try {
        experiment().build();
        refusal_.reset();
        front_->lastGood = experiment();
    } catch (const InputError& error) {
        refusal_ = error;
        if (front_->lastGood.scenario != experiment().scenario) {
            front_->lastGood = nearestThatRuns(front_->lastGood, scenario());
        }
    }
}

void Session::announce() {
    if (std::exchange(announced_, experiment().scenario) != experiment().scenario) {
        Q_EMIT scenarioChanged();
    }
    Q_EMIT documentChanged();
}

}  // namespace kinelab::ui
