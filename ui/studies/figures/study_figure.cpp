#include "ui/studies/figures/study_figure.h"

#include <QCoreApplication>
#include <algorithm>

#include "core/base/text.h"
#include "core/run/differences.h"
#include "ui/studies/figures/panel_plot.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

struct StudyHeading {
    Q_DECLARE_TR_FUNCTIONS(StudyHeading)
};

/// The defaults, but for the values that all panels hold, and agree on.
Experiment commonGround(const std::vector<PanelRuns>& panels) {
    const Scenario& scenario = panels.front().runs->scenario();
    Experiment common(scenario);
    common.drags = panels.front().runs->sweep.base().drags;
    for (std::size_t i = 0; i < common.values.size(); ++i) {
        Values held;
        for (const PanelRuns& panel : panels) {
            if (!findNamed(panel.panel.axes, scenario.parameters[i].name)) {
                held.push_back(panel.runs->sweep.base().values[i]);
            }
        }
        if (!held.empty() && std::ranges::count(held, held.front()) == std::ssize(panels)) {
            common.values[i] = held.front();
        }
    }
    return common;
}

/// "Wheels 3, Spin pattern Same": the parameters that this panel holds at another value than some other panel does; or,
/// where another varies them, at another than the default.
QString distinction(const std::vector<PanelRuns>& panels, const PanelRuns& own, UnitSystem units) {
    const Experiment& base = own.runs->sweep.base();
    QStringList parts;
    for (std::size_t i = 0; i < base.values.size(); ++i) {
        const Parameter& parameter = base.scenario->parameters[i];
        const auto holds = [&](const PanelRuns& panel) { return !findNamed(panel.panel.axes, parameter.name); };
        if (holds(own) && std::ranges::any_of(panels, [&](const PanelRuns& other) {
                return (holds(other) ? other.runs->sweep.base().values[i] : parameter.defaultValue) != base.values[i];
            })) {
            parts << fullLabel(parameter) + " " + translated(parameter.shown(base.values[i]), units);
        }
    }
    return parts.join(", ");
}

/// Panels that differ only in the values that they hold are there to be compared, so they get one scale;
/// so do channels of one unit from the same runs. But not if their values lie apart, which would flatten both.
void shareScales(std::vector<Plot>& plots, const std::vector<PanelRuns>& panels) {
    const auto scaleOf = [&](std::size_t i) -> Axis& { return plots[i].map ? plots[i].map->scale : plots[i].y; };
    const auto kindOf = [&](std::size_t i) {
        const StudyPanel& panel = panels[i].panel;
        return std::tie(panel.axes, panel.result, panel.channel, panel.logarithmic);
    };
    const auto showSameRuns = [&](const PanelRuns& a, const PanelRuns& b) {
        const Scenario& scenario = a.runs->scenario();
        const auto unitOf = [&](const PanelRuns& of) {
            return scenario.channels[scenario.channelIndex(of.panel.channel)].unit;
        };
        return !a.panel.channel.empty() && !b.panel.channel.empty() &&
               a.runs->answers(b.runs->sweep, a.panel.channel) && unitOf(a) == unitOf(b) &&
               a.panel.logarithmic == b.panel.logarithmic;
    };
    for (std::size_t i = 0; i < panels.size(); ++i) {
        for (std::size_t other = 0; other < panels.size(); ++other) {
            const bool overlap = scaleOf(i).low < scaleOf(other).high && scaleOf(other).low < scaleOf(i).high;
            if (overlap && (kindOf(i) == kindOf(other) || showSameRuns(panels[i], panels[other])) &&
                panels[i].runs->done > 0 && panels[other].runs->done > 0) {
                scaleOf(i).low = std::min(scaleOf(i).low, scaleOf(other).low);
                scaleOf(i).high = std::max(scaleOf(i).high, scaleOf(other).high);
            }
        }
    }
}

}  // namespace

QString panelTitle(const std::vector<PanelRuns>& panels, std::size_t index, UnitSystem units,
                   const std::string& studyTitle) {
    const PanelRuns& panel = panels[index];
    const QString title =
        panel.panel.title.empty() ? distinction(panels, panel, units) : authored(panel.panel.title, studyTitle);
    return panels.size() == 1 ? title : QStringLiteral("(%1) ").arg(QChar(u'a' + static_cast<int>(index))) + title;
}

Figure studyFigure(const std::string& title, const std::vector<PanelRuns>& panels, UnitSystem units) {
    const Experiment common = commonGround(panels);
    const QString scenario = translated(common.scenario->title);
    const Message changed = differences(common, Experiment(*common.scenario), SIZE_MAX);
    const std::size_t count = panels.size();
    Figure figure{.title = title.empty() ? scenario : authored(title, title),
                  .subtitle = changed.empty() ? StudyHeading::tr("Default settings") : translated(changed, units),
                  .columns = count == 1 ? 1U : (count == 3 || count > 8 ? 3U : 2U)};
    if (!title.empty()) {
        figure.subtitle.prepend(scenario + ". ");
    }
    std::size_t done = 0;
    std::size_t total = 0;
    for (std::size_t i = 0; i < count; ++i) {
        figure.plots.push_back(PanelPlot::of(panels[i], units)->plot(lightTheme(), std::nullopt));
        figure.plots.back().title = panelTitle(panels, i, units, title);
        if (const QString own = distinction(panels, panels[i], units);
            !panels[i].panel.title.empty() && !own.isEmpty()) {
            figure.subtitle += QStringLiteral(". (%1) ").arg(QChar(u'a' + static_cast<int>(i))) + own;
        }
        done += panels[i].runs->done;
        total += panels[i].runs->runs.size();
    }
    shareScales(figure.plots, panels);
    if (done < total) {
        figure.subtitle += StudyHeading::tr(". Unfinished: drawn from %1 of %2 runs").arg(done).arg(total);
    }
    return figure;
}

}  // namespace kinelab::ui
