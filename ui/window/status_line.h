#pragma once

#include <QStatusBar>
#include <QTimer>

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

    Lab& lab_;
    QLabel* balance_;
    QLabel* message_;
    QString notice_;
    QTimer noticeTimer_;
};

}  // namespace kinelab::ui
