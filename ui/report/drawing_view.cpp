#include "ui/report/drawing_view.h"

#include <Eigen/Geometry>
#include <QPainter>
#include <numbers>

#include "core/base/text.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace kinelab::ui {
namespace {

constexpr double pixelsPerMeter = 96 / 0.0254;

class DrawingPainter {
public:
    DrawingPainter(QPainter& painter, const Drawing& drawing, const QRectF& area, UnitSystem system)
        : painter_(painter), drawing_(drawing), area_(area), units_(system) {
        Eigen::AlignedBox2d box;
        for (const auto& [kind, points, radius] : drawing.outlines) {
            for (const Place& point : kind == Kind::ground ? std::vector<Place>() : points) {
                box.extend(point + Place::Constant(radius)).extend(point - Place::Constant(radius));
            }
        }
        std::ranges::for_each(drawing.dimensions, [&](const Drawing::Dimension& dimension) {
            box.extend(dimension.from).extend(dimension.to);
        });
        const Place size = box.isEmpty() || box.sizes().isZero(0) ? Place(1, 1) : Place(box.sizes());
        center_ = box.isEmpty() ? Place(0, 0) : Place(box.center());
        constexpr double margins = 150;
        const double least =
            pixelsPerMeter * std::max(size.x() / (area.width() - margins), size.y() / (area.height() - margins));
        const double decade = std::pow(10, std::floor(std::log10(least)));
        constexpr std::array steps{1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0, 15.0};
        reduction = decade * *std::ranges::lower_bound(steps, least / decade);
    }

    void paint() {
        painter_.save();
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.setFont(drawingFont(11));
        std::ranges::for_each(drawing_.outlines, [this](const Drawing::Outline& one) { outline(one); });
        std::ranges::for_each(drawing_.slopes, [this](const Drawing::Slope& one) { slope(one); });
        // The short ones lie nearest, so that no dimension crosses another.
        std::vector<Drawing::Dimension> dimensions = drawing_.dimensions;
        std::ranges::stable_sort(dimensions, {},
                                 [](const Drawing::Dimension& one) { return (one.to - one.from).norm(); });
        std::ranges::for_each(dimensions, [this](const Drawing::Dimension& one) { dimension(one); });
        for (int number = 1; const Drawing::Part& part : drawing_.parts) {
            balloon(number++, pixel(part.at));
        }
        painter_.restore();
    }

    double reduction = 1;

private:
    using Place = Eigen::Vector2d;
    using Kind = Drawing::Outline::Kind;

    QPointF pixel(const Place& place) const {
        const Place offset = (place - center_) * pixelsPerMeter / reduction;
        return area_.center() + QPointF(offset.x(), -offset.y());
    }

    /// As spots every few pixels, which is all that avoiding it needs.
    static std::vector<QPointF> spotsOf(const QLineF& line) {
        std::vector<QPointF> spots;
        const int count = 1 + static_cast<int>(std::min(line.length(), 2000.0) / 4);
        for (int i = 0; i <= count; ++i) {
            spots.push_back(line.pointAt(static_cast<double>(i) / count));
        }
        return spots;
    }

    void occupy(const QLineF& line) { std::ranges::copy(spotsOf(line), std::back_inserter(inked_)); }

    /// How much a box would cover of what is drawn.
    double crowding(const QRectF& box) const {
        return static_cast<double>(
                   std::ranges::count_if(inked_, [&](QPointF spot) { return box.contains(spot); }) +
                   30 * std::ranges::count_if(labels_, [&](const QRectF& other) { return other.intersects(box); })) +
               (area_.contains(box) ? 0 : 1000);
    }

    QLineF withinArea(const QLineF& line) const {
        Extent kept{0, 1};
        for (const auto& [start, span, low, high] : {std::array{line.x1(), line.dx(), area_.left(), area_.right()},
                                                     {line.y1(), line.dy(), area_.top(), area_.bottom()}}) {
            const double a = (low - start) / span;
            const double b = (high - start) / span;
            kept = {std::max(kept.low, std::min(a, b)), std::min(kept.high, std::max(a, b))};
        }
        return kept.empty() ? QLineF() : QLineF(line.pointAt(kept.low), line.pointAt(kept.high));
    }

    void outline(const Drawing::Outline& one) {
        QPolygonF points;
        std::ranges::for_each(one.points, [&](const Place& point) { points << pixel(point); });
        const bool isBar = one.kind == Kind::solid && points.size() == 2;
        painter_.setPen(
            QPen(Qt::black, isBar ? 4 : 1.4, one.kind == Kind::guide ? Qt::DashDotLine : Qt::SolidLine, Qt::RoundCap));
        painter_.setBrush(one.kind == Kind::mass ? QColor(Qt::black)
                                                 : (one.kind == Kind::pin ? QColor(Qt::white) : QColor(0, 0, 0, 25)));
        if (one.kind == Kind::ground) {
            const QLineF line = withinArea({points[0], points[1]});
            points = {line.p1(), line.p2()};
            painter_.setPen(QPen(Qt::gray, 0.8));
            for (int along = 8; along < line.length(); along += 9) {
                const QPointF at = line.pointAt(along / line.length());
                painter_.drawLine(at,
                                  at + (7 * QPointF(-line.dx() - line.dy(), line.dx() - line.dy())) / line.length());
            }
            painter_.setPen(QPen(Qt::black, 1.4));
        }
        if (points.size() == 1) {
            const double radius =
                one.radius > 0 ? one.radius * pixelsPerMeter / reduction : (one.kind == Kind::mass ? 7 : 3.5);
            painter_.drawEllipse(points[0], radius, radius);
            labels_.emplace_back(points[0] - QPointF(7, 7), QSizeF(14, 14));
        } else if (one.kind == Kind::solid && !isBar) {
            painter_.drawPolygon(points);
            points << points.front();
        } else {
            painter_.drawPolyline(points);
        }
        for (qsizetype i = 1; i < points.size(); ++i) {
            occupy({points[i - 1], points[i]});
        }
    }

