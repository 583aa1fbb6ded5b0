#pragma once

#include <QObject>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/io/document.h"
#include "ui/style/system_theme.h"
#include "ui/style/theme.h"

namespace kinelab::ui {

enum class ViewMode { threeD, twoD, both };
enum class ThemeChoice { system, light, dark };

/// Their names in files and on the command line.
const std::vector<std::string>& viewModeNames();

struct LayerInfo {
    Layer layer;
    std::string name;  ///< in files
    const char* label;
};
const std::vector<LayerInfo>& switchableLayers();

/// How one scenario is shown. It is saved as an experiment file's `[view]`.
struct ScenarioView {
    ViewMode mode = ViewMode::threeD;
    std::size_t projection = 0;
    std::vector<std::string> charts;  ///< as ChartSpec::parse takes them
    std::set<Layer> layers;
    bool energyBars = false;

    /// The scenario's own choice, overridden by whatever in the table makes sense.
    static ScenarioView read(const Scenario& scenario, const std::map<std::string, ViewValue>& table = {});
    std::map<std::string, ViewValue> table(const Scenario& scenario) const;

    bool shows(Layer layer) const { return layer == Layer::always || layers.contains(layer); }
    bool operator==(const ScenarioView&) const = default;
};

/// The user's choices of how things are shown, none of which changes a run.
class ViewOptions : public QObject {
    Q_OBJECT
public:
    ViewOptions();

    ScenarioView of(const Scenario& scenario) const;
    void set(const Scenario& scenario, const ScenarioView& view);

    ThemeChoice themeChoice() const { return themeChoice_; }
    void setThemeChoice(ThemeChoice choice);
    const Theme& theme() const;

    UnitSystem units() const { return units_; }
    void setUnits(UnitSystem units);

Q_SIGNALS:
    void changed();

private:
    std::map<const Scenario*, ScenarioView> views_;
    SystemTheme system_;
    ThemeChoice themeChoice_ = ThemeChoice::system;
    UnitSystem units_ = UnitSystem::metric;
};

}  // namespace kinelab::ui
