#include "ui/forms/parameter_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

#include "core/base/text.h"
#include "core/model/ties.h"
#include "ui/forms/formula_edit.h"
#include "ui/forms/parameter_slider.h"
#include "ui/lab/session.h"
#include "ui/style/icons.h"
#include "ui/style/text.h"
#include "ui/style/text_size.h"
#include "ui/style/wording.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/wheel.h"

namespace kinelab::ui {
namespace {

/// The click that enters it selects number and unit, so that typing replaces both.
class NumberBox : public FormulaEdit {
protected:
    void focusInEvent(QFocusEvent* event) override {
        FormulaEdit::focusInEvent(event);
        if (event->reason() == Qt::MouseFocusReason) {
            QMetaObject::invokeMethod(this, &QLineEdit::selectAll, Qt::QueuedConnection);
        }
    }
};

}  // namespace

ParameterField::ParameterField(Session& session, const Parameter& parameter, UnitSystem units)
    : session_(session),
      parameter_(parameter),
      units_(units),
      label_(plainLabel(translated(parameter.label))),
      message_(plainLabel({}, "error")),
      reset_(new QToolButton),
      remedies_(new QVBoxLayout) {
    const QString name = label_->text();
    setObjectName("field_" + qString(parameter.name));
    setToolTip(plainToolTip(
        tr("%1\nAllowed: %2.\nIn files and commands: %3")
            .arg(translated(parameter.help), translated(parameter.allowedText(), units), qString(parameter.name))));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 1, 0, 2);
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->addWidget(label_, 0, 0);

    if (parameter.isNumber()) {
        addNumber(grid);
    } else if (parameter.type == ParameterType::choice) {
        choice_ = new QComboBox;
        choice_->setAccessibleName(name);
        for (const Option& option : parameter.choices) {
            choice_->addItem(translated(option.label));
        }
        letWheelScroll(choice_);
        choice_->setFocusPolicy(Qt::TabFocus);
        grid->addWidget(choice_, 0, 1);
        connect(choice_, &QComboBox::activated, this, [this](int index) { set(parameter_.choices[index].name); });
    } else {
        switch_ = new QCheckBox;
        switch_->setAccessibleName(name);
        switch_->setFocusPolicy(Qt::TabFocus);
        grid->addWidget(switch_, 0, 1);
        connect(switch_, &QCheckBox::clicked, this, [this](bool on) { set(on); });
    }

    reset_->setIcon(symbolIcon("reset"));
    reset_->setIconSize(scaled({14, 14}));
    reset_->setProperty("look", "small");
    reset_->setAccessibleName(tr("Reset %1").arg(name));
    reset_->setToolTip(plainToolTip(tr("Reset to %1").arg(translated(parameter.shown(parameter.defaultValue), units))));
    reset_->setFocusPolicy(Qt::TabFocus);
    QSizePolicy keepsRoom = reset_->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    reset_->setSizePolicy(keepsRoom);
    grid->addWidget(reset_, 0, 2);
    grid->addWidget(message_, 2, 0, 1, 3);
    message_->hide();
    grid->addLayout(remedies_, 3, 0, 1, 3);
    remedies_->setSpacing(3);
    connect(reset_, &QToolButton::clicked, this, [this] { set(parameter_.defaultValue); });
}

void ParameterField::addNumber(QGridLayout* grid) {
    scale_.emplace(parameter_, units_);
    box_ = new NumberBox;
    box_->setAccessibleName(withUnit(label_->text(), parameter_.unit, units_));
    box_->names = [this] {
        std::vector<std::string> others = numericNames(session_.scenario().parameters);
        std::erase(others, parameter_.name);
        return labeledNames(others, session_.scenario());
    };
    outcome_ = plainLabel({}, "muted");
    outcome_->setObjectName("outcome");
    outcome_->setWordWrap(false);
    grid_ = grid;
    slider_ = new ParameterSlider;
    slider_->setAccessibleName(label_->text());
    slider_->setRange(0, scale_->steps());
    slider_->setPageStep(std::max(1, scale_->steps() / 10));
    slider_->setFixedHeight(scaled(18));
    letWheelScroll(slider_);
    grid->addWidget(box_, 0, 1);
    grid->addWidget(outcome_, 0, 1, Qt::AlignRight);
    grid->addWidget(slider_, 1, 0, 1, 2);
    layOutNumber(false);
    connect(box_, &QLineEdit::textEdited, this, [this] { box_->mark(nullptr); });

    connect(box_, &QLineEdit::editingFinished, this, &ParameterField::takeTyped);
    connect(box_, &QLineEdit::returnPressed, this, [this] {
        takeTyped();
        if (typingError_.isEmpty()) {
            (laidOutForTie_ ? window() : static_cast<QWidget*>(slider_))
                ->setFocus();  // The box would keep Space and Undo for its own text.
        }
    });
    connect(slider_, &QSlider::sliderPressed, &session_, &Session::beginGesture);
    connect(slider_, &QSlider::sliderReleased, &session_, &Session::endGesture);
    connect(slider_, &QSlider::valueChanged, this, [this](int position) { set(scale_->value(position)); });
}

/// A tie's box takes the slider's place, since a formula needs the room and cannot be dragged.
void ParameterField::layOutNumber(bool tied) {
    laidOutForTie_ = tied;
    const int width = fontMetrics().horizontalAdvance("0.001 N m s/rad") + 16;
    grid_->removeWidget(box_);
    grid_->addWidget(box_, tied ? 1 : 0, tied ? 0 : 1, 1, tied ? 2 : 1);
    box_->setAlignment(tied ? Qt::AlignLeft : Qt::AlignRight);
    box_->setMinimumWidth(width);
    box_->setMaximumWidth(tied ? QWIDGETSIZE_MAX : width);
    slider_->setHidden(tied);
    outcome_->setHidden(!tied);
}

