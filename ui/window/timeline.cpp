#include "ui/window/timeline.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/style/text_size.h"
#include "ui/style/wording.h"
#include "ui/widgets/plain_text.h"

namespace kinelab::ui {
namespace {

constexpr double knobRadius = 7;
constexpr double timelineInset = knobRadius + 2;

/// Between two rising lists, and level beyond their ends.
double interpolated(const std::vector<double>& from, const std::vector<double>& to, double value) {
    const std::size_t after = std::upper_bound(from.begin() + 1, from.end() - 1, value) - from.begin();
    const double part = (value - from[after - 1]) / (from[after] - from[after - 1]);
    return part < 1 ? std::lerp(to[after - 1], to[after], std::max(0.0, part)) : to[after];
}

}  // namespace

Timeline::Timeline(Lab& lab) : lab_(lab) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setAccessibleDescription(tr("The left and right arrow keys step, and Home restarts."));
    followTextSize(this, [this] { setMinimumSize(40, scaled(26)); });
    connect(&lab.options, &ViewOptions::changed, this, qOverload<>(&QWidget::update));
    setFocusPolicy(Qt::ClickFocus);  // Takes the keys from a slider or a box, and passes them to the window.
    setCursor(Qt::PointingHandCursor);
    connect(&lab.runs, &Runs::changed, this, &Timeline::layOutRun);
    connect(&lab.playback, &Playback::changed, this, qOverload<>(&QWidget::update));
}

void Timeline::layOutRun() {
    const auto& run = lab_.runs.current();
    if (!run || run->end() == 0) {
        times_ = parts_ = {0, 1};
        return;
    }
    times_ = parts_ = {0};
    double pace = run->model->pace(run->checkpoints.front()->state);
    const auto reach = [&](double time) {
        if (time > times_.back()) {
            parts_.push_back(parts_.back() + (time - times_.back()) / pace);
            times_.push_back(time);
        }
    };
    for (const auto& checkpoint : run->checkpoints) {
        if (const double next = run->model->pace(checkpoint->state); next != pace) {
            reach(checkpoint->state.time);
            pace = next;
        }
    }
    reach(run->end());
    std::ranges::for_each(parts_, [whole = parts_.back()](double& part) { part /= whole; });
    update();
}

double Timeline::xOf(double time) const {
    return timelineInset + interpolated(times_, parts_, time) * (width() / textScale() - 2 * timelineInset);
}

double Timeline::timeAt(double x) const {
    return interpolated(parts_, times_, (x - timelineInset) / (width() / textScale() - 2 * timelineInset));
}

QString Timeline::eventsNear(double x) const {
    QStringList lines;
    if (const auto& run = lab_.runs.current(); run && !lab_.resultsHidden()) {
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
        QToolTip::showText(help->globalPos(), plainToolTip(eventsNear(help->x() / textScale())), this);
        return true;
    }
    return QWidget::event(event);
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = lab_.options.theme();
    const double middle = height() / textScale() / 2;
    QPainter painter(this);
    painter.scale(textScale(), textScale());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const auto bar = [&](double from, double to, double top, double thickness, const QColor& color) {
        painter.setBrush(color);
        painter.drawRoundedRect(QRectF(from, top, to - from, thickness), 2, 2);
    };
    bar(timelineInset, width() / textScale() - timelineInset, middle - 2, 4, theme.border);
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
        if (!lab_.resultsHidden() || happened.time <= lab_.playback.time()) {
            painter.fillRect(QRectF(xOf(happened.time) - 0.75, middle - 10, 1.5, 7), theme.muted);
        }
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
        lab_.playback.seek(timeAt(event->position().x() / textScale()));
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && std::exchange(wasPlaying_, false) &&
        event->position().x() < width() - timelineInset * textScale()) {
        lab_.playback.setPlaying(true);
    }
}

}  // namespace kinelab::ui
