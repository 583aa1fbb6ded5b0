#pragma once

#include <QScrollArea>

#include "core/study/fit/fit.h"

class QCheckBox;
class QLineEdit;

namespace kinelab::ui {

/// Chooses what to fit, and between which bounds, in the user's units.
class UnknownsForm : public QScrollArea {
    Q_OBJECT
public:
    UnknownsForm();

    /// The likely unknowns come first and chosen, and the rest are folded away. What the user has chosen or typed is
    /// kept for the names that are still there.
    void offer(const Experiment& experiment, std::vector<Parameter> parameters, UnitSystem units);

    bool anyChosen() const;
    /// Throws InputError for a bound that cannot be read or is not allowed.
    std::vector<Unknown> unknowns() const;

Q_SIGNALS:
    void changed();

private:
    struct Row {
        std::string name;
        QCheckBox* chosen = nullptr;
        std::array<QLineEdit*, 2> bounds{};
    };

    Row makeRow(const Parameter& parameter, bool likely, const Experiment& experiment, UnitSystem units);

    std::vector<Parameter> parameters_;
    std::vector<Row> rows_;  ///< one for each parameter
    UnitSystem units_ = UnitSystem::metric;
    bool unfolded_ = false;
};

}  // namespace kinelab::ui
