#include "ui/studies/form_rows.h"

#include <QComboBox>

#include "core/study/axis.h"
#include "ui/studies/value_box.h"

namespace kinelab::ui {

SettingRow::SettingRow(const Experiment& experiment, const Setting& setting, UnitSystem units)
    : FormRow(tr("Hold")), parameter_(add(parameterChooser(*experiment.scenario, tr("Parameter to hold")), 1)) {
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

RangeRow::RangeRow(const Scenario& scenario, const SearchRange& range, UnitSystem units)
    : FormRow(tr("Choose")),
      scenario_(scenario),
      parameter_(add(parameterChooser(scenario, tr("Parameter to choose"), true), 2)) {
    addWord(tr("from"));
    low_ = add(new ValueBox(tr("Lower bound"), "from", units), 1);
    addWord(tr("to"));
    high_ = add(new ValueBox(tr("Upper bound"), "to", units), 1);
    addRemover(tr("Leave this parameter as it is"));
    display(range);
    connect(low_, &ValueBox::edited, this, &FormRow::edited);
    connect(high_, &ValueBox::edited, this, &FormRow::edited);
    connect(parameter_, &QComboBox::activated, this, [this] {
        display(suggested(scenario_.parameters[scenario_.parameterIndex(parameterName())]));
        Q_EMIT edited();
    });
}

SearchRange RangeRow::suggested(const Parameter& parameter) {
    return {parameter.name, parameter.slider.low, parameter.slider.high};
}

void RangeRow::display(const SearchRange& range) {
    const Parameter& parameter = scenario_.parameters[scenario_.parameterIndex(range.name)];
    choose(parameter_, range.name);
    low_->display(parameter, range.low);
    high_->display(parameter, range.high);
}

std::string RangeRow::parameterName() const {
    return chosenName(parameter_);
}

SearchRange RangeRow::range() const {
    SearchRange range{parameterName(), low_->number(), high_->number()};
    checkRange(scenario_.parameters[scenario_.parameterIndex(range.name)], range.low, range.high);
    return range;
}

LimitRow::LimitRow(const Scenario& scenario, const std::optional<Requirement>& requirement, UnitSystem units)
    : FormRow(tr("Keep")),
      result_(add(resultChooser(scenario, tr("Result to limit")), 2)),
      sense_(add(chooser(tr("Kind of limit"), "sense"), 1)),
      limit_(add(new ValueBox(tr("Limit"), "limit", units), 1)) {
    addRemover(tr("Remove this limit"));
    sense_->addItems({tr("at most"), tr("at least")});
    const auto displayLimit = [this, &scenario](const std::optional<Value>& limit) {
        const Result& result = scenario.results[result_->currentIndex()];
        limit_->display({.name = "the limit on " + result.name, .unit = result.unit}, limit);
    };
    if (requirement) {
        choose(result_, requirement->result);
        sense_->setCurrentIndex(requirement->atMost ? 0 : 1);
    }
    displayLimit(requirement ? std::optional<Value>(requirement->limit) : std::nullopt);
    connect(result_, &QComboBox::activated, this, [displayLimit] { displayLimit(std::nullopt); });
    connect(sense_, &QComboBox::activated, this, &FormRow::edited);
    connect(limit_, &ValueBox::edited, this, &FormRow::edited);
}

Requirement LimitRow::requirement() const {
    return {chosenName(result_), sense_->currentIndex() == 0, limit_->number()};
}

}  // namespace kinelab::ui
