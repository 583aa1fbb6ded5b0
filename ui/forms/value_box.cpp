#include "ui/forms/value_box.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <algorithm>

#include "ui/style/text.h"
#include "ui/style/wording.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/wheel.h"

namespace kinelab::ui {
namespace {

void addExplained(QComboBox* chooser, const QString& label, const std::string& name, const Message& help) {
    chooser->addItem(label, qString(name));
    chooser->setItemData(chooser->count() - 1, plainToolTip(translated(help)), Qt::ToolTipRole);
}

}  // namespace

ValueBox::ValueBox(const QString& accessibleName, const char* name, UnitSystem units)
    : units_(units), box_(new QLineEdit), choice_(chooser(accessibleName, "")) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(box_);
    layout->addWidget(choice_);
    choice_->hide();
    box_->setObjectName(name);
    box_->setAccessibleName(accessibleName);
    box_->setAlignment(Qt::AlignRight);
    box_->setMinimumWidth(box_->fontMetrics().horizontalAdvance("100 rad/s") + 10);
    box_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(choice_, &QComboBox::activated, this, &ValueBox::edited);
    connect(box_, &QLineEdit::editingFinished, this, [this] {
        if (box_->isModified()) {
            box_->setModified(false);
            try {
                display(Parameter(parameter_), value());  // Shows the unit that a bare number was given.
            } catch (const InputError&) {
                value_.reset();  // The form says what is wrong when it reads the box.
            }
            Q_EMIT edited();
        }
    });
}

void ValueBox::display(const Parameter& parameter, const std::optional<Value>& value) {
    parameter_ = parameter;
    value_ = value;
    text_ = value ? qString(parameter.format(*value, units_, 6)) : QString();
    box_->setText(text_);
    box_->setCursorPosition(0);
    box_->setPlaceholderText(qString(shownUnit(parameter.unit, units_).symbol));
    box_->setVisible(parameter.isNumber());
    choice_->setVisible(!parameter.isNumber());
    choice_->clear();
    for (const Value& option : allValuesOf(parameter)) {
        choice_->addItem(translated(parameter.shown(option)), qString(spell(option)));
    }
    choose(choice_, value ? spell(*value) : "");
}

Value ValueBox::value() const {
    if (!parameter_.isNumber()) {
        return parameter_.parse(chosenName(choice_));
    }
    if (value_ && box_->text() == text_) {
        return *value_;
    }
    return parameter_.parse(typedNumber(box_->text()), shownUnit(parameter_.unit, units_).size);
}

double ValueBox::number() const {
    const Value given = value();
    Parameter plain = parameter_;
    plain.takesAuto = false;
    plain.check(given);
    return std::get<double>(given);
}

Values allValuesOf(const Parameter& parameter) {
    if (parameter.type == ParameterType::boolean) {
        return {false, true};
    }
    Values values;
    for (const Option& option : parameter.choices) {
        values.emplace_back(option.name);
    }
    return values;
}

QComboBox* chooser(const QString& accessibleName, const char* name) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    box->setMaxVisibleItems(24);
    letWheelScroll(box);
    return box;
}

QComboBox* parameterChooser(const Scenario& scenario, const QString& accessibleName, bool numbersOnly) {
    QComboBox* box = chooser(accessibleName, "parameter");
    for (const Parameter& parameter : scenario.parameters) {
        if ((parameter.isNumber() || !numbersOnly) && parameter.part <= scenario.parts.offered) {
            addExplained(box, fullLabel(parameter), parameter.name, parameter.help);
        }
    }
    return box;
}

QComboBox* resultChooser(const Scenario& scenario, const QString& accessibleName) {
    QComboBox* box = chooser(accessibleName, "result");
    for (const Result& result : scenario.results) {
        addExplained(box, fullLabel(result), result.name, result.help);
    }
    return box;
}

std::string chosenName(const QComboBox* chooser) {
    return chooser->currentData().toString().toStdString();
}

void choose(QComboBox* chooser, const std::string& name) {
    // A file may name what the list leaves out, such as a part with a high number.
    if (name.find('.') != std::string::npos && chooser->findData(qString(name)) < 0) {
        chooser->addItem(qString(name), qString(name));
    }
    chooser->setCurrentIndex(std::max(0, chooser->findData(qString(name))));
}

const Parameter& firstNumberBesides(const Scenario& scenario, const std::vector<std::string>& taken) {
    const auto found = std::ranges::find_if(scenario.parameters, [&](const Parameter& parameter) {
        return parameter.isNumber() && std::ranges::count(taken, parameter.name) == 0;
    });
    return found != scenario.parameters.end() ? *found : scenario.parameters.front();
}

}  // namespace kinelab::ui
