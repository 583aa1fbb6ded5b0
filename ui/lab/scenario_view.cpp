#include "ui/lab/scenario_view.h"

#include "core/base/text.h"
#include "ui/lab/chart_spec.h"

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
        {Layer::trails, "trails", KL_TEXT("Trails")},
        {Layer::velocity, "velocity", KL_TEXT("Velocity")},
        {Layer::force, "force", KL_TEXT("Force")},
        {Layer::angularMomentum, "angular_momentum", KL_TEXT("Angular momentum")},
        {Layer::centerOfMass, "center_of_mass", KL_TEXT("Center of mass")},
        {Layer::tension, "tension", KL_TEXT("Tension colors")},
        {Layer::theory, "theory", KL_TEXT("Theory")},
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
        view.projection = findNamed(scenario.projections, *projection).value_or(0);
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
    if (const auto* beside = entry<bool>(table, "side_by_side")) {
        view.sideBySide = *beside;
    }
    if (const auto* hidden = entry<Names>(table, "hidden_curves")) {
        view.hiddenCurves.insert(hidden->begin(), hidden->end());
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
    std::map<std::string, ViewValue> keys{{"view", viewModeNames()[static_cast<std::size_t>(mode)]},
                                          {"projection", scenario.projections[projection].name},
                                          {"charts", charts},
                                          {"layers", layerNames},
                                          {"energy_bars", energyBars}};
    if (sideBySide) {
        keys["side_by_side"] = true;
    }
    if (!hiddenCurves.empty()) {
        keys["hidden_curves"] = std::vector(hiddenCurves.begin(), hiddenCurves.end());
    }
    return keys;
}

ScenarioView withChart(ScenarioView view, const std::string& name) {
    if (std::ranges::count(view.charts, name) == 0) {
        view.charts.insert(view.charts.begin(), name);
        view.charts.resize(std::min(view.charts.size(), maxCharts));
    }
    return view;
}

ScenarioView withChartsForData(ScenarioView view, const Document& document) {
    if (document.view.contains("charts")) {
        return view;
    }
    const Scenario& scenario = *document.experiment.scenario;
    for (const Measurement& measurement : document.data) {
        const auto showsIt = [&](const std::string& name) {
            const ChartSpec spec = ChartSpec::parse(scenario, name);
            return spec.inTime() && std::ranges::count(spec.chart.channels, measurement.channel) > 0;
        };
        if (std::ranges::none_of(view.charts, showsIt)) {
            view = withChart(std::move(view), measurement.channel);
        }
    }
    return view;
}

}  // namespace kinelab::ui
