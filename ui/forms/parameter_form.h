#pragma once

#include <QScrollArea>
#include <optional>
#include <vector>

#include "core/model/scenario.h"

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
    void refresh();

    Lab& lab_;
    ScenarioPtr scenario_;
    UnitSystem units_ = UnitSystem::metric;
    std::vector<ParameterField*> fields_;
    Values shown_;
    std::optional<std::size_t> explained_;  ///< the field under which the refusal stands
};

}  // namespace kinelab::ui
