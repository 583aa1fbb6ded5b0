#include "ui/editor/board/board_view.h"

#include <Eigen/Geometry>

#include "core/base/text.h"

namespace kinelab::ui {

BoardView BoardView::fitting(const editing::Survey& survey, QSizeF size) {
    Eigen::AlignedBox2d box;
    for (const editing::Figure& part : survey.figures) {
        for (const Vec2& corner : part.isObstacle || part.kind == "track" ? std::vector<Vec2>() : part.outline) {
            box.extend(corner + Vec2::Constant(part.radius)).extend(corner - Vec2::Constant(part.radius));
        }
    }
    for (const editing::Station& point : survey.stations) {
        if (!point.fixed) {
            box.extend(point.at);
        }
    }
    if (box.isEmpty() || box.diagonal().norm() < 1e-9) {
        return {box.isEmpty() ? Vec2(0, 0.9) : Vec2(box.center()), std::min(size.width(), size.height()) / 2.6};
    }
    const Vec2 room = box.sizes() + Vec2::Constant(0.8 * box.diagonal().norm());
    return {box.center(), std::min(size.width() / room.x(), size.height() / room.y())};
}

BoardView BoardView::zoomed(double factor, QPointF about, QSizeF size) const {
    const QPointF offset = QRectF({}, size).center() - about;
    return BoardView{panned(offset).center, std::clamp(scale * factor, 1e-4, 1e7)}.panned(-offset);
}

double BoardView::grid(UnitSystem system) const {
    const ShownUnit unit = shownUnit(units::meters, system);
    return unit.toSi(roundNumberBelow(unit.fromSi(24 / scale)));
}

}  // namespace kinelab::ui
