#pragma once

#include <QWidget>

namespace kinelab::ui {

struct Lab;

/// The run from start to end: scrubs, and marks the events, the drags and how much has been computed.
class Timeline : public QWidget {
    Q_OBJECT
public:
    explicit Timeline(Lab& lab);

    double xOf(double time) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    double timeAt(double x) const;
    QString eventsNear(double x) const;

    Lab& lab_;
    bool wasPlaying_ = false;
};

}  // namespace kinelab::ui
