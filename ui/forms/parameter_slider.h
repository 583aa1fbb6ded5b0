#pragma once

#include <QSlider>

namespace kinelab::ui {

/// A press anywhere on the groove takes the handle there, and starts a drag.
class ParameterSlider : public QSlider {
public:
    ParameterSlider() : QSlider(Qt::Horizontal) {}

    /// For evenly spread positions from end to end: whether the experiment would be refused there. Those are hatched.
    void setRefused(std::vector<bool> refused);
    const std::vector<bool>& refused() const { return refused_; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    double xOf(double position) const;

    double grip_ = 0;
    std::vector<bool> refused_;
};

}  // namespace kinelab::ui
