#include "core/run/watchers.h"

#include <algorithm>
#include <cmath>

namespace kinelab {
namespace {

using Panel = std::span<const Node>;

/// Is shown each panel of its span, in order.
class Watcher {
public:
    Watcher(Walk& walk, std::size_t formula) : walk_(walk), formula_(formula) {}
    virtual ~Watcher() = default;

    virtual void see(Panel panel) = 0;
    virtual double answer() = 0;

protected:
    Walk& walk() const { return walk_; }
    double valueAt(const Node& node) const { return node.values[formula_]; }

private:
    Walk& walk_;
    std::size_t formula_;
};

class LastValue : public Watcher {
public:
    LastValue(Walk& walk, std::size_t formula, const Node& start) : Watcher(walk, formula), value_(valueAt(start)) {}

    void see(Panel panel) override { value_ = valueAt(panel.back()); }
    double answer() override { return value_; }

private:
    double value_;
};

/// Keeps the stretches around the highest peaks, and at the end samples those more and more finely.
class Extreme : public Watcher {
public:
    Extreme(Walk& walk, std::size_t formula, double sign) : Watcher(walk, formula), sign_(sign) {}

    void see(Panel panel) override {
        for (std::size_t i = 0; i < panel.size(); ++i) {
            seen_.include(heightAt(panel[i]));
            if (panel.size() > 2) {
                consider(panel, i);
            }
        }
    }

    double answer() override {
        for (const Peak& peak : peaks_) {
            if (peak.atMost > seen_.high + tolerance()) {
                closeIn(peak.from, peak.to);
            }
        }
        return seen_.empty() ? missing : sign_ * seen_.high;
    }

private:
    struct Peak {
        double likely;
        double atMost;
        Node from;
        Node to;
    };

    double heightAt(const Node& node) const { return sign_ * valueAt(node); }
    double tolerance() const { return 1e-9 * (seen_.high - seen_.low) + 1e-15 * std::abs(seen_.high); }

    /// A peak rises above its highest node by less than the second difference there, even if it is a corner.
    void consider(Panel panel, std::size_t i) {
        constexpr std::size_t mostPeaks = 16;
        const Node& from = panel[i == 0 ? 0 : i - 1];
        const Node& to = panel[std::min(i + 1, panel.size() - 1)];
        const double height = heightAt(panel[i]);
        if (std::isnan(height) || heightAt(from) > height || heightAt(to) > height) {
            return;
        }
        const std::size_t middle = std::clamp<std::size_t>(i, 1, panel.size() - 2);
        const double before = heightAt(panel[middle - 1]);
        const double after = heightAt(panel[middle + 1]);
        const double bend = 2 * heightAt(panel[middle]) - before - after;
        // The parabola's top, in intervals from the middle node.
        const double top = (after - before) / (2 * bend);
        const bool topInside = bend > 0 && std::abs(top) <= 1;
        const double likely = topInside ? heightAt(panel[middle]) + bend * top * top / 2 : height;
        const double atMost = std::isnan(bend) ? INFINITY : height + std::abs(bend);
        std::erase_if(peaks_, [&](const Peak& peak) { return peak.atMost <= seen_.high; });
        const auto place = std::ranges::find_if(peaks_, [&](const Peak& peak) { return peak.likely < likely; });
        if (atMost > seen_.high && static_cast<std::size_t>(place - peaks_.begin()) < mostPeaks) {
            peaks_.insert(place, {likely, atMost, from, to});
            peaks_.resize(std::min(peaks_.size(), mostPeaks));
        }
    }

    void closeIn(Node from, Node to) {
        for (int level = 0; level < 7; ++level) {
            const std::vector<Node> nodes = walk().between(from, to, 32);
            const auto best = std::ranges::max_element(
                nodes, {}, [&](const Node& node) { return std::isnan(heightAt(node)) ? -INFINITY : heightAt(node); });
            from = *(best == nodes.begin() ? best : best - 1);
            to = *(best + 1 == nodes.end() ? best : best + 1);
            seen_.include(heightAt(*best));
            const double rise = 2 * heightAt(*best) - heightAt(from) - heightAt(to);
            if (heightAt(*best) + rise <= seen_.high + tolerance()) {
                return;
            }
        }
    }

