#include "ui/lab/view_options.h"

#include "core/model/text.h"
#include "ui/charts/chart_spec.h"

namespace kinelab::ui {
namespace {

template <class T>
const T* entry(const std::map<std::string, ViewValue>& table, const std::string& key) {
    const auto found = table.find(key);
    return found == table.end() ? nullptr : std::get_if<T>(&found->second);
}

}  // namespace

const std::vector<std::string>& viewModeNames() {
    static const std::vector<std::string> names{"3d", "2d", "both"};
    return names;
}

const std::vector<LayerInfo>& switchableLayers() {
    static const std::vector<LayerInfo> layers{
        {Layer::trails, "trails", QT_TRANSLATE_NOOP("core", "Trails")},
        {Layer::velocity, "velocity", QT_TRANSLATE_NOOP("core", "Velocity")},
        {Layer::force, "force", QT_TRANSLATE_NOOP("core", "Force")},
        {Layer::angularMomentum, "angular_momentum", QT_TRANSLATE_NOOP("core", "Angular momentum")},
        {Layer::centerOfMass, "center_of_mass", QT_TRANSLATE_NOOP("core", "Center of mass")},
        {Layer::tension, "tension", QT_TRANSLATE_NOOP("core", "Tension colors")},
        {Layer::theory, "theory", QT_TRANSLATE_NOOP("core", "Theory")},
    };
    return layers;
}

ScenarioView ScenarioView::read(const Scenario& scenario, const std::map<std::string, ViewValue>& table) {
    using Names = std::vector<std::string>;
    // A scenario with one projection moves in a plane, and reads best flat.
    ScenarioView view{.mode = scenario.projections.size() > 1 ? ViewMode::threeD : ViewMode::twoD,
                      .layers = {scenario.layersAtFirst.begin(), scenario.layersAtFirst.end()}};
    if (const auto* mode = entry<std::string>(table, "view")) {
        if (const auto found = std::ranges::find(viewModeNames(), *mode); found != viewModeNames().end()) {
            view.mode = static_cast<ViewMode>(found - viewModeNames().begin());
        }
    }
    if (const auto* projection = entry<std::string>(table, "projection")) {
        for (std::size_t i = 0; i < scenario.projections.size(); ++i) {
            view.projection = lowerCase(scenario.projections[i].label) == *projection ? i : view.projection;
        }
    }
    if (const auto* layers = entry<Names>(table, "layers")) {
        view.layers.clear();
        for (const std::string& name : *layers) {
            if (const auto index = findNamed(switchableLayers(), name)) {
                view.layers.insert(switchableLayers()[*index].layer);
            }
        }
    }
    if (const auto* bars = entry<bool>(table, "energy_bars")) {
        view.energyBars = *bars;
    }
    if (const auto* charts = entry<Names>(table, "charts")) {
        for (const std::string& name : *charts) {
            if (view.charts.size() < maxCharts && ChartSpec::exists(scenario, name)) {
                view.charts.push_back(name);
            }
        }
    }
    if (view.charts.empty()) {
        for (const Chart& chart : scenario.charts) {
            if (chart.shownAtFirst) {
                view.charts.push_back(chart.name);
            }
        }
    }
    if (view.charts.empty()) {
        view.charts.push_back(scenario.charts.front().name);
    }
    return view;
}

std::map<std::string, ViewValue> ScenarioView::table(const Scenario& scenario) const {
    std::vector<std::string> layerNames;
    for (const LayerInfo& info : switchableLayers()) {
        if (shows(info.layer)) {
            layerNames.push_back(info.name);
        }
    }
    return {{"view", viewModeNames()[static_cast<std::size_t>(mode)]},
            {"projection", lowerCase(scenario.projections[projection].label)},
            {"charts", charts},
            {"layers", layerNames},
            {"energy_bars", energyBars}};
}

ViewOptions::ViewOptions() {
    connect(&system_, &SystemTheme::changed, this, [this] { setThemeChoice(themeChoice_); });
    applyTheme(theme());
}

ScenarioView ViewOptions::of(const Scenario& scenario) const {
    const auto found = views_.find(&scenario);
    return found == views_.end() ? ScenarioView::read(scenario) : found->second;
}

void ViewOptions::set(const Scenario& scenario, const ScenarioView& view) {
    if (view != of(scenario)) {
        views_[&scenario] = view;
        Q_EMIT changed();
    }
}

void ViewOptions::setThemeChoice(ThemeChoice choice) {
    themeChoice_ = choice;
    applyTheme(theme());
    Q_EMIT changed();
}

const Theme& ViewOptions::theme() const {
    const bool dark = themeChoice_ == ThemeChoice::system ? system_.dark() : themeChoice_ == ThemeChoice::dark;
    return dark ? darkTheme() : lightTheme();
}

void ViewOptions::setUnits(UnitSystem units) {
    units_ = units;
    Q_EMIT changed();
}

}  // namespace kinelab::ui
