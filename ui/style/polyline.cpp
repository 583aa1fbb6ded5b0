#include "ui/style/polyline.h"

#include <algorithm>
#include <cmath>

namespace kinelab::ui {

std::optional<std::pair<double, double>> clipSegment(QPointF a, QPointF b, const QRectF& box) {
    const QPointF span = b - a;
    if (!std::isfinite(span.x()) || !std::isfinite(span.y())) {
        return std::nullopt;
    }
    double from = 0;
    double to = 1;
    // Liang and Barsky: each edge bounds the parameter from one side.
    for (const auto& [outward, room] : {std::pair(-span.x(), a.x() - box.left()),
                                        {span.x(), box.right() - a.x()},
                                        {-span.y(), a.y() - box.top()},
                                        {span.y(), box.bottom() - a.y()}}) {
        if (outward < 0) {
            from = std::max(from, room / outward);
        } else if (outward > 0) {
            to = std::min(to, room / outward);
        } else if (room < 0) {
            return std::nullopt;
        }
    }
    return from <= to ? std::optional(std::pair(from, to)) : std::nullopt;
}

std::vector<QList<QPointF>> clipPolyline(const QList<QPointF>& points, const QRectF& box) {
    std::vector<QList<QPointF>> pieces;
    bool joined = false;
    for (qsizetype i = 1; i < points.size(); ++i) {
        const QPointF span = points[i] - points[i - 1];
        const auto inside = clipSegment(points[i - 1], points[i], box);
        if (inside) {
            if (!joined) {
                pieces.push_back({points[i - 1] + inside->first * span});
            }
            pieces.back().append(points[i - 1] + inside->second * span);
        }
        joined = inside && inside->second == 1;
    }
    return pieces;
}

QList<QPointF> simplified(const QList<QPointF>& points, double tolerance) {
    if (points.size() < 3) {
        return points;
    }
    // Douglas and Peucker, with a stack of the ends that are still to be reached.
    QList<QPointF> kept{points.front()};
    std::vector<qsizetype> ends{points.size() - 1};
    for (qsizetype start = 0; !ends.empty();) {
        const QPointF span = points[ends.back()] - points[start];
        const double length2 = std::max(1e-12, QPointF::dotProduct(span, span));
        qsizetype furthest = 0;
        double most = tolerance * tolerance;
        for (qsizetype i = start + 1; i < ends.back(); ++i) {
            QPointF off = points[i] - points[start];
            off -= std::clamp(QPointF::dotProduct(off, span) / length2, 0.0, 1.0) * span;
            if (QPointF::dotProduct(off, off) > most) {
                most = QPointF::dotProduct(off, off);
                furthest = i;
            }
        }
        if (furthest != 0) {
            ends.push_back(furthest);
        } else {
            start = ends.back();
            ends.pop_back();
            kept.append(points[start]);
        }
    }
    return kept;
}

}  // namespace kinelab::ui
