#include "core/editing/posing.h"

#include <Eigen/Geometry>
#include <Eigen/SparseCholesky>

#include "core/base/text.h"

namespace kinelab::editing {
namespace {

using Places = Eigen::Matrix2Xd;

/// What a pose must keep, as rows that are 0 where it does.
class Linkage {
public:
    Linkage(const Survey& survey, std::size_t pulled)
        : survey_(survey), start_(2, survey.stations.size()), give_(start_.size()) {
        Eigen::AlignedBox2d box;
        for (Eigen::Index i = 0; const Station& point : survey.stations) {
            // The pulled point yields least, so that the others make way for it.
            give_.segment<2>(2 * i).setConstant(point.fixed ? 0 : (std::cmp_equal(i, pulled) ? 0.05 : 1));
            start_.col(i++) = point.at;
            if (!point.fixed) {
                box.extend(point.at);
            }
        }
        size = box.isEmpty() ? 0 : box.diagonal().norm();
        for (const Figure& part : survey.figures) {
            size = std::max(size, part.isObstacle || part.points.empty()
                                      ? 0
                                      : (at(start_, part.points.back()) - at(start_, part.points.front())).norm());
        }
    }

    const Places& start() const { return start_; }

    /// To the nearest places that keep all. False if it finds none.
    bool project(Places& places) {
        for (int step = 0; step < 12; ++step) {
            const Eigen::SparseMatrix<double> slopes = rowsAt(places);
            const Eigen::Map<Eigen::VectorXd> errors(errors_.data(), std::ssize(errors_));
            if (errors_.empty() || errors.lpNorm<Eigen::Infinity>() <= 1e-13 * size) {
                return true;
            }
            const Eigen::SparseMatrix<double> moves = give_.asDiagonal() * slopes.transpose();
            Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>> solver;
            solver.setShift(1e-12).compute(slopes * moves);
            if (solver.info() != Eigen::Success) {
                return false;
            }
            places.reshaped() -= moves * solver.solve(errors).eval();
        }
        return false;
    }

    double size = 0;

private:
    static Vec2 at(const Places& places, std::size_t point) { return places.col(static_cast<Eigen::Index>(point)); }

    void slope(std::size_t point, const Vec2& by) {
        for (const int axis : {0, 1}) {
            slopes_.emplace_back(errors_.size() - 1, 2 * point + axis, by[axis]);
        }
    }

    void keepLength(const Places& places, const std::vector<std::size_t>& points) {
        errors_.push_back(0);
        for (std::size_t i = 1; i < points.size(); ++i) {
            const Vec2 span = at(places, points[i]) - at(places, points[i - 1]);
            errors_.back() += span.norm() - (at(start_, points[i]) - at(start_, points[i - 1])).norm();
            slope(points[i], span.normalized());
            slope(points[i - 1], -span.normalized());
        }
    }

    /// Its other points are fixed combinations of two, which holds for points in line too.
    void keepShape(const Places& places, const std::vector<std::size_t>& points) {
        const std::size_t a = points.front();
        const std::size_t b =
            std::ranges::max(points, {}, [&](std::size_t i) { return (at(start_, i) - at(start_, a)).norm(); });
        const Vec2 base = at(start_, b) - at(start_, a);
        if (base.isZero(0)) {
            return;
        }
        keepLength(places, {a, b});
        for (const std::size_t point : points) {
            const Vec2 offset = at(start_, point) - at(start_, a);
            const Vec2 part = Vec2(base.dot(offset), moment(base, offset)) / base.squaredNorm();
            const Eigen::Matrix2d turn{{part.x(), -part.y()}, {part.y(), part.x()}};
            for (int axis = 0; axis < 2 && point != a && point != b; ++axis) {
                errors_.push_back((at(places, point) - at(places, a) - turn * (at(places, b) - at(places, a)))[axis]);
                slope(point, Vec2::Unit(axis));
                slope(a, turn.row(axis).transpose() - Vec2::Unit(axis));
                slope(b, -turn.row(axis).transpose());
            }
        }
    }

    void keepOnLine(const Places& places, std::size_t point, const std::vector<std::string>& line) {
        const auto a = line.size() == 2 ? findNamed(survey_.stations, line[0]) : std::nullopt;
        const auto b = line.size() == 2 ? findNamed(survey_.stations, line[1]) : std::nullopt;
        if (!a || !b || at(start_, *a) == at(start_, *b)) {
            return;
        }
        const double length = (at(start_, *b) - at(start_, *a)).norm();
        const auto beside = [&](const Places& of) {
            return moment(at(of, *b) - at(of, *a), at(of, point) - at(of, *a)) / length;
        };
        errors_.push_back(beside(places) - beside(start_));
        slope(point, leftOf(at(places, *b) - at(places, *a)) / length);
        slope(*b, leftOf(at(places, *a) - at(places, point)) / length);
        slope(*a, leftOf(at(places, point) - at(places, *b)) / length);
    }

    Eigen::SparseMatrix<double> rowsAt(const Places& places) {
        errors_.clear();
        slopes_.clear();
        for (std::size_t i = 0; i < survey_.figures.size(); ++i) {
            const Figure& part = survey_.figures[i];
            const Piece& piece = survey_.definition.machine.parts[i];
            if (part.points.empty() || part.isObstacle || piece.find("since") != nullptr) {
                continue;
            }
            if (part.isBody()) {
                keepShape(places, part.points);
            } else if (part.kind == "rod" || part.kind == "rope") {
                keepLength(places, part.points);
            } else if (part.kind == "track") {
                keepOnLine(places, part.points.front(), piece.words("line"));
            }
        }
        Eigen::SparseMatrix<double> rows(std::ssize(errors_), places.size());
        rows.setFromTriplets(slopes_.begin(), slopes_.end());
        return rows;
    }

    const Survey& survey_;
    Places start_;
    Eigen::VectorXd give_;
    std::vector<double> errors_;
    std::vector<Eigen::Triplet<double>> slopes_;
};

}  // namespace

Targets posed(const Survey& survey, const std::string& pulled, const Vec2& place) {
    const std::size_t index = findNamed(survey.stations, pulled).value();
    const auto column = static_cast<Eigen::Index>(index);
    Linkage linkage(survey, index);
    Places places = linkage.start();
    const auto gap = [&](const Places& of) { return (place - of.col(column)).norm(); };
    // In short steps, so that a linkage stays on its branch. A step that gains nothing is halved.
    double stride = linkage.size > 0 ? 0.2 * linkage.size : gap(places);
    for (int step = 0;
         step < 40 && !survey.stations[index].fixed && gap(places) > 1e-13 * stride && stride > 1e-4 * linkage.size;
         ++step) {
        Places next = places;
        next.col(column) += (place - places.col(column)) * std::min(1.0, stride / gap(places));
        if (linkage.project(next) && gap(next) < gap(places)) {
            places = next;
        } else {
            stride /= 2;
        }
    }
    Targets targets;
    for (Eigen::Index i = 0; const Station& point : survey.stations) {
        targets[point.name] = places.col(i++);
    }
    return targets;
}

}  // namespace kinelab::editing
