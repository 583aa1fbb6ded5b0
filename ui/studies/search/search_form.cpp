#include "ui/studies/search/search_form.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>

#include "core/base/text.h"
#include "core/study/sweep/axis.h"
#include "ui/forms/value_box.h"
#include "ui/studies/search/search_rows.h"

namespace kinelab::ui {

constexpr int aiming = 2;

SearchForm::SearchForm(const Scenario& scenario, const Search& search, const ScatterSettings& scatter, UnitSystem units)
    : builds_(search.isRobust() ? search.builds : scatter),
      goal_(new FormRow(tr("Goal"), {scenario.shared_from_this(), units})),
      buttons_(new FormRow({}, {scenario.shared_from_this(), units})) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);

    auto* ranges = new QVBoxLayout;
    auto* limits = new QVBoxLayout;
    layout->addWidget(goal_);
    layout->addLayout(ranges);
    layout->addLayout(limits);
    layout->addWidget(buttons_);

    goal_->setObjectName("goal");
    sense_ = goal_->add(chooser(tr("Goal"), "sense"), 1);
    sense_->addItems({tr("The greatest"), tr("The least"), tr("A target for")});
    const bool aims = search.result.empty();
    sense_->setCurrentIndex(aims ? aiming : (search.maximize ? 0 : 1));
    result_ = goal_->add(resultChooser(scenario, tr("Result to optimize")), 2);
    choose(result_, search.goal());
    target_ = goal_->add(new ValueBox(tr("Target"), "target", units), 1);
    const auto showTarget = [this, &scenario](const std::optional<Value>& value) {
        target_->display({.label = KL_TEXT("Target"), .unit = scenario.results[result_->currentIndex()].unit}, value);
        target_->setHidden(sense_->currentIndex() != aiming);
    };
    showTarget(aims ? std::optional<Value>(search.targets.front().value) : std::nullopt);
    for (const QComboBox* box : {sense_, result_}) {
        connect(box, &QComboBox::activated, this, [this, showTarget] {
            showTarget(std::nullopt);
            sense_->currentIndex() == aiming ? void() : check();
        });
    }
    connect(target_, &ValueBox::edited, this, &SearchForm::check);
    for (const SearchRange& range : search.ranges) {
        addRow(ranges, new RangeRow(scenario, range, units));
    }
    for (const Requirement& requirement : search.requirements) {
        addRow(limits, new LimitRow(scenario, requirement, units));
    }
    for (const auto& [result, value] : std::span(search.targets).subspan(aims ? 1 : 0)) {
        addRow(limits, new LimitRow(scenario, Requirement{result, true, value}, units, true));
    }
    auto* across = new FormRow({});
    layout->addWidget(across);
    robust_ = across->add(new QCheckBox(tr("95% of the builds must work, across the tolerances")), 1);
    robust_->setObjectName("robust");
    robust_->setChecked(search.isRobust());
    robust_->setEnabled(!builds_.tolerances.empty());
    across->setToolTip(tr("The tolerances are those of the page Scatter"));
    connect(robust_, &QCheckBox::clicked, this, &SearchForm::check);
    const QPushButton* addRange = buttons_->add(new QPushButton(tr("Add a parameter")));
    const QPushButton* addLimit = buttons_->add(new QPushButton(tr("Add a limit")));
    allowWarnings_ = buttons_->add(new QCheckBox(tr("Allow warnings")), 1);
    allowWarnings_->setObjectName("allowWarnings");
    allowWarnings_->setToolTip(tr("Let a run with warnings be the answer"));
    allowWarnings_->setChecked(search.allowWarnings);

    connect(addRange, &QPushButton::clicked, this, [this, ranges, &scenario, units] {
        std::vector<std::string> taken;
        std::ranges::transform(rowsOf<RangeRow>(this), std::back_inserter(taken), &RangeRow::parameterName);
        addRow(ranges, new RangeRow(scenario, RangeRow::suggested(firstNumberBesides(scenario, taken)), units));
        check();
    });
    connect(addLimit, &QPushButton::clicked, this, [this, limits, &scenario, units] {
        addRow(limits, new LimitRow(scenario, std::nullopt, units));
        orderTabsOf(this);
    });

    connect(allowWarnings_, &QCheckBox::clicked, this, &SearchForm::check);
}

void SearchForm::addRow(QBoxLayout* list, FormRow* row) {
    list->addWidget(row);
    connect(row, &FormRow::edited, this, &SearchForm::check);
    connect(row, &FormRow::removed, this, &SearchForm::check);
}

void SearchForm::check() {
    orderTabsOf(this);
    if (const auto asked = search()) {
        Q_EMIT changed(*asked);
    }
}

std::optional<Search> SearchForm::search() {
    std::ranges::for_each(rowsOf<FormRow>(this), [](FormRow* row) { row->showProblem({}); });
    Search search{.result = chosenName(result_),
                  .maximize = sense_->currentIndex() != 1,
                  .allowWarnings = allowWarnings_->isChecked(),
                  .builds = robust_->isChecked() ? builds_ : ScatterSettings()};
    try {
        if (sense_->currentIndex() == aiming) {
            search.targets.push_back(
                {std::exchange(search.result, {}), goal_->checked([&] { return target_->number(); })});
        }
        for (RangeRow* row : rowsOf<RangeRow>(this)) {
            row->checked([&] {
                search.ranges.push_back(row->range());
                checkVariedOnce(namesOf(search.ranges));
            });
        }
        for (LimitRow* row : rowsOf<LimitRow>(this)) {
            row->checked([&] { row->addTo(search); });
        }
        if (search.ranges.empty()) {
            buttons_->refuse(InputError(KL_TEXT("no parameter is to be chosen. Allowed: one or more")));
        }
        return search;
    } catch (const ShownProblem&) {
        return std::nullopt;
    }
}

}  // namespace kinelab::ui
