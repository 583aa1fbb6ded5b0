#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/files/experiment/document.h"

namespace kinelab::ui {

enum class ViewMode { threeD, twoD, both };

/// Their names in files and on the command line.
const std::vector<std::string>& viewModeNames();

struct LayerInfo {
    Layer layer;
    std::string name;  ///< in files
    Message label;
};
const std::vector<LayerInfo>& switchableLayers();

/// How one scenario is shown. It is saved as an experiment file's `[view]`.
struct ScenarioView {
    ViewMode mode = ViewMode::threeD;
    std::size_t projection = 0;
    std::vector<std::string> charts;  ///< as ChartSpec::parse takes them
    std::set<Layer> layers;
    bool energyBars = false;
    bool sideBySide = false;             ///< pinned runs stand beside the run, and not behind it
    std::set<std::string> hiddenCurves;  ///< by their keys in the legends

    /// The scenario's own choice, overridden by whatever in the table makes sense.
    static ScenarioView read(const Scenario& scenario, const std::map<std::string, ViewValue>& table = {});
    std::map<std::string, ViewValue> table(const Scenario& scenario) const;

    bool shows(Layer layer) const { return layer == Layer::always || layers.contains(layer); }
    bool operator==(const ScenarioView&) const = default;
};

/// With this chart on top, unless it is shown already.
ScenarioView withChart(ScenarioView view, const std::string& name);

/// With a chart on top for each measured channel that no chart shows, unless the document's `[view]` chooses them.
ScenarioView withChartsForData(ScenarioView view, const Document& document);

}  // namespace kinelab::ui
