#include "ui/forms/parameter_form.h"

#include <QBoxLayout>
#include <QToolButton>
#include <algorithm>

#include "core/base/text.h"
#include "ui/forms/parameter_field.h"
#include "ui/lab/lab.h"
#include "ui/style/icons.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

/// Adds a heading that folds, and gives the layout under it.
QVBoxLayout* addGroup(QVBoxLayout* form, const Message& title, bool folded) {
    auto* heading = new QToolButton;
    auto* body = new QWidget;
    heading->setObjectName("group_" + qString(title.english()));
    heading->setText(translated(title));
    heading->setProperty("look", "group");
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setFocusPolicy(Qt::TabFocus);
    form->addSpacing(4);
    form->addWidget(heading);
    form->addWidget(body);
    const auto unfold = [heading, body](bool open) {
        heading->setIcon(symbolIcon(open ? "unfolded" : "step_forward"));
        body->setVisible(open);
    };
    unfold(!folded);
    QObject::connect(heading, &QToolButton::clicked, body, [unfold, body] { unfold(body->isHidden()); });
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins(4, 0, 0, 0);
    layout->setSpacing(1);
    return layout;
}

}  // namespace

ParameterForm::ParameterForm(Lab& lab) : lab_(lab) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Parameters"));
    connect(&lab.session, &Session::documentChanged, this, &ParameterForm::refresh);
    connect(&lab.runs, &Runs::changed, this, &ParameterForm::refresh);
    connect(&lab.options, &ViewOptions::changed, this, &ParameterForm::refresh);
    refresh();
}

void ParameterForm::rebuild() {
    scenario_ = lab_.session.experiment().scenario;
    units_ = lab_.options.units();
    fields_.clear();
    shown_ = lab_.session.experiment().values;
    explained_.reset();
    if (QWidget* old = takeWidget()) {
        old->deleteLater();
        for (ParameterField* field : old->findChildren<ParameterField*>()) {
            // Losing the focus must not send half-typed text to another scenario.
            std::ranges::for_each(field->children(), [](QObject* control) { control->blockSignals(true); });
        }
    }
    auto* page = new QWidget;
    auto* form = new QVBoxLayout(page);
    form->setContentsMargins(8, 0, 2, 8);
    form->setSpacing(0);
    QVBoxLayout* group = nullptr;
    for (std::size_t i = 0; i < scenario_->parameters.size(); ++i) {
        const Parameter& parameter = scenario_->parameters[i];
        if (i == 0 || parameter.group != scenario_->parameters[i - 1].group) {
            group = addGroup(form, parameter.group, parameter.isSolverSetting());
        }
        group->addWidget(fields_.emplace_back(new ParameterField(lab_.session, parameter, units_)));
    }
    form->addStretch();
    setWidget(page);

    // New widgets join the end of the tab order, but the form comes before the views.
    QWidget* previous = this;
    for (QWidget* control : page->findChildren<QWidget*>()) {
        if ((control->focusPolicy() & Qt::TabFocus) != 0 && control->window() == window()) {
            setFocusPolicy(Qt::TabFocus);
            setTabOrder(std::exchange(previous, control), control);
        }
    }
    setFocusPolicy(Qt::NoFocus);
}

void ParameterForm::refresh() {
    if (scenario_ != lab_.session.experiment().scenario || units_ != lab_.options.units()) {
        rebuild();
    }
    const Values& values = lab_.session.experiment().values;
    const auto changed = static_cast<std::size_t>(std::ranges::mismatch(values, shown_).in1 - values.begin());
    shown_ = values;
    const auto& run = lab_.runs.current();
    const std::vector<Setting> resolved =
        run && run->experiment.scenario == scenario_ ? run->model->plan().resolved : std::vector<Setting>();

    // The message goes under the field whose change brought it on, so that it neither hides nor shifts that one.
    const auto& refusal = lab_.session.refusal() ? lab_.session.refusal() : lab_.runs.failure();
    const std::vector<std::string> blamed = refusal ? refusal->fields() : std::vector<std::string>();
    if (!refusal) {
        explained_.reset();
    } else if (changed < values.size() &&
               (!explained_ || std::ranges::count(blamed, scenario_->parameters[changed].name) > 0)) {
        explained_ = changed;
    } else if (!explained_) {
        explained_ = blamed.empty() ? 0 : findNamed(scenario_->parameters, blamed.front()).value_or(0);
    }
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        const std::string& name = scenario_->parameters[i].name;
        std::optional<Value> outcome;
        if (std::holds_alternative<Formula>(values[i])) {
            outcome = lab_.session.experiment().number(name);
        } else if (const auto found = findNamed(resolved, name)) {
            outcome = resolved[*found].value;
        }
        fields_[i]->display(values[i], outcome);
        fields_[i]->setRefused(std::ranges::count(blamed, name) > 0,
                               i == explained_ ? sentence(refusal->message(), lab_.wording()) : QString());
    }
}

}  // namespace kinelab::ui
