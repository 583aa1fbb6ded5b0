#include "ui/window/status_line.h"

#include <QLabel>
#include <QStyle>

#include "core/base/text.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/style/text_size.h"
#include "ui/style/wording.h"
#include "ui/widgets/plain_text.h"

namespace kinelab::ui {

StatusLine::StatusLine(Lab& lab) : lab_(lab), balance_(plainLabel({}, "muted")), message_(plainLabel()) {
    setSizeGripEnabled(false);
    balance_->setObjectName("balance");
    message_->setObjectName("message");
    balance_->setContentsMargins(8, 0, 8, 0);
    // Fixed, with room for two lines: a message that comes and goes during a drag must not resize the views.
    followTextSize(this, [this] {
        balance_->setFixedSize(
            std::min(scaled(290),
                     fontMetrics().horizontalAdvance(tr("Energy balances to better than %1").arg("0.0001%")) + 24),
            2 * fontMetrics().lineSpacing());
        message_->setFixedHeight(balance_->height());
    });
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addPermanentWidget(balance_);
    addPermanentWidget(message_, 1);

    noticeTimer_.setTimerType(Qt::PreciseTimer);
    noticeTimer_.setSingleShot(true);
    noticeTimer_.setInterval(5000);
    connect(&noticeTimer_, &QTimer::timeout, this, &StatusLine::refresh);
    connect(&lab.session, &Session::notice, this, [this](const QString& text) {
        notice_ = text;
        noticeTimer_.start();
        refresh();
    });
    connect(&lab.session, &Session::documentChanged, this, [this] {
        // A notice of just now is about this very change.
        if (noticeTimer_.isActive() && noticeTimer_.remainingTime() < noticeTimer_.interval() - 500) {
            noticeTimer_.stop();
            refresh();
        }
    });
    connect(&lab.runs, &Runs::changed, this, [this] {
        if (lab_.runs.checkingAccuracy()) {
            noticeTimer_.stop();
        }
        refresh();
    });
    refresh();
}

void StatusLine::resizeEvent(QResizeEvent* event) {
    QStatusBar::resizeEvent(event);
    refresh();
}

QString StatusLine::balanceText() const {
    const auto run = lab_.runs.runForResults();
    if (!run) {
        return lab_.runs.computing() ? tr("Computing…") : QString();
    }
    if (!run->summary) {
        const QString reached = qString(formatQuantity(run->computed(), units::seconds, UnitSystem::metric, 3));
        return lab_.runs.computing() || lab_.hand.holding() ? tr("Computing… %1").arg(reached)
                                                            : tr("Stopped at %1. Play goes on.").arg(reached);
    }
    const auto& error = run->summary->results[run->experiment.scenario->energyErrorIndex()];
    constexpr double negligible = 1e-6;
    if (!error) {
        return tr("Diverged");
    }
    const QString size = qString(formatQuantity(std::max(*error, negligible), units::fraction, UnitSystem::metric, 2));
    if (*error > 0.01) {
        return tr("Energy is off by %1").arg(size);
    }
    return *error < negligible ? tr("Energy balances to better than %1").arg(size)
                               : tr("Energy balances to %1").arg(size);
}

QString StatusLine::waitText() {
    const RecordingPtr& run = lab_.runs.current();
    if (!run || run->summary || !lab_.runs.computing() || lab_.hand.holding() ||
        run->experiment != lab_.session.experiment()) {
        timed_.reset();
        return {};
    }
    if (std::exchange(timed_, run->model).lock() != run->model) {
        timeLeft_ = {};
    }
    const Plan plan = run->model->plan();
    const double left = timeLeft_.at(run->computed() / plan.duration).value_or(0);
    return left < 3 ? QString()
                    : sentence(timeLeftText(left)) +
                          (left > TimeLeft::longWait ? " " + sentence(shortcutOf(plan), lab_.wording()) : "");
}

void StatusLine::refresh() {
    const Runs& runs = lab_.runs;
    const auto run = runs.runForResults();
    const Summary* summary = run && run->summary ? &*run->summary : nullptr;
    const WordingContext wording = lab_.wording();
    const auto& refusal = lab_.session.refusal() ? lab_.session.refusal() : runs.failure();
    QStringList parts;
    QString look;
    if (noticeTimer_.isActive()) {
        parts << notice_;
    }
    if (refusal) {
        parts << sentence(refusal->message(), wording)
              << (runs.current() ? tr("The last good run is shown.") : QString());
        look = "error";
    } else if (summary != nullptr && summary->diverged()) {
        parts << sentence(summary->message, wording);
        look = "error";
    } else if (const QString wait = waitText(); !wait.isEmpty()) {
        parts << wait;
    } else if (runs.checkingAccuracy()) {
        parts << tr("Checking the accuracy…");
    } else {
        if (const auto& accuracy = runs.accuracy()) {
            parts << sentence(accuracy->verdict, wording);
            look = accuracy->trusted ? "" : "warning";
        }
        for (const Warning& warning : summary != nullptr ? summary->warnings : std::vector<Warning>()) {
            parts << sentence(warning.message, wording);
            look = "warning";
        }
    }
    balance_->setText(balanceText());
    message_->setText(fontMetrics().elidedText(parts.join("  "), Qt::ElideRight,
                                               static_cast<int>(1.85 * (width() - balance_->width()))));
    message_->setToolTip(plainToolTip(parts.join("\n\n")));
    if (message_->property("look").toString() != look) {
        message_->setProperty("look", look);
        style()->polish(message_);
    }
}

}  // namespace kinelab::ui
