#pragma once

#include <QWidget>
#include <optional>

#include "ui/studies/sweep/study_runs.h"

class QBoxLayout;
class QComboBox;
class QPushButton;
class QToolButton;

namespace kinelab::ui {

struct Lab;
class PanelForm;
class ProgressRow;
class StudyView;

/// The document's study: the form of one panel, and the figure of all.
class SweepPage : public QWidget {
    Q_OBJECT
public:
    explicit SweepPage(Lab& lab);

    const StudyRuns& runs() const { return runs_; }

    /// Starts the study, unless the form is refused.
    void run();
    void foldForm(bool folded);

private:
    QLayout* makeToolbar();
    /// The document's, or a suggestion while it has none.
    Study study() const;
    void followDocument();
    void showProgress();
    void select(std::size_t panel);
    /// Takes the form into the document, and says whether it could.
    bool commit();
    void change(Study study, const QString& what);
    void addPanel();
    void removePanel();

    Lab& lab_;
    StudyRuns runs_;
    std::size_t selected_ = 0;
    ScenarioPtr scenario_;  ///< these are what the form shows
    UnitSystem units_ = UnitSystem::metric;
    std::optional<std::pair<std::string, StudyPanel>> inForm_;
    QBoxLayout* layout_;
    QToolButton* fold_ = nullptr;
    QComboBox* panels_ = nullptr;
    QToolButton* add_ = nullptr;
    QToolButton* remove_ = nullptr;
    QPushButton* export_ = nullptr;
    QPushButton* run_ = nullptr;
    PanelForm* form_ = nullptr;
    StudyView* view_;
    ProgressRow* progress_;
};

}  // namespace kinelab::ui
