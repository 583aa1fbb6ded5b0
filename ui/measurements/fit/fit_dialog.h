#pragma once

#include <QDialog>

#include "ui/measurements/fit/fit_report.h"
#include "ui/widgets/post.h"

class QCheckBox;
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
    enum class Subject { recording, trials };

    /// The document must have that.
    FitDialog(Lab& lab, QWidget* window, Subject subject = Subject::recording);

    Subject subject() const { return subject_; }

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
    void followTrials();
    void start();
    void finish(std::shared_ptr<const FitReport> report, const QString& problem);
    void cancel();
    void apply();
    bool applied() const;
    void showReport();
    void showState();
    Figure shownFigure(const DotStyle& style) const;

    Lab& lab_;
    Subject subject_;
    UnknownsForm* form_;
    QCheckBox* align_;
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
    Trials trials_;
    Experiment previewed_;
    std::optional<TrialComparison> preview_;  ///< of the trials with the model as it is
    Job<TrialComparison> previewJob_{postTo(this)};
    Job<FitReport> job_{postTo(this)};
};

}  // namespace kinelab::ui
