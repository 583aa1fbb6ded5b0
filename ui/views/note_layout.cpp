#include "ui/views/note_layout.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "ui/style/polyline.h"

namespace kinelab::ui {

bool NoteLayout::take(const QRectF& box) {
    if (!picture_.contains(box) ||
        std::ranges::any_of(taken_, [&](const QRectF& other) { return other.intersects(box); })) {
        return false;
    }
    taken_.push_back(box);
    return true;
}

std::optional<QRectF> NoteLayout::takeNear(QPointF point, QSizeF size, QPointF toward, double reach) {
    const double wanted = std::atan2(toward.y(), toward.x());
    for (const double gap : {5, 14, 28, 48, 76, 115, 170, 250}) {
        for (const int eighths : {0, 1, -1, 2, -2, 3, -3, 4}) {
            if (gap > reach) {
                return std::nullopt;
            }
            const double angle = wanted + eighths * std::numbers::pi / 4;
            const QPointF way = QPointF(std::cos(angle), std::sin(angle)) /
                                std::max(std::abs(std::cos(angle)), std::abs(std::sin(angle)));
            QRectF box({}, size);
            box.moveCenter(point + QPointF(way.x() * (gap + size.width() / 2), way.y() * (gap + size.height() / 2)));
            box.moveTo(std::max(1.0, std::min(box.left(), picture_.width() - size.width() - 1)),
                       std::max(1.0, std::min(box.top(), picture_.height() - size.height() - 1)));
            const auto crosses = [&](const QLineF& line) {
                return clipSegment(line.p1(), line.p2(), box.adjusted(-2, -2, 2, 2)).has_value();
            };
            if (std::ranges::none_of(lines_, crosses) && take(box)) {
                return box;
            }
        }
    }
    return std::nullopt;
}

}  // namespace kinelab::ui
