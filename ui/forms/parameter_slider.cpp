#include "ui/forms/parameter_slider.h"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

namespace kinelab::ui {
namespace {

constexpr double handleRadius = 7;

}  // namespace

void ParameterSlider::setRefused(std::vector<bool> refused) {
    if (refused != refused_) {
        refused_ = std::move(refused);
        update();
    }
}

void ParameterSlider::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        const double handle = xOf(value());
        grip_ = std::abs(event->position().x() - handle) <= handleRadius ? handle - event->position().x() : 0;
        setSliderDown(true);
        mouseMoveEvent(event);
    }
}

void ParameterSlider::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown()) {
        setValue(static_cast<int>(
            std::lround(maximum() * (event->position().x() + grip_ - xOf(0)) / (xOf(maximum()) - xOf(0)))));
    }
}

void ParameterSlider::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
}

void ParameterSlider::paintEvent(QPaintEvent* event) {
    QSlider::paintEvent(event);
    if (refused_.size() < 2) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(QPalette::PlaceholderText), 1));
    const double middle = height() / 2.0;
    for (int x = 2; x < width(); x += 4) {
        const double part = std::clamp((x - xOf(0)) / (xOf(maximum()) - xOf(0)), 0.0, 1.0);
        if (refused_[std::lround(part * static_cast<double>(refused_.size() - 1))] &&
            std::abs(x - xOf(value())) > handleRadius + 2) {
            painter.fillRect(QRectF(x - 2, middle - 3, 4, 6), palette().window());
            painter.drawLine(QPointF(x - 1.5, middle + 2.5), QPointF(x + 1.5, middle - 2.5));
        }
    }
}

double ParameterSlider::xOf(double position) const {
    return handleRadius + (width() - 2 * handleRadius) * position / std::max(1, maximum());
}

}  // namespace kinelab::ui
