#pragma once

#include "ui/lab/gauges.h"
#include "ui/views/note_painter.h"

/// The ruler, the protractor and the stopwatch, as they lie on a picture.
namespace kinelab::ui {

/// A flat view measures what it shows, as a ruler on paper does. One in perspective measures in space.
double rulerLength(const std::array<Vec3, 2>& ends, const Camera& camera);
double protractorAngle(const std::array<Vec3, 3>& points, const Camera& camera);

struct StopwatchFace {
    StopwatchFace(const Stopwatch& watch, QSizeF picture);

    QRectF box;
    QRectF startButton;
    QRectF resetButton;
};

void paintRuler(NotePainter& notes, const std::array<Vec3, 2>& ends);
void paintProtractor(NotePainter& notes, const std::array<Vec3, 3>& points);
void paintStopwatch(NotePainter& notes, const Stopwatch& watch, double now);

}  // namespace kinelab::ui
