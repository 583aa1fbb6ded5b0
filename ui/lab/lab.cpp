#include "ui/lab/lab.h"

#include "ui/measurements/data_plots.h"

namespace kinelab::ui {

Lab::Lab(const Catalog& catalog) : session(catalog) {
    QObject::connect(&session, &Session::startedOver, &playback, &Playback::restart);
}

void Lab::open(Document document, const QString& path, std::optional<Document> saved) {
    const Scenario& scenario = *document.experiment.scenario;
    const ScenarioView view =
        document.view.empty() ? options.of(scenario) : ScenarioView::read(scenario, document.view);
    options.set(scenario, withChartsForData(view, document));
    session.open(std::move(document), path, std::move(saved));
}

Document Lab::documentToSave(const Workspace& workspace) const {
    Document document = workspace.document;
    const Scenario& scenario = *document.experiment.scenario;
    document.view = options.of(scenario).table(scenario);
    return document;
}

}  // namespace kinelab::ui
