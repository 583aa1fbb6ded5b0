#include <algorithm>

#include "core/base/text.h"
#include "core/planar/collision/pair.h"
#include "core/planar/parts/sketch.h"

namespace kinelab::planar {
namespace {

/// Lets each of some bodies and points collide with each other. It remembers each pair's witness.
class Contact final : public Part {
public:
    explicit Contact(const Site& site) : Part(site), bond_(site.surface()) {
        bond_.oneSided = true;
        const Structure& structure = site.structure;
        const auto members = site.spec.references("between");
        for (const auto& [index, isPart] : members) {
            if (isPart) {
                const Solid& solid = structure.solids[index];
                outlines_.emplace_back(structure, solid.mover, solid.hull, solid.radius);
            } else {
                const Point& point = structure.points[index];
                outlines_.emplace_back(structure, point.anchor.mover, std::vector{point.start}, 0);
            }
        }
        const Motion start = structure.restingMotion();
        for (std::size_t i = 0; i < outlines_.size(); ++i) {
            for (std::size_t j = i + 1; j < outlines_.size(); ++j) {
                const bool swapped = outlines_[j].mover() == theFrame;
                const Pair pair(outlines_[swapped ? j : i], outlines_[swapped ? i : j], scales(), structure.gravity);
                if (outlines_[i].mover() == outlines_[j].mover() ||
                    (!pair.hasDisk() && outlines_[i].edgeCount() + outlines_[j].edgeCount() == 0)) {
                    continue;
                }
                pairs_.push_back(pair);
                earlierSide_.push_back(swapped ? 1 : 0);
                if (const double gap = pair.bestWitness(start).second;
                    gap < -scales().touch() && !site.spec.has("since")) {
                    const std::vector<std::string>& names = site.spec.terms.at("between").words;
                    site.spec.refuse({KL_TEXT("{} and {} overlap by {} at the start. Allowed: at most touching"),
                                      inQuotes(names[i]), inQuotes(names[j]), Quantity{-gap, units::meters}});
                }
            }
        }
    }

    std::size_t memorySize() const override { return pairs_.size(); }
    void start(const Motion& motion, std::span<double> memory) const override { join(motion, memory); }

    void join(const Motion& motion, std::span<double> memory) const override {
        for (std::size_t i = 0; i < pairs_.size(); ++i) {
            const auto [witness, gap] = pairs_[i].bestWitness(motion);
            memory[i] = gap < -scales().touch() ? overlapping : static_cast<double>(witness);
        }
    }

    void follow(const Now& now, std::span<double> memory) const override {
        for (std::size_t i = 0; i < pairs_.size() && now.acts; ++i) {
            if (memory[i] != overlapping && closedOf(now, i).empty()) {
                passes(now.motion, memory, i);
            }
        }
    }

    bool passes(const Motion& motion, std::span<double> memory, std::size_t index) const override {
        if (pairs_[index].hasDisk() && memory[index] != overlapping) {
            return false;
        }
        const auto [witness, gap] = pairs_[index].bestWitness(motion);
        const bool clear = gap > scales().touch() || memory[index] == overlapping;
        memory[index] = clear ? static_cast<double>(witness) : memory[index];
        return clear;
    }

    void offer(const Motion& motion, std::span<double> memory, std::vector<Feature>& features) const override {
        for (std::size_t i = 0; i < pairs_.size(); ++i) {
            if (memory[i] != overlapping) {
                auto witness = static_cast<std::size_t>(memory[i]);
                for (const Touch& touch : pairs_[i].touches(motion, witness)) {
                    features.push_back(static_cast<Feature>(i) * Touch::codes + touch.code());
                }
                memory[i] = static_cast<double>(witness);
            }
        }
    }

    Bond bond(Feature /*feature*/) const override { return bond_; }

    void addRows(const Motion& motion, std::span<const double> /*memory*/, const Bond& bond,
                 Rows& rows) const override {
        pairOf(bond.feature).addRows(motion, Touch::of(bond.feature), bond.hasFriction(), rows);
    }

    double margin(const Motion& motion, Feature feature) const override {
        return pairOf(feature).margin(motion, Touch::of(feature));
    }

    std::size_t gapCount() const override { return pairs_.size(); }

    Gap gap(const Now& now, std::size_t index) const override {
        if (now.memory[index] == overlapping) {
            return {2 * scales().touch() - pairs_[index].bestWitness(now.motion).second, 0};
        }
        const auto [value, rate] =
            pairs_[index].distance(now.motion, static_cast<std::size_t>(now.memory[index]), closedOf(now, index));
        return {value, rate};
    }

    void measure(const Now& now, std::span<double> channels) const override {
        Vec2 friction = Vec2::Zero();
        channels[0] = 0;
        for (const Bond& closed : now.bonds) {
            const Touch touch = Touch::of(closed.feature);
            const double sign = touch.side == earlierSide_[closed.feature / Touch::codes] ? -1 : 1;
            channels[0] += now.force(closed.normal);
            friction +=
                sign * now.force(closed.tangent) * leftOf(pairOf(closed.feature).place(now.motion, touch).second);
        }
        channels[1] = friction.norm();
    }

    void draw(const Now& now, Sketch& sketch) const override {
        for (const Bond& closed : now.bonds) {
            const Touch touch = Touch::of(closed.feature);
            const auto [spot, normal] = pairOf(closed.feature).place(now.motion, touch);
            const Vec2 force = now.force(closed.normal) * normal + now.force(closed.tangent) * leftOf(normal);
            sketch.force(spot, force, KL_TEXT("Contact force"));
            sketch.force(now.motion.spotAt(pairOf(closed.feature).owner(touch).mover(), spot.at), -force,
                         KL_TEXT("Contact force"));
        }
    }

private:
    /// In place of a witness: a late contact ignores an overlap until it clears.
    static constexpr double overlapping = -1;

    const Pair& pairOf(Feature feature) const { return pairs_[feature / Touch::codes]; }

    static std::span<const Bond> closedOf(const Now& now, std::size_t pair) {
        return std::ranges::equal_range(now.bonds, static_cast<Feature>(pair), {},
                                        [](const Bond& bond) { return bond.feature / Touch::codes; });
    }

    Bond bond_;
    std::vector<Outline> outlines_;
    std::vector<Pair> pairs_;
    std::vector<std::size_t> earlierSide_;  ///< friction is summed on the one of each pair that is listed first
};

}  // namespace

PartKind contactKind() {
    return {"contact",
            KL_TEXT("contact"),
            {otherKey("between", KL_TEXT("Between"), Form::collider).count(2, mostPoints).needed(), frictionKey(),
             staticFrictionKey(), restitutionKey()},
            {{"force", KL_TEXT("force"), units::newtons, true},
             {"friction_force", KL_TEXT("friction"), units::newtons, true}},
            makePart<Contact>};
}

}  // namespace kinelab::planar