    QRectF boxFor(const QString& text, QPointF center) const {
        QRectF box({}, painter_.fontMetrics().size(0, text) + QSize(6, 2));
        box.moveCenter(center);
        return box;
    }

    void label(const QString& text, const QRectF& box) {
        painter_.fillRect(box, Qt::white);
        painter_.drawText(box, Qt::AlignCenter, text);
        labels_.push_back(box);
    }

    void slope(const Drawing::Slope& one) {
        const QLineF line = withinArea({pixel(one.from), pixel(one.to)});
        const double degrees = std::remainder(line.angle(), 180);
        if (std::abs(std::remainder(degrees, 90)) < 1e-6 || line.length() < 50) {
            return;
        }
        const double side = line.dx() > 0 ? 1 : -1;
        const double radius = std::min(46.0, 0.4 * line.length());
        const QString text = qString(formatQuantity(std::abs(degrees) * std::numbers::pi / 180, units::radians));
        painter_.setPen(QPen(ink(), 0.8));
        painter_.drawLine(line.p1(), line.p1() + QPointF(side * (radius + 8), 0));
        painter_.drawArc(QRectF(line.p1() - QPointF(radius, radius), 2 * QSizeF(radius, radius)),
                         side > 0 ? 0 : 180 * 16, static_cast<int>(16 * degrees));
        label(text, boxFor(text, line.p1() + side * QLineF::fromPolar(radius + 22, degrees / 2).p2()));
    }

    void dimension(const Drawing::Dimension& one) {
        const QLineF span(pixel(one.from), pixel(one.to));
        if (span.length() < 0.5) {
            return;
        }
        const QString text = qString(formatQuantity((one.to - one.from).norm(), drawingLengthUnit(), units_, 4));
        const QPointF way = (span.p2() - span.p1()) / span.length();
        const QPointF across(way.y(), -way.x());
        const auto boxAt = [&](double offset, double part) {
            const double width = boxFor(text, {}).width();
            const bool fits = span.length() > width * std::abs(way.x()) + 30;
            return boxFor(text, offset * across + (fits ? span.pointAt(part)
                                                        : (part < 0.5 ? span.p1() - (width / 2 + 8) * way
                                                                      : span.p2() + (width / 2 + 8) * way)));
        };
        std::tuple<double, double, double> best{INFINITY, 0, 0};
        for (const double offset : {26, -26, 50, -50, 74, -74, 98, -98, 122, -122}) {
            const QLineF line = span.translated(offset * across);
            double cost = std::abs(offset) / 12;
            for (const QPointF spot : spotsOf(line)) {
                cost += std::min(crowding({spot - QPointF(4, 4), QSizeF(8, 8)}), 10.0) / 4;
            }
            for (const double part : {0.5, 0.3, 0.7}) {
                best = std::min(best, {cost + 3 * crowding(boxAt(offset, part)) + std::abs(part - 0.5), offset, part});
            }
        }
        const auto [cost, offset, part] = best;
        const QLineF line = span.translated(offset * across);
        painter_.setPen(QPen(ink(), 0.7));
        painter_.setBrush(ink());
        painter_.drawLine(line);
        for (const auto& [end, inward] : {std::pair(span.p1(), way), {span.p2(), -way}}) {
            const QLineF witness(end + std::copysign(6, offset) * across,
                                 end + (offset + std::copysign(4, offset)) * across);
            const QPointF tip = end + offset * across;
            painter_.drawLine(witness);
            painter_.drawPolygon(QPolygonF{tip, tip + 7 * inward + 1.8 * across, tip + 7 * inward - 1.8 * across});
            occupy(witness);
        }
        label(text, boxAt(offset, part));
        occupy(line);
    }

    void balloon(int number, QPointF at) {
        constexpr double radius = 10;
        std::pair<double, QPointF> best{INFINITY, at};
        for (int i = 0; i < 36; ++i) {
            const int ring = i / 12;
            const QPointF center = at + QLineF::fromPolar(32 + 24 * ring, 15 + 30 * i).p2();
            if (const double cost = crowding(QRectF(center - QPointF(13, 13), QSizeF(26, 26))) + ring;
                cost < best.first) {
                best = {cost, center};
            }
        }
        const QRectF box(best.second - QPointF(radius, radius), 2 * QSizeF(radius, radius));
        painter_.setPen(QPen(Qt::black, 0.7));
        painter_.setBrush(Qt::white);
        painter_.drawLine(at, best.second);
        painter_.drawEllipse(box);
        painter_.drawText(box, Qt::AlignCenter, QString::number(number));
        labels_.push_back(box);
    }

    static QColor ink() { return lightTheme().accent; }

    QPainter& painter_;
    const Drawing& drawing_;
    QRectF area_;
    UnitSystem units_;
    Place center_;
    std::vector<QPointF> inked_;
    std::vector<QRectF> labels_;
};

}  // namespace

Unit drawingLengthUnit() {
    return {.si = "m", .customary = "in", .metric = "mm"};
}

double paintDrawing(QPainter& painter, const Drawing& drawing, const QRectF& area, UnitSystem units) {
    DrawingPainter drawer(painter, drawing, area, units);
    drawer.paint();
    return drawer.reduction;
}

}  // namespace kinelab::ui
