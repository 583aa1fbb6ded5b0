#pragma once

#include "core/planar/parts/part.h"

namespace kinelab::planar {

/// What rods, ropes and springs share: a line through points, whose angle is never wrapped. The first number of their
/// memory is that angle, as of the last step.
class Strand : public Part {
public:
    explicit Strand(const Site& site);

    static std::vector<PartChannel> channels();

    void start(const Motion& motion, std::span<double> memory) const override;
    void follow(const Now& now, std::span<double> memory) const override { memory[0] = angle(now); }
    double longestStep(const Now& now) const override;
    void measure(const Now& now, std::span<double> channels) const final;

protected:
    virtual double tension(const Now& now) const = 0;

    /// Its length along the points, and how fast that grows.
    Gap extent(const Motion& motion) const;
    /// Adds a row for `length` less that.
    void addSlack(const Motion& motion, double length, Rows& rows) const;
    /// The arrows of its pull on its ends.
    void drawPull(const Now& now, Sketch& sketch) const;

    Spot end(const Motion& motion, std::size_t index) const { return motion.spot(anchors_[index]); }
    std::size_t pointCount() const { return anchors_.size(); }
    double drawnLength() const { return drawnLength_; }

private:
    double angle(const Now& now) const;

    std::vector<Anchor> anchors_;
    double drawnLength_ = 0;
};

}  // namespace kinelab::planar
