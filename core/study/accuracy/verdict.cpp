#include "core/study/accuracy/verdict.h"

#include <algorithm>

#include "core/base/text.h"

namespace kinelab {
namespace {

/// Whether the solver had no finer setting, so that the check took a coarser one.
bool tookCoarser(const CheckedRuns& runs) {
    return std::ranges::any_of(runs.refinement, [&](const Setting& setting) {
        const auto now = runs.experiment.number(setting.name);
        const auto* other = std::get_if<double>(&setting.value);
        return now && other != nullptr && *other > *now;
    });
}

Message adviceFor(const CheckedRuns& runs) {
    std::vector<Message> settings;
    settings.reserve(runs.refinement.size());
    for (const auto& [name, value] : runs.refinement) {
        const auto* number = std::get_if<double>(&value);
        settings.emplace_back(KL_TEXT("{} = {}"), Field{name}, number != nullptr ? shortNumber(*number) : spell(value));
    }
    return {tookCoarser(runs) ? KL_TEXT("The solver has no finer setting, so the check used {}")
                              : KL_TEXT("A finer step would help: try {}"),
            Message::list(settings, KL_TEXT(" and "))};
}

/// How another run differs in its outcome or its events; empty if it does not. Events are counted, since two that
/// nearly coincide may come in either order.
Message otherEnding(const CheckedRuns& runs, const Summary& other, const Message& cause) {
    const Scenario& scenario = *runs.experiment.scenario;
    if (other.outcome != runs.original.outcome) {
        const auto named = [&](const Summary& summary) {
            return Field{summary.outcome,
                         scenario.outcomes[findNamed(scenario.outcomes, summary.outcome).value()].label};
        };
        return {KL_TEXT("Not to be trusted: the outcome is {}, but {} makes it {}"), named(runs.original), cause,
                named(other)};
    }
    for (const Option& event : scenario.events) {
        const auto count = [&](const Summary& summary) {
            return std::ranges::count(summary.events, event.name, &Event::name);
        };
        if (count(other) != count(runs.original)) {
            return {KL_TEXT("Not to be trusted: the count of the event {} is {}, but {} makes it {}"),
                    Field{event.name, event.label}, count(runs.original), cause, count(other)};
        }
    }
    return {};
}

/// For runs that part before the end.
Message partingVerdict(const AccuracyReport& report, const Message& advice) {
    const Quantity trusted{report.trustedUntil, units::seconds, 3};
    if (!report.chaoticFrom) {
        return {KL_TEXT("Trusted until {}. {}."), trusted, advice};
    }
    const Quantity chaotic{*report.chaoticFrom, units::seconds, 3};
    if (*report.chaoticFrom > 3 * report.trustedUntil) {
        return {KL_TEXT("Trusted until {}. {}. Later the motion is chaotic: round-off alone changes it after {}, "
                        "whatever the step."),
                trusted, advice, chaotic};
    }
    return {KL_TEXT("Trusted until {}. The motion is chaotic: round-off alone changes it after {}, so a finer step "
                    "gains little."),
            trusted, chaotic};
}

}  // namespace

void giveVerdict(AccuracyReport& report, const CheckedRuns& runs) {
    const Message advice = adviceFor(runs);
    const Message byStep =
        otherEnding(runs, runs.refined, tookCoarser(runs) ? KL_TEXT("a coarser step") : KL_TEXT("a finer step"));
    const Message byNudge = otherEnding(runs, runs.nudged, KL_TEXT("round-off alone"));
    const bool parted = report.trustedUntil < report.endTime;
    report.sameOutcome = runs.refined.outcome == runs.original.outcome && runs.nudged.outcome == runs.original.outcome;
    report.trusted = !runs.original.diverged() && !parted && byStep.empty() && byNudge.empty();

    if (runs.original.diverged()) {
        report.verdict = {tookCoarser(runs)
                              ? KL_TEXT("The solver diverged, so the results cannot be trusted. {}.")
                              : KL_TEXT("The solver diverged, so the results cannot be trusted. {}, or finer still."),
                          advice};
    } else if (report.trusted && tookCoarser(runs)) {
        report.verdict = {KL_TEXT("Trusted throughout: neither a coarser step nor round-off moves any point by 1% of "
                                  "the scene's size. {}."),
                          advice};
    } else if (report.trusted) {
        report.verdict = KL_TEXT(
            "Trusted throughout: neither a finer step nor round-off moves any point by 1% of the scene's size.");
    } else if (parted && report.sameOutcome) {
        report.verdict = partingVerdict(report, advice);
    } else if (runs.refined.outcome != runs.original.outcome || byNudge.empty()) {
        report.verdict = {KL_TEXT("{}. {}."), byStep, advice};
    } else {
        report.verdict = {KL_TEXT("{}. The run is on the edge between the two."), byNudge};
    }
}

}  // namespace kinelab
