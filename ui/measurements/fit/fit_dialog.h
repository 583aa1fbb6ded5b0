#pragma once

#include <QDialog>

#include "ui/measurements/fit/fit_report.h"
#include "ui/widgets/post.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace kinelab::ui {

struct Lab;
class UnknownsForm;

/// Fits the experiment in front to its data, in the background, and shows the outcome. The window stays in use.
/// A fit belongs to its data, so other data, or another scenario, ends and clears it.
class FitDialog : public QDialog {
    Q_OBJECT
public:
    /// There must be data.
    FitDialog(Lab& lab, QWidget* window);

    bool fitting() const { return job_.busy(); }
    /// Null until a fit has finished.
    const std::shared_ptr<const FitReport>& report() const { return report_; }

    /// Escape cancels a fit before it closes the dialog.
    void reject() override;

protected:
    void showEvent(QShowEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void layOut();
    void offerUnknowns();
    void followData();
    void start();
    void finish(std::shared_ptr<const FitReport> report, const QString& problem);
    void cancel();
    void apply();
    bool applied() const;
    void showReport();
    void showState();
    Figure shownFigure(const DotStyle& style) const;

    Lab& lab_;
    UnknownsForm* form_;
    QLabel* heading_;
    QLabel* names_;
    QLabel* estimates_;
    QLabel* residuals_;
    QLabel* warnings_;
    QLabel* problem_;
    QLabel* state_;
    QWidget* figure_;
    QProgressBar* progress_;
    QPushButton* fit_;
    QPushButton* export_;
    QPushButton* apply_;
    Experiment startedFrom_;
    DataPtr startedWith_;
    std::shared_ptr<const FitReport> report_;
    bool dataApplied_ = false;
    UnitSystem units_;
    Job<FitReport> job_{postTo(this)};
};

}  // namespace kinelab::ui
