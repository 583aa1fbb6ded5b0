#pragma once

#include <QMenu>
#include <memory>

#include "ui/measurements/fit_report.h"

namespace kinelab::ui {

struct Lab;

/// The ways in which a fit leaves the window: its figure, its estimates and its residuals.
class FitExports : public QMenu {
    Q_OBJECT
public:
    /// `report` is not null whenever the menu can be opened.
    FitExports(Lab& lab, const std::shared_ptr<const FitReport>& report, QWidget* dialog);

private:
    using Writer = std::function<void(const FitReport&, const QString& path)>;

    void exportFigure();
    void save(const QString& title, const QString& suffix, const QStringList& extensions, const Writer& write);

    Lab& lab_;
    const std::shared_ptr<const FitReport>& report_;
};

}  // namespace kinelab::ui
