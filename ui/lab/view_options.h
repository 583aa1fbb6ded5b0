#pragma once

#include <QObject>
#include <map>

#include "ui/lab/scenario_view.h"
#include "ui/lab/workspace.h"
#include "ui/style/system_theme.h"
#include "ui/style/theme.h"

namespace kinelab::ui {

enum class ThemeChoice { system, light, dark };

/// The user's choices of how things are shown, none of which changes a run.
class ViewOptions : public QObject {
    Q_OBJECT
public:
    ViewOptions();

    /// What was chosen for the workspace, as far as it suits this scenario. The rest is kept for one that it suits.
    ScenarioView of(WorkspaceId workspace, const Scenario& scenario) const;
    ScenarioView of(const Workspace& workspace) const { return of(workspace.id, workspace.scenario()); }
    void set(WorkspaceId workspace, const Scenario& scenario, const ScenarioView& view);

    /// Back to what each scenario suggests.
    void forget(WorkspaceId workspace) { views_.erase(workspace); }

    ThemeChoice themeChoice() const { return themeChoice_; }
    void setThemeChoice(ThemeChoice choice);
    const Theme& theme() const;

    UnitSystem units() const { return units_; }
    void setUnits(UnitSystem units);

Q_SIGNALS:
    void changed();

private:
    struct Chosen {
        std::map<std::string, ViewValue> table;
        ScenarioPtr readFor;
        ScenarioView view;  ///< the table, as it reads for that scenario
    };

    mutable std::map<WorkspaceId, Chosen> views_;
    SystemTheme system_;
    ThemeChoice themeChoice_ = ThemeChoice::system;
    UnitSystem units_ = UnitSystem::metric;
};

}  // namespace kinelab::ui
