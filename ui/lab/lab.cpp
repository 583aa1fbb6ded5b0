#include "ui/lab/lab.h"

namespace kinelab::ui {

Lab::Lab(const Catalog& catalog) : session(catalog) {
    QObject::connect(&session, &Session::startedOver, &playback, &Playback::restart);
    QObject::connect(&playback, &Playback::failed, &session, [this](const QString& reason) {
        Q_EMIT session.notice(Session::tr("This moment could not be drawn. %1").arg(reason));
    });
}

void Lab::open(Document document, const QString& path, std::optional<Document> saved) {
    const Scenario& scenario = *document.experiment.scenario;
    const Workspace& workspace = session.workspaceFor(scenario.name);
    const ScenarioView view =
        document.view.empty() ? options.of(workspace.id, scenario) : ScenarioView::read(scenario, document.view);
    options.set(workspace.id, scenario, withChartsForData(view, document));
    session.open(std::move(document), path, std::move(saved));
}

Document Lab::documentToSave(const Workspace& workspace) const {
    Document document = workspace.document;
    document.view = options.of(workspace).table(workspace.scenario());
    return document;
}

}  // namespace kinelab::ui
