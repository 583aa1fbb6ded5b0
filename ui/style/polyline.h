#pragma once

#include <QList>
#include <QPointF>
#include <QRectF>
#include <optional>
#include <utility>
#include <vector>

namespace kinelab::ui {

/// The part of the segment from `a` (0) to `b` (1) that is inside the box. Nothing if a point is not finite.
std::optional<std::pair<double, double>> clipSegment(QPointF a, QPointF b, const QRectF& box);

/// The pieces of a polyline that are inside the box. A point that is not finite is a gap.
std::vector<QList<QPointF>> clipPolyline(const QList<QPointF>& points, const QRectF& box);

/// Without the points that lie within `tolerance` of the line that remains.
QList<QPointF> simplified(const QList<QPointF>& points, double tolerance);

}  // namespace kinelab::ui
