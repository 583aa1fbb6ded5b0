#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>
#include <memory>
#include <optional>

#include "core/study/search/optimize.h"
#include "ui/widgets/post.h"

namespace kinelab::ui {

/// How a search stands.
struct SearchState {
    Experiment base;
    Search search;
    SearchProgress progress;
    std::optional<Optimum> optimum;
    Message failure;     ///< such as that nothing is feasible
    bool ended = false;  ///< with neither of those two, it was canceled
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
    void finish();

    std::optional<SearchState> state_;

    QElapsedTimer clock_;
    QTimer timer_;  ///< announces the progress a few times a second
    Job<Optimum> job_{postTo(this)};
};

}  // namespace kinelab::ui
