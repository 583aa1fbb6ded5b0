#include "core/files/experiment/source.h"

#include "core/base/text.h"
#include "core/definition/extension.h"
#include "core/files/experiment/experiment_file.h"

namespace kinelab {

void amend(Document& document, const Amendments& amendments) {
    const auto& [channels, results, preset, assignments] = amendments;
    if (!channels.empty() || !results.empty()) {
        Definition definition = definitionOf(*document.experiment.scenario);
        std::ranges::transform(channels, std::back_inserter(definition.channels), parseUserChannel);
        std::ranges::transform(results, std::back_inserter(definition.results), parseUserResult);
        const ScenarioPtr extended = compile(*document.experiment.scenario, definition);
        document = movedTo(*extended, std::move(document));
    }
    Experiment& experiment = document.experiment;
    if (!preset.empty()) {
        experiment.apply(experiment.scenario->preset(preset).settings);
    }
    for (const std::string& assignment : assignments) {
        experiment.assign(assignment);
    }
}

Document loadSource(const std::string& source, const Amendments& amendments, const Catalog& catalog) {
    const auto amendIt = [&](Document& document) { amend(document, amendments); };
    if (catalog.has(source)) {
        Document document{.experiment = Experiment(catalog.find(source))};
        amendIt(document);
        document.experiment.build();
        return document;
    }
    std::error_code ignored;
    if (const auto machine = findNamed(catalog.machines, source);
        machine && !std::filesystem::is_regular_file(source, ignored)) {
        return parseDocument(catalog.machines[*machine].text, catalog, source, amendIt);
    }
    if (source.find_first_of("./") == std::string::npos && !std::filesystem::exists(source, ignored)) {
        std::vector<std::string> known = catalog.names();
        std::ranges::copy(namesOf(catalog.machines), std::back_inserter(known));
        throw InputError(
            {KL_TEXT("{}, or an experiment file"), unknownName(KL_TEXT("scenario"), source, known).message()});
    }
    return readDocument(source, catalog, amendIt);
}

}  // namespace kinelab
