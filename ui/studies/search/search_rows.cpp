#include "ui/studies/search/search_rows.h"

#include <QComboBox>

#include "core/study/sweep/axis.h"
#include "ui/forms/value_box.h"

namespace kinelab::ui {

RangeRow::RangeRow(const Scenario& scenario, const SearchRange& range, UnitSystem units)
    : FormRow(tr("Choose"), {scenario.shared_from_this(), units}),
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
    : FormRow(tr("Keep"), {scenario.shared_from_this(), units}),
      result_(add(resultChooser(scenario, tr("Result to limit")), 2)),
      sense_(add(chooser(tr("Kind of limit"), "sense"), 1)),
      limit_(add(new ValueBox(tr("Limit"), "limit", units), 1)) {
    addRemover(tr("Remove this limit"));
    sense_->addItems({tr("at most"), tr("at least")});
    const auto displayLimit = [this, &scenario](const std::optional<Value>& limit) {
        const Result& result = scenario.results[result_->currentIndex()];
        limit_->display(limitOn(result), limit);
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
