#include "core/planar/parts/sketch.h"
#include "core/planar/parts/strand.h"

namespace kinelab::planar {
namespace {

/// Keeps two points as far apart as it found them, which it remembers. f = length − |b − a|, so its force is the
/// tension.
class Rod final : public Strand {
public:
    explicit Rod(const Site& site) : Strand(site) {
        if (drawnLength() <= scales().touch() && !site.spec.has("since")) {
            site.spec.refuse(KL_TEXT("it has no length. Allowed: two points that are apart"));
        }
    }

    std::size_t memorySize() const override { return 2; }

    void start(const Motion& motion, std::span<double> memory) const override {
        Strand::start(motion, memory);
        memory[1] = drawnLength();
    }

    void join(const Motion& motion, std::span<double> memory) const override { memory[1] = extent(motion).value; }

    void offer(const Motion& /*motion*/, std::span<double> /*memory*/, std::vector<Feature>& features) const override {
        features.push_back(0);
    }

    void addRows(const Motion& motion, std::span<const double> memory, const Bond& /*bond*/,
                 Rows& rows) const override {
        addSlack(motion, memory[1], rows);
    }

    void reportedRows(const Now& now, std::vector<std::size_t>& rows) const override {
        rows.push_back(now.bonds.front().normal);
    }

    void draw(const Now& now, Sketch& sketch) const override {
        sketch.rod(end(now.motion, 0).at, end(now.motion, 1).at, 0.4, sketch.strained(Role::structure, tension(now)));
        drawPull(now, sketch);
    }

private:
    double tension(const Now& now) const override { return now.normalForce(); }
};

}  // namespace

PartKind rodKind() {
    return {"rod",
            KL_TEXT("rod"),
            {otherKey("points", KL_TEXT("Points"), Form::point).count(2, 2).needed()},
            Strand::channels(),
            makePart<Rod>};
}

}  // namespace kinelab::planar
