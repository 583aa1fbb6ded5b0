#pragma once

#include <QStringList>
#include <memory>
#include <optional>

#include "ui/charts/plot.h"
#include "ui/studies/figures/sweep_runs.h"
#include "ui/style/theme.h"

namespace kinelab::ui {

/// How a panel's runs are drawn, and which run lies where. It reads the runs as they are at each call.
class PanelPlot {
public:
    /// Time histories, a heat map, or curves: whichever suits the panel.
    static std::unique_ptr<PanelPlot> of(const PanelRuns& panel, UnitSystem units);

    PanelPlot(const PanelRuns& panel, UnitSystem units);
    virtual ~PanelPlot() = default;
    PanelPlot(const PanelPlot&) = delete;
    PanelPlot& operator=(const PanelPlot&) = delete;

    /// Without a title. A `playing` run that has no single spot is drawn bold.
    virtual Plot plot(const Theme& theme, std::optional<std::size_t> playing) const = 0;
    /// The run nearest to a value of the plot.
    virtual std::size_t runAt(QPointF value) const = 0;
    /// Where a run is drawn, if that is one spot.
    virtual std::optional<QPointF> spotOf(std::size_t /*run*/) const { return std::nullopt; }

    /// Says which run is at a value of the plot, and what it came to.
    QStringList readout(QPointF value) const;

protected:
    /// The panel's result, or its channel at the time `x`, in the unit shown. Not finite if the run has none.
    virtual double valueOf(const SweepRun& run, double x) const;
    /// The standard deviation of a repeated run's result, in that unit; not finite if there is none.
    double deviationOf(const SweepRun& run) const;

    /// "Range (m)", not yet fitted to any values.
    Axis quantityAxis() const;
    /// A value's place on that axis; not finite if it has none.
    double onAxis(double value) const { return panel_.logarithmic && value <= 0 ? missing : value; }
    /// "Spin rate 10 rad/s"
    QString placeLabel(std::size_t axis, std::size_t place) const;

    const StudyPanel& panel() const { return panel_; }
    const SweepRuns& runs() const { return *runs_; }
    const Sweep& sweep() const { return runs_->sweep; }
    UnitSystem units() const { return units_; }
    const ShownUnit& unit() const { return shown_; }

private:
    StudyPanel panel_;
    std::shared_ptr<const SweepRuns> runs_;
    UnitSystem units_;
    std::size_t index_;  ///< of the result or the channel
    QString label_;
    Unit kind_;
    ShownUnit shown_;
};

std::unique_ptr<PanelPlot> curvePlot(const PanelRuns& panel, UnitSystem units);
std::unique_ptr<PanelPlot> mapPlot(const PanelRuns& panel, UnitSystem units);
std::unique_ptr<PanelPlot> historyPlot(const PanelRuns& panel, UnitSystem units);

/// The color of one among `count` curves: from the charts' palette while that lasts, and else along a color scale.
QColor curveColor(std::size_t index, std::size_t count, const Theme& theme);

}  // namespace kinelab::ui
