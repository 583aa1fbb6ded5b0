// A channel against time, for every run. One parameter picks the color, and a second the dashes.

#include <QCoreApplication>
#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/text.h"
#include "ui/studies/figures/panel_plot.h"
#include "ui/studies/figures/run_flags.h"
#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

constexpr std::size_t mostInKey = 8;
/// Over all curves, so that a hundred of them redraw about as fast as ten.
constexpr std::size_t mostHistoryPoints = 30'000;

Qt::PenStyle historyDashes(std::size_t place) {
    static constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    return styles[place % styles.size()];
}

class HistoryPlot : public PanelPlot {
    Q_DECLARE_TR_FUNCTIONS(HistoryPlot)
public:
    HistoryPlot(const PanelRuns& panel, UnitSystem units) : PanelPlot(panel, units) {
        const auto& axes = sweep().axes();
        colored_ = axes.size() == 2 && axes[1].size() > axes[0].size() ? 1 : 0;
    }

    Plot plot(const Theme& theme, std::optional<std::size_t> playing) const override {
        Plot plot{.x = {.title = tr("Time (s)")}, .y = quantityAxis()};
        RunFlags flags(runs().scenario());
        double end = 0;
        std::optional<Series> bold;
        for (const auto& run : runs().runs) {
            if (!run) {
                continue;
            }
            Series series = curveOf(*run, theme);
            const auto last = std::find_if(series.points.rbegin(), series.points.rend(),
                                           [](QPointF point) { return std::isfinite(point.y()); });
            const bool drawn = last != series.points.rend();
            flags.add(*run, drawn ? *last : QPointF(missing, missing), drawn);
            end = std::max(end, run->summary.endTime);
            if (playing == run->run) {
                series.width = 2.8;
                bold = std::move(series);
            } else {
                plot.series.push_back(std::move(series));
            }
        }
        if (bold) {
            plot.series.push_back(std::move(*bold));
        }
        plot.x.high = end > 0 ? end : 1;
        plot.y.fit(plot.heights(), 1e-9);
        plot.flags = flags.flags();
        addKey(plot, theme);
        markCommonEvents(plot);
        return plot;
    }

    std::size_t runAt(QPointF value) const override {
        std::size_t nearest = 0;
        double least = std::numeric_limits<double>::infinity();
        for (const auto& run : runs().runs) {
            if (!run || run->history.empty()) {
                continue;
            }
            const double y = valueOf(*run, std::min(value.x(), run->history.back().time));
            const double distance = std::abs(panel().logarithmic ? std::log(y / value.y()) : y - value.y());
            if (distance < least) {
                least = distance;
                nearest = run->run;
            }
        }
        return nearest;
    }

protected:
    double valueOf(const SweepRun& run, double x) const override {
        const auto after = std::ranges::lower_bound(run.history, x, {}, &HistoryPoint::time);
        if (after == run.history.end()) {
            return missing;
        }
        if (after == run.history.begin()) {
            return unit().fromSi(after->value);
        }
        const HistoryPoint& before = *(after - 1);
        return unit().fromSi(std::lerp(before.value, after->value, (x - before.time) / (after->time - before.time)));
    }

private:
    /// Those that happen at the same time in every run, such as a push.
    void markCommonEvents(Plot& plot) const {
        const auto& all = runs().runs;
        if (!runs().complete()) {
            return;
        }
        for (const Event& event : all.front()->summary.events) {
            const auto isSame = [&](const Event& other) {
                return other.name == event.name && std::abs(other.time - event.time) <= 1e-3 * plot.x.high;
            };
            const auto known = findNamed(runs().scenario().events, event.name);
            if (known && std::ranges::all_of(
                             all, [&](const auto& run) { return std::ranges::any_of(run->summary.events, isSame); })) {
                plot.markers.push_back({event.time, translated(runs().scenario().events[*known].label)});
            }
        }
    }

    std::size_t colors() const { return sweep().axes()[colored_].size(); }

    Series curveOf(const SweepRun& run, const Theme& theme) const {
        const std::vector<std::size_t> places = sweep().placesOf(run.run);
        Series series{.color = curveColor(places[colored_], colors(), theme),
                      .width = sweep().size() > 12 ? 1 : 1.4,
                      .dashes = historyDashes(places.size() == 2 ? places[1 - colored_] : 0)};
        const auto add = [&](const HistoryPoint& point) {
            series.points.append({point.time, onAxis(unit().fromSi(point.value))});
        };
        // Of each stretch the lowest and the highest point, so that peaks survive.
        const std::span<const HistoryPoint> history = run.history;
        const std::size_t stretch = std::max<std::size_t>(2, 2 * history.size() * sweep().size() / mostHistoryPoints);
        for (std::size_t start = 0; start < history.size(); start += stretch) {
            const auto part = history.subspan(start, std::min(stretch, history.size() - start));
            const auto [low, high] = std::ranges::minmax_element(part, {}, &HistoryPoint::value);
            add(*std::min(low, high));
            add(*std::max(low, high));
        }
        if (!history.empty()) {
            add(history.back());
        }
        return series;
    }

    void addKey(Plot& plot, const Theme& theme) const {
        const auto eachNamed = [&](std::size_t axis, const auto& add) {
            const std::size_t count = sweep().axes()[axis].size();
            const std::size_t named = count > mostInKey ? 5 : count;
            const Parameter& parameter = sweep().parameterOf(axis);
            for (std::size_t i = 0; i < named; ++i) {
                const std::size_t place = i == 0 ? 0 : i * (count - 1) / (named - 1);
                // The first entry names the parameter for all.
                add(place, i == 0 ? placeLabel(axis, place)
                                  : translated(parameter.shown(sweep().valueAt(axis, place)), units()));
            }
        };
        eachNamed(colored_, [&](std::size_t place, const QString& name) {
            plot.series.push_back({.name = name, .color = curveColor(place, colors(), theme)});
        });
        if (sweep().axes().size() == 2) {
            eachNamed(1 - colored_, [&](std::size_t place, const QString& name) {
                plot.series.push_back({.name = name, .color = theme.muted, .dashes = historyDashes(place)});
            });
        }
    }

    std::size_t colored_ = 0;  ///< the axis that picks the color
};

}  // namespace

std::unique_ptr<PanelPlot> historyPlot(const PanelRuns& panel, UnitSystem units) {
    return std::make_unique<HistoryPlot>(panel, units);
}

}  // namespace kinelab::ui
