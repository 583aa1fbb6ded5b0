#pragma once

#include <cstddef>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/model/drag.h"
#include "core/model/parameter.h"
#include "core/model/stepper.h"

namespace kinelab {

struct Drawing;
struct Scene;

/// A channel's value where it has none.
inline constexpr double missing = std::numeric_limits<double>::quiet_NaN();

/// Of all channels that a run has. Those of parts that do not exist lie past the end.
inline double channelValue(std::span<const double> channels, std::size_t index) {
    return index < channels.size() ? channels[index] : missing;
}

/// What is known of a run before it starts.
struct Plan {
    /// When the run ends, in s; infinity if its stepper decides.
    double duration = std::numeric_limits<double>::infinity();
    /// If not 0, states exist only at whole multiples of this time, and every time asked of the stepper is one.
    double quantum = 0;
    /// A typical energy in J, above 0. Far below it is round-off; a residual far above it is divergence.
    double energyScale = 1;
    /// What each `auto` became.
    std::vector<Setting> resolved;
    /// The same for each `auto` that only follows another parameter, which forms and formulas need, and JSON does not.
    std::vector<Setting> followed;
    /// The parameters that other values leave without effect.
    std::vector<std::string> unused;
    /// How many of the scenario's NumberedParts there are.
    std::size_t parts = 0;
    /// What would make a slow run quicker to compute, if the scenario knows better than "a shorter duration".
    Message shortcut;
};

/// The time scales of a run, in s. They may change at events, and never depend on drags.
struct Cadence {
    /// Between the points on which extremes, the energy error and the charts are taken.
    double scan = 0.01;
    /// Between checkpoints. Showing any moment costs at most this much simulation, so aim at a few milliseconds of it.
    double checkpoint = 0.25;
    /// The run's seconds for one second of playback at normal speed; below 1 is slow motion.
    double pace = 1;
};

/// A scan interval that is at most `wanted`, within 1,000 to 1,000,000 points a run.
double scanInterval(double duration, double wanted);

/// In J. The last two are running totals, integrated from forces and impulses.
struct Energy {
    double kinetic = 0;
    double gravity = 0;
    double elastic = 0;
    double workInput = 0;
    double dissipated = 0;

    double total() const { return kinetic + gravity + elastic; }
};

struct Event {
    std::string name;
    double time = 0;

    bool operator==(const Event&) const = default;
};

struct Warning {
    std::string code;
    Message label;  ///< a few words, for a figure's key
    Message message;
    /// Whether a search passes over the run. Only the warnings of release 1 do that, so that old scripts keep their
    /// answers.
    bool disqualifies = false;

    static Warning disqualifying(std::string code, Message label, Message message) {
        return {std::move(code), std::move(label), std::move(message), true};
    }

    bool operator==(const Warning&) const = default;
};

/// The least and greatest of some values. Missing ones are passed over.
struct Extent {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    bool empty() const { return low > high; }
    void include(double value) {
        low = value < low ? value : low;
        high = value > high ? value : high;
    }
};

/// What a model is told at the end of a run. After a divergence, it is the last sound part.
struct Ending {
    const State& last;
    std::span<const Event> events;
    std::span<const Extent> extents;  ///< of each channel, over the scan points and both sides of each event

    /// When the event first happened.
    std::optional<double> timeOf(std::string_view event) const;
};

struct Conclusion {
    std::string outcome = "completed";
    /// In the order of the scenario's own results; empty where one does not exist.
    std::vector<std::optional<double>> results;
    std::vector<Warning> warnings;
};

/// A point that the pointer can take hold of.
struct Handle {
    std::string name;
    Position position{};
    double stiffness = 0;  ///< N/m: of a drag that moves this point briskly, and safely for the solver
};

/// One scenario with one set of valid values. It is immutable, so any number of threads may use it.
/// Building one is quick, since the window does so to check each slider move.
class Model {
public:
    virtual ~Model() = default;

    virtual Plan plan() const = 0;
    virtual Cadence cadence(const State& state) const = 0;
    virtual State initialState() const = 0;

    /// As in the cadence, for a model that finds it by looking ahead, which a run alone has no need of.
    virtual double pace(const State& state) const { return cadence(state).pace; }

    /// A stepper for the leg from this state until the given time. It may refer to this model.
    virtual std::unique_ptr<Stepper> stepper(const State& from, double until) const = 0;

    /// Fills in the scenario's own channels, in their order, then those of each part, and gives the energies.
    virtual Energy measure(const State& state, std::span<double> channels) const = 0;

    virtual Conclusion conclude(const Ending& ending, const std::stop_token& stop) const = 0;

    virtual Scene scene(const State& state) const = 0;

    /// The settings that solve the same problem more accurately: a finer step or tolerance. Where the solver has none
    /// finer, it is a coarser one, whose error then bounds the run's.
    virtual std::vector<Setting> refinement() const = 0;

    /// The frequencies of small motions, in Hz, where theory gives them.
    virtual std::vector<double> theoryFrequencies() const { return {}; }

    /// The points that a Drag may name. The names do not depend on the state.
    virtual std::vector<Handle> grabHandles(const State& /*state*/) const { return {}; }

    /// A sentence for the user who tries to grab a model that has no grab handles.
    virtual Message whyNoGrab() const { return KL_TEXT("Nothing here can be grabbed while it runs."); }

    /// The points that set the start, when dragged at time zero.
    virtual std::vector<Handle> startHandles() const { return {}; }

    /// What a builder needs, from a run that has ended. Null unless the description `hasDrawing`.
    virtual std::shared_ptr<const Drawing> drawing(const Ending& /*ending*/) const { return nullptr; }

    /// The settings that bring a start handle as near `target` as it can go.
    virtual std::vector<Setting> moveStart(const std::string& /*handle*/, const Position& /*target*/) const {
        return {};
    }
};

}  // namespace kinelab
