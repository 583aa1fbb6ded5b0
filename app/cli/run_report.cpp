#include "app/cli/run_report.h"

#include <fmt/core.h>

#include "app/cli/terminal.h"
#include "app/cli/text_table.h"
#include "core/base/text.h"

namespace kinelab::cli {
namespace {

constexpr int shownDigits = 6;

TextTable resultValueTable(const Scenario& scenario, const Summary& summary,
                           const std::optional<AccuracyReport>& accuracy) {
    TextTable table;
    for (std::size_t i = 0; i < scenario.results.size(); ++i) {
        const Result& result = scenario.results[i];
        const auto shown = [&](double value, int digits) {
            return formatQuantity(value, result.unit, UnitSystem::metric, digits);
        };
        const auto& value = summary.results[i];
        table.push_back({result.name, value ? shown(*value, shownDigits) : "none"});
        if (accuracy && value) {
            const auto& error = accuracy->resultErrors[i];
            table.back().push_back(error ? "± " + shown(*error, 2) : "uncertain: a second run has none");
        }
    }
    return table;
}

TextTable eventTable(const std::vector<Event>& events) {
    constexpr std::size_t mostShown = 10;
    TextTable table;
    for (const Event& event : std::span(events).first(std::min(events.size(), mostShown))) {
        table.push_back({event.name, fmt::format("at {} s", shortNumber(event.time, shownDigits))});
    }
    if (events.size() > mostShown) {
        table.push_back({fmt::format("and {} more", events.size() - mostShown)});
    }
    return table;
}

}  // namespace

std::string runText(const Experiment& experiment, const Summary& summary,
                    const std::optional<AccuracyReport>& accuracy) {
    const Scenario& scenario = *experiment.scenario;
    std::string text =
        fmt::format("{}: {} at {} s", scenario.name, summary.outcome, shortNumber(summary.endTime, shownDigits));
    for (const auto& [name, value] : summary.resolved) {
        const auto index = findNamed(scenario.parameters, name);
        text += fmt::format(", {} {}", name, index ? scenario.parameters[*index].format(value) : spell(value));
    }
    text += '\n';
    TextTable ties;
    for (const Parameter& parameter : scenario.parameters) {
        if (const auto* tie = std::get_if<Formula>(&experiment.get(parameter.name))) {
            ties.push_back(
                {parameter.name,
                 parameter.format(experiment.number(parameter.name).value(), UnitSystem::metric, shownDigits),
                 "= " + tie->text()});
        }
    }
    if (!ties.empty()) {
        text += "\nTied parameters\n" + alignedText(ties, 2);
    }
    if (!summary.diverged()) {
        text += "\nResults\n" + alignedText(resultValueTable(scenario, summary, accuracy), 2);
    }
    if (!summary.events.empty()) {
        text += "\nEvents\n" + alignedText(eventTable(summary.events), 2);
    }
    return accuracy ? fmt::format("{}\n{}\n", text, accuracy->verdict.english()) : text;
}

std::string spectraText(const Scenario& scenario, const Spectra& spectra) {
    std::string text;
    for (const auto& [name, spectrum] : spectra) {
        TextTable table;
        for (const auto& [frequency, amplitude] : spectrum.peaks) {
            table.push_back({formatQuantity(frequency, units::hertz, UnitSystem::metric, 5),
                             formatQuantity(amplitude, scenario.channels[scenario.channelIndex(name)].unit)});
        }
        text +=
            fmt::format("\nPeaks in the spectrum of {}\n{}", name, table.empty() ? "  none\n" : alignedText(table, 2));
    }
    return text;
}

std::string scatterText(const Tally& tally, const Summary& nominal) {
    TextTable outcomes;
    for (const auto& [name, count] : tally.outcomes()) {
        const std::size_t clean = tally.clean(name);
        outcomes.push_back(
            {name, std::to_string(count.runs), clean == count.runs ? "" : fmt::format("{} without a warning", clean)});
    }
    for (const auto& [code, count] : tally.warnings()) {
        outcomes.push_back({"warning " + code, std::to_string(count.runs), ""});
    }
    TextTable results{{"result", "nominal", "mean", "std", "5%", "95%", "most from"}};
    for (std::size_t i = 0; const Result& result : tally.scatter().nominal().scenario->results) {
        const auto shown = [&](double value, int digits = 4) {
            return std::isnan(value) ? "none" : formatQuantity(value, result.unit, UnitSystem::metric, digits);
        };
        const Statistics found = tally.statistics(i);
        const auto most = std::ranges::max_element(found.shares);
        results.push_back(
            {result.name, shown(nominal.results[i++].value_or(missing)), shown(found.mean), shown(found.deviation, 2),
             shown(found.p5), shown(found.p95),
             std::isnan(*most)
                 ? ""
                 : fmt::format("{}, {:.0f}%", tally.scatter().settings().tolerances[most - found.shares.begin()].name,
                               100 * *most)});
    }
    return fmt::format("Of {} builds\n{}\n{}", tally.runs(), alignedText(outcomes, 2), alignedText(results, 2));
}

void printWarnings(const std::vector<Warning>& warnings) {
    for (const Warning& warning : warnings) {
        printNote(fmt::format("warning ({})", warning.code), warning.message.english());
    }
}

}  // namespace kinelab::cli
