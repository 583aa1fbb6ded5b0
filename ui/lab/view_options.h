#pragma once

#include <QObject>
#include <map>

#include "ui/lab/gauges.h"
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

    /// 1 is the system's size.
    double textSize() const { return textSize_; }
    void setTextSize(double size);

    bool presenting() const { return presentedSize_.has_value(); }
    /// With the least text size for that; nothing ends it.
    void setPresenting(std::optional<double> textSize);

    /// The code of the language for the next start; empty follows the system.
    const QString& language() const { return language_; }
    void setLanguage(const QString& code);

    /// Whether the results that its lesson hides have been uncovered.
    bool revealed(WorkspaceId workspace) const { return revealed_.contains(workspace); }
    void setRevealed(WorkspaceId workspace, bool revealed);

    const Gauges& gauges() const { return gauges_; }
    void setGauges(const Gauges& gauges);

Q_SIGNALS:
    /// Anything but the gauges.
    void changed();
    void gaugesChanged();

private:
    void restyle();

    struct Chosen {
        std::map<std::string, ViewValue> table;
        ScenarioPtr readFor;
        ScenarioView view;  ///< the table, as it reads for that scenario
    };

    mutable std::map<WorkspaceId, Chosen> views_;
    SystemTheme system_;
    ThemeChoice themeChoice_ = ThemeChoice::system;
    UnitSystem units_ = UnitSystem::metric;
    double textSize_ = 1;
    std::optional<double> presentedSize_;
    QString language_;
    std::set<WorkspaceId> revealed_;
    Gauges gauges_;
};

}  // namespace kinelab::ui
