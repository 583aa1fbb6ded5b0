#pragma once

#include <QScrollArea>
#include <optional>
#include <vector>

#include <QTimer>

#include "core/run/experiment.h"
#include "ui/widgets/post.h"

class QLabel;
class QSpinBox;
class QVBoxLayout;

namespace kinelab::ui {

class ParameterField;
struct Lab;

/// The form of the scenario in front, generated from its parameters.
class ParameterForm : public QScrollArea {
    Q_OBJECT
public:
    explicit ParameterForm(Lab& lab);

private:
    void rebuild();
    void addOtherGroups(QVBoxLayout* form);
    void addPartGroup(QVBoxLayout* form);
    bool isLessons(std::size_t parameter) const;
    /// Shows the fields of the part that is chosen.
    void showPart();
    void refreshParts();
    void refresh();
    void shadeSliders();

    Lab& lab_;
    ScenarioPtr scenario_;
    UnitSystem units_ = UnitSystem::metric;
    std::vector<std::string> lessonSliders_;
    bool presenting_ = false;
    double textScale_ = 1;
    std::map<std::size_t, ParameterField*> fields_;  ///< by parameter
    QVBoxLayout* partFields_ = nullptr;
    QSpinBox* part_ = nullptr;
    QLabel* changedParts_ = nullptr;
    Values shown_;
    std::optional<std::size_t> explained_;  ///< the field under which the refusal stands
    QTimer shadeDelay_;
    Job<std::map<std::size_t, std::vector<bool>>> shadeJob_{postTo(this)};
};

}  // namespace kinelab::ui
