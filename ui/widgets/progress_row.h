#pragma once

#include <QWidget>
#include <optional>

class QLabel;
class QProgressBar;

namespace kinelab::ui {

/// A line on how work in the background stands, with a bar while it goes on.
class ProgressRow : public QWidget {
    Q_OBJECT
public:
    ProgressRow();

    void showWork(const QString& text, double part, std::optional<double> secondsLeft);
    /// `look` is that of a label: "muted", "warning" or "error".
    void showRest(const QString& text, const char* look = "muted");

private:
    QLabel* label_;
    QProgressBar* bar_;
};

}  // namespace kinelab::ui
