#include "ui/editor/board/board_picture.h"

#include <QCoreApplication>
#include <QPainter>
#include <numbers>

#include "core/base/text.h"
#include "core/planar/build/terms.h"

#include "ui/style/text.h"
#include "ui/style/text_size.h"
#include "ui/views/scene_painter.h"

namespace kinelab::ui {
namespace {

using namespace editing;

class BoardPainter {
    Q_DECLARE_TR_FUNCTIONS(BoardPainter)
public:
    BoardPainter(QPainter& painter, const BoardPicture& picture)
        : painter_(painter),
          picture_(picture),
          survey_(picture.survey),
          theme_(picture.look.theme),
          area_({}, picture.camera.size) {}

    void paint() {
        painter_.fillRect(area_, theme_.surface);
        painter_.setFont(drawingFont(scaled(11)));
        grid();
        painter_.setRenderHint(QPainter::Antialiasing);
        run();
        for (const bool bodies : {true, false}) {
            for (std::size_t i = 0; i < survey_.figures.size(); ++i) {
                if (survey_.figures[i].isBody() == bodies && !survey_.figures[i].outline.empty()) {
                    figure(survey_.figures[i], survey_.definition.machine.parts[i]);
                }
            }
        }
        std::ranges::for_each(survey_.stations, [this](const Station& point) { station(point); });
        nearMisses();
        legend();
        pointer();
        const auto place = picture_.blamed ? survey_.placeOf(*picture_.blamed) : std::nullopt;
        const double top = bubble(picture_.advice, theme_.warning, 8, std::nullopt);
        bubble(picture_.fault, theme_.error, top, place);
    }

private:
    QPointF pixel(const Vec2& place) const {
        const QPointF at = picture_.camera.project({place.x(), place.y(), 0}).at;
        return {std::clamp(at.x(), -1e7, 1e7), std::clamp(at.y(), -1e7, 1e7)};
    }

    QPolygonF pixels(const std::vector<Vec2>& places) const {
        QPolygonF line;
        std::ranges::for_each(places, [&](const Vec2& place) { line << pixel(place); });
        return line;
    }

    static QPen pen(const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine) {
        return {color, width, style, Qt::RoundCap, Qt::RoundJoin};
    }

    QColor collisionColor() const { return theme_.color(Hue::green); }

    /// The glow of what is blamed, selected or pointed at, or is joined to that.
    std::optional<QColor> glowOf(const Thing& thing) const {
        if (picture_.blamed == thing) {
            return withOpacity(theme_.error, 0.45);
        }
        if (picture_.selection.contains(thing)) {
            return withOpacity(theme_.color(Hue::yellow), 0.8);
        }
        bool related = picture_.hovered == thing;
        if (const Station* pin = picture_.hovered && picture_.hovered->sort == Sort::point
                                     ? survey_.station(picture_.hovered->name)
                                     : nullptr) {
            related = related || std::ranges::any_of(
                                     pin->parts, [&](std::size_t i) { return survey_.figures[i].name == thing.name; });
        }
        for (const Thing& chosen : picture_.selection.size() == 1 ? picture_.selection : Selection()) {
            related = related || std::ranges::count(findPiece(survey_.definition.machine, chosen)->words("between"),
                                                    thing.name) > 0;
        }
        return related ? std::optional(withOpacity(theme_.color(Hue::yellow), 0.35)) : std::nullopt;
    }

    void grid() {
        const Vec3 low = picture_.camera.unproject(area_.bottomLeft(), Vec3::Zero());
        const ShownUnit unit = shownUnit(units::meters, picture_.look.units);
        const int major =
            std::lround(roundNumberBelow(9.9 * unit.fromSi(picture_.grid)) / unit.fromSi(picture_.grid)) == 5 ? 5 : 10;
        std::vector<std::pair<QPoint, double>> labels;
        for (const int axis : {0, 1}) {
            const double first = std::ceil(low[axis] / picture_.grid);
            const int lines = static_cast<int>((axis == 0 ? area_.width() : area_.height()) /
                                               (picture_.grid * picture_.camera.scale));
            for (int line = 0; line <= lines; ++line) {
                const double n = first + line;
                const QPoint at = pixel(Vec2::Constant(n * picture_.grid)).toPoint();
                const bool isMajor = std::fmod(n, major) == 0;
                painter_.fillRect(
                    axis == 0 ? QRectF(at.x(), 0, 1, area_.height()) : QRectF(0, at.y(), area_.width(), 1),
                    blend(theme_.surface, theme_.muted, n == 0 ? 0.4 : (isMajor ? 0.2 : 0.07)));
                if (isMajor && (axis == 0 ? at.x() > 40 : at.y() > 30 && at.y() < area_.height() - 30)) {
                    labels.emplace_back(axis == 0 ? QPoint(at.x() + 3, 12) : QPoint(3, at.y() - 3),
                                        n * picture_.grid + 0.0);
                }
            }
        }
        painter_.setPen(theme_.muted);
        for (const auto& [at, value] : labels) {
            painter_.drawText(
                at, qString(formatQuantity(value, units::meters, picture_.look.units, 6)).replace('-', QChar(0x2212)));
        }
    }

