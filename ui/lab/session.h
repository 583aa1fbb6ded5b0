#pragma once

#include <QObject>
#include <QUndoGroup>
#include <deque>
#include <optional>
#include <vector>

#include "ui/lab/workspace.h"

namespace kinelab::ui {

/// What the user is working on: a workspace for each scenario, one of them in front, and every undoable change to it.
class Session : public QObject {
    Q_OBJECT
public:
    explicit Session(const Catalog& catalog);

    const Catalog& catalog() const { return catalog_; }
    const std::deque<Workspace>& workspaces() const { return workspaces_; }
    const Workspace& workspace() const { return *front_; }
    const Workspace& workspace(WorkspaceId id) const { return workspaces_[static_cast<std::size_t>(id)]; }
    /// The workspace in which a document of this scenario opens: that of the same name, or else the one in front.
    const Workspace& workspaceFor(std::string_view scenario) const;
    const Document& document() const { return front_->document; }
    const Experiment& experiment() const { return document().experiment; }
    const Scenario& scenario() const { return *experiment().scenario; }
    QUndoGroup& history() { return history_; }

    /// Why the experiment in the form cannot run, if it cannot.
    const std::optional<InputError>& refusal() const { return refusal_; }

    void bringToFront(WorkspaceId id);

    /// Replaces the workspace for the document's scenario, history and all, and brings it to the front.
    void open(Document document, Origin origin = {});
    /// The digest is the file's as it is now, unless one is given.
    void markSaved(const QString& path, const QByteArray& digest = {});

    /// Each of these is one undoable step, named by `what`. Drags of points that no longer exist are cleared with it.
    void change(const std::vector<Setting>& settings, const QString& what);
    void changeExperiment(Experiment experiment, const QString& what);
    /// The document's scenario may differ from the present one.
    void changeDocument(Document document, const QString& what);
    /// Values, pins, data and the study follow by name. A notice tells of what has no place in the new scenario.
    void changeScenario(const Scenario& scenario, const QString& what);

    /// The same, for a document that has been moved to its new scenario already.
    void changeDefinition(Document moved, const QString& what);

    /// A change that is a new story rather than an adjustment, so it plays from the start.
    void startOver(Experiment experiment, const QString& what);

    /// All changes between these two are one undoable step, and come too fast to wait for each other's runs.
    void beginGesture();
    void endGesture();
    bool inGesture() const { return inGesture_; }

Q_SIGNALS:
    /// Another workspace is in front, or this one was replaced. `documentChanged` follows.
    void workspaceChanged();
    /// The scenario in front has other parameters, channels or results, as after an edit, an undo or a change of
    /// workspace. `documentChanged` follows; until then the runs are those of the old one.
    void scenarioChanged();
    void documentChanged();
    void startedOver();
    void gestureEnded();
    /// Something for the status line.
    void notice(const QString& text);

private:
    void activate(WorkspaceId id);
    void validate();
    void announce();

    const Catalog& catalog_;
    std::deque<Workspace> workspaces_;
    Workspace* front_ = nullptr;
    ScenarioPtr announced_;
    QUndoGroup history_;
    std::optional<InputError> refusal_;
    int gestures_ = 0;
    bool inGesture_ = false;
};

}  // namespace kinelab::ui
