#pragma once

#include <QWidget>
#include <memory>
#include <vector>

#include "core/files/experiment/document.h"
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

    /// Asks which machine of the library to open.
    void showGallery();

Q_SIGNALS:
    void machineChosen(const Document& machine);
    void editWanted();
    void newMachineWanted();

private:
    void computeNextPortrait();
    void paintPortraits();
    void refresh();

    Lab& lab_;

    QButtonGroup* cards_;
    QComboBox* presets_;
    QWidget* presetRow_;
    QLabel* title_;  ///< of a machine, in place of the presets
    QWidget* titleRow_;
    bool galleryShown_ = false;
    QLabel* lookFor_;
    ScenarioPtr listed_;
    std::vector<std::shared_ptr<const Moment>> portraits_;  ///< null where it could not be computed
    Job<std::shared_ptr<const Moment>> job_{postTo(this)};
};

}  // namespace kinelab::ui
