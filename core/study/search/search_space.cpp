#include "core/study/search/search_space.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/text.h"
#include "core/formula/evaluator.h"
#include "core/study/scatter/scatter.h"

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

namespace {

/// By what part of its limit a value breaks the requirement; negative if it meets it.
double excessOver(const Requirement& requirement, double value, double limit) {
    const double excess = requirement.atMost ? value - limit : limit - value;
    const double scale = std::max(std::abs(limit), requirement.against.empty() ? 0 : std::abs(value));
    return scale == 0 ? excess : excess / scale;
}

}  // namespace

SearchSpace::SearchSpace(const Experiment& base, const Search& search, bool resultsOnly, double stretch)
    : base_(base), search_(search), resultsOnly_(resultsOnly), stretch_(stretch), limits_(search.requirements) {
    for (const auto& [result, value] : search.targets) {
        limits_.insert(limits_.end(), {{result, true, value}, {result, false, value}});
    }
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
    for (const Requirement& own : limits_) {
        formulas_.push_back({Formula(own.result), own.against.empty() ? Formula() : Formula(own.against)});
        const bool pinned = std::ranges::any_of(limits_, [&](const Requirement& other) {
            return other.result == own.result && other.against == own.against && other.atMost != own.atMost &&
                   std::abs(excessOver(own, other.limit, own.limit)) <= equalTo;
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
        // Unchecked: a step past what is allowed is a refused run.
        experiment.values[scenario().parameterIndex(search_.ranges[i].name)] = values[i];
    }
    return experiment;
}

Trial SearchSpace::tryValues(std::vector<double> values, const std::stop_token& stop) const {
    Trial trial = tryBuild(experimentWith(values), stop);
    trial.values = std::move(values);
    if (isProbed() && trial.cost) {
        probe(trial, stop);
    }
    if (trial.cost && search_.result.empty()) {
        const std::vector<double> from = pointOf(startValues());
        trial.cost = 1;
        for (std::size_t i = 0; const double place : pointOf(trial.values)) {
            *trial.cost += std::pow(place - from[i++], 2);
        }
    }
    return trial;
}

Trial SearchSpace::tryBuild(const Experiment& experiment, const std::stop_token& stop) const {
    if (stop.stop_requested()) {
        throw Interrupted();
    }

    Summary summary;
    try {
        Sink nobody;
        summary = simulate(experiment, nobody, stop, {.resultsOnly = resultsOnly_});
    } catch (const InputError& error) {
        summary = {.outcome = "refused", .message = error.message()};
    }
    if (summary.stopped) {
        throw Interrupted();
    }
    return judge(experiment, summary);
}

bool SearchSpace::works(const Trial& trial) const {
    return trial.cost && std::ranges::all_of(std::span(trial.excesses).first(search_.requirements.size()),
                                             [](double excess) { return excess <= 0; });
}

/// Each requirement's excess becomes the worst of the probes', and the result the builds' mean, to second order.
void SearchSpace::probe(Trial& trial, const std::stop_token& stop) const {
    // A normal spread reaches further than a uniform one of that width.
    constexpr double normalReach = 1.7;
    if (!works(trial)) {
        trial.excesses.push_back(2 + trial.worstExcess());
        return;
    }
    const Scatter builds(experimentWith(trial.values), search_.builds);
    const std::vector<Tolerance>& tolerances = search_.builds.tolerances;
    const double nominal = trial.result.value();
    double mean = nominal;
    double failed = 0;
    for (std::size_t i = 0; i < 2 * tolerances.size(); ++i) {
        const bool normal = tolerances[i / 2].normal;
        std::vector<double> offsets(tolerances.size());
        offsets[i / 2] = (i % 2 == 0 ? stretch_ : -stretch_) * (normal ? normalReach : 1);
        const Trial build = tryBuild(builds.buildWith(offsets), stop);
        failed += build.cost ? 0 : 1;
        mean +=
            (build.result.value_or(nominal) - nominal) * (normal ? 1 : 1.0 / 3) / (2 * offsets[i / 2] * offsets[i / 2]);
        for (std::size_t limit = 0; limit < search_.requirements.size() && build.cost; ++limit) {
            if (build.excesses[limit] > trial.excesses[limit]) {
                trial.excesses[limit] = build.excesses[limit];
                trial.sides[limit] = build.sides[limit];
            }
        }
    }
    trial.excesses.push_back(failed > 0 ? failed / static_cast<double>(2 * tolerances.size()) : -1);
    trial.result = mean;
    trial.cost = search_.maximize ? -mean : mean;
}

Trial SearchSpace::judge(const Experiment& experiment, const Summary& summary) const {
    if (summary.outcome == "refused") {
        return {.outcome = summary.outcome, .objection = {KL_TEXT("was refused: {}"), summary.message}};
    }
    const Scenario& scenario = *base_.scenario;
    Trial trial{.outcome = summary.outcome, .result = summary.results[scenario.resultIndex(search_.goal())]};
    const auto valueOf = [&](const std::string& name) {
        const auto index = findNamed(scenario.results, name);
        const auto chosen = findNamed(summary.resolved, name);
        std::optional<double> value = index ? summary.results[*index] : experiment.number(name);
        if (!index && !value && chosen) {
            value = std::get<double>(summary.resolved[*chosen].value);
        }
        if (!value) {
            const Option& outcome = scenario.outcomes[findNamed(scenario.outcomes, summary.outcome).value()];
            trial.objection = {KL_TEXT("has no {}; its outcome is {}"),
                               index ? fieldOf(scenario.results[*index]) : Field{name},
                               Field{outcome.name, outcome.label}};
        }
        return value.value_or(0);
    };
    const auto sideOf = [&](const Formula& formula) {
        if (formula.uses().size() == 1 && formula.text() == formula.uses()[0].name) {
            return valueOf(formula.text());
        }
        std::map<std::string, double> numbers;
        std::ranges::for_each(formula.uses(), [&](const Formula::Use& use) { numbers[use.name] = valueOf(use.name); });
        const double value = Evaluator(formula, [&](const std::string& name) { return &numbers[name]; })();
        if (std::isnan(value) && trial.objection.empty()) {
            trial.objection = {KL_TEXT("has no value for {}"), inQuotes(formula.text())};
        }
        return std::isnan(value) ? 0 : value;
    };
    for (std::size_t i = 0; const Requirement& limit : limits_) {
        const auto [value, bound] = trial.sides.emplace_back(
            std::array{sideOf(formulas_[i][0]), limit.against.empty() ? limit.limit : sideOf(formulas_[i][1])});
        trial.excesses.push_back(excessOver(limit, value, bound) - slack_[i++]);
    }
    const double result = valueOf(search_.goal());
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
