#pragma once

#include <QWidget>
#include <array>

#include "core/study/sweep/study.h"

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace kinelab::ui {

class AxisRow;
class FormRow;
class Session;

/// A first panel for a scenario: its most telling result against its first number.
StudyPanel suggestedPanel(const Scenario& scenario);

/// Edits one panel of a study of the scenario in front, and the study's title.
class PanelForm : public QWidget {
    Q_OBJECT
public:
    PanelForm(const Session& session, UnitSystem units);

    void display(const Study& study, std::size_t panel);
    /// The study with the form's panel in that place. If that is refused, the form says why, beside the fields.
    std::optional<Study> amended(Study study, std::size_t panel);

Q_SIGNALS:
    void edited();

private:
    void addShowRow();
    void addTitleRow();
    void addSetting(const Setting& setting);
    void offerOverlays(const StudyPanel& panel);
    StudyPanel read();

    const Session& session_;
    const Scenario& scenario_;
    UnitSystem units_;
    QBoxLayout* layout_;
    std::array<AxisRow*, 2> axes_;
    FormRow* showRow_ = nullptr;
    QComboBox* shown_ = nullptr;
    QCheckBox* logarithmic_ = nullptr;
    QSpinBox* repeats_ = nullptr;
    QLabel* overlayWord_ = nullptr;
    QComboBox* overlay_ = nullptr;
    QLineEdit* studyTitle_ = nullptr;
    QLineEdit* panelTitle_ = nullptr;
};

}  // namespace kinelab::ui
