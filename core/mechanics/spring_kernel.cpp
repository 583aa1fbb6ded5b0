#include "core/mechanics/spring_kernel.h"

#include <algorithm>

namespace kinelab {
namespace {

class PlainKernel : public SpringKernel {
public:
    PlainKernel(const SpringNetwork& network, double timeStep, const Motion& start)
        : network_(network), h_(timeStep), x_(start.positions), v_(start.velocities), forces_(3, x_.cols()) {}

    double step(std::span<const PointLoad> loads) override {
        forces_.setZero();
        double absorbed = 0;
        for (const Spring& spring : network_.springs) {
            const Eigen::Vector3d span = x_.col(spring.to) - x_.col(spring.from);
            const double length = span.norm();
            if (length == 0) {
                continue;  // It has no direction to pull in.
            }
            double tension = spring.stiffness * (length - spring.rest);
            if (spring.damping != 0) {
                const Eigen::Vector3d spanRate = v_.col(spring.to) - v_.col(spring.from);
                const double resistance = spring.damping * span.dot(spanRate) / length;
                tension += resistance;
                absorbed += resistance * (length - (span - h_ * spanRate).norm());
            }
            const Eigen::Vector3d pull = tension / length * span;
            forces_.col(spring.from) += pull;
            forces_.col(spring.to) -= pull;
        }
        for (const PointLoad& load : loads) {
            forces_.col(load.point) += load.force;
        }
        for (int point = 0; point < network_.pointCount(); ++point) {
            v_.col(point) += h_ / network_.masses[point] * forces_.col(point) + h_ * network_.gravity;
        }
        for (const int point : network_.fixedPoints) {
            v_.col(point).setZero();
        }
        x_ += h_ * v_;
        return absorbed;
    }

    Eigen::Vector3d position(int point) const override { return x_.col(point); }

    void write(std::span<double> numbers) const override {
        std::copy_n(v_.data(), v_.size(), std::copy_n(x_.data(), x_.size(), numbers.begin()));
    }

private:
    const SpringNetwork& network_;
    double h_;
    Eigen::Matrix3Xd x_;
    Eigen::Matrix3Xd v_;
    Eigen::Matrix3Xd forces_;
};

}  // namespace

std::unique_ptr<SpringKernel> plainKernel(const SpringNetwork& network, double timeStep, const Motion& start) {
    return std::make_unique<PlainKernel>(network, timeStep, start);
}

}  // namespace kinelab
