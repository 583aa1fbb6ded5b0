#include "ui/widgets/task.h"

#include <QCoreApplication>
#include <QLabel>
#include <QProgressDialog>
#include <QThread>
#include <variant>

#include "core/base/error.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/post.h"

namespace kinelab::ui {

bool attempt(QWidget* parent, const QString& headline, const std::function<void()>& action,
             const WordingContext& context) {
    try {
        action();
        return true;
    } catch (const Interrupted&) {
        return false;
    } catch (const std::exception& error) {
        showProblem(parent, headline, sentence(messageOf(error), context));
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

void Progress::inBackground(const Work& work) {
    std::exception_ptr failure = std::make_exception_ptr(Interrupted());
    double part = 0;
    Job<std::monostate> job(postTo(dialog_));
    job.start({.work =
                   [&](const JobContext& context) {
                       work(context.stop(), [&](double now) { context.progress(now); });
                       return std::monostate();
                   },
               .done = [&](std::monostate /*nothing*/) { failure = nullptr; },
               .failed = [&](const std::exception& /*error*/) { failure = std::current_exception(); },
               .progressed = [&](double now) { part = now; }});
    for (bool stopped = false; job.busy();) {
        QThread::msleep(10);
        if (!keepGoing(part) && !std::exchange(stopped, true)) {
            job.stop();
        }
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

}  // namespace kinelab::ui
