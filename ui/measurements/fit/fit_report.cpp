#include "ui/measurements/fit/fit_report.h"

#include <QCoreApplication>
#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "core/files/results/csv_writer.h"
#include "core/files/results/json.h"
#include "core/run/recorder.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

struct FitReports {
    Q_DECLARE_TR_FUNCTIONS(FitReports)
};

std::string trialsCsv(const TrialComparison& comparison, CsvRow& row) {
    const Scenario& scenario = *comparison.scenario;
    const Trials& trials = comparison.trials;
    row.text("result");
    for (const TrialColumn& given : trials.given) {
        row.header(given.name, scenario.parameters[scenario.parameterIndex(given.name)].unit);
    }
    std::string csv = row.text("measured").text("model").text("residual").text("unit").finish();
    for (std::size_t i = 0; i < trials.measured.size(); ++i) {
        const auto& [name, values] = trials.measured[i];
        for (std::size_t trial = 0; trial < trials.size(); ++trial) {
            row.text(name);
            std::ranges::for_each(trials.given, [&](const TrialColumn& given) { row.number(given.values[trial]); });
            const double model = comparison.atTrials[trial][i];
            csv += row.number(values[trial])
                       .number(model)
                       .number(values[trial] - model)
                       .text(scenario.results[scenario.resultIndex(name)].unit.si)
                       .finish();
        }
    }
    return csv;
}

}  // namespace

FitReport FitReport::of(Fit fit, const std::stop_token& stop) {
    FitReport report{.fit = std::move(fit)};
    const Experiment& experiment = report.fit.experiment;
    for (const Estimate& estimate : report.fit.estimates) {
        report.unknowns.push_back(fittableParameter(*experiment.scenario, report.fit.data, estimate.name));
    }
    if (report.fit.trials.empty()) {
        report.run = record(experiment, stop, pinBudget);
        report.traces = tracesOf(report.fit.data, *experiment.scenario);
    } else {
        report.trials = TrialComparison::of(experiment, report.fit.trials, stop);
    }
    return report;
}

QString FitReport::estimateText(std::size_t index, UnitSystem units) const {
    const auto& [name, unit, value, error] = fit.estimates[index];
    return error ? qString(formatWithError(value, *error, unit, units))
                 : FitReports::tr("%1, not determined").arg(qString(formatQuantity(value, unit, units)));
}

QStringList FitReport::residualTexts(UnitSystem units) const {
    QStringList lines;
    for (std::size_t i = 0; i < fit.compared.size(); ++i) {
        lines << residualText({.label = fit.compared[i].field.label, .unit = fit.compared[i].unit}, fit.residuals[i],
                              units);
    }
    if (fit.chiSquared) {
        lines << counted(KL_COUNTED("χ² is {}, with {} degrees of freedom", "χ² is {}, with {} degree of freedom",
                                    fit.degreesOfFreedom),
                         qString(shortNumber(*fit.chiSquared)));
    }
    const Scenario& scenario = *fit.experiment.scenario;
    for (const bool decisive : {true, false}) {
        QStringList values;
        for (const FixedValue& fixed : fit.fixed) {
            if (fixed.decisive == decisive) {
                values << fullLabel(scenario.parameters[scenario.parameterIndex(fixed.name)]) + " " +
                              qString(formatQuantity(fixed.value, fixed.unit, units));
            }
        }
        if (!values.isEmpty()) {
            lines << (decisive ? FitReports::tr("The estimates assume: %1")
                               : FitReports::tr("The start and the offsets also assume: %1"))
                         .arg(values.join(", "));
        }
    }
    return lines;
}

Figure FitReport::plots(const DotStyle& style) const {
    return trials ? trials->figure(style)
                  : comparisonFigure(*fit.experiment.scenario, *traces, run.get(), &fit.residuals, style);
}

QStringList FitReport::warningTexts(UnitSystem units) const {
    const WordingContext wording{fit.experiment.scenario, units};
    QStringList lines;
    for (const auto* warnings : {&fit.warnings, &fit.summary.warnings}) {
        for (const Warning& warning : *warnings) {
            lines << sentence(warning.message, wording);
        }
    }
    if (fit.summary.diverged()) {
        lines << sentence(fit.summary.message, wording);
    }
    return lines;
}

