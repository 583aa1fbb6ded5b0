#pragma once

#include <QWidget>
#include <optional>

#include "core/model/scenario.h"
#include "ui/forms/slider_scale.h"

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;

class QVBoxLayout;
class QToolButton;

namespace kinelab::ui {

class FormulaEdit;
class ParameterSlider;
class Session;

/// One parameter in the form: its label, its controls, its reset, and what is wrong with it.
class ParameterField : public QWidget {
    Q_OBJECT
public:
    /// The parameter is one of the scenario in front.
    ParameterField(Session& session, const Parameter& parameter, UnitSystem units);

    /// `resolved` is what `auto` became or a tie came to, if that is known.
    void display(const Value& value, const std::optional<Value>& resolved, bool unused);
    /// Marks the field as one to change. The message may be empty; each remedy becomes a button under it.
    void setRefused(bool refused, const QString& message, const std::vector<Remedy>& remedies);

    const Parameter& parameter() const { return parameter_; }

    /// Values from end to end of the slider; none if there is none.
    std::vector<double> sliderSamples() const;
    /// Which of those would be refused.
    void shadeSlider(std::vector<bool> refused);

private:
    void addNumber(QGridLayout* grid);
    void set(const Value& value);
    void takeTyped();
    void showNumber();
    void layOutNumber(bool tied);
    void showMessage();

    Session& session_;
    Parameter parameter_;
    UnitSystem units_;
    std::optional<SliderScale> scale_;
    Value value_;
    std::optional<Value> resolved_;
    QString refusal_;
    QString typingError_;
    QLabel* label_;
    QLabel* message_;
    QToolButton* reset_;
    bool unused_ = false;
    QVBoxLayout* remedies_;
    ParameterSlider* slider_ = nullptr;
    FormulaEdit* box_ = nullptr;
    QLabel* outcome_ = nullptr;  ///< what a tie came to
    QGridLayout* grid_ = nullptr;
    bool laidOutForTie_ = false;
    QComboBox* choice_ = nullptr;
    QCheckBox* switch_ = nullptr;
};

}  // namespace kinelab::ui
