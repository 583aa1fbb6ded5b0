#include "ui/export/task.h"

#include <QCoreApplication>
#include <QLabel>
#include <QProgressDialog>
#include <atomic>
#include <future>

#include "core/model/error.h"
#include "ui/style/text.h"

namespace kinelab::ui {

bool attempt(QWidget* parent, const QString& headline, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Interrupted&) {
        return false;
    } catch (const std::exception& error) {
        showProblem(parent, headline, sentence(error.what()));
        return false;
    }
}

Progress::Progress(QWidget* parent, const QString& label) : dialog_(new QProgressDialog(parent)) {
    dialog_->setLabel(plainLabel(label));
    dialog_->setWindowTitle(QCoreApplication::applicationName());
    dialog_->setWindowModality(Qt::ApplicationModal);
    dialog_->setRange(0, 1000);
    dialog_->setMinimumDuration(300);
    dialog_->setMinimumWidth(340);
    dialog_->setAutoReset(false);
    dialog_->setValue(0);
}

Progress::~Progress() {
    delete dialog_;
}

bool Progress::keepGoing(double part) {
    if (!dialog_->wasCanceled()) {
        dialog_->setValue(static_cast<int>(part * dialog_->maximum()));
    }
    // Until the dialog is there to shield the window, input has to wait.
    QCoreApplication::processEvents(dialog_->isVisible() ? QEventLoop::AllEvents : QEventLoop::ExcludeUserInputEvents);
    return !dialog_->wasCanceled();
}

void Progress::inBackground(const Job& job) {
    std::stop_source stop;
    std::atomic<double> part = 0;
    auto done = std::async(std::launch::async, [&] { job(stop.get_token(), [&](double now) { part = now; }); });
    while (done.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
        if (!keepGoing(part)) {
            stop.request_stop();
        }
    }
    done.get();
}

}  // namespace kinelab::ui
