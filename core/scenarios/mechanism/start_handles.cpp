#include "core/scenarios/mechanism/start_handles.h"

#include <Eigen/LU>

#include "core/base/text.h"

namespace kinelab::mechanism {

StartMover::StartMover(const planar::Assembly& assembly, const std::vector<Variable>& variables,
                       const std::vector<double>& constants)
    : assembly_(assembly), constants_(constants) {
    for (std::size_t i = 0; i < variables.size(); ++i) {
        if (variables[i].start) {
            free_.emplace_back(constants.size() - variables.size() + i, variables[i].parameter());
        }
    }
}

Eigen::VectorXd StartMover::placesAt(const std::vector<double>& constants) const {
    planar::Placing placing(*assembly_.plan, constants);
    try {
        placing.placeAll();
    } catch (const InputError&) {
        return {};
    }
    Eigen::VectorXd places(2 * assembly_.plan->points.size());
    for (Eigen::Index i = 0; 2 * i < places.size(); ++i) {
        places.segment<2>(2 * i) = placing.start(i);
    }
    return places;
}

Eigen::MatrixXd StartMover::slopesAt(const std::vector<double>& constants) const {
    constexpr double step = 1e-6;
    const Eigen::VectorXd places = placesAt(constants);
    Eigen::MatrixXd slopes = Eigen::MatrixXd::Zero(places.size(), std::ssize(free_));
    for (Eigen::Index column = 0; const auto& [index, parameter] : free_) {
        std::vector<double> nudged = constants;
        nudged[index] += step * (parameter.slider.high - parameter.slider.low);
        if (const Eigen::VectorXd moved = placesAt(nudged); moved.size() == places.size()) {
            slopes.col(column) = (moved - places) / step;
        }
        ++column;
    }
    return slopes;
}

std::vector<Handle> StartMover::handles() const {
    std::vector<Handle> handles;
    const Eigen::MatrixXd slopes = slopesAt(constants_);
    for (Eigen::Index i = 0; const planar::Point& point : assembly_.structure.points) {
        if (slopes.middleRows(2 * i++, 2).norm() > 1e-6 * assembly_.structure.scales.size &&
            point.mobility == planar::Mobility::moving) {
            handles.push_back({point.name, {point.start.x(), point.start.y(), 0}, 1});
        }
    }
    return handles;
}

/// Damped Gauss-Newton steps, each of at most a tenth of a slider.
std::vector<Setting> StartMover::move(const std::string& point, const Vec2& target) const {
    const auto row = static_cast<Eigen::Index>(2 * findNamed(assembly_.structure.points, point).value());
    std::vector<double> best = constants_;
    Vec2 miss = target - placesAt(best).segment<2>(row);
    double share = 1;
    for (int round = 0; round < 40 && share > 1e-3; ++round) {
        const Eigen::MatrixXd slopes = slopesAt(best).middleRows(row, 2);
        const Eigen::Matrix2d normal =
            slopes * slopes.transpose() + 1e-6 * slopes.squaredNorm() * Eigen::Matrix2d::Identity();
        Eigen::VectorXd step = slopes.transpose() * (normal.inverse() * miss);
        step *= share * std::min(1.0, 0.1 / step.norm());
        std::vector<double> tried = best;
        for (Eigen::Index column = 0; const auto& [index, parameter] : free_) {
            const double value = best[index] + step[column++] * (parameter.slider.high - parameter.slider.low);
            tried[index] = parameter.allowed.contains(value) ? value : best[index];
        }
        const Eigen::VectorXd places = placesAt(tried);
        if (places.size() > 0 && (target - places.segment<2>(row)).norm() < miss.norm()) {
            miss = target - places.segment<2>(row);
            best = std::move(tried);
        } else {
            share /= 3;
        }
    }
    std::vector<Setting> settings;
    for (const auto& [index, parameter] : free_) {
        settings.insert(settings.end(), best[index] != constants_[index] ? 1 : 0, {parameter.name, best[index]});
    }
    return settings;
}

}  // namespace kinelab::mechanism
