#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/base/error.h"
#include "core/model/description.h"
#include "core/model/model.h"

namespace kinelab {

/// What a model is built from, besides its values.
struct ModelInputs {
    std::vector<Drag> drags;
    /// Only the scenario's own results, outcome and warnings are wanted, so motion that cannot change them may be
    /// skipped.
    bool resultsOnly = false;
    /// The values of the user's variables, for a scenario that the user's definition shapes.
    std::vector<double> variables;
};

/// The channels that follow every scenario's own, in this order.
enum class EnergyChannel { kinetic, gravity, elastic, total, workInput, dissipated, residual };

class Scenario;
struct Definition;
struct Extension;

/// A scenario never changes, and lives for as long as anything refers to it. Two of these that differ are no more than
/// a sign that what was derived from one must be derived again: the user's work is known by its workspace.
using ScenarioPtr = std::shared_ptr<const Scenario>;

/// A kind of experiment: its description, and how to build its model.
class Scenario : public Description, public std::enable_shared_from_this<Scenario> {
public:
    /// Gets values that are each allowed. Throws InputError, with the fields to change, if they do not go together.
    using Builder = std::function<std::shared_ptr<const Model>(const Values&, const ModelInputs&)>;

    /// Gives the scenario of a user's own machine, which has this shaper too, and perhaps a `fault`. Throws InputError
    /// if not even its names are sound.
    using Shaper = ScenarioPtr (*)(const Definition&);

    /// Adds what all scenarios have to the description. Throws InputError if that does not pass checkDescription.
    static ScenarioPtr make(Description description, Builder builder, Shaper shaper = nullptr);

    /// The base with what a user has added. The description is complete, and has the base's channels in their places.
    static ScenarioPtr extending(const Scenario& base, Description description, Builder builder,
                                 std::shared_ptr<const Extension> extension);

    Scenario(const Scenario&) = delete;
    Scenario& operator=(const Scenario&) = delete;

    /// Null unless it extends another.
    const Extension* extension() const { return extension_.get(); }
    /// The scenario whose model it runs: the one that it extends, or else itself.
    const Scenario& base() const { return base_ ? *base_ : *this; }

    /// Null unless the user defines its machine.
    Shaper shaper() const { return base().shaper_; }

    Values defaults() const;

    /// Checks the values and the drags, and builds their model. Throws InputError.
    std::shared_ptr<const Model> build(const Values& values, const ModelInputs& inputs = {}) const;

    /// These throw InputError, with the nearest name, for an unknown one.
    std::size_t parameterIndex(std::string_view wanted) const;
    std::size_t channelIndex(std::string_view wanted) const;
    std::size_t resultIndex(std::string_view wanted) const;
    const Preset& preset(std::string_view wanted) const;

    /// The first parameter that has this role.
    std::optional<std::size_t> parameterWith(ParameterRole role) const;

    /// The result that a study or a search offers first.
    const Result& mainResult() const { return results.front(); }
    /// Past the end of `results` if a user's name hides it.
    std::size_t energyErrorIndex() const { return energyError_; }
    /// Whether a run can end in more ways than completed and diverged.
    bool hasOwnOutcomes() const { return hasOwnOutcomes_; }

    /// One of `charts`, or a chart of the single channel of that name.
    Chart chart(std::string_view wanted) const;

    /// The channels that users see, with those of the first few numbered parts.
    std::vector<std::size_t> publicChannels(std::size_t partCount = 0) const;
    /// The same for CSV and JSON, which leave out parts that are on request.
    std::vector<std::size_t> writtenChannels(std::size_t partCount) const {
        return publicChannels(parts.onRequest ? 0 : partCount);
    }

    /// The channels stand in this order: the model's own, the energies, the user's, and those of the numbered parts.
    std::size_t firstPartChannel() const { return channels.size() - partChannels_; }
    /// How many of them a run of this many parts has.
    std::size_t channelCount(std::size_t partCount) const;

    std::size_t ownChannelCount() const { return ownChannels_; }
    std::size_t channelIndex(EnergyChannel channel) const { return ownChannels_ + static_cast<std::size_t>(channel); }

private:
    Scenario(Description description, Builder builder);
    void addCommonParts();

    Builder builder_;
    Shaper shaper_ = nullptr;
    ScenarioPtr base_;
    std::shared_ptr<const Extension> extension_;
    std::size_t partChannels_;
    std::size_t ownChannels_;
    std::size_t energyError_;
    bool hasOwnOutcomes_;
};

/// A ready-made mechanism.
struct LibraryMachine {
    std::string name;
    std::string_view text;  ///< of its experiment file
};

/// The scenarios that a program offers by name.
struct Catalog {
    std::vector<ScenarioPtr> scenarios;
    /// The one for users' own machines, with nothing in it yet. It may be null.
    ScenarioPtr mechanism;
    std::vector<LibraryMachine> machines;

    /// The scenarios, and then that one.
    std::vector<ScenarioPtr> all() const;

    std::vector<std::string> names() const;
    bool has(std::string_view name) const;

    /// Throws InputError for an unknown name.
    const Scenario& find(std::string_view name) const;
};

}  // namespace kinelab
