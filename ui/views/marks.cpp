#include "ui/views/marks.h"

#include <Eigen/Geometry>
#include <QLineF>
#include <QRectF>
#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "core/base/text.h"
#include "ui/lab/lab.h"
#include "ui/style/polyline.h"

namespace kinelab::ui {
namespace {

using Kind = Mark::Kind;
using Level = Mark::Level;

constexpr double hairline = 0.5;  ///< the least radius, in pixels

ScreenPoint pointBetween(const ScreenPoint& a, const ScreenPoint& b, double part) {
    return {a.at + part * (b.at - a.at), std::lerp(a.nearness, b.nearness, part),
            std::lerp(a.magnification, b.magnification, part)};
}

class Marker {
public:
    Marker(const Camera& camera, const Look& look, const Projection& upright)
        : camera_(camera), look_(look), across_(upright.right.data()), up_(upright.up.data()) {}

    void add(const Scene& scene, bool ghost) {
        ghost_ = ghost;
        ground_ = !ghost && !camera_.flat() && scene.groundIsReal ? std::optional(scene.ground) : std::nullopt;
        addAll(scene.plates);
        addAll(scene.prisms);
        addAll(scene.lines);
        addAll(scene.links);
        addAll(scene.coils);
        addAll(scene.spheres);
        addAll(scene.arrows);
    }

    /// A round patch of grid under the framing, fading outwards.
    void addGrid(const Box& framing, double height) {
        const Vec3 along = up_.cross(across_);
        const double reach = 0.75 * std::max(framing.diagonal(), 1e-12);
        const double spacing = roundNumberBelow(reach / 5);
        const Vec3 center = framing.center() + (height - framing.center().dot(up_)) * up_;
        const QColor color = look_.theme.muted;
        for (const auto& [normal, direction] : {std::pair(across_, along), std::pair(along, across_)}) {
            const double first = std::ceil((center.dot(normal) - reach) / spacing) * spacing - center.dot(normal);
            for (int line = 0; first + line * spacing < reach; ++line) {
                const double offset = first + line * spacing;
                const double half = std::sqrt(std::max(0.0, reach * reach - offset * offset));
                const Vec3 middle = center + offset * normal;
                for (const double side : {-half, half}) {
                    if (Mark* mark = segment(Kind::stroke, middle, middle + side * direction, 0, hairline, color,
                                             Level::ground)) {
                        mark->colors = {withOpacity(color, 0.5 * (1 - std::abs(offset) / reach)),
                                        withOpacity(color, 0)};
                        mark->order = std::numeric_limits<double>::max();  // Over the shadows.
                    }
                }
            }
        }
    }

    std::vector<Mark> sorted() const {
        std::vector<const Mark*> order;
        order.reserve(marks_.size());
        for (const Mark& mark : marks_) {
            order.push_back(&mark);
        }
        std::ranges::stable_sort(order, {}, [](const Mark* mark) { return std::pair(mark->level, mark->order); });
        std::vector<Mark> marks;
        marks.reserve(order.size());
        for (const Mark* mark : order) {
            marks.push_back(*mark);
        }
        return marks;
    }

private:
    template <class Shape>
    void addAll(const std::vector<Shape>& shapes) {
        for (const Shape& shape : shapes) {
            const Style& style = shape.style;
            // A ghost is the moving things and their trail; its arrows and fine detail would only crowd the run.
            const bool ghostly = (style.layer == Layer::always && style.opacity > 0.6) || style.layer == Layer::trails;
            if (look_.view.shows(style.layer) && (!ghost_ || ghostly)) {
                draw(shape, colorOf(style));
            }
        }
    }

    QColor colorOf(const Style& style) const {
        const Theme& theme = look_.theme;
        const QColor own = style.paint ? theme.color(*style.paint) : theme.color(style.role);
        if (ghost_) {
            // One flat tint, so that it reads as one shape wherever its parts and other ghosts overlap.
            return blend(theme.surface, theme.muted, style.layer == Layer::trails ? 0.5 : 0.3);
        }
        const bool byTension = style.tension && look_.view.shows(Layer::tension);
        return withOpacity(byTension ? theme.tensionColor(*style.tension) : own, style.opacity);
    }

    /// Ghosts go behind the run, whatever their depth.
    double orderOf(double nearness) const { return ghost_ ? 1e200 : nearness; }
    Level levelOf(Level wanted) const { return ghost_ ? Level::ground : wanted; }