void ParameterField::set(const Value& value) {
    typingError_.clear();
    session_.change({{parameter_.name, value}}, tr("Change %1").arg(label_->text()));
    showNumber();
    showMessage();
}

void ParameterField::takeTyped() {
    if (!box_->isModified()) {
        return;
    }
    box_->setModified(false);
    try {
        const std::string text = typedNumber(box_->text());
        const Scenario& scenario = session_.scenario();
        const Value value =
            parseValueOrTie(parameter_, text, scenario.parameters, shownUnit(parameter_.unit, units_).size);
        if (std::holds_alternative<Formula>(value)) {
            Experiment tied = session_.experiment();
            tied.set(parameter_.name, value);
            tied.resolved();
        }
        set(value);
    } catch (const InputError& error) {
        try {
            Formula(box_->text().toStdString()).checkNames(numericNames(session_.scenario().parameters), {});
        } catch (const FormulaError& fault) {
            box_->mark(unitOfQuantity(typedNumber(box_->text())) ? nullptr : &fault);
        }
        typingError_ = sentence(error.message(), {.units = units_});
        showMessage();
    }
}

void ParameterField::display(const Value& value, const std::optional<Value>& resolved, bool unused) {
    unused_ = unused;
    const bool changed = std::exchange(value_, value) != value;
    resolved_ = resolved;
    reset_->setVisible(value != parameter_.defaultValue);
    if (changed) {
        typingError_.clear();
    }
    if (choice_ != nullptr) {
        choice_->setCurrentIndex(static_cast<int>(findNamed(parameter_.choices, spell(value)).value()));
    } else if (switch_ != nullptr) {
        switch_->setChecked(std::get<bool>(value));
    } else if (changed || (!box_->isModified() && typingError_.isEmpty())) {
        showNumber();
    }
}

void ParameterField::showNumber() {
    if (box_ == nullptr) {
        return;
    }
    box_->mark(nullptr);
    const auto* tie = std::get_if<Formula>(&value_);
    if (laidOutForTie_ != (tie != nullptr)) {
        layOutNumber(tie != nullptr);
    }
    if (tie != nullptr) {
        label_->setText(translated(parameter_.label));
        outcome_->setText("= " + (resolved_ ? qString(parameter_.format(*resolved_, units_, 5)) : "?"));
        if (box_->text() != qString(tie->text())) {
            box_->setText(qString(tie->text()));
            box_->setCursorPosition(0);
        }
        return;
    }
    const bool automatic = std::holds_alternative<Auto>(value_);
    const Value& number = automatic && resolved_ ? *resolved_ : value_;
    const QString shown = qString(parameter_.format(number, units_, automatic ? 3 : 5));
    if (box_->text() != (automatic ? "auto" : shown)) {
        box_->setText(automatic ? "auto" : shown);
        box_->setCursorPosition(0);
    }
    const QString note = unused_ ? tr("unused") : (automatic && resolved_ ? shown : QString());
    label_->setText(translated(parameter_.label) + (note.isEmpty() ? "" : " (" + note + ")"));
    // The handle stays where the user put it, even if a neighboring position has the same round value.
    if (const auto* si = std::get_if<double>(&number);
        si != nullptr && !slider_->isSliderDown() && scale_->value(slider_->value()) != *si) {
        const QSignalBlocker quiet(slider_);
        slider_->setValue(scale_->position(*si));
    }
}

std::vector<double> ParameterField::sliderSamples() const {
    std::vector<double> values;
    const int intervals = slider_ == nullptr || laidOutForTie_ ? -1 : std::min(scale_->steps(), 40);
    for (int i = 0; i <= intervals; ++i) {
        values.push_back(scale_->value(i * scale_->steps() / std::max(intervals, 1)));
    }
    return values;
}

void ParameterField::shadeSlider(std::vector<bool> refused) {
    if (slider_ != nullptr) {
        slider_->setRefused(std::move(refused));
    }
}

void ParameterField::setRefused(bool refused, const QString& message, const std::vector<Remedy>& remedies) {
    if (std::exchange(refusal_, message) != message) {
        while (const std::unique_ptr<QLayoutItem> old{remedies_->takeAt(0)}) {
            old->widget()->hide();
            old->widget()->deleteLater();
        }
        for (const Remedy& remedy : remedies) {
            const auto index = findNamed(session_.scenario().parameters, remedy.parameter);
            if (!index || !session_.scenario().parameters[*index].allows(remedy.value.value)) {
                continue;
            }
            const Parameter& mended = session_.scenario().parameters[*index];
            const QString text =
                tr("Set %1 to %2")
                    .arg(fullLabel(mended), qString(mended.format(remedy.value.value, units_, remedy.value.digits)));
            auto* button = new QPushButton(menuText(text));
            button->setObjectName("remedy");
            button->setFocusPolicy(Qt::TabFocus);
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            remedies_->addWidget(button);
            connect(button, &QPushButton::clicked, this,
                    [this, remedy, text] { session_.change({{remedy.parameter, remedy.value.value}}, text); });
        }
    }
    if (const QString look = refused ? "error" : (unused_ ? "muted" : "");
        label_->property("look").toString() != look) {
        label_->setProperty("look", look);
        label_->style()->polish(label_);
    }
    showMessage();
}

void ParameterField::showMessage() {
    message_->setText(typingError_.isEmpty() ? refusal_ : typingError_);
    message_->setVisible(!message_->text().isEmpty());
}

}  // namespace kinelab::ui
