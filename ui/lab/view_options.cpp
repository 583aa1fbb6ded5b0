#include "ui/lab/view_options.h"

namespace kinelab::ui {

ViewOptions::ViewOptions() {
    connect(&system_, &SystemTheme::changed, this, [this] { setThemeChoice(themeChoice_); });
    applyTheme(theme());
}

ScenarioView ViewOptions::of(WorkspaceId workspace, const Scenario& scenario) const {
    Chosen& chosen = views_[workspace];
    if (chosen.readFor.get() != &scenario) {
        chosen.readFor = scenario.shared_from_this();
        chosen.view = ScenarioView::read(scenario, chosen.table);
    }
    return chosen.view;
}

void ViewOptions::set(WorkspaceId workspace, const Scenario& scenario, const ScenarioView& view) {
    if (view != of(workspace, scenario)) {
        views_[workspace] = {view.table(scenario), scenario.shared_from_this(), view};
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