    double sign_;
    Extent seen_;
    std::vector<Peak> peaks_;  ///< the likeliest first
};

/// Boole's rule on each half of a panel. Where that differs from the rule on the whole, the panel is sampled more
/// finely.
class Average : public Watcher {
public:
    Average(Walk& walk, std::size_t formula, bool squared) : Watcher(walk, formula), squared_(squared) {}

    void see(Panel panel) override {
        std::ranges::for_each(panel, [&](const Node& node) { seen_.include(integrand(node)); });
        add(panel, isRough(panel) ? 4 : 0);
    }

    double answer() override { return squared_ ? std::sqrt(integral_ / time_) : integral_ / time_; }

    /// Whether it is more than round-off about a constant.
    bool varies() const { return seen_.high - seen_.low > 1e-9 * std::max(seen_.high, -seen_.low); }

private:
    static constexpr std::size_t intervals = Walk::panelIntervals;

    double integrand(const Node& node) const { return squared_ ? valueAt(node) * valueAt(node) : valueAt(node); }

    double booleMean(Panel nodes, std::size_t stride) const {
        const auto at = [&](std::size_t i) { return integrand(nodes[i * stride]); };
        return (7 * (at(0) + at(4)) + 32 * (at(1) + at(3)) + 12 * at(2)) / 90;
    }

    double meanOf(Panel panel) const { return (booleMean(panel, 1) + booleMean(panel.subspan(4), 1)) / 2; }

    bool isRough(Panel panel) const {
        if (panel.size() <= intervals ||
            std::ranges::all_of(panel, [&](const Node& node) { return std::isnan(valueAt(node)); })) {
            return false;
        }
        const double tolerance = 1e-6 * (seen_.high - seen_.low) + 1e-9 * std::abs(seen_.high);
        return !(std::abs(meanOf(panel) - booleMean(panel, 2)) <= tolerance);
    }

    void add(Panel panel, int levels) {
        if (levels > 0) {
            const std::vector<Node> nodes = walk().between(panel.front(), panel.back(), intervals * intervals);
            const auto part = [&](std::size_t i) { return Panel(nodes).subspan(i * intervals, intervals + 1); };
            std::array<bool, intervals> rough{};
            for (std::size_t i = 0; i < intervals; ++i) {
                rough[i] = isRough(part(i));
            }
            // A corner or a jump stays in one part. What is rough all over is noise, which no sampling smooths.
            const bool worthIt = std::ranges::count(rough, true) <= 3;
            for (std::size_t i = 0; i < intervals; ++i) {
                add(part(i), rough[i] && worthIt ? levels - 1 : 0);
            }
        } else if (panel.size() <= intervals || !count(meanOf(panel), panel.front(), panel.back())) {
            for (std::size_t i = 1; i < panel.size(); ++i) {
                count((integrand(panel[i - 1]) + integrand(panel[i])) / 2, panel[i - 1], panel[i]);
            }
        }
    }

    bool count(double mean, const Node& from, const Node& to) {
        if (!std::isnan(mean)) {
            integral_ += mean * (to.state.time - from.state.time);
            time_ += to.state.time - from.state.time;
        }
        return !std::isnan(mean);
    }

    bool squared_;
    Extent seen_;
    double integral_ = 0;
    double time_ = 0;
};

/// The mean time between rises through a level.
class Rises : public Watcher {
public:
    Rises(Walk& walk, std::size_t formula, double level) : Watcher(walk, formula), level_(level) {}

