#pragma once

#include <QStatusBar>
#include <QTimer>

#include "core/run/forecast.h"

class QLabel;

namespace kinelab::ui {

struct Lab;

/// The energy balance, and then a notice, the accuracy check's verdict and the run's warnings.
class StatusLine : public QStatusBar {
    Q_OBJECT
public:
    explicit StatusLine(Lab& lab);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    QString balanceText() const;
    /// For a slow run: how long it will take, and what would shorten it.
    QString waitText();

    Lab& lab_;
    QLabel* balance_;
    QLabel* message_;
    QString notice_;
    QTimer noticeTimer_;
    std::weak_ptr<const Model> timed_;
    TimeLeft timeLeft_;
};

}  // namespace kinelab::ui