Figure FitReport::figure(const DotStyle& style) const {
    const Scenario& scenario = *fit.experiment.scenario;
    Figure figure = plots(style);
    figure.title = counted(KL_COUNTED("{}, fitted to {} points", "{}, fitted to {} point", fit.points),
                           translated(scenario.title));
    QStringList estimates;
    for (std::size_t i = 0; i < unknowns.size(); ++i) {
        estimates << fullLabel(unknowns[i]) + " " + estimateText(i, style.units);
    }
    figure.subtitle =
        (QStringList{estimates.join(";  ")} + residualTexts(style.units) + warningTexts(style.units)).join('\n');
    return figure;
}

QString FitReport::text(UnitSystem units) const {
    QStringList lines;
    for (std::size_t i = 0; i < unknowns.size(); ++i) {
        lines << translated(unknowns[i].label) + '\t' + estimateText(i, units);
    }
    return (lines + residualTexts(units) + warningTexts(units)).join('\n') + '\n';
}

std::string FitReport::estimatesCsv(bool decimalComma) const {
    CsvRow row(decimalComma);
    std::string csv = row.text("name").text("value").text("standard_error").text("unit").text("message").finish();
    const auto add = [&](const std::string& name, std::optional<double> value, std::optional<double> error,
                         const Unit& unit, std::string_view message = {}) {
        csv += row.text(name).number(value).number(error).text(unit.si).text(message).finish();
    };
    for (const auto& [name, unit, value, error] : fit.estimates) {
        add(name, value, error, unit);
    }
    for (std::size_t i = 0; i < fit.compared.size(); ++i) {
        add("rms." + fit.compared[i].field.name, fit.residuals[i].rms, {}, fit.compared[i].unit);
    }
    for (const FixedValue& fixed : fit.fixed) {
        add("fixed." + fixed.name, fixed.value, {}, fixed.unit);
    }
    if (fit.chiSquared) {
        add("chi_squared", fit.chiSquared, {}, units::none);
        add("degrees_of_freedom", static_cast<double>(fit.degreesOfFreedom), {}, units::none);
    }
    add("points", static_cast<double>(fit.points), {}, units::none);
    for (const auto* warnings : {&fit.warnings, &fit.summary.warnings}) {
        for (const Warning& warning : *warnings) {
            add("warning." + warning.code, {}, {}, units::none, warning.message.english());
        }
    }
    return csv;
}

std::string FitReport::residualsCsv(bool decimalComma) const {
    CsvRow row(decimalComma);
    if (trials) {
        return trialsCsv(*trials, row);
    }
    row.text("channel").header("time", units::seconds).text("measured").text("model").text("residual").text("unit");
    std::string csv = row.finish();
    for (std::size_t series = 0; series < traces->size(); ++series) {
        const Trace& trace = (*traces)[series];
        const Residuals& residuals = fit.residuals[series];
        const Channel& channel = fit.experiment.scenario->channels[trace.channel];
        for (std::size_t point = 0, next = 0; point < trace.times.size(); ++point) {
            const bool covered = next < residuals.times.size() && residuals.times[next] == trace.times[point];
            const double residual = covered ? residuals.values[next++] : missing;
            row.text(channel.name).number(trace.times[point]).number(trace.values[point]);
            csv += row.number(trace.values[point] - residual).number(residual).text(channel.unit.si).finish();
        }
    }
    return csv;
}

std::string FitReport::json() const {
    return formatJson(fitJson(fit));
}

Figure comparisonFigure(const Scenario& scenario, std::span<const Trace> traces, const Recording* run,
                        const std::vector<Residuals>* residuals, const DotStyle& style) {
    const DotStyle column{style.theme, style.units, style.pixels / static_cast<double>(traces.size())};
    Figure figure{.columns = traces.size()};
    for (const Trace& trace : traces) {
        figure.plots.push_back(tracePlot(trace, scenario, run, column));
        figure.plots.back().x.labeled = false;
    }
    const Residuals unknown;
    for (std::size_t i = 0; i < traces.size(); ++i) {
        figure.plots.push_back(
            residualPlot(traces[i], residuals != nullptr ? (*residuals)[i] : unknown, scenario, column));
    }
    return figure;
}

}  // namespace kinelab::ui