    /// The part of a rod or stroke that can be seen, if any.
    Mark* segment(Kind kind, Vec3 from, Vec3 to, double radius, double minPixels, const QColor& color,
                  Level level = Level::scene) {
        const double limit = camera_.nearLimit();
        const double nearFrom = camera_.nearness(from);
        const double nearTo = camera_.nearness(to);
        if (!(nearFrom < limit || nearTo < limit)) {
            return nullptr;
        }
        if (nearFrom > limit || nearTo > limit) {
            (nearFrom > limit ? from : to) = (from + (to - from) * (limit - nearFrom) / (nearTo - nearFrom)).eval();
        }
        const ScreenPoint a = camera_.project(from);
        const ScreenPoint b = camera_.project(to);
        const auto pixels = [&](const ScreenPoint& point) {
            return std::clamp(radius * camera_.scale * point.magnification, minPixels, 1e4);
        };
        const double margin = std::max(pixels(a), pixels(b)) + 2;
        const auto seen = clipSegment(a.at, b.at, QRectF({}, camera_.size).adjusted(-margin, -margin, margin, margin));
        if (!seen) {
            return nullptr;
        }
        Mark& mark =
            marks_.emplace_back(Mark{.kind = kind,
                                     .level = levelOf(level),
                                     .points = {pointBetween(a, b, seen->first), pointBetween(a, b, seen->second)},
                                     .colors = {color, color},
                                     .order = orderOf((a.nearness + b.nearness) / 2 + radius)});
        mark.radii = {pixels(mark.points[0]), pixels(mark.points[1])};
        return &mark;
    }

    Vec3 onGround(const Vec3& point) const { return point + (*ground_ - point.dot(up_)) * up_; }
    /// Opaque, so that shadows that overlap are no darker.
    QColor shadowColor() const { return blend(look_.theme.surface, Qt::black, look_.theme.dark ? 0.4 : 0.075); }

    void rod(const Vec3& from, const Vec3& to, double radius, double minPixels, const QColor& color) {
        segment(Kind::rod, from, to, radius, minPixels, color);
        if (ground_ && color.alpha() == 255 && std::min(from.dot(up_), to.dot(up_)) >= *ground_ &&
            radius * camera_.scale > 1) {
            segment(Kind::rod, onGround(from), onGround(to), radius, 1, shadowColor(), Level::ground);
        }
    }

    void face(const std::array<Vec3, 4>& corners, const QColor& color, Level level) {
        Mark mark{.kind = Kind::face, .level = levelOf(level), .colors = {color, color}};
        for (std::size_t i = 0; i < corners.size(); ++i) {
            mark.points[i] = camera_.project(corners[i]);
            if (!(mark.points[i].nearness < camera_.nearLimit())) {
                return;
            }
        }
        const auto [farthest, nearest] = std::ranges::minmax(mark.points, {}, &ScreenPoint::nearness);
        // In 3D the depth buffer decides, and an opaque face goes first so that soft edges blend onto it.
        mark.order =
            camera_.flat() || ghost_ ? orderOf(nearest.nearness) : (color.alpha() == 255 ? -1e200 : farthest.nearness);
        marks_.push_back(mark);
    }

    void draw(const Sphere& sphere, const QColor& color) {
        rod(sphere.center, sphere.center, sphere.radius, std::max(hairline, sphere.minPixels), color);
    }
    void draw(const Link& link, const QColor& color) { rod(link.from, link.to, link.radius, hairline, color); }

    bool isFacing(const Vec3& point, const Vec3& normal) const {
        return normal.dot(camera_.back - camera_.convergence * (point - camera_.target)) > 1e-9;
    }

    QColor litColor(const QColor& color, const Vec3& normal) const {
        const Vec3 light = (0.75 * camera_.up - 0.35 * camera_.right + 0.6 * camera_.back).normalized();
        return blend(color, Qt::black,
                     camera_.flat() || ghost_ ? 0 : 0.42 * (1 - std::max(0.0, normal.dot(light) + 0.25) / 1.25));
    }

    /// In 3D it is cut to what lies before the eye, as long ground may reach behind it.
    void polygon(const std::vector<Vec3>& corners, const QColor& color) {
        if (camera_.flat()) {
            face({corners[0], corners[0], corners[0], corners[0]}, color, Level::scene);
            for (const Vec3& corner : corners) {
                marks_.back().outline << camera_.project(corner).at;
            }
            return;
        }
        const double limit = 0.8 * camera_.nearLimit();
        std::vector<Vec3> seen;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Vec3& next = corners[(i + 1) % corners.size()];
            const double here = camera_.nearness(corners[i]) - limit;
            const double there = camera_.nearness(next) - limit;
            seen.insert(seen.end(), here < 0 ? 1 : 0, corners[i]);
            seen.insert(seen.end(), here * there < 0 ? 1 : 0, corners[i] + here / (here - there) * (next - corners[i]));
        }
        for (std::size_t i = 1; i + 1 < seen.size(); i += 2) {
            face({seen[0], seen[i], seen[i + 1], seen[std::min(i + 2, seen.size() - 1)]}, color, Level::scene);
        }
    }

