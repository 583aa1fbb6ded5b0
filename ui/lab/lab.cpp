#include "ui/lab/lab.h"

#include "core/definition/extension.h"

#include "core/files/experiment/experiment_file.h"

#include "ui/widgets/post.h"

namespace kinelab::ui {

Lab::Lab(const Catalog& catalog)
    : session(catalog), unitDoubts_([this](const Message& doubt) {
          // Later, so that it is not replaced by the notices of the change that is being read.
          postTo (&session)([this, doubt] {
              unitDoubts_.forget();
              Q_EMIT session.notice(sentence(doubt));
          });
      }) {
    if (!catalog.machines.empty()) {
        const Workspace& machines = session.workspaceFor(catalog.mechanism->name);
        options.set(machines.id, machines.scenario(),
                    ScenarioView::read(machines.scenario(), documentOf(catalog.machines.front(), catalog).view));
    }
    QObject::connect(&session, &Session::workspaceChanged, &options, [this] {
        options.setGauges({});
        if (resultsHidden()) {
            playback.setPlaying(false);
        }
    });
    QObject::connect(&runs, &Runs::stopped, &comparison, &Comparison::stop);
    QObject::connect(&runs, &Runs::resumed, &comparison, &Comparison::resume);
    QObject::connect(&session, &Session::startedOver, &playback, &Playback::restart);
    QObject::connect(&playback, &Playback::failed, &session, [this](const QString& reason) {
        Q_EMIT session.notice(Session::tr("This moment could not be drawn. %1").arg(reason));
    });
}

void Lab::open(Document document, Origin origin) {
    const Scenario& scenario = *document.experiment.scenario;
    const Workspace& workspace = session.workspaceFor(scenario.name);
    if (document.view.empty() && scenario.shaper() != nullptr && definitionOf(scenario).machine == Machine()) {
        options.forget(workspace.id);  // So that its charts follow what is drawn.
    } else {
        const ScenarioView view =
            document.view.empty() ? options.of(workspace.id, scenario) : ScenarioView::read(scenario, document.view);
        options.set(workspace.id, scenario, withChartsForData(view, document));
    }
    options.setRevealed(workspace.id, false);
    session.open(std::move(document), std::move(origin));
}

void Lab::changeNames(Document moved, const std::function<std::string(std::string_view)>& renamed,
                      const QString& what) {
    ScenarioView shown = view();
    const ScenarioView before = shown;
    std::ranges::transform(shown.charts, shown.charts.begin(), renamed);
    session.changeDefinition(std::move(moved), what);
    if (shown != before) {
        setView(ScenarioView::read(session.scenario(), shown.table(session.scenario())));
    }
}

Document Lab::documentToSave(const Workspace& workspace) const {
    Document document = workspace.document;
    document.view = options.of(workspace).table(workspace.scenario());
    return document;
}

}  // namespace kinelab::ui
