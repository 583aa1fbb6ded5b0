#pragma once

#include <QWidget>
#include <vector>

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
    void layOutRun();
    double timeAt(double x) const;
    QString eventsNear(double x) const;

    Lab& lab_;
    /// The run's times, and the part of the timeline that lies before each. Slow motion takes more room.
    std::vector<double> times_{0, 1};
    std::vector<double> parts_{0, 1};
    bool wasPlaying_ = false;
};

}  // namespace kinelab::ui
