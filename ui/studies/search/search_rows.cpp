#include "ui/studies/search/search_rows.h"

#include <QComboBox>

#include "core/base/text.h"
#include "core/definition/extension.h"
#include "core/study/sweep/axis.h"
#include "ui/forms/formula_edit.h"
#include "ui/forms/value_box.h"
#include "ui/style/text.h"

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

LimitRow::LimitRow(const Scenario& scenario, const std::optional<Requirement>& requirement, UnitSystem units,
                   bool isTarget)
    : FormRow(tr("Keep"), {scenario.shared_from_this(), units}),
      scenario_(scenario),
      result_(add(resultChooser(scenario, tr("Result to limit")), 2)),
      sense_(add(chooser(tr("Kind of limit"), "sense"), 1)),
      limit_(add(new ValueBox(tr("Limit"), "limit", units), 1)),
      formula_(add(new FormulaEdit, 4)) {
    addRemover(tr("Remove this limit"));
    sense_->addItems({tr("at most"), tr("at least"), tr("exactly")});
    result_->addItem(tr("A formula"));
    formula_->setObjectName("comparison");
    formula_->setAccessibleName(tr("Comparison"));
    formula_->setPlaceholderText(tr("such as a + b <= 1 m"));
    formula_->names = [&scenario] { return labeledNames(namesForResults(scenario), scenario); };
    const auto displayLimit = [this, &scenario](const std::optional<Value>& limit) {
        if (!isFormula()) {
            limit_->display(limitOn(scenario.results[result_->currentIndex()]), limit);
        }
        formula_->setHidden(!isFormula());
        sense_->setHidden(isFormula());
        limit_->setHidden(isFormula());
    };
    if (requirement) {
        const auto result =
            requirement->against.empty() ? findNamed(scenario.results, requirement->result) : std::nullopt;
        result_->setCurrentIndex(static_cast<int>(result.value_or(scenario.results.size())));
        sense_->setCurrentIndex(isTarget ? 2 : (requirement->atMost ? 0 : 1));
        formula_->setText(qString(requirement->spelled()));
        formula_->setCursorPosition(0);
    }
    displayLimit(requirement ? std::optional<Value>(requirement->limit) : std::nullopt);
    connect(formula_, &QLineEdit::editingFinished, this, &FormRow::edited);
    connect(result_, &QComboBox::activated, this, [displayLimit] { displayLimit(std::nullopt); });
    connect(sense_, &QComboBox::activated, this, &FormRow::edited);
    connect(limit_, &ValueBox::edited, this, &FormRow::edited);
}

bool LimitRow::isFormula() const {
    return result_->currentIndex() == result_->count() - 1;
}

void LimitRow::addTo(Search& search) const {
    if (isFormula()) {
        search.requirements.push_back(Requirement::parse(formula_->text().toStdString(), scenario_));
    } else if (sense_->currentIndex() == 2) {
        search.targets.push_back({chosenName(result_), limit_->number()});
    } else {
        search.requirements.push_back({chosenName(result_), sense_->currentIndex() == 0, limit_->number()});
    }
}

}  // namespace kinelab::ui
