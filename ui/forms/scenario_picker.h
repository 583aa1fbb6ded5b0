#pragma once

#include <QWidget>
#include <memory>
#include <vector>

#include "core/run/worker.h"
#include "ui/lab/moment.h"

class QButtonGroup;
class QComboBox;
class QLabel;

namespace kinelab::ui {

struct Lab;

/// A picture of each scenario, its presets, and what to look for.
class ScenarioPicker : public QWidget {
    Q_OBJECT
public:
    explicit ScenarioPicker(Lab& lab);

    /// Whether every picture has been computed.
    bool upToDate() const { return portraits_.size() == scenarioCount_; }

private:
    void computePortraits();
    void paintPortraits();
    void refresh();

    Lab& lab_;
    std::size_t scenarioCount_;
    QButtonGroup* cards_;
    QComboBox* presets_;
    QLabel* lookFor_;
    const Scenario* listed_ = nullptr;
    std::vector<std::shared_ptr<const Moment>> portraits_;
    Worker worker_;
};

}  // namespace kinelab::ui