    void see(Panel panel) override {
        for (std::size_t i = 0; i < panel.size(); ++i) {
            if (std::exchange(below_, valueAt(panel[i]) < level_) && valueAt(panel[i]) >= level_) {
                // At a panel's first node, it has jumped across at an event.
                (count_++ == 0 ? first_ : last_) = std::array{panel[i == 0 ? 0 : i - 1], panel[i]};
            }
        }
    }

    double answer() override { return count_ < 2 ? missing : (timeOf(last_) - timeOf(first_)) / (count_ - 1); }

private:
    double timeOf(std::array<Node, 2> ends) const {
        for (int level = 0; level < 3; ++level) {
            const std::vector<Node> nodes = walk().between(ends[0], ends[1], 32);
            const auto above = std::find_if(nodes.begin() + 1, nodes.end() - 1,
                                            [&](const Node& node) { return valueAt(node) >= level_; });
            ends = {*(above - 1), *above};
        }
        const double part = (level_ - valueAt(ends[0])) / (valueAt(ends[1]) - valueAt(ends[0]));
        return std::isfinite(part) ? std::lerp(ends[0].state.time, ends[1].state.time, part) : ends[1].state.time;
    }

    double level_;
    bool below_ = false;
    double count_ = 0;
    std::array<Node, 2> first_;
    std::array<Node, 2> last_;
};

using Watchers = std::vector<std::unique_ptr<Watcher>>;

/// Null watchers are passed over. Gives the node at which the walk ends.
Node showTo(const Watchers& watchers, std::span<const Watch> watches, Walk& walk) {
    std::vector<double> stops;
    for (std::size_t i = 0; i < watches.size(); ++i) {
        if (watchers[i]) {
            stops.insert(stops.end(), {watches[i].from, watches[i].to});
        }
    }
    std::erase(stops, 0.0);
    std::ranges::sort(stops);
    return walk.go(stops, [&](Panel panel) {
        const double middle = (panel.front().state.time + panel.back().state.time) / 2;
        for (std::size_t i = 0; i < watches.size(); ++i) {
            const Watch& watch = watches[i];
            if (watchers[i] && (middle > watch.from || watch.kind == ResultKind::value) && middle < watch.to) {
                watchers[i]->see(panel);
            }
        }
    });
}

}  // namespace

std::vector<double> watchRun(std::span<const Watch> watches, const KnownRun& run) {
    if (watches.empty()) {
        return {};
    }
    std::vector<Formula> formulas(watches.size());
    std::ranges::transform(watches, formulas.begin(), &Watch::formula);
    Walk walk(run, formulas);
    Watchers watchers;
    for (std::size_t i = 0; i < watches.size(); ++i) {
        const ResultKind kind = watches[i].kind;
        if (kind == ResultKind::value) {
            watchers.push_back(std::make_unique<LastValue>(walk, i, walk.nodeAt(run.start)));
        } else if (kind == ResultKind::max || kind == ResultKind::min) {
            watchers.push_back(std::make_unique<Extreme>(walk, i, kind == ResultKind::max ? 1 : -1));
        } else {
            watchers.push_back(std::make_unique<Average>(walk, i, kind == ResultKind::rms));
        }
    }
    const Node last = showTo(watchers, watches, walk);

    // A period needs the mean first, and so a second walk.
    std::vector<double> answers(watches.size(), missing);
    Watchers second(watches.size());
    for (std::size_t i = 0; i < watches.size(); ++i) {
        if (watches[i].kind != ResultKind::period) {
            answers[i] = watches[i].atTheEnd ? last.values[i] : watchers[i]->answer();
        } else if (static_cast<Average&>(*watchers[i]).varies()) {
            second[i] = std::make_unique<Rises>(walk, i, watchers[i]->answer());
        }
    }
    showTo(second, watches, walk);
    for (std::size_t i = 0; i < watches.size(); ++i) {
        answers[i] = second[i] ? second[i]->answer() : answers[i];
    }
    return answers;
}

}  // namespace kinelab
