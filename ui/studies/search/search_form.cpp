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

SearchForm::SearchForm(const Scenario& scenario, const Search& search, UnitSystem units)
    : buttons_(new FormRow({}, {scenario.shared_from_this(), units})) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    auto* goal = new FormRow(tr("Goal"));
    auto* ranges = new QVBoxLayout;
    auto* limits = new QVBoxLayout;
    layout->addWidget(goal);
    layout->addLayout(ranges);
    layout->addLayout(limits);
    layout->addWidget(buttons_);

    goal->setObjectName("goal");
    sense_ = goal->add(chooser(tr("Goal"), "sense"), 1);
    sense_->addItems({tr("The greatest"), tr("The least")});
    sense_->setCurrentIndex(search.maximize ? 0 : 1);
    result_ = goal->add(resultChooser(scenario, tr("Result to optimize")), 2);
    choose(result_, search.result);
    for (const SearchRange& range : search.ranges) {
        addRow(ranges, new RangeRow(scenario, range, units));
    }
    for (const Requirement& requirement : search.requirements) {
        addRow(limits, new LimitRow(scenario, requirement, units));
    }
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
    connect(sense_, &QComboBox::activated, this, &SearchForm::check);
    connect(result_, &QComboBox::activated, this, &SearchForm::check);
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
                  .maximize = sense_->currentIndex() == 0,
                  .allowWarnings = allowWarnings_->isChecked()};
    try {
        for (RangeRow* row : rowsOf<RangeRow>(this)) {
            row->checked([&] {
                search.ranges.push_back(row->range());
                checkVariedOnce(namesOf(search.ranges));
            });
        }
        for (LimitRow* row : rowsOf<LimitRow>(this)) {
            search.requirements.push_back(row->checked([&] { return row->requirement(); }));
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
