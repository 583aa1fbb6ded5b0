#include "ui/window/timeline.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>

#include "core/model/text.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"

namespace kinelab::ui {
namespace {

constexpr double knobRadius = 7;
constexpr double timelineInset = knobRadius + 2;

}  // namespace

Timeline::Timeline(Lab& lab) : lab_(lab) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setAccessibleDescription(tr("The left and right arrow keys step, and Home restarts."));
    setMinimumSize(80, 26);
    setCursor(Qt::PointingHandCursor);
    connect(&lab.playback, &Playback::changed, this, qOverload<>(&QWidget::update));
}

double Timeline::xOf(double time) const {
    const auto& run = lab_.runs.current();
    return timelineInset +
           (run && run->end() > 0 ? std::min(1.0, time / run->end()) * (width() - 2 * timelineInset) : 0);
}

double Timeline::timeAt(double x) const {
    const auto& run = lab_.runs.current();
    return run ? run->end() * std::clamp((x - timelineInset) / (width() - 2 * timelineInset), 0.0, 1.0) : 0;
}

QString Timeline::eventsNear(double x) const {
    QStringList lines;
    if (const auto& run = lab_.runs.current()) {
        const auto& known = run->experiment.scenario->events;
        for (const Event& happened : run->events) {
            if (const auto index = findNamed(known, happened.name);
                index && std::abs(xOf(happened.time) - x) < 6 && lines.size() < 10) {
                lines << translated(known[*index].label) + ": " +
                             qString(formatQuantity(happened.time, units::seconds));
            }
        }
    }
    return lines.join('\n');
}

bool Timeline::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(eventsNear(help->x())), this);
        return true;
    }
    return QWidget::event(event);
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = lab_.options.theme();
    const double middle = height() / 2.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const auto bar = [&](double from, double to, double top, double thickness, const QColor& color) {
        painter.setBrush(color);
        painter.drawRoundedRect(QRectF(from, top, to - from, thickness), 2, 2);
    };
    bar(timelineInset, width() - timelineInset, middle - 2, 4, theme.border);
    const auto& run = lab_.runs.current();
    if (!run) {
        return;
    }
    const double now = xOf(lab_.playback.time());
    bar(timelineInset, xOf(run->computed()), middle - 2, 4, blend(theme.border, theme.accent, 0.35));
    bar(timelineInset, now, middle - 2, 4, theme.accent);
    for (const Drag& drag : run->experiment.drags) {
        bar(xOf(drag.samples.front().time), xOf(drag.samples.back().time) + 1, middle + 5, 3, theme.color(Role::input));
    }
    for (const Event& happened : run->events) {
        painter.fillRect(QRectF(xOf(happened.time) - 0.75, middle - 10, 1.5, 7), theme.muted);
    }
    painter.setPen(QPen(theme.window, 1.5));
    painter.setBrush(theme.accent);
    painter.drawEllipse(QPointF(now, middle), knobRadius, knobRadius);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        wasPlaying_ = lab_.playback.playing();
        lab_.playback.setPlaying(false);
        mouseMoveEvent(event);
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        lab_.playback.seek(timeAt(event->position().x()));
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && std::exchange(wasPlaying_, false) &&
        event->position().x() < width() - timelineInset) {
        lab_.playback.setPlaying(true);
    }
}

}  // namespace kinelab::ui
