#pragma once

#include "ui/lab/gauges.h"
#include "ui/views/camera.h"

namespace kinelab::ui {

/// A hold on one of the gauges: on a grip, which then snaps to the scene, or on the whole of it.
class GaugeHand {
public:
    enum class Part { rulerEnd, ruler, protractorPoint, protractor, stopwatch, startButton, resetButton };

    /// Nothing if no gauge is under the pixel.
    static std::optional<GaugeHand> at(QPointF pixel, const Gauges& gauges, const Camera& camera);

    /// The gauges once it has pressed, at this time of the run.
    Gauges pressed(double now) const;
    /// The gauges once it has moved to a pixel. A grip snaps to the nearest of `magnets`.
    Gauges movedTo(QPointF pixel, const Camera& camera, const std::vector<Vec3>& magnets) const;

    bool isOnButton() const { return part_ == Part::startButton || part_ == Part::resetButton; }

private:
    GaugeHand(Part part, std::size_t point, QPointF pixel, Gauges gauges)
        : part_(part), point_(point), from_(pixel), gauges_(std::move(gauges)) {}

    Part part_;
    std::size_t point_;
    QPointF from_;
    Gauges gauges_;
};

}  // namespace kinelab::ui