    void run() {
        for (const std::vector<Position>& trail : picture_.trails) {
            QPolygonF line;
            std::ranges::for_each(trail, [&](const Position& at) { line << pixel({at[0], at[1]}); });
            painter_.setPen(QPen(withOpacity(theme_.color(Role::trail), 0.7), 1));
            painter_.drawPolyline(line);
        }
        if (picture_.moment) {
            Look plain = picture_.look;
            plain.view.layers.clear();
            painter_.setOpacity(0.2);
            paintMarks(painter_, marksOf(*picture_.moment, picture_.camera, plain));
            painter_.setOpacity(1);
        }
    }

    QColor colorOf(const Figure& part, const Piece& piece) const {
        if (piece.find("color") != nullptr && picture_.fault.isEmpty()) {
            try {
                return theme_.color(planar::parsePaint(piece.word("color")));
            } catch (const InputError&) {
                return theme_.error;
            }
        }
        if (part.isBody()) {
            return theme_.color(part.isObstacle ? Role::structure : Role::primary);
        }
        return part.isStrand()
                   ? (part.kind == "rod" ? theme_.text : theme_.color(part.kind == "rope" ? Role::wood : Role::spring))
                   : (part.kind == "track" ? theme_.muted : theme_.color(Role::input));
    }

    void trace(const Figure& part, const QPen& with, const QBrush& fill = Qt::NoBrush) {
        painter_.setPen(with);
        painter_.setBrush(fill);
        const double radius = part.radius > 0 ? std::min(1e6, part.radius * picture_.camera.scale) : 15;
        if (part.outline.size() == 1) {
            painter_.drawEllipse(pixel(part.outline[0]), radius, radius);
        } else if (part.isBody() && part.outline.size() > 2) {
            painter_.drawConvexPolygon(pixels(part.outline));
        } else {
            painter_.drawPolyline(pixels(part.outline));
        }
    }

    void figure(const Figure& part, const Piece& piece) {
        const QColor color = colorOf(part, piece);
        if (const auto glow = glowOf({Sort::part, part.name})) {
            trace(part, pen(*glow, part.isBar() && !part.isObstacle ? 17 : 10));
        }
        const QLineF line(pixel(part.outline.front()), pixel(part.outline.back()));
        if (part.isBar() && part.isObstacle) {
            hatch(line, color);
            trace(part, pen(part.collides ? collisionColor() : color, 2.5));
        } else if (part.isBar()) {
            trace(part, pen(part.collides ? collisionColor() : color, part.collides ? 11 : 8));
            trace(part, pen(blend(color, theme_.surface, 0.45), 6));
        } else if (part.isBody()) {
            trace(part, part.collides ? pen(collisionColor(), 2.5) : pen(color, 1.5), withOpacity(color, 0.4));
        } else if (part.kind == "spring") {
            coil(line, color);
        } else if (part.kind == "track") {
            trace(part, pen(color, 9));
            trace(part, pen(theme_.surface, 6));
        } else if (part.isStrand()) {
            trace(part, pen(color, part.kind == "rod" ? 2 : 2.5));
        } else {
            sign(part, piece, color);
        }
    }

    void hatch(const QLineF& line, const QColor& color) {
        painter_.setPen(QPen(color, 1));
        const QPointF way = (line.p2() - line.p1()) / std::max(1e-9, line.length());
        const double middle = 10 * std::round(QPointF::dotProduct(area_.center() - line.p1(), way) / 10);
        const int most = static_cast<int>((area_.width() + area_.height()) / 20);
        for (int i = -most; i <= most; ++i) {
            if (const double along = middle + 10 * i; along > 6 && along <= line.length()) {
                const QPointF at = line.p1() + along * way;
                painter_.drawLine(at, at - 7 * way + 8 * QPointF(-way.y(), way.x()));
            }
        }
    }

