#include "core/study/search/optimum_check.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/study/accuracy/accuracy.h"

namespace kinelab {
namespace {

Trial withOneChanged(const Trial& best, std::size_t dimension, double value, const SearchSpace& space,
                     const std::stop_token& stop) {
    std::vector<double> values = best.values;
    values[dimension] = value;
    return space.tryValues(std::move(values), stop);
}

/// Well above the default tolerance's error in a result, and far below any effect that matters.
bool sameGoal(const Trial& a, const Trial& b) {
    return a.result && b.result && std::abs(*a.result - *b.result) <= 1e-8 * std::abs(*a.result);
}

bool isIdle(const Trial& best, std::size_t dimension, const SearchSpace& space, const std::stop_token& stop) {
    bool compared = false;
    std::vector<double> point = space.pointOf(best.values);
    // Unevenly, so that neither a symmetry nor a period makes two places agree.
    for (const double part : {0.0, 1.0, 0.13, 0.38, 0.59, 0.84}) {
        point[dimension] = part;
        const double value = space.valuesAt(point)[dimension];
        const Trial trial = withOneChanged(best, dimension, value, space, stop);
        if (trial.outcome != "refused" && !sameGoal(best, trial)) {
            return false;
        }
        compared = compared || (trial.result && value != best.values[dimension]);
    }
    return compared;
}

Field outcomeField(const Scenario& scenario, const std::string& outcome) {
    const auto index = findNamed(scenario.outcomes, outcome);
    return {outcome, index ? scenario.outcomes[*index].label : KL_TEXT("Refused")};
}

Warning untrusted(const Message& reason) {
    return {"untrusted_optimum",
            KL_TEXT("untrusted optimum"),
            {KL_TEXT("The accuracy check does not bear this answer out. {}"), reason}};
}

}  // namespace

double sensitivityStep(const SearchSpace& space, const Search& search, std::size_t dimension) {
    const SearchRange& range = search.ranges[dimension];
    const double hundredth = range.high / 100 - range.low / 100;
    return space.parameterOf(dimension).type == ParameterType::integer ? std::ceil(hundredth) : hundredth;
}

std::vector<Warning> releaseIdleParameters(Trial& best, const SearchSpace& space, const Search& search,
                                           const std::stop_token& stop) {
    std::vector<Warning> warnings;
    for (std::size_t dimension = 0; dimension < space.dimensions(); ++dimension) {
        if (!isIdle(best, dimension, space, stop)) {
            continue;
        }
        if (Trial own = withOneChanged(best, dimension, space.startValues()[dimension], space, stop);
            own.feasible() && sameGoal(best, own)) {
            best = std::move(own);
        }
        const Scenario& scenario = space.scenario();
        warnings.push_back(
            {"no_effect",
             KL_TEXT("no effect"),
             {KL_TEXT("{} does not change {} here, so its value is no better than any other."),
              fieldOf(space.parameterOf(dimension)), fieldOf(scenario.results[scenario.resultIndex(search.goal())])}});
    }
    return warnings;
}

std::vector<Warning> cliffWarnings(const Trial& best, const SearchSpace& space, const Search& search,
                                   const std::stop_token& stop) {
    std::vector<Message> cliffs;
    for (std::size_t dimension = 0; dimension < space.dimensions(); ++dimension) {
        const Parameter& parameter = space.parameterOf(dimension);
        const double value = best.values[dimension];
        const double step = sensitivityStep(space, search, dimension);
        for (const double offset : {-step, step, -value / 100, value / 100}) {
            if (offset == 0 || !parameter.allows(value + offset)) {
                continue;
            }
            if (const Trial trial = withOneChanged(best, dimension, value + offset, space, stop);
                trial.outcome != best.outcome) {
                cliffs.emplace_back(KL_TEXT("with {} = {} it is {}"), fieldOf(parameter),
                                    parameter.shown(value + offset), outcomeField(space.scenario(), trial.outcome));
                break;
            }
        }
    }
    if (cliffs.empty()) {
        return {};
    }
    return {{"on_a_cliff",
             KL_TEXT("on a cliff"),
             {KL_TEXT("A step of 1% changes the outcome from {}: {}. A real machine needs a margin, so narrow the "
                      "bounds or add a limit."),
              outcomeField(space.scenario(), best.outcome), Message::list(cliffs, KL_TEXT(", and "))}}};
}

std::vector<Warning> accuracyWarnings(const Trial& best, const SearchSpace& space, const Search& search,
                                      double goalSpread, const std::stop_token& stop) {
    const Scenario& scenario = space.scenario();
    AccuracyReport report;
    try {
        report = checkAccuracy(space.experimentWith(best.values), stop);
    } catch (const InputError& error) {
        return {untrusted({KL_TEXT("It could not be made: {}"), error.message()})};
    }
    if (!report.sameOutcome) {
        return {untrusted(report.verdict)};
    }
    const auto doubt = [&](const std::string& name, double value, double scale) -> Message {
        const std::size_t index = scenario.resultIndex(name);
        const Result& result = scenario.results[index];
        const std::optional<double>& error = report.resultErrors[index];
        // The energy error is the solver's own, so a finer run rightly has another.
        if (index == scenario.energyErrorIndex() || (error && *error <= 0.01 * std::max(std::abs(value), scale))) {
            return {};
        }
        const Message verdict =
            report.trusted ? Message(KL_TEXT("Try {}."), finerStepAdvice(scenario)) : report.verdict;
        return error ? Message(KL_TEXT("Its {} of {} may be off by {}. {}"), fieldOf(result),
                               Quantity{value, result.unit}, Quantity{*error, result.unit, 2}, verdict)
                     : Message(KL_TEXT("A second run has no {}. {}"), fieldOf(result), verdict);
    };
    Message reason = doubt(search.goal(), *best.result, goalSpread / 100);
    for (std::size_t i = 0; i < search.requirements.size() && reason.empty(); ++i) {
        // A result that is far within its limit may be that much less certain.
        const Requirement& requirement = search.requirements[i];
        const auto [value, limit] = best.sides[i];
        if (findNamed(scenario.results, requirement.result)) {
            reason = doubt(requirement.result, value, std::max(100 * std::abs(limit - value), limit == 0 ? 1e-4 : 0));
        }
    }
    return reason.empty() ? std::vector<Warning>() : std::vector{untrusted(reason)};
}

}  // namespace kinelab