    void draw(const Prism& prism, const QColor& color) {
        const Vec3 outward = -prism.depth.normalized();
        const Vec3 center =
            std::accumulate(prism.face.begin(), prism.face.end(), Vec3(Vec3::Zero())) / prism.face.size();
        std::vector<Vec3> nearer = prism.face;
        const bool front = isFacing(center, outward);
        std::ranges::for_each(nearer, [&](Vec3& corner) { corner += front ? Vec3::Zero() : prism.depth; });
        const QColor lit = litColor(color, front ? outward : -outward);
        polygon(nearer, lit);
        if (camera_.flat() && !ghost_ && prism.style.role == Role::ground) {
            marks_.back().order = std::min(marks_.back().order, -1e100);  // What lies on it stays in sight.
        }
        for (std::size_t i = 0; i < nearer.size() && !camera_.flat(); ++i) {
            const std::size_t j = (i + 1) % nearer.size();
            const Vec3 across = front ? prism.depth : -prism.depth;
            Vec3 normal = (nearer[j] - nearer[i]).cross(outward).normalized();
            normal *= normal.dot(nearer[i] - center) < 0 ? -1 : 1;
            // Faces have hard edges, which these lines soften.
            segment(Kind::rod, nearer[i], nearer[j], 0, 0.6, blend(lit, Qt::black, ghost_ ? 0 : 0.15));
            if (isFacing(nearer[i], normal)) {
                polygon({nearer[i], nearer[j], nearer[j] + across, nearer[i] + across}, litColor(color, normal));
                segment(Kind::rod, nearer[i] + across, nearer[j] + across, 0, 0.6, litColor(color, normal));
            }
        }
    }

    void draw(const Plate& plate, const QColor& color) {
        const std::array<Vec3, 3> half{plate.halfWidth, plate.halfHeight, plate.halfDepth};

        for (std::size_t side = 0; side < 6; ++side) {
            const Vec3& u = half[(side + 1) % 3];
            const Vec3& v = half[(side + 2) % 3];
            Vec3 normal = u.cross(v).normalized();
            normal *= (normal.dot(half[side % 3]) < 0) == (side < 3) ? -1 : 1;
            const Vec3 center = plate.center + (side < 3 ? 1 : -1) * half[side % 3];
            const std::array<Vec3, 4> corners{center - u - v, center + u - v, center + u + v, center - u + v};
            if (ground_ && normal.dot(up_) > 1e-6 && plate.center.dot(up_) > *ground_) {
                face({onGround(corners[0]), onGround(corners[1]), onGround(corners[2]), onGround(corners[3])},
                     shadowColor(), Level::ground);
            }
            if (!isFacing(center, normal)) {
                continue;
            }
            const QColor lit = litColor(color, normal);
            face(corners, lit, Level::scene);
            for (std::size_t i = 0; i < corners.size() && !camera_.flat(); ++i) {
                segment(Kind::rod, corners[i], corners[(i + 1) % 4], 0, 0.6, blend(lit, Qt::black, ghost_ ? 0 : 0.15));
            }
        }
    }

    void draw(const Line& line, const QColor& color) {
        constexpr double dash = 6;
        constexpr double period = 11;
        double travelled = 0;
        for (std::size_t from = 0, to = 1; to < line.points.size(); ++to) {
            const double pixels =
                QLineF(camera_.project(line.points[from]).at, camera_.project(line.points[to]).at).length();
            if (pixels < 2 && to + 1 < line.points.size()) {
                continue;
            }
            const Mark* added = segment(Kind::stroke, line.points[std::exchange(from, to)], line.points[to], 0,
                                        look_.lineWeight * line.pixels / 2, color);
            if (added == nullptr || !line.dashed) {
                continue;
            }
            const Mark whole = *added;
            marks_.pop_back();
            const double length = QLineF(whole.points[0].at, whole.points[1].at).length();
            for (int count = 0; count * period - travelled < length; ++count) {
                if (const double start = count * period - travelled; start + dash > 0 && length > 0) {
                    marks_.emplace_back(whole).points = {
                        pointBetween(whole.points[0], whole.points[1], std::max(0.0, start) / length),
                        pointBetween(whole.points[0], whole.points[1], std::min(length, start + dash) / length)};
                }
            }
            travelled = std::fmod(travelled + length, period);
        }
    }

