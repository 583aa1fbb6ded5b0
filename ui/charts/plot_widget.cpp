#include "ui/charts/plot_widget.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "ui/charts/chart_adapter.h"
#include "ui/charts/figure.h"
#include "ui/charts/plot_painter.h"
#include "ui/style/text_size.h"

namespace kinelab::ui {

namespace {
QPointF onPlot(const QSinglePointEvent* event) {
    return event->position() / textScale();
}
}  // namespace

QRectF PlotWidget::page() const {
    return {{}, QSizeF(size()) / textScale()};
}

PlotWidget::PlotWidget() {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
}

void PlotWidget::setPlot(Plot plot, const Theme& theme, std::optional<double> left) {
    plot_ = std::move(plot);
    theme_ = &theme;
    left_ = left;
    picture_ = {};
    setAccessibleName(plot_.title);
    update();
}

void PlotWidget::setPlayhead(std::optional<double> x) {
    const auto column = [&](std::optional<double> value) {
        return std::round(std::clamp(toPixel(plot_, area_, {value.value_or(plot_.x.high), plot_.y.low}).x(),
                                     area_.left() - 2, area_.right() + 2));
    };
    const double before = column(std::exchange(playhead_, x));
    const double after = column(x);
    if (covered_ || std::min(before, after) <= area_.left() + 1) {
        update();  // Labels or the fading may come or go.
    } else if (after != before) {
        update(QRectF((std::min(before, after) - 3) * textScale(), 0, (std::abs(after - before) + 6) * textScale(),
                      height())
                   .toRect());
    }
}

void PlotWidget::setCovered(bool covered) {
    if (std::exchange(covered_, covered) != covered) {
        update();
    }
}

void PlotWidget::setDot(std::optional<QPointF> value) {
    if (std::exchange(dot_, value) != value) {
        update();
    }
}

void PlotWidget::paintEvent(QPaintEvent* /*event*/) {
    const double ratio = devicePixelRatioF() * textScale();
    if (picture_.isNull() || picture_.size() != size() * devicePixelRatioF() || picture_.devicePixelRatio() != ratio) {
        picture_ = QPixmap(size() * devicePixelRatioF());
        picture_.setDevicePixelRatio(ratio);
        picture_.fill(theme_->surface);
        QPainter painter(&picture_);
        area_ = paintPlot(painter, plot_, page(), *theme_, left_ ? *left_ : leftMargin(plot_, page().height()));
    }
    QPainter painter(this);
    painter.scale(textScale(), textScale());
    painter.drawPixmap(0, 0, picture_);
    if (playhead_ || covered_) {
        paintPlayhead(painter, plot_, area_, playhead_.value_or(-INFINITY), *theme_, covered_);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (dot_) {
        paintDot(painter, plot_, area_, *dot_, *theme_);
    }
    if (selecting()) {
        painter.fillRect(
            QRectF(QPointF(pressedAt_->x(), area_.top()), QPointF(pointer_->x(), area_.bottom())).normalized() & area_,
            withOpacity(theme_->accent, 0.2));
    } else if (pointer_ && area_.contains(*pointer_) && readout && !heldCursor_ &&
               (!covered_ || fromPixel(plot_, area_, *pointer_).x() <= playhead_)) {
        paintReadout(painter);
    }
}

void PlotWidget::paintReadout(QPainter& painter) const {
    const QString text = readout(fromPixel(plot_, area_, *pointer_)).join('\n');
    if (text.isEmpty()) {
        return;
    }
    painter.setFont(drawingFont(11));
    QRectF box = painter.boundingRect(page().adjusted(0, 0, -16, 0), Qt::TextWordWrap, text).adjusted(-6, -4, 6, 4);
    const bool roomRight = pointer_->x() + 12 + box.width() < page().width();
    box.moveTo(std::max(0.0, roomRight ? pointer_->x() + 12 : pointer_->x() - 12 - box.width()),
               std::max(0.0, std::min(pointer_->y() + 8, page().height() - box.height() - 2)));
    if (zoomable) {
        painter.fillRect(QRectF(pointer_->x(), area_.top(), 1, area_.height()), theme_->muted);
    }
    painter.setPen(theme_->border);
    painter.setBrush(withOpacity(theme_->window, 0.95));
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(theme_->text);
    painter.drawText(box.adjusted(6, 4, 0, 0), Qt::TextWordWrap, text);
}

bool PlotWidget::selecting() const {
    return zoomable && pressedAt_ && pointer_ && std::abs(pointer_->x() - pressedAt_->x()) > 6;
}

std::optional<std::size_t> PlotWidget::cursorAt(QPointF pixel) const {
    std::optional<std::size_t> nearest;
    double reach = 7;
    for (std::size_t i = 0; i < plot_.cursors.size() && area_.adjusted(-7, 0, 7, 0).contains(pixel); ++i) {
        if (const double off = std::abs(toPixel(plot_, area_, {plot_.cursors[i].x, 0}).x() - pixel.x()); off <= reach) {
            reach = off;
            nearest = i;
        }
    }
    return nearest;
}

void PlotWidget::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    heldCursor_ = cursorAt(onPlot(event));
    if (const std::string key = legendKeyAt(plot_, page(), onPlot(event)); !key.empty()) {
        Q_EMIT legendClicked(key);
    } else if (heldCursor_) {
        Q_EMIT cursorGrabbed();
    } else if (area_.contains(onPlot(event))) {
        pointer_ = pressedAt_ = onPlot(event);
    }
}

void PlotWidget::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = onPlot(event);
    if (heldCursor_) {
        constexpr double snapPixels = 5;
        const bool snaps = !event->modifiers().testFlag(Qt::ShiftModifier);
        Q_EMIT cursorMoved(*heldCursor_, std::clamp(fromPixel(plot_, area_, *pointer_).x(), plot_.x.low, plot_.x.high),
                           snaps ? snapPixels * (plot_.x.high - plot_.x.low) / area_.width() : 0);
    } else if (pointer_->y() < area_.top() && !legendKeyAt(plot_, page(), *pointer_).empty()) {
        setCursor(Qt::PointingHandCursor);
    } else {
        setCursor(cursorAt(*pointer_) ? Qt::SplitHCursor : Qt::ArrowCursor);
    }
    update();
}

void PlotWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && std::exchange(heldCursor_, std::nullopt)) {
        Q_EMIT cursorDropped();
    }
    if (!pressedAt_ || event->button() != Qt::LeftButton) {
        return;
    }
    const bool selected = selecting();
    const QPointF from = fromPixel(plot_, area_, *std::exchange(pressedAt_, std::nullopt));
    const double to = std::clamp(fromPixel(plot_, area_, onPlot(event)).x(), plot_.x.low, plot_.x.high);
    update();
    if (selected) {
        Q_EMIT spanWanted(std::min(from.x(), to), std::max(from.x(), to));
    } else {
        Q_EMIT clicked(from);
    }
}

void PlotWidget::mouseDoubleClickEvent(QMouseEvent* event) {
    if (cursorAt(onPlot(event)) || !legendKeyAt(plot_, page(), onPlot(event)).empty()) {
        mousePressEvent(event);
    } else {
        Q_EMIT resetWanted();
    }
}

void PlotWidget::wheelEvent(QWheelEvent* event) {
    if (!zoomable || !area_.contains(onPlot(event))) {
        event->ignore();
        return;
    }
    const double width = plot_.x.high - plot_.x.low;
    if (event->modifiers().testFlag(Qt::ShiftModifier) || event->angleDelta().y() == 0) {
        const double shift = -width * (event->angleDelta().x() + event->angleDelta().y()) / 1200;
        Q_EMIT spanWanted(plot_.x.low + shift, plot_.x.high + shift);
        return;
    }
    const double about = fromPixel(plot_, area_, onPlot(event)).x();
    const double factor = std::pow(0.998, event->angleDelta().y());
    Q_EMIT spanWanted(about + (plot_.x.low - about) * factor, about + (plot_.x.high - about) * factor);
}

void PlotWidget::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

}  // namespace kinelab::ui
