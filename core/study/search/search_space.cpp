#include "core/study/search/search_space.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/text.h"

namespace kinelab {

double Trial::worstExcess() const {
    return excesses.empty() ? 0 : std::max(0.0, std::ranges::max(excesses));
}

bool Trial::betterThan(const Trial& other) const {
    if (!cost || !other.cost) {
        return cost.has_value();
    }
    return std::pair(worstExcess(), *cost) < std::pair(other.worstExcess(), *other.cost);
}

double excessOver(const Requirement& requirement, double value) {
    const double excess = requirement.atMost ? value - requirement.limit : requirement.limit - value;
    return requirement.limit == 0 ? excess : excess / std::abs(requirement.limit);
}

SearchSpace::SearchSpace(const Experiment& base, const Search& search, bool resultsOnly)
    : base_(base), search_(search), resultsOnly_(resultsOnly) {
    for (std::size_t i = 0; i < dimensions(); ++i) {
        const SearchRange& range = search.ranges[i];
        // The margin gives the first and last whole number as much room as the others.
        const double margin = parameterOf(i).type == ParameterType::integer ? 0.499 : 0;
        const double low = range.low - margin;
        const double high = range.high + margin;
        scales_.push_back(low > 0 && high > 100 * low ? Scale{std::log(low), std::log(high), true}
                                                      : Scale{low, high, false});
    }
    constexpr double equalTo = 1e-6;
    for (const Requirement& own : search.requirements) {
        const bool pinned = std::ranges::any_of(search.requirements, [&](const Requirement& other) {
            return other.result == own.result && other.atMost != own.atMost &&
                   std::abs(excessOver(own, other.limit)) <= equalTo;
        });
        slack_.push_back(pinned ? 0.9 * equalTo : 0);
    }
}

bool SearchSpace::hasEquality() const {
    return std::ranges::any_of(slack_, [](double slack) { return slack > 0; });
}

const Parameter& SearchSpace::parameterOf(std::size_t dimension) const {
    return base_.scenario->parameters[base_.scenario->parameterIndex(search_.ranges[dimension].name)];
}

std::vector<double> SearchSpace::valuesAt(std::span<const double> point) const {
    std::vector<double> values;
    for (std::size_t i = 0; i < dimensions(); ++i) {
        const double scaled = std::lerp(scales_[i].low, scales_[i].high, point[i]);
        const double value = std::clamp(scales_[i].logarithmic ? std::exp(scaled) : scaled, search_.ranges[i].low,
                                        search_.ranges[i].high);
        values.push_back(parameterOf(i).type == ParameterType::integer ? std::round(value) : value);
    }
    return values;
}

std::vector<double> SearchSpace::pointOf(std::span<const double> values) const {
    std::vector<double> point;
    for (std::size_t i = 0; i < dimensions(); ++i) {
        const auto [low, high, logarithmic] = scales_[i];
        const double scaled = logarithmic ? std::log(values[i]) : values[i];
        point.push_back(
            std::clamp((scaled / 2 - low / 2) / (high / 2 - low / 2), 0.0, 1.0));  // Halves cannot overflow.
    }
    return point;
}

std::vector<double> SearchSpace::startValues() const {
    std::vector<double> values;
    for (const SearchRange& range : search_.ranges) {
        const auto number = base_.number(range.name);
        values.push_back(number ? std::clamp(*number, range.low, range.high) : range.low);
    }
    return values;
}

Experiment SearchSpace::experimentWith(std::span<const double> values) const {
    Experiment experiment = base_;
    for (std::size_t i = 0; i < dimensions(); ++i) {
        experiment.set(search_.ranges[i].name, values[i]);
    }
    return experiment;
}

Trial SearchSpace::tryValues(std::vector<double> values, const std::stop_token& stop) const {
    if (stop.stop_requested()) {
        throw Interrupted();
    }
    Summary summary;
    try {
        Sink nobody;
        summary = simulate(experimentWith(values), nobody, stop, {.resultsOnly = resultsOnly_});
    } catch (const InputError& error) {
        return {.values = std::move(values),
                .outcome = "refused",
                .objection = {KL_TEXT("was refused: {}"), error.message()}};
    }
    if (summary.stopped) {
        throw Interrupted();
    }
    return judge(std::move(values), summary);
}

Trial SearchSpace::judge(std::vector<double> values, const Summary& summary) const {
    Trial trial{.values = std::move(values),
                .outcome = summary.outcome,
                .result = summary.results[base_.scenario->resultIndex(search_.result)]};
    const auto valueOf = [&](const std::string& name) {
        const Scenario& scenario = *base_.scenario;
        const std::size_t index = scenario.resultIndex(name);
        const std::optional<double>& value = summary.results[index];
        if (!value) {
            const Option& outcome = scenario.outcomes[findNamed(scenario.outcomes, summary.outcome).value()];
            trial.objection = {KL_TEXT("has no {}; its outcome is {}"), fieldOf(scenario.results[index]),
                               Field{outcome.name, outcome.label}};
        }
        return value.value_or(0);
    };
    for (std::size_t i = 0; i < requirementCount(); ++i) {
        const Requirement& requirement = search_.requirements[i];
        trial.excesses.push_back(excessOver(requirement, trial.limited.emplace_back(valueOf(requirement.result))) -
                                 slack_[i]);
    }
    const double result = valueOf(search_.result);
    if (const auto warning = std::ranges::find(summary.warnings, true, &Warning::disqualifies);
        trial.objection.empty() && warning != summary.warnings.end() && !search_.allowWarnings) {
        trial.objection = {KL_TEXT("has the warning {}, and warnings are not allowed"),
                           Field{warning->code, warning->label}};
    }
    if (trial.objection.empty()) {
        trial.cost = search_.maximize ? -result : result;
    }
    return trial;
}

}  // namespace kinelab