    void draw(const Coil& coil, const QColor& color) {
        const Vec3 span = coil.to - coil.from;
        const Vec3 axis = coil.axis.value_or(span.norm() > 0 ? span : up_).normalized();
        // Anchored to the direction out of the picture's plane, so that a coil does not twist as it swings in it.
        const Vec3 sideways = axis.cross(across_.cross(up_));
        const Vec3 u = sideways.norm() > 1e-3 ? sideways.normalized() : axis.unitOrthogonal();
        const Vec3 v = axis.cross(u);
        const double lead = coil.leads ? 0.1 : 0;
        const double perTurn = std::clamp(3.5 * std::sqrt(coil.radius * camera_.scale), 6.0, 24.0);
        const int pieces = static_cast<int>(std::clamp(std::ceil(coil.turns * perTurn), 1.0, 3000.0));
        const auto helix = [&](int piece) -> Vec3 {
            const double part = static_cast<double>(piece) / pieces;
            const double angle = 2 * std::numbers::pi * (coil.startTurn + part * coil.turns);
            return coil.from + (lead + part * (1 - 2 * lead)) * span +
                   coil.radius * (std::cos(angle) * u + std::sin(angle) * v);
        };
        const auto wire = [&](const Vec3& from, const Vec3& to) {
            // Flat on, the far side of each turn is fainter, which is what makes it read as a coil.
            const bool behind =
                camera_.flat() && !ghost_ && camera_.nearness((from + to) / 2) < camera_.nearness(coil.from) - 1e-9;
            rod(from, to, coil.wireRadius, 0.7, behind ? blend(color, look_.theme.surface, 0.45) : color);
        };
        for (int piece = 0; piece < pieces; ++piece) {
            wire(helix(piece), helix(piece + 1));
        }
        if (coil.leads) {
            wire(coil.from, coil.from + 0.7 * lead * span);
            wire(coil.from + 0.7 * lead * span, helix(0));
            wire(helix(pieces), coil.to - 0.7 * lead * span);
            wire(coil.to - 0.7 * lead * span, coil.to);
        }
    }

    void draw(const Arrow& arrow, const QColor& color) {
        const auto shown = shownArrow(arrow, camera_);
        if (!shown) {
            return;
        }
        const Vec3 tip = camera_.unproject(shown->line.p2(), arrow.from + shown->part * (arrow.to - arrow.from));
        const double pixels = QLineF(camera_.project(arrow.from).at, shown->line.p2()).length();
        const double head = std::min(12 * std::sqrt(look_.lineWeight), 0.6 * pixels);
        const Vec3 back = (arrow.from - tip) * head / pixels;
        segment(Kind::stroke, arrow.from, tip + 0.8 * back, 0, std::min(1.25 * look_.lineWeight, head / 6), color,
                Level::overlay);
        // A second head says that it goes on beyond the picture.
        for (int i = 0; i < (shown->part < 1 && pixels > 2 * head ? 2 : 1); ++i) {
            if (Mark* mark = segment(Kind::arrowHead, tip + (i + 1) * back, tip + i * back, 0, 0.42 * head, color,
                                     Level::overlay)) {
                mark->radii[1] = 0;
            }
        }
    }

    const Camera& camera_;
    const Look& look_;
    Vec3 across_;
    Vec3 up_;
    bool ghost_ = false;
    std::optional<double> ground_;  ///< the height of the ground, if it takes shadows
    std::vector<Mark> marks_;
};

}  // namespace

Look Look::of(const Lab& lab) {
    return {lab.options.theme(), lab.view(), lab.options.units(), lab.options.presenting() ? 1.35 : 1};
}

std::optional<ShownArrow> shownArrow(const Arrow& arrow, const Camera& camera) {
    const QLineF whole(camera.project(arrow.from).at, camera.project(arrow.to).at);
    const auto seen = clipSegment(whole.p1(), whole.p2(), QRectF({}, camera.size).adjusted(3, 3, -3, -3));
    if (!seen || !((seen->second - seen->first) * whole.length() >= 2)) {
        return std::nullopt;
    }
    return ShownArrow{{whole.pointAt(seen->first), whole.pointAt(seen->second)}, seen->second};
}

std::vector<Mark> marksOf(const Moment& moment, const Camera& camera, const Look& look) {
    Marker marker(camera, look, moment.scenario().projections.front());
    if (!camera.flat()) {
        marker.addGrid(moment.framing(), moment.frame.scene.ground);
    }
    for (const Ghost& ghost : moment.ghosts) {
        if (!ghost.twin) {
            marker.add(ghost.frame.scene, true);
        }
    }
    marker.add(moment.frame.scene, false);
    return marker.sorted();
}

}  // namespace kinelab::ui
