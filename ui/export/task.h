#pragma once

#include <QString>
#include <functional>
#include <stop_token>

class QProgressDialog;
class QWidget;

namespace kinelab::ui {

/// Runs an action of the user's. What it throws is shown in a dialog under the headline, except for a cancellation.
/// Says whether it went through.
bool attempt(QWidget* parent, const QString& headline, const std::function<void()>& action);

/// A progress dialog with Cancel, which appears only if the work takes a while. The window takes no input meanwhile.
class Progress {
public:
    Progress(QWidget* parent, const QString& label);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// For work on the window's thread: shows the part that is done, handles events, and says whether to go on.
    bool keepGoing(double part);

    using Job = std::function<void(const std::stop_token&, const std::function<void(double)>& report)>;

    /// Runs the job on another thread, and waits for it with the window alive. Throws what it throws.
    void inBackground(const Job& job);

private:
    QProgressDialog* dialog_;
};

}  // namespace kinelab::ui
