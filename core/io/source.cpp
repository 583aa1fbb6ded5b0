#include "core/io/source.h"

#include <fmt/core.h>

#include "core/io/experiment_file.h"
#include "core/model/text.h"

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
    if (findNamed(catalog.scenarios, source)) {
        Document document{.experiment = Experiment(catalog.find(source))};
        amend(document.experiment);
        document.experiment.build();
        return document;
    }
    std::error_code ignored;
    if (source.find_first_of("./") == std::string::npos && !std::filesystem::exists(source, ignored)) {
        throw InputError(fmt::format("{}, or an experiment file",
                                     unknownName("scenario", source, namesOf(catalog.scenarios)).what()));
    }
    return readDocument(source, catalog, amend);
}

}  // namespace kinelab
