#pragma once

#include <QScrollArea>
#include <map>

#include "ui/lab/workspace.h"
#include "ui/studies/search/search_run.h"

class QBoxLayout;
class QPushButton;

namespace kinelab::ui {

struct Lab;
class ProgressRow;
class SearchAnswer;
class SearchForm;

/// The optimizer: its form, its progress and its answer.
class SearchPage : public QScrollArea {
    Q_OBJECT
public:
    explicit SearchPage(Lab& lab);

    const SearchRun& run() const { return run_; }

private:
    void followLab();
    void start();
    void showState();
    void apply();

    Lab& lab_;
    SearchRun run_;
    Search shown_;  ///< the document's, when the form last agreed with it
    ScatterSettings tolerances_;
    WorkspaceId workspace_{};
    ScenarioPtr scenario_;
    UnitSystem units_ = UnitSystem::metric;
    QBoxLayout* layout_;
    SearchForm* form_ = nullptr;
    QPushButton* start_;
    ProgressRow* progress_;
    SearchAnswer* answer_;
    QPushButton* apply_;
};

}  // namespace kinelab::ui
