#include "ui/forms/parameter_form.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>
#include <algorithm>

#include "core/base/text.h"
#include "core/definition/extension.h"
#include "ui/forms/parameter_field.h"
#include "ui/lab/lab.h"
#include "ui/style/icons.h"
#include "ui/style/text.h"
#include "ui/style/text_size.h"
#include "ui/style/wording.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/wheel.h"

namespace kinelab::ui {
namespace {

/// Adds a heading that folds, and gives the layout under it.
QVBoxLayout* addGroup(QVBoxLayout* form, const Message& title, bool folded) {
    auto* heading = new QToolButton;
    auto* body = new QWidget;
    heading->setObjectName("group_" + qString(title.english()));
    heading->setText(translated(title));
    heading->setProperty("look", "group");
    heading->setIconSize(scaled({16, 16}));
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

bool isRefusedWith(Experiment experiment, std::size_t parameter, double value) {
    try {
        experiment.values[parameter] = value;
        experiment.build();
        return false;
    } catch (const InputError&) {
        return true;
    }
}

}  // namespace

ParameterForm::ParameterForm(Lab& lab) : lab_(lab) {
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Parameters"));
    shadeDelay_.setSingleShot(true);
    shadeDelay_.setInterval(200);
    connect(&shadeDelay_, &QTimer::timeout, this, &ParameterForm::shadeSliders);
    connect(&lab.session, &Session::documentChanged, this, &ParameterForm::refresh);
    connect(&lab.runs, &Runs::changed, this, &ParameterForm::refresh);
    connect(&lab.options, &ViewOptions::changed, this, &ParameterForm::refresh);
    refresh();
}

void ParameterForm::rebuild() {
    scenario_ = lab_.session.experiment().scenario;
    units_ = lab_.options.units();
    lessonSliders_ = lab_.session.document().lesson.sliders;
    presenting_ = lab_.options.presenting();
    textScale_ = textScale();
    fields_.clear();
    shown_ = lab_.session.experiment().values;
    explained_.reset();
    part_ = nullptr;
    shadeJob_.cancel();
    shadeDelay_.start();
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
    QVBoxLayout* first = lessonSliders_.empty() || presenting_ ? form : addGroup(form, KL_TEXT("This lesson"), false);
    for (const std::string& name : lessonSliders_) {
        const std::size_t index = scenario_->parameterIndex(name);
        Parameter parameter = scenario_->parameters[index];
        parameter.label = fullLabelOf(parameter);
        first->addSpacing(presenting_ ? scaled(12) : 0);
        first->addWidget(fields_[index] = new ParameterField(lab_.session, parameter, units_));
    }
    if (!presenting_) {
        addOtherGroups(form);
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

bool ParameterForm::isLessons(std::size_t parameter) const {
    return std::ranges::count(lessonSliders_, scenario_->parameters[parameter].name) > 0;
}

void ParameterForm::addOtherGroups(QVBoxLayout* form) {
    QVBoxLayout* group = nullptr;
    Message heading;
    for (std::size_t i = 0; i < scenario_->parameters.size() && scenario_->parameters[i].part == 0; ++i) {
        const Parameter& parameter = scenario_->parameters[i];
        if (isLessons(i)) {
            continue;
        }
        if (std::exchange(heading, parameter.group) != parameter.group || group == nullptr) {
            if (parameter.isSolverSetting()) {
                addPartGroup(form);
            }
            group = addGroup(form, parameter.group, parameter.isSolverSetting() || !lessonSliders_.empty());
        }
        group->addWidget(fields_[i] = new ParameterField(lab_.session, parameter, units_));
    }
    addPartGroup(form);
}

void ParameterForm::addPartGroup(QVBoxLayout* form) {
    if (part_ != nullptr || scenario_->parameters.back().part == 0) {
        return;
    }
    partFields_ = addGroup(form, scenario_->parts.heading, true);
    part_ = new QSpinBox;
    part_->setObjectName("part");
    part_->setPrefix(translated(scenario_->parts.noun) + " ");
    part_->setAccessibleName(translated(scenario_->parts.noun));
    part_->setMinimum(1);
    letWheelScroll(part_);
    changedParts_ = plainLabel({}, "muted");
    auto* row = new QHBoxLayout;
    row->addWidget(part_);
    row->addWidget(changedParts_, 1);
    row->setSpacing(8);
    partFields_->addLayout(row);
    showPart();
    connect(part_, &QSpinBox::valueChanged, this, [this] {
        showPart();
        refresh();
        shadeDelay_.start();
    });
}

void ParameterForm::showPart() {
    for (std::size_t i = 0; i < scenario_->parameters.size(); ++i) {
        const Parameter& parameter = scenario_->parameters[i];
        if (isLessons(i)) {
            continue;
        }
        if (std::cmp_equal(parameter.part, part_->value())) {
            partFields_->addWidget(fields_[i] = new ParameterField(lab_.session, parameter, units_));
        } else if (parameter.part > 0 && fields_.contains(i)) {
            delete fields_.extract(i).mapped();
        }
    }
}

void ParameterForm::refreshParts() {
    const Experiment& experiment = lab_.session.experiment();
    QStringList changed;
    std::size_t last = experiment.partCount();
    for (std::size_t i = 0; i < experiment.values.size(); ++i) {
        if (const Parameter& parameter = scenario_->parameters[i];
            parameter.part > 0 && experiment.values[i] != parameter.defaultValue) {
            changed << QString::number(parameter.part);
            last = std::max(last, parameter.part);
        }
    }
    changed.removeDuplicates();
    changedParts_->setText(changed.isEmpty() ? QString() : tr("changed: %1").arg(changed.join(", ")));
    part_->setMaximum(static_cast<int>(last));
}

void ParameterForm::shadeSliders() {
    std::map<std::size_t, std::vector<double>> samples;
    for (const auto& [index, field] : fields_) {
        samples[index] = field->sliderSamples();
    }
    Experiment experiment = lab_.session.experiment();
    experiment.drags.clear();
    const auto work = [experiment, samples](const JobContext& job) {
        std::map<std::size_t, std::vector<bool>> refused;
        for (const auto& [index, values] : samples) {
            for (std::size_t i = 0; i < values.size() && !job.stop().stop_requested(); ++i) {
                refused[index].push_back(isRefusedWith(experiment, index, values[i]));
            }
        }
        return refused;
    };
    const auto shade = [this](std::map<std::size_t, std::vector<bool>> refused) {
        for (const auto& [index, field] : fields_) {
            field->shadeSlider(std::move(refused[index]));
        }
    };
    shadeJob_.start({.work = work, .done = shade, .failed = [shade](const std::exception& /*error*/) { shade({}); }});
}

void ParameterForm::refresh() {
    if (const ScenarioPtr& now = lab_.session.experiment().scenario;
        scenario_ && scenario_ != now && scenario_->shaper() != nullptr && now->shaper() != nullptr &&
        definitionOf(*scenario_).variables == definitionOf(*now).variables &&
        scenario_->parameters.size() == now->parameters.size()) {
        scenario_ = now;  // Only the machine has changed, so the fields stay.
        shadeJob_.cancel();
        shadeDelay_.start();
    }
    if (scenario_ != lab_.session.experiment().scenario || units_ != lab_.options.units() ||
        lessonSliders_ != lab_.session.document().lesson.sliders || presenting_ != lab_.options.presenting() ||
        textScale_ != textScale()) {
        rebuild();
    }
    const Values& values = lab_.session.experiment().values;
    const auto changed = static_cast<std::size_t>(std::ranges::mismatch(values, shown_).in1 - values.begin());
    shown_ = values;
    if (changed < values.size()) {
        shadeJob_.cancel();
        shadeDelay_.start();
    }
    if (part_ != nullptr) {
        refreshParts();
    }
    const auto& run = lab_.runs.current();
    Plan plan = run && run->experiment.scenario == scenario_ ? run->model->plan() : Plan();
    std::vector<Setting>& resolved = plan.resolved;
    std::ranges::move(plan.followed, std::back_inserter(resolved));

    // The message goes under the field whose change brought it on, so that it neither hides nor shifts that one.
    const auto& refusal = lab_.session.refusal() ? lab_.session.refusal() : lab_.runs.failure();
    const std::vector<std::string> blamed = refusal ? refusal->fields() : std::vector<std::string>();
    if (refusal && changed < values.size() &&
        (!explained_ || std::ranges::count(blamed, scenario_->parameters[changed].name) > 0)) {
        explained_ = changed;
    } else if (!refusal ||
               (scenario_->shaper() != nullptr &&
                (!explained_ || std::ranges::count(blamed, scenario_->parameters[*explained_].name) == 0))) {
        explained_.reset();  // There is no fault, or it is a part's, which the drawing board marks.
    } else if (!explained_) {
        explained_ = blamed.empty() ? 0 : findNamed(scenario_->parameters, blamed.front()).value_or(0);
    }
    if (explained_ && !fields_.contains(*explained_) && !fields_.empty()) {
        explained_ = fields_.begin()->first;
    }
    for (const auto& [i, field] : fields_) {
        const std::string& name = scenario_->parameters[i].name;
        std::optional<Value> outcome;
        if (std::holds_alternative<Formula>(values[i])) {
            outcome = lab_.session.experiment().number(name);
        } else if (const auto found = findNamed(resolved, name)) {
            outcome = resolved[*found].value;
        }
        field->display(values[i], outcome, std::ranges::count(plan.unused, name) > 0);
        const Message message = i == explained_ ? refusal->message() : Message();
        field->setRefused(std::ranges::count(blamed, name) > 0, sentence(message, lab_.wording()),
                          message.remedies(units_));
    }
}

}  // namespace kinelab::ui
