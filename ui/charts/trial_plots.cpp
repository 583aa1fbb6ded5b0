#include "ui/charts/trial_plots.h"

#include <QCoreApplication>

#include "core/base/text.h"
#include "core/study/fit/trial_fit.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

struct TrialPlots {
    Q_DECLARE_TR_FUNCTIONS(TrialPlots)
};

bool varies(const TrialColumn& column) {
    return std::ranges::min(column.values) < std::ranges::max(column.values);
}

std::size_t settingAcross(const Trials& trials) {
    return (std::ranges::find_if(trials.given, varies) - trials.given.begin()) % trials.given.size();
}

}  // namespace

TrialComparison TrialComparison::of(const Experiment& experiment, const Trials& trials, const std::stop_token& stop) {
    TrialComparison comparison{experiment.scenario, trials, resultsOfTrials(experiment, trials, stop)};
    if (std::ranges::count_if(trials.given, varies) == 1) {
        constexpr int intervals = 60;
        comparison.curve = {trials.given, trials.measured};
        for (TrialColumn& column : comparison.curve.given) {
            const bool whole = experiment.scenario->parameters[experiment.scenario->parameterIndex(column.name)].type ==
                               ParameterType::integer;
            const auto [low, high] = std::ranges::minmax(column.values);
            column.values.clear();
            for (int i = 0; i <= intervals; ++i) {
                const double value = std::lerp(low, high, 1.0 * i / intervals);
                column.values.push_back(whole ? std::round(value) : value);
            }
        }
        comparison.onCurve = resultsOfTrials(experiment, comparison.curve, stop);
    }
    return comparison;
}

Figure TrialComparison::figure(const DotStyle& style) const {
    const std::size_t across = settingAcross(trials);
    const Parameter& setting = scenario->parameters[scenario->parameterIndex(trials.given[across].name)];
    const ShownUnit xUnit = shownUnit(setting.unit, style.units);
    const auto [low, high] = std::ranges::minmax(trials.given[across].values);
    Axis x{.title = withUnit(fullLabel(setting), setting.unit, style.units)};
    x.fit({xUnit.fromSi(low), xUnit.fromSi(high)});

    const std::size_t count = trials.measured.size();
    Figure figure{.title = translated(scenario->title), .plots = std::vector<Plot>(2 * count), .columns = count};
    for (std::size_t i = 0; i < count; ++i) {
        const Result& result = scenario->results[scenario->resultIndex(trials.measured[i].name)];
        const ShownUnit unit = shownUnit(result.unit, style.units);
        const auto sigmas = findNamed(trials.sigmas, result.name);
        Series model{.name = TrialPlots::tr("Model"),
                     .color = style.theme.color(Hue::blue),
                     .shape = curve.empty() ? Series::Shape::dots : Series::Shape::line};
        const Trials& modeled = curve.empty() ? trials : curve;
        for (std::size_t row = 0; row < modeled.size(); ++row) {
            model.points << QPointF(xUnit.fromSi(modeled.given[across].values[row]),
                                    unit.fromSi((curve.empty() ? atTrials : onCurve)[row][i]));
        }
        Series dots{.color = style.theme.text, .shape = Series::Shape::dots, .width = 2.2};
        Series misses = dots;
        double reach = 0;
        for (std::size_t row = 0; row < trials.size(); ++row) {
            const double at = xUnit.fromSi(trials.given[across].values[row]);
            const double sigma = sigmas ? unit.fromSi(trials.sigmas[*sigmas].values[row]) : 0;
            dots.points << QPointF(at, unit.fromSi(trials.measured[i].values[row]));
            misses.points << dots.points.back() - QPointF(0, unit.fromSi(atTrials[row][i]));
            dots.errors << sigma;
            reach = std::max(reach, std::abs(misses.points.back().y()) + sigma);
        }
        misses.errors = dots.errors;
        dots.name = TrialPlots::tr("Measured");
        Plot& above = figure.plots[i] = {
            .title = withUnit(fullLabel(result), result.unit, style.units), .x = x, .series = {model, dots}};
        above.x.labeled = false;
        above.y.fit(above.heights());
        Plot& below = figure.plots[count + i] = {
            .title = withUnit(TrialPlots::tr("Measured less model"), result.unit, style.units),
            .x = x,
            .series = {misses}};
        below.y.fit({-reach, reach}, 1e-9);
    }
    return figure;
}

}  // namespace kinelab::ui
