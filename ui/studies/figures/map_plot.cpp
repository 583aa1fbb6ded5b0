// A result over two parameters, as a heat map.

#include <cmath>

#include "ui/studies/figures/panel_plot.h"
#include "ui/studies/figures/ruler.h"
#include "ui/studies/figures/run_flags.h"
#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

class MapPlot : public PanelPlot {
public:
    MapPlot(const PanelRuns& panel, UnitSystem units)
        : PanelPlot(panel, units), across_(sweep(), 0, units), up_(sweep(), 1, units) {}

    Plot plot(const Theme& theme, std::optional<std::size_t> /*playing*/) const override {
        HeatMap map{.scale = quantityAxis(), .xEdges = across_.edges(), .yEdges = up_.edges()};
        RunFlags flags(runs().scenario());
        Extent extent;
        for (std::size_t row = 0; row < up_.size(); ++row) {
            for (std::size_t column = 0; column < across_.size(); ++column) {
                const SweepRun* run = bestGuess(column, row);
                const double value = run != nullptr ? onAxis(valueOf(*run, 0)) : missing;
                extent.include(value);
                map.values.push_back(run != nullptr && std::isnan(value) ? std::numeric_limits<double>::infinity()
                                                                         : value);
                if (const SweepRun* own = cell(column, row)) {
                    flags.add(*own, {across_.position(column), up_.position(row)}, std::isfinite(value));
                }
            }
        }
        // The colors span the values exactly, unless those differ by little more than round-off.
        map.scale.fit(extent);
        if (extent.high - extent.low > 1e-6 * std::abs(extent.high)) {
            map.scale.low = extent.low;
            map.scale.high = extent.high;
        }
        map.scale.labeled = !extent.empty();
        Plot plot{.x = across_.plotAxis(), .y = up_.plotAxis(), .map = std::move(map), .flags = flags.flags()};
        addOverlay(plot, theme);
        return plot;
    }

    std::size_t runAt(QPointF value) const override {
        return across_.nearest(value.x()) * up_.size() + up_.nearest(value.y());
    }

    std::optional<QPointF> spotOf(std::size_t run) const override {
        return QPointF(across_.position(run / up_.size()), up_.position(run % up_.size()));
    }

private:
    const SweepRun* cell(std::size_t column, std::size_t row) const {
        return runs().runs[column * up_.size() + row].get();
    }

    /// Until its own run comes, a cell shows the one at the corner of the smallest block that has been computed.
    const SweepRun* bestGuess(std::size_t column, std::size_t row) const {
        for (std::size_t block = 1; block < 2 * std::max(across_.size(), up_.size()); block *= 2) {
            if (const SweepRun* run = cell(column & ~(block - 1), row & ~(block - 1))) {
                return run;
            }
        }
        return nullptr;
    }

    /// One point for each line of cells along the axis that has the overlay's unit, from the first run that has it.
    void addOverlay(Plot& plot, const Theme& theme) const {
        const Scenario& scenario = runs().scenario();
        const auto axis = panel().overlayAxis(scenario);
        const bool upward = axis == 1;
        const Ruler& measure = upward ? up_ : across_;
        const Ruler& along = upward ? across_ : up_;
        if (!axis || !measure.isScale()) {
            return;
        }
        const std::size_t result = scenario.resultIndex(panel().overlay);
        const ShownUnit shown = shownUnit(scenario.results[result].unit, units());
        QList<QPointF> points;
        for (std::size_t line = 0; line < along.size(); ++line) {
            for (std::size_t place = 0; place < measure.size(); ++place) {
                const SweepRun* run = upward ? cell(line, place) : cell(place, line);
                if (const auto value = run != nullptr ? run->result(result) : std::nullopt) {
                    const QPointF point(along.position(line), shown.fromSi(*value));
                    points << (upward ? point : point.transposed());
                    break;
                }
            }
        }
        // A white edge sets it off from every color of the map.
        plot.series = {{.color = Qt::white, .width = 4.4, .points = points},
                       {.name = fullLabel(scenario.results[result]),
                        .color = theme.color(Hue::red),
                        .width = 2.4,
                        .points = points}};
    }

    Ruler across_;
    Ruler up_;
};

}  // namespace

std::unique_ptr<PanelPlot> mapPlot(const PanelRuns& panel, UnitSystem units) {
    return std::make_unique<MapPlot>(panel, units);
}

}  // namespace kinelab::ui
