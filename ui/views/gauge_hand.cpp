#include "ui/views/gauge_hand.h"

#include <QLineF>

#include "ui/views/gauge_picture.h"

namespace kinelab::ui {
namespace {

constexpr double gripReach = 10;  ///< pixels

bool liesBeside(QPointF pixel, const QLineF& line, double before, double after) {
    const QPointF along = (line.p2() - line.p1()) / line.length();
    const QPointF offset = pixel - line.p1();
    const double ahead = QPointF::dotProduct(offset, along);
    const double aside = along.x() * offset.y() - along.y() * offset.x();
    return ahead >= 0 && ahead <= line.length() && aside >= -before && aside <= after;
}

}  // namespace

std::optional<GaugeHand> GaugeHand::at(QPointF pixel, const Gauges& gauges, const Camera& camera) {
    const auto holding = [&](Part part, std::size_t point = 0) { return GaugeHand(part, point, pixel, gauges); };
    const auto line = [&](const Vec3& from, const Vec3& to) {
        return QLineF(camera.project(from).at, camera.project(to).at);
    };
    const auto isAt = [&](const Vec3& point) { return QLineF(camera.project(point).at, pixel).length() <= gripReach; };
    if (gauges.stopwatch) {
        if (const StopwatchFace face(*gauges.stopwatch, camera.size); face.box.contains(pixel)) {
            return holding(face.startButton.contains(pixel)
                               ? Part::startButton
                               : (face.resetButton.contains(pixel) ? Part::resetButton : Part::stopwatch));
        }
    }
    for (std::size_t i = 0; i < 3; ++i) {
        if (gauges.protractor && isAt((*gauges.protractor)[i])) {
            return holding(Part::protractorPoint, i);
        }
        if (gauges.ruler && i < 2 && isAt((*gauges.ruler)[i])) {
            return holding(Part::rulerEnd, i);
        }
    }
    if (const auto& points = gauges.protractor; points && (liesBeside(pixel, line((*points)[1], (*points)[0]), 6, 6) ||
                                                           liesBeside(pixel, line((*points)[1], (*points)[2]), 6, 6))) {
        return holding(Part::protractor);
    }
    if (const auto& ends = gauges.ruler; ends && liesBeside(pixel, line((*ends)[0], (*ends)[1]), 4, 18)) {
        return holding(Part::ruler);
    }
    return std::nullopt;
}

Gauges GaugeHand::pressed(double now) const {
    Gauges gauges = gauges_;
    if (part_ == Part::startButton) {
        gauges.stopwatch->startOrStop(now);
    } else if (part_ == Part::resetButton) {
        gauges.stopwatch = Stopwatch{.place = gauges.stopwatch->place};
    }
    return gauges;
}

Gauges GaugeHand::movedTo(QPointF pixel, const Camera& camera, const std::vector<Vec3>& magnets) const {
    Gauges gauges = gauges_;
    const auto shift = [&](const Vec3& point) -> Vec3 {
        return camera.unproject(camera.project(point).at + pixel - from_, point) - point;
    };
    const auto moveGrip = [&](Vec3& point) {
        point += shift(point);
        const QPointF free = camera.project(point).at;
        double nearest = gripReach;
        for (const Vec3& magnet : magnets) {
            if (const double distance = QLineF(camera.project(magnet).at, free).length(); distance < nearest) {
                nearest = distance;
                point = magnet;
            }
        }
    };
    const auto moveAll = [&](auto& points) {
        std::ranges::for_each(points, [by = shift(points[1])](Vec3& point) { point += by; });
    };
    switch (part_) {
        case Part::rulerEnd:
            moveGrip((*gauges.ruler)[point_]);
            break;
        case Part::protractorPoint:
            moveGrip((*gauges.protractor)[point_]);
            break;
        case Part::ruler:
            moveAll(*gauges.ruler);
            break;
        case Part::protractor:
            moveAll(*gauges.protractor);
            break;
        default:
            const QPointF middle = StopwatchFace(*gauges.stopwatch, camera.size).box.center() + pixel - from_;
            gauges.stopwatch->place = {middle.x() / camera.size.width(), middle.y() / camera.size.height()};
    }
    return gauges;
}

}  // namespace kinelab::ui
