#pragma once

#include <QWidget>
#include <memory>
#include <vector>

#include "ui/lab/moment.h"
#include "ui/widgets/post.h"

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
    bool upToDate() const { return !job_.busy(); }

private:
    void computeNextPortrait();
    void paintPortraits();
    void refresh();

    Lab& lab_;

    QButtonGroup* cards_;
    QComboBox* presets_;
    QLabel* lookFor_;
    ScenarioPtr listed_;
    std::vector<std::shared_ptr<const Moment>> portraits_;  ///< null where it could not be computed
    Job<std::shared_ptr<const Moment>> job_{postTo(this)};
};

}  // namespace kinelab::ui
