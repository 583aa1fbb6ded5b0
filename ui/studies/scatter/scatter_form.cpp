#include "ui/studies/scatter/scatter_form.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

#include "core/base/text.h"
#include "core/model/bounds.h"
#include "ui/forms/value_box.h"
#include "ui/style/text.h"
#include "ui/widgets/form_row.h"

namespace kinelab::ui {
namespace {

class ToleranceRow : public FormRow {
    Q_DECLARE_TR_FUNCTIONS(ToleranceRow)
public:
    ToleranceRow(const Scenario& scenario, const Tolerance& tolerance, UnitSystem units)
        : FormRow(tr("Build"), {scenario.shared_from_this(), units}),
          scenario_(scenario),
          units_(units),
          given_(tolerance),
          parameter_(add(parameterChooser(scenario, tr("Parameter with a tolerance"), true), 3)) {
        addWord(tr("to ±"));
        width_ = add(new QLineEdit, 2);
        width_->setObjectName("width");
        width_->setAccessibleName(tr("Tolerance"));
        width_->setToolTip(tr("With a unit, such as 2 mm, or in percent"));
        kind_ = add(chooser(tr("Kind of spread"), "kind"), 2);
        kind_->addItems({tr("at most"), tr("normal, σ")});
        kind_->setCurrentIndex(tolerance.normal ? 1 : 0);
        addRemover(tr("Remove this tolerance"));
        choose(parameter_, tolerance.name);
        width_->setText(shown_ = qString(formatQuantity(
                            tolerance.width, tolerance.relative ? units::fraction : parameter().unit, units)));
        connect(width_, &QLineEdit::editingFinished, this, &FormRow::edited);
        connect(kind_, &QComboBox::activated, this, &FormRow::edited);
        connect(parameter_, &QComboBox::activated, this, &FormRow::edited);
    }

    const Parameter& parameter() const {
        return scenario_.parameters[scenario_.parameterIndex(chosenName(parameter_))];
    }

    Tolerance tolerance() const {
        Tolerance read = width_->text() == shown_ && parameter().name == given_.name
                             ? given_
                             : Tolerance::parse(parameter().name + "=" + typedNumber(width_->text()), scenario_,
                                                shownUnit(parameter().unit, units_).size);
        read.normal = kind_->currentIndex() == 1;
        return read;
    }

private:
    const Scenario& scenario_;
    UnitSystem units_;
    Tolerance given_;
    QString shown_;
    QComboBox* parameter_;
    QLineEdit* width_;
    QComboBox* kind_;
};

std::vector<ToleranceRow*> toleranceRows(const QWidget* form) {
    std::vector<ToleranceRow*> rows;
    for (FormRow* row : rowsOf<FormRow>(form)) {
        if (auto* own = dynamic_cast<ToleranceRow*>(row)) {
            rows.push_back(own);
        }
    }
    return rows;
}

}  // namespace

ScatterForm::ScatterForm(const Scenario& scenario, const ScatterSettings& settings, UnitSystem units)
    : scenario_(scenario.shared_from_this()),
      units_(units),
      rows_(new QVBoxLayout),
      last_(new FormRow({}, {scenario_, units})) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(rows_);
    layout->addWidget(last_);
    std::ranges::for_each(settings.tolerances, [this](const Tolerance& tolerance) { addRow(tolerance); });

    const QPushButton* add = last_->add(new QPushButton(tr("Add a tolerance")));
    last_->addWord(tr("Builds"));
    runs_ = last_->add(new ValueBox(tr("Builds"), "runs", units), 1);
    runs_->display(scatterRunsParameter("runs"), static_cast<double>(settings.runs));
    last_->addWord(tr("Seed"));
    seed_ = last_->add(new ValueBox(tr("Seed"), "seed", units), 1);
    seed_->display(seedParameter("seed"), static_cast<double>(settings.seed));
    connect(runs_, &ValueBox::edited, this, &ScatterForm::check);
    connect(seed_, &ValueBox::edited, this, &ScatterForm::check);
    connect(add, &QPushButton::clicked, this, [this] {
        std::vector<Tolerance> taken;
        std::ranges::for_each(toleranceRows(this),
                              [&](const ToleranceRow* row) { taken.push_back({row->parameter().name}); });
        addRow(suggested(*scenario_, taken));
        check();
    });
}

Tolerance ScatterForm::suggested(const Scenario& scenario, const std::vector<Tolerance>& taken) {
    std::vector<std::string> others = namesOf(taken);
    for (const Parameter& parameter : scenario.parameters) {
        others.insert(others.end(), parameter.type == ParameterType::real ? 0 : 1, parameter.name);
    }
    return {firstNumberBesides(scenario, others).name, 0.01, true};
}

void ScatterForm::addRow(const Tolerance& tolerance) {
    auto* row = new ToleranceRow(*scenario_, tolerance, units_);
    rows_->addWidget(row);
    connect(row, &FormRow::edited, this, &ScatterForm::check);
    connect(row, &FormRow::removed, this, &ScatterForm::check);
}

void ScatterForm::check() {
    orderTabsOf(this);
    if (const auto asked = toleranceRows(this).empty() ? ScatterSettings() : settings()) {
        Q_EMIT changed(*asked);
    }
}

std::optional<ScatterSettings> ScatterForm::settings() {
    std::ranges::for_each(rowsOf<FormRow>(this), [](FormRow* row) { row->showProblem({}); });
    ScatterSettings read;
    try {
        for (ToleranceRow* row : toleranceRows(this)) {
            row->checked([&] {
                read.tolerances.push_back(row->tolerance());
                checkVariedOnce(namesOf(read.tolerances));
            });
        }
        last_->checked([&] {
            read.runs = static_cast<std::size_t>(runs_->number());
            read.seed = static_cast<std::uint64_t>(seed_->number());
            read.check(*scenario_);
        });
        return read;
    } catch (const ShownProblem&) {
        return std::nullopt;
    }
}

}  // namespace kinelab::ui
