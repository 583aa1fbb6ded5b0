#pragma once

#include <QDialog>
#include <optional>

#include "ui/charts/data_plots.h"
#include "ui/charts/figure.h"
#include "ui/measurements/import/match_draft.h"
#include "ui/measurements/import/table_source.h"
#include "ui/widgets/post.h"

class QCheckBox;
class QLabel;
class QPushButton;
class QTabBar;
class QToolButton;

namespace kinelab::ui {

struct Lab;
class MatchForm;
class TablePreview;

/// Matches a table's columns to channels, or changes the matches already made, with a plot of the outcome.
/// It changes nothing itself.
class DataDialog : public QDialog {
    Q_OBJECT
public:
    /// Without a source, it edits the data in front. Throws as TablePreview does.
    DataDialog(Lab& lab, const std::optional<TableSource>& source, QWidget* window);

    /// What `exec` gives if the user says that the rows are trials.
    static constexpr int areTrials = 2;

    /// Once it is accepted.
    std::vector<Measurement> takeData();
    bool upToDate() const { return !job_.busy(); }

    /// Waits for the latest edit to be checked, and goes on only if it is sound.
    void accept() override;

private:
    /// What the drafts came to. Each list has an entry for each draft.
    struct Reading {
        std::vector<Measurement> data;
        std::vector<std::optional<Trace>> traces;  ///< empty where there is a problem
        QStringList notes;
        QString problem;  ///< the first
    };

    static Reading readDrafts(const std::vector<MatchDraft>& drafts, const DataTable* table, const Scenario& scenario,
                              UnitSystem units);
    void layOut();
    void guess();
    void addMatch();
    void removeMatch();
    void takeEdit(const MatchDraft& edited);
    void showDrafts(int current);
    void showCurrent();
    void check();
    void showReading();
    Figure previewFigure(const DotStyle& style) const;
    TablePtr table() const;

    Lab& lab_;
    ScenarioPtr scenario_;
    TablePreview* preview_;
    QTabBar* tabs_;
    QToolButton* add_;
    QToolButton* remove_;
    MatchForm* form_;
    QWidget* plot_;
    QLabel* note_;
    QLabel* problem_;
    QCheckBox* thin_;
    QPushButton* goOn_ = nullptr;
    std::vector<MatchDraft> drafts_;
    Reading reading_;

    bool accepting_ = false;
    Job<Reading> job_{postTo(this)};
};

}  // namespace kinelab::ui
