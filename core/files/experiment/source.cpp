#include "core/files/experiment/source.h"

#include "core/base/text.h"
#include "core/files/experiment/experiment_file.h"

namespace kinelab {

Document loadSource(const std::string& source, const std::string& preset, const std::vector<std::string>& assignments,
                    const Catalog& catalog) {
    const auto amend = [&](Experiment& experiment) {
        if (!preset.empty()) {
            experiment.apply(experiment.scenario->preset(preset).settings);
        }
        for (const std::string& assignment : assignments) {
            experiment.assign(assignment);
        }
    };
    if (catalog.has(source)) {
        Document document{.experiment = Experiment(catalog.find(source))};
        amend(document.experiment);
        document.experiment.build();
        return document;
    }
    std::error_code ignored;
    if (source.find_first_of("./") == std::string::npos && !std::filesystem::exists(source, ignored)) {
        throw InputError({KL_TEXT("{}, or an experiment file"),
                          unknownName(KL_TEXT("scenario"), source, catalog.names()).message()});
    }
    return readDocument(source, catalog, amend);
}

}  // namespace kinelab
