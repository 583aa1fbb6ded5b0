#include "ui/studies/sweep/axis_row.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <algorithm>

#include "ui/forms/value_box.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"
#include "ui/widgets/wheel.h"

namespace kinelab::ui {
namespace {

QChar listSeparator(const QString& text = {}) {
    return text.contains(';') || usesDecimalComma() ? ';' : ',';
}

}  // namespace

SweepAxis suggestedAxis(const Parameter& parameter) {
    if (!parameter.isNumber()) {
        return {parameter.name, allValuesOf(parameter)};
    }
    const Slider& span = parameter.slider;
    const double count = parameter.type == ParameterType::integer ? std::min(21.0, span.high - span.low + 1) : 21;
    return {parameter.name, Spacing{span.low, span.high, static_cast<std::size_t>(count), span.logarithmic}};
}

AxisRow::AxisRow(const QString& caption, const Scenario& scenario, UnitSystem units, bool mayBeNone)
    : FormRow(caption, {scenario.shared_from_this(), units}),
      scenario_(scenario),
      units_(units),
      parameter_(add(parameterChooser(scenario, tr("Parameter to vary")), 4)),
      from_(add(new ValueBox(tr("From"), "from", units), 2)),
      toWord_(addWord(tr("to"))),
      to_(add(new ValueBox(tr("To"), "to", units), 2)),
      count_(add(new QSpinBox)),
      list_(add(new QLineEdit, 6)),
      steps_(add(new QComboBox)),
      choices_(add(new QWidget, 8)) {
    if (mayBeNone) {
        parameter_->insertItem(0, tr("Nothing else"), QString());
    }
    count_->setObjectName("count");
    count_->setAccessibleName(tr("Number of values"));
    count_->setToolTip(tr("How many values, with both ends"));
    count_->setRange(1, maxSweepRuns);
    count_->setKeyboardTracking(false);
    count_->setAlignment(Qt::AlignRight);
    count_->setFixedWidth(fontMetrics().horizontalAdvance("0000") + 24);
    list_->setObjectName("list");
    list_->setAccessibleName(tr("Values"));
    steps_->setObjectName("steps");
    steps_->setAccessibleName(tr("Spacing"));
    steps_->setToolTip(tr("Even steps, even ratios, or values of your own"));
    steps_->addItems({tr("even"), tr("log"), tr("list")});
    letWheelScroll(count_);
    letWheelScroll(steps_);
    (new QHBoxLayout(choices_))->setContentsMargins({});

    connect(parameter_, &QComboBox::activated, this, [this] {
        display(parameter() != nullptr ? std::optional(suggestedAxis(*parameter())) : std::nullopt);
        Q_EMIT edited();
    });
    connect(steps_, &QComboBox::activated, this, &AxisRow::changeSteps);
    connect(from_, &ValueBox::edited, this, &FormRow::edited);
    connect(to_, &ValueBox::edited, this, &FormRow::edited);
    connect(count_, &QSpinBox::valueChanged, this, &FormRow::edited);
    connect(list_, &QLineEdit::editingFinished, this, &FormRow::edited);
}

std::string AxisRow::parameterName() const {
    return chosenName(parameter_);
}

const Parameter* AxisRow::parameter() const {
    return parameterName().empty() ? nullptr : &scenario_.parameters[scenario_.parameterIndex(parameterName())];
}

AxisRow::Steps AxisRow::steps() const {
    return static_cast<Steps>(steps_->currentIndex());
}

void AxisRow::display(const std::optional<SweepAxis>& axis) {
    const QSignalBlocker quiet(this);
    choose(parameter_, axis ? axis->name : "");
    qDeleteAll(choices_->findChildren<QCheckBox*>());
    const auto* list = axis ? std::get_if<Values>(&axis->values) : nullptr;
    listed_ = list != nullptr ? *list : Values();
    if (axis && parameter()->isNumber()) {
        const auto spacing = std::get<Spacing>((list != nullptr ? suggestedAxis(*parameter()) : *axis).values);
        from_->display(*parameter(), spacing.from);
        to_->display(*parameter(), spacing.to);
        count_->setValue(static_cast<int>(spacing.count));
        list_->setText(listText(listed_));
        list_->setCursorPosition(0);
        const Steps ranged = spacing.logarithmic ? Steps::logarithmic : Steps::even;
        steps_->setCurrentIndex(static_cast<int>(list != nullptr ? Steps::list : ranged));
    } else if (axis) {
        for (const Value& value : allValuesOf(*parameter())) {
            auto* box = new QCheckBox(translated(parameter()->shown(value)));
            box->setChecked(std::ranges::count(listed_, value) > 0);
            choices_->layout()->addWidget(box);
            connect(box, &QCheckBox::clicked, this, &FormRow::edited);
        }
    }
    showControls();
}

void AxisRow::changeSteps() {
    if (steps() == Steps::list && list_->text().isEmpty()) {
        const auto ends = std::get<Spacing>(suggestedAxis(*parameter()).values);
        listed_ = {ends.from, ends.to};
        list_->setText(listText(listed_));
    }
    showControls();
    Q_EMIT edited();
}

void AxisRow::showControls() {
    const bool number = parameter() != nullptr && parameter()->isNumber();
    for (QWidget* control : std::initializer_list<QWidget*>{from_, toWord_, to_, count_}) {
        control->setVisible(number && steps() != Steps::list);
    }
    list_->setVisible(number && steps() == Steps::list);
    steps_->setVisible(number);
    choices_->setVisible(!number);
}

QString AxisRow::listText(const Values& values) const {
    QStringList words;
    for (const Value& value : values) {
        words << qString(parameter()->format(value, units_, 6));
    }
    return words.join(QString(listSeparator()) + ' ');
}

Values AxisRow::listedValues() const {
    Values values;
    if (!parameter()->isNumber()) {
        const Values all = allValuesOf(*parameter());
        const auto boxes = choices_->findChildren<QCheckBox*>();
        for (qsizetype i = 0; i < boxes.size(); ++i) {
            if (boxes[i]->isChecked()) {
                values.push_back(all[i]);
            }
        }
        return std::ranges::is_permutation(values, listed_) ? listed_ : values;
    }
    if (list_->text() == listText(listed_)) {
        return listed_;
    }
    for (const QString& word : list_->text().split(listSeparator(list_->text()), Qt::SkipEmptyParts)) {
        values.push_back(parameter()->parse(typedNumber(word), shownUnit(parameter()->unit, units_).size));
    }
    return values;
}

std::optional<SweepAxis> AxisRow::axis() const {
    if (parameter() == nullptr) {
        return std::nullopt;
    }
    SweepAxis axis{.name = parameterName()};
    if (parameter()->isNumber() && steps() != Steps::list) {
        axis.values = Spacing{from_->number(), to_->number(), static_cast<std::size_t>(count_->value()),
                              steps() == Steps::logarithmic};
    } else {
        axis.values = listedValues();
    }
    axis.check(scenario_);
    return axis;
}

}  // namespace kinelab::ui
