#pragma once

#include <mutex>

#include "core/model/model.h"
#include "core/scenarios/gyrotower/kernels.h"
#include "core/scenarios/gyrotower/linear_theory.h"

namespace kinelab::gyrotower {

/// The places of the channels that are read back, and the counts.
inline constexpr std::size_t tiltChannel = 9;
inline constexpr std::size_t towerChannels = 10;
inline constexpr std::size_t channelsPerWheel = 7;

struct WheelMotion {
    Vec3 axis;  ///< a unit vector
    Vec3 top;
    Vec3 momentum;    ///< angular, about its own center
    double spin = 0;  ///< rad/s, about the axis
};

/// The angle of a unit vector from the vertical.
double tiltOf(const Vec3& axis);

/// What the towers of springs and of rigid wheels share.
class TowerModel : public Model {
public:
    std::vector<double> theoryFrequencies() const override;

protected:
    /// Throws InputError if the values do not go together.
    TowerModel(Parameters p, const std::vector<Drag>& drags);

    const Parameters& parameters() const { return p_; }
    const RigidTower& rigid() const;
    /// Null if the tower does not stand, or has been dragged by then.
    const LinearTheory* theoryAt(double time) const;

    Plan commonPlan() const;
    /// All but the time between checkpoints.
    Cadence commonCadence() const;

    /// Call it for each wheel, and then measureWhole.
    static void measureWheel(int wheel, const WheelMotion& motion, std::span<double> channels);
    void measureWhole(double time, const Vec3& top, const Vec3& momentum, std::span<double> channels) const;

    struct Sway {
        double lowestTop = 0;
        double heightVariance = 0;
        double mostTilt = 0;
    };
    Conclusion conclusionOf(const Sway& sway, const std::stop_token& stop) const;

private:
    /// Models are built to check each move of a slider, so these wait until they are needed.
    void prepareTheory() const;

    Parameters p_;
    double draggedFrom_;
    mutable std::once_flag prepared_;
    mutable std::optional<RigidTower> rigid_;
    mutable std::optional<LinearTheory> theory_;
};

std::shared_ptr<const Model> springModel(const Parameters& p, const std::vector<Drag>& drags, KernelMaker makeKernel);
std::shared_ptr<const Model> rigidModel(const Parameters& p, const std::vector<Drag>& drags);

}  // namespace kinelab::gyrotower
