#include "ui/studies/figures/panel_plot.h"

#include <QCoreApplication>
#include <array>
#include <cmath>

#include "core/base/text.h"
#include "ui/charts/map_painter.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

struct PanelReadout {
    Q_DECLARE_TR_FUNCTIONS(PanelReadout)
};

}  // namespace

std::unique_ptr<PanelPlot> PanelPlot::of(const PanelRuns& panel, UnitSystem units) {
    if (!panel.panel.channel.empty()) {
        return historyPlot(panel, units);
    }
    const Sweep& sweep = panel.runs->sweep;
    const auto spansMap = [&](std::size_t axis) {
        return sweep.parameterOf(axis).isNumber() && sweep.axes()[axis].size() > 1;
    };
    return sweep.axes().size() == 2 && spansMap(0) && spansMap(1) ? mapPlot(panel, units) : curvePlot(panel, units);
}

PanelPlot::PanelPlot(const PanelRuns& panel, UnitSystem units)
    : panel_(panel.panel),
      runs_(panel.runs),
      units_(units),
      index_(panel_.channel.empty() ? runs_->scenario().resultIndex(panel_.result)
                                    : runs_->scenario().channelIndex(panel_.channel)) {
    const Scenario& scenario = runs_->scenario();
    label_ = panel_.channel.empty() ? fullLabel(scenario.results[index_]) : fullLabel(scenario.channels[index_]);
    kind_ = panel_.channel.empty() ? scenario.results[index_].unit : scenario.channels[index_].unit;
    shown_ = shownUnit(kind_, units);
}

double PanelPlot::valueOf(const SweepRun& run, double /*x*/) const {
    return shown_.fromSi(run.spreads.empty() ? run.result(index_).value_or(missing) : run.spreads[index_].mean);
}

double PanelPlot::deviationOf(const SweepRun& run) const {
    return run.spreads.empty() ? missing : shown_.fromSi(run.spreads[index_].deviation);
}

Axis PanelPlot::quantityAxis() const {
    const QString title = withUnit(label_, kind_, units_);
    return {
        .title = sweep().repeats() > 1 ? PanelReadout::tr("%1, mean of %2").arg(title).arg(sweep().repeats()) : title,
        .logarithmic = panel_.logarithmic};
}

QString PanelPlot::placeLabel(std::size_t axis, std::size_t place) const {
    const Parameter& parameter = sweep().parameterOf(axis);
    const QString value = translated(parameter.shown(sweep().valueAt(axis, place)), units_);
    return parameter.type == ParameterType::choice ? value : fullLabel(parameter) + " " + value;
}

QStringList PanelPlot::readout(QPointF value) const {
    const std::size_t index = runAt(value);
    const std::vector<std::size_t> places = sweep().placesOf(index);
    QStringList lines;
    for (std::size_t axis = 0; axis < places.size(); ++axis) {
        lines << placeLabel(axis, places[axis]);
    }
    const auto& run = runs().runs[index];
    if (!run) {
        return lines << PanelReadout::tr("Not computed yet");
    }
    const Summary& summary = run->summary;
    const WordingContext wording{sweep().base().scenario, units_};
    if (run->refused()) {
        return lines << PanelReadout::tr("Refused: %1").arg(sentence(summary.message, wording));
    }
    const double shown = valueOf(*run, value.x());
    lines << label_ + ": " +
                 (std::isfinite(shown) ? qString(formatQuantity(shown_.toSi(shown), kind_, units_))
                                       : PanelReadout::tr("none"));
    if (const double deviation = deviationOf(*run); std::isfinite(deviation)) {
        lines.back() += " ± " + qString(formatQuantity(shown_.toSi(deviation), kind_, units_, 2));
    }
    if (!panel_.channel.empty()) {
        lines.back() += PanelReadout::tr(" at %1").arg(qString(formatQuantity(value.x(), units::seconds, units_, 3)));
    }
    if (summary.diverged()) {
        lines << PanelReadout::tr("Failed: %1").arg(sentence(summary.message, wording));
    } else if (const auto outcome = findNamed(runs().scenario().outcomes, summary.outcome)) {
        lines << translated(runs().scenario().outcomes[*outcome].label);
    }
    for (const Warning& warning : summary.warnings) {
        lines << PanelReadout::tr("Warning: %1").arg(sentence(warning.message, wording));
    }
    return lines;
}

QColor curveColor(std::size_t index, std::size_t count, const Theme& theme) {
    static constexpr std::array hues{Hue::blue, Hue::orange, Hue::green, Hue::purple, Hue::sky, Hue::red};
    if (count <= hues.size()) {
        return theme.color(hues[index]);
    }
    // Without the end of the scale that would vanish into the background.
    const double part = static_cast<double>(index) / static_cast<double>(count - 1);
    return mapColor(theme.dark ? std::lerp(0.25, 1.0, part) : 0.88 * part);
}

}  // namespace kinelab::ui
