#pragma once

#include <QString>
#include <functional>
#include <stop_token>

#include "ui/style/wording.h"

class QProgressDialog;
class QWidget;

namespace kinelab::ui {

/// Runs an action of the user's. What it throws is shown in a dialog under the headline, except for a cancellation.
/// Says whether it went through.
bool attempt(QWidget* parent, const QString& headline, const std::function<void()>& action,
             const WordingContext& context = {});

/// A progress dialog with Cancel, which appears only if the work takes a while. The window takes no input meanwhile.
class Progress {
public:
    Progress(QWidget* parent, const QString& label);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// For work on the window's thread: shows the part that is done, handles events, and says whether to go on.
    bool keepGoing(double part);

    using Work = std::function<void(const std::stop_token&, const std::function<void(double)>& report)>;

    /// Does the work on another thread, and waits for it with the window alive. Throws what it throws.
    void inBackground(const Work& work);

private:
    QProgressDialog* dialog_;
};

}  // namespace kinelab::ui
