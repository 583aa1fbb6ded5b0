#include "core/files/experiment/as_mechanism.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/definition/extension.h"
#include "core/files/experiment/experiment_file.h"
#include "core/files/experiment/file_sections.h"
#include "core/formula/words.h"
#include "core/run/simulate.h"

namespace kinelab {
namespace {

/// As a whole word, and not as a key.
bool usesName(std::string_view text, std::string_view name) {
    while (!text.empty()) {
        const std::string_view word = nameAt(text);
        text.remove_prefix(std::max<std::size_t>(word.size(), 1));
        if (word == name && !text.starts_with(" = ")) {
            return true;
        }
    }
    return false;
}

Variable variableFor(const Parameter& parameter, double value) {
    const auto limit = [](double end) { return std::isfinite(end) ? std::optional(end) : std::nullopt; };
    return {.name = parameter.name,
            .value = value,
            .unit = parameter.unit,
            .slider = std::array{parameter.slider.low, parameter.slider.high},
            .min = limit(parameter.allowed.low),
            .max = limit(parameter.allowed.high),
            .label = fullLabelOf(parameter).english(),
            .help = parameter.takesAuto ? "" : parameter.help.english(),
            .start = parameter.role == ParameterRole::start};
}

}  // namespace

Document asMechanism(const Experiment& experiment, const Catalog& catalog) {
    const Scenario& scenario = *experiment.scenario;
    if (scenario.asParts == nullptr) {
        std::vector<std::string> names;
        for (const ScenarioPtr& other : catalog.scenarios) {
            names.insert(names.end(), other->asParts != nullptr ? 1 : 0, other->name);
        }
        std::vector<Message> choices(names.size());
        std::ranges::transform(names, choices.begin(), Message::verbatim);
        throw InputError({KL_TEXT("the {} cannot be turned into a mechanism. Allowed: {}"), scenario.name,
                          Message::list(choices, KL_TEXT(" or "))});
    }
    Experiment numbers = experiment.movedTo(scenario.base());
    numbers.drags.clear();
    std::vector<std::string> automatic;
    for (std::size_t i = 0; i < numbers.values.size(); ++i) {
        automatic.insert(automatic.end(), numbers.values[i] == Value(Auto()) ? 1 : 0,
                         numbers.scenario->parameters[i].name);
    }
    numbers.values = numbers.resolved();
    const Plan plan = numbers.build()->plan();
    const double duration =
        numbers.duration() ? *numbers.duration()
                           : std::min(allowedDuration.high, std::max(10.0, std::ceil(2 * simulate(numbers).endTime)));
    numbers.apply(plan.resolved);

    const std::string parts = scenario.asParts(automatic);
    Definition added{.title = scenario.title.english(),
                     .summary = scenario.summary.english(),
                     .variables = definitionOf(scenario).variables};
    for (const Parameter& parameter : numbers.scenario->parameters) {
        const auto value = numbers.number(parameter.name);
        if (value && !findNamed(catalog.mechanism->parameters, parameter.name) &&
            !findNamed(added.variables, parameter.name) && usesName(parts, parameter.name)) {
            added.variables.push_back(variableFor(parameter, *value));
        }
    }
    Document document =
        parseDraft("scenario = \"mechanism\"\n" + writeDefinition(added) + parts, catalog, scenario.name);
    Experiment own = experiment;
    own.drags.clear();
    document.experiment = own.movedTo(*document.experiment.scenario);  // with its ties, gravity and tolerance
    if (!numbers.duration()) {
        document.experiment.set("duration", duration);
    }
    document.experiment.build();
    return document;
}

}  // namespace kinelab