    void coil(const QLineF& line, const QColor& color) {
        const QPointF across = QPointF(-line.dy(), line.dx()) * 6 / std::max(1e-9, line.length());
        QPolygonF wire{line.p1(), line.pointAt(0.15)};
        for (int i = 0; i < 14; ++i) {
            wire << line.pointAt(0.175 + 0.05 * i) + (i % 2 == 0 ? across : -across);
        }
        painter_.setPen(pen(color, 1.8));
        painter_.drawPolyline(wire << line.pointAt(0.85) << line.p2());
    }

    void arrowHead(QPointF tip, QPointF way) {
        const QPointF across(-way.y(), way.x());
        painter_.drawPolyline(QPolygonF{tip - 6 * way + 4 * across, tip, tip - 6 * way - 4 * across});
    }

    /// Of a hinge, a force or a drag, around its point.
    void sign(const Figure& part, const Piece& piece, const QColor& color) {
        const QPointF at = pixel(part.outline[0]);
        const bool driven = piece.find("speed") != nullptr || piece.find("torque") != nullptr;
        trace(part, pen(color, part.kind == "force" ? 0.5 : 1.8, part.kind == "drag" ? Qt::DotLine : Qt::SolidLine));
        painter_.setPen(pen(color, 1.8));
        if (driven) {
            const double sense = survey_.number(piece.word("speed"), units::radiansPerSecond).value_or(1) < 0 ? 1 : -1;
            arrowHead(at + QPointF(3 * sense, -15), {sense, 0});
        } else if (const std::vector<std::string> force = piece.words("force"); force.size() == 2) {
            const Vec2 way = Vec2(survey_.number(force[0], units::newtons).value_or(1),
                                  -survey_.number(force[1], units::newtons).value_or(0))
                                 .normalized();
            const QPointF unit(way.x(), way.y());
            painter_.drawLine(at, at + 38 * unit);
            arrowHead(at + 38 * unit, unit);
        }
    }

    void anchor(QPointF at) {
        painter_.setPen(pen(theme_.text, 1.2));
        painter_.setBrush(blend(theme_.surface, theme_.muted, 0.5));
        painter_.drawConvexPolygon(QPolygonF{at, at + QPointF(-7, 12), at + QPointF(7, 12)});
        painter_.drawLine(at + QPointF(-10, 12), at + QPointF(10, 12));
    }

    void dot(QPointF at, double radius, const QPen& rim, const QBrush& fill) {
        painter_.setPen(rim);
        painter_.setBrush(fill);
        painter_.drawEllipse(at, radius, radius);
    }

    void pin(QPointF at) {
        dot(at, 5, pen(theme_.text, 1.6), theme_.surface);
        dot(at, 1.8, Qt::NoPen, theme_.text);
    }

    void station(const Station& point) {
        const QPointF at = pixel(point.at);
        if (!area_.adjusted(-20, -20, 20, 20).contains(at)) {
            return;
        }
        const auto moves = [&](std::size_t i) { return !survey_.figures[i].isObstacle; };
        const bool holds = std::ranges::any_of(point.parts, moves);
        const auto glow = glowOf({Sort::point, point.name});
        if (glow) {
            dot(at, point.hasMass ? 16 : 11, Qt::NoPen, *glow);
        }
        if (point.fixed && (holds || point.parts.empty())) {
            anchor(at);
        }
        if (point.hasMass) {
            const double mass =
                survey_
                    .number(survey_.definition.machine.points[&point - survey_.stations.data()].word("mass"),
                            units::kilograms)
                    .value_or(1);
            dot(at, std::clamp(9 + 2.5 * std::log10(std::max(mass, 1e-9)), 6.5, 13.0),
                point.collides ? pen(collisionColor(), 2.5) : QPen(Qt::NoPen), theme_.color(Role::secondary));
        }
        holds && (point.fixed || point.parts.size() > 1) ? pin(at) : dot(at, 2.5, pen(theme_.muted, 1), theme_.surface);
        if (glow && picture_.selection.size() < 8) {
            painter_.setPen(theme_.text);
            painter_.drawText(at + QPointF(12, -10), qString(point.name));
        }
    }

