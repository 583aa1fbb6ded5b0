#include "ui/studies/sweep/setting_row.h"

#include <QComboBox>

#include "ui/forms/value_box.h"

namespace kinelab::ui {

SettingRow::SettingRow(const Experiment& experiment, const Setting& setting, UnitSystem units)
    : FormRow(tr("Hold"), {experiment.scenario, units}),
      parameter_(add(parameterChooser(*experiment.scenario, tr("Parameter to hold")), 1)) {
    addWord(tr("at"));
    value_ = add(new ValueBox(tr("Value to hold"), "value", units), 1);
    addRemover(tr("Use the experiment's value"));
    const Scenario& scenario = *experiment.scenario;
    choose(parameter_, setting.name);
    value_->display(scenario.parameters[scenario.parameterIndex(setting.name)], setting.value);
    connect(value_, &ValueBox::edited, this, &FormRow::edited);
    connect(parameter_, &QComboBox::activated, this, [this, experiment] {
        const std::size_t index = experiment.scenario->parameterIndex(parameterName());
        value_->display(experiment.scenario->parameters[index], experiment.values[index]);
        Q_EMIT edited();
    });
}

std::string SettingRow::parameterName() const {
    return chosenName(parameter_);
}

Setting SettingRow::setting() const {
    return {parameterName(), value_->value()};
}

}  // namespace kinelab::ui
