#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <memory>
#include <optional>

#include "core/run/worker.h"
#include "core/study/optimize.h"

namespace kinelab::ui {

/// How a search stands.
struct SearchState {
    Experiment base;
    Search search;
    SearchProgress progress;
    std::optional<Optimum> optimum;
    std::string failure;  ///< such as that nothing is feasible
    bool ended = false;   ///< with neither of those two, it was canceled
};

/// The optimizer, in the background.
class SearchRun : public QObject {
    Q_OBJECT
public:
    SearchRun();

    /// Empty before the first start, and after `clear`.
    const std::optional<SearchState>& state() const { return state_; }
    bool computing() const { return state_ && !state_->ended; }
    std::optional<double> secondsLeft() const;

    void start(const Experiment& base, const Search& search);
    /// Keeps the best so far.
    void cancel();
    void clear();

Q_SIGNALS:
    void changed();

private:
    struct Job;

    void collect(bool last);

    std::optional<SearchState> state_;
    std::shared_ptr<Job> job_;
    QElapsedTimer clock_;
    QTimer timer_;
    Worker worker_;
};

}  // namespace kinelab::ui
