#include "ui/lab/view_options.h"

#include "ui/style/text_size.h"

namespace kinelab::ui {

ViewOptions::ViewOptions() {
    connect(&system_, &SystemTheme::changed, this, &ViewOptions::restyle);
    restyle();
}

void ViewOptions::restyle() {
    setTextScale(std::max(textSize_, presentedSize_.value_or(0)));
    applyTheme(theme());
    Q_EMIT changed();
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
    restyle();
}

void ViewOptions::setTextSize(double size) {
    if (std::exchange(textSize_, size) != size) {
        restyle();
    }
}

void ViewOptions::setPresenting(std::optional<double> textSize) {
    presentedSize_ = textSize;
    restyle();
}

void ViewOptions::setLanguage(const QString& code) {
    language_ = code;
    Q_EMIT changed();
}

void ViewOptions::setRevealed(WorkspaceId workspace, bool revealed) {
    if (revealed ? revealed_.insert(workspace).second : revealed_.erase(workspace) > 0) {
        Q_EMIT changed();
    }
}

void ViewOptions::setGauges(const Gauges& gauges) {
    gauges_ = gauges;
    Q_EMIT gaugesChanged();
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