    /// Ends that look joined, and are not.
    void nearMisses() {
        for (const Station& point :
             survey_.stations.size() <= 300 ? std::span(survey_.stations) : std::span<const Station>()) {
            const bool isLoose = point.parts.size() == 1 && !point.fixed && !point.collides &&
                                 !survey_.figures[point.parts[0]].isObstacle;
            const auto isBeside = [&](const Station& other) {
                return &other != &point && (other.fixed || !other.parts.empty()) &&
                       std::ranges::count(other.parts, point.parts[0]) == 0 &&
                       (other.at - point.at).norm() * picture_.camera.scale < 5;
            };
            if (isLoose && std::ranges::any_of(survey_.stations, isBeside)) {
                dot(pixel(point.at), 11, pen(theme_.warning, 1.5, Qt::DotLine), Qt::NoBrush);
                painter_.drawText(pixel(point.at) + QPointF(14, 16), tr("not joined"));
            }
        }
    }

    void legend() {
        QPointF at(16, area_.height() - 14);
        painter_.fillRect(QRectF(0, at.y() - 13, area_.width(), 27), withOpacity(theme_.surface, 0.85));
        const auto word = [&](const QString& text) {
            painter_.setPen(theme_.muted);
            painter_.drawText(at + QPointF(14, 4), text);
            at.rx() += painter_.fontMetrics().horizontalAdvance(text) + 36;
        };
        pin(at);
        word(tr("pinned"));
        anchor(at - QPointF(0, 6));
        word(tr("fixed"));
        dot(at, 6, Qt::NoPen, theme_.color(Role::secondary));
        word(tr("mass"));
        dot(at, 6, pen(collisionColor(), 2.5), Qt::NoBrush);
        word(tr("collides"));
    }

    void pointer() {
        if (const std::vector<Vec2>& line = picture_.sketched; line.size() > 1) {
            const bool round = picture_.tool == Tool::disk;
            trace({.kind = picture_.tool == Tool::plate ? "body" : "",
                   .outline = round ? std::vector{line[0]} : line,
                   .radius = round ? std::max(1e-9, (line[1] - line[0]).norm()) : 0},
                  pen(theme_.accent, 2), withOpacity(theme_.accent, 0.15));
        }
        if (!picture_.band.isEmpty()) {
            painter_.setPen(QPen(theme_.accent, 1));
            painter_.setBrush(withOpacity(theme_.accent, 0.1));
            painter_.drawRect(picture_.band);
        }
        if (!picture_.snap) {
            return;
        }
        const QPointF at = pixel(picture_.snap->at);
        dot(at, picture_.snap->point.empty() && picture_.snap->body.empty() ? 3 : 9, pen(theme_.accent, 2),
            Qt::NoBrush);
        QRectF box(at + QPointF(14, 14), painter_.fontMetrics().size(0, picture_.hint) + QSize(10, 4));
        box.moveRight(std::min(box.right(), area_.right() - 2));
        box.moveBottom(box.bottom() > area_.bottom() ? at.y() - 14 : box.bottom());
        if (!picture_.hint.isEmpty()) {
            painter_.fillRect(box, withOpacity(theme_.surface, 0.9));
            painter_.setPen(theme_.accent);
            painter_.drawText(box, Qt::AlignCenter, picture_.hint);
        }
    }

    /// Along the top, with a line to what it is about. Gives where the next one may start.
    double bubble(const QString& text, const QColor& color, double top, const std::optional<Vec2>& about) {
        if (text.isEmpty()) {
            return top;
        }
        painter_.setFont(drawingFont(scaled(12)));
        const QRectF words = painter_.boundingRect(QRectF(20, top + 16, area_.width() - 40, 0),
                                                   Qt::TextWordWrap | Qt::AlignHCenter, text);
        const QRectF box = words.adjusted(-8, -5, 8, 5);
        painter_.setPen(QPen(color, 1));
        if (about) {
            const QPointF at = pixel(*about);
            painter_.drawLine(QPointF(std::clamp(at.x(), box.left(), box.right()), box.bottom()), at);
        }
        painter_.setBrush(blend(theme_.surface, color, 0.08));
        painter_.drawRoundedRect(box, 5, 5);
        painter_.drawText(words, Qt::TextWordWrap | Qt::AlignHCenter, text);
        return box.bottom();
    }

    QPainter& painter_;
    const BoardPicture& picture_;
    const Survey& survey_;
    const Theme& theme_;
    QRectF area_;
};

}  // namespace

void BoardPicture::paint(QPainter& painter) const {
    BoardPainter(painter, *this).paint();
}

}  // namespace kinelab::ui
