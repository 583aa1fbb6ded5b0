// A result against one parameter. A second parameter makes it a family of curves.

#include <cmath>

#include "ui/studies/figures/panel_plot.h"
#include "ui/studies/figures/ruler.h"
#include "ui/studies/figures/run_flags.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

constexpr std::size_t mostDottedPoints = 60;

/// The first axis, unless the second has the numbers to run across.
std::size_t axisAcross(const Sweep& sweep) {
    const auto ranges = [&](std::size_t axis) {
        return sweep.parameterOf(axis).isNumber() && sweep.axes()[axis].size() > 1;
    };
    return sweep.axes().size() == 2 && !ranges(0) && ranges(1) ? 1 : 0;
}

class CurvePlot : public PanelPlot {
public:
    CurvePlot(const PanelRuns& panel, UnitSystem units)
        : PanelPlot(panel, units),
          across_(axisAcross(sweep())),
          ruler_(sweep(), across_, units),
          curves_(sweep().size() / ruler_.size()) {}

    Plot plot(const Theme& theme, std::optional<std::size_t> /*playing*/) const override {
        Plot plot{.x = ruler_.plotAxis(), .y = quantityAxis()};
        RunFlags flags(runs().scenario());
        for (std::size_t curve = 0; curve < curves_; ++curve) {
            Series series{.name = sweep().axes().size() == 2 ? placeLabel(1 - across_, curve) : QString(),
                          .color = curveColor(curve, curves_, theme),
                          .shape = ruler_.isScale() ? Series::Shape::lineWithDots : Series::Shape::dots,
                          .width = ruler_.isScale() ? 1.8 : 3.5};
            bool broken = false;
            for (std::size_t place = 0; place < ruler_.size(); ++place) {
                if (const auto& run = runs().runs[runOf(curve, place)]) {
                    const QPointF spot(ruler_.position(place), onAxis(valueOf(*run, 0)));
                    series.points << spot;
                    series.errors << deviationOf(*run);
                    flags.add(*run, spot, std::isfinite(spot.y()));
                    broken = broken || !std::isfinite(spot.y());
                }
            }
            // A point between two gaps shows only as a dot.
            if (ruler_.isScale() && ruler_.size() > mostDottedPoints && series.points.size() > 1 && !broken) {
                series.shape = Series::Shape::line;
            }
            plot.series.push_back(std::move(series));
        }
        if (panel().overlaysCurves(runs().scenario())) {
            addOverlay(plot, theme);
        }
        plot.flags = flags.flags();
        Extent heights = plot.heights();
        for (const Series& series : plot.series) {
            for (qsizetype i = 0; i < series.errors.size(); ++i) {
                heights.include(onAxis(series.points[i].y() - series.errors[i]));
                heights.include(series.points[i].y() + series.errors[i]);
            }
        }
        plot.y.fit(heights);
        return plot;
    }

    std::size_t runAt(QPointF value) const override {
        const std::size_t place = ruler_.nearest(value.x());
        std::size_t nearest = runOf(0, place);
        double least = std::numeric_limits<double>::infinity();
        for (std::size_t curve = 0; curve < curves_; ++curve) {
            if (const auto spot = spotOf(runOf(curve, place))) {
                const double distance =
                    std::abs(panel().logarithmic ? std::log(spot->y() / value.y()) : spot->y() - value.y());
                nearest = distance < least ? runOf(curve, place) : nearest;
                least = std::min(least, distance);
            }
        }
        return nearest;
    }

    std::optional<QPointF> spotOf(std::size_t run) const override {
        const double y = runs().runs[run] ? onAxis(valueOf(*runs().runs[run], 0)) : missing;
        return std::isfinite(y) ? std::optional(QPointF(ruler_.position(sweep().placesOf(run)[across_]), y))
                                : std::nullopt;
    }

private:
    void addOverlay(Plot& plot, const Theme& theme) const {
        const Scenario& scenario = runs().scenario();
        const std::size_t overlay = scenario.resultIndex(panel().overlay);
        if (curves_ == 1) {
            plot.series.front().name = fullLabel(scenario.results[scenario.resultIndex(panel().result)]);
        }
        for (std::size_t curve = 0; curve < curves_; ++curve) {
            Series series{.name = curve == 0 ? fullLabel(scenario.results[overlay]) : QString(),
                          .color = theme.text,
                          .width = 1.2,
                          .dashes = Qt::DashLine};
            for (std::size_t place = 0; place < ruler_.size(); ++place) {
                if (const auto& run = runs().runs[runOf(curve, place)]) {
                    series.points << QPointF(ruler_.position(place),
                                             onAxis(unit().fromSi(run->result(overlay).value_or(missing))));
                }
            }
            plot.series.push_back(std::move(series));
        }
    }

    std::size_t runOf(std::size_t curve, std::size_t place) const {
        return across_ == 0 ? place * curves_ + curve : curve * ruler_.size() + place;
    }

    std::size_t across_;
    Ruler ruler_;
    std::size_t curves_;
};

}  // namespace

std::unique_ptr<PanelPlot> curvePlot(const PanelRuns& panel, UnitSystem units) {
    return std::make_unique<CurvePlot>(panel, units);
}

}  // namespace kinelab::ui
