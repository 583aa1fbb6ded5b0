#pragma once

#include <QMenu>
#include <memory>
#include <optional>

#include "ui/export/exporter.h"
#include "ui/measurements/fit/fit_report.h"

namespace kinelab::ui {

struct Lab;

/// The ways in which a fit leaves the window: its figure, its estimates and its residuals.
class FitExports : public QMenu {
    Q_OBJECT
public:
    /// `report` is not null whenever the menu can be opened.
    FitExports(Lab& lab, const std::shared_ptr<const FitReport>& report, QWidget* dialog);

private:
    void exportFigure();
    void exportEstimates();
    void exportResiduals();
    /// Asks only those whose language has a decimal comma. Empty if they cancel.
    std::optional<bool> askForDecimalComma();

    Lab& lab_;
    const std::shared_ptr<const FitReport>& report_;
    Exporter exporter_;
};

}  // namespace kinelab::ui
