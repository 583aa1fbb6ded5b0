#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "core/model/description.h"
#include "core/model/error.h"
#include "core/model/model.h"

namespace kinelab {

/// What a model is built from, besides its values.
struct ModelInputs {
    std::vector<Drag> drags;
    /// Only the scenario's own results, outcome and warnings are wanted, so motion that cannot change them may be
    /// skipped.
    bool resultsOnly = false;
};

/// The channels that follow every scenario's own, in this order.
enum class EnergyChannel { kinetic, gravity, elastic, total, workInput, dissipated, residual };

/// A kind of experiment: its description, and how to build its model.
class Scenario : public Description {
public:
    /// Gets values that are each allowed. Throws InputError, with the fields to change, if they do not go together.
    using Builder = std::function<std::shared_ptr<const Model>(const Values&, const ModelInputs&)>;

    Scenario(Description description, Builder builder);

    Values defaults() const;

    /// Checks the values and the drags, and builds their model. Throws InputError.
    std::shared_ptr<const Model> build(const Values& values, const ModelInputs& inputs = {}) const;

    /// These throw InputError, with the nearest name, for an unknown one.
    std::size_t parameterIndex(std::string_view wanted) const;
    std::size_t channelIndex(std::string_view wanted) const;
    std::size_t resultIndex(std::string_view wanted) const;
    const Preset& preset(std::string_view wanted) const;

    /// One of `charts`, or a chart of the single channel of that name.
    Chart chart(std::string_view wanted) const;

    /// The channels that CSV, JSON and `describe` list.
    std::vector<std::size_t> publicChannels() const;

    std::size_t ownChannelCount() const { return ownChannels_; }
    std::size_t channelIndex(EnergyChannel channel) const { return ownChannels_ + static_cast<std::size_t>(channel); }

private:
    Builder builder_;
    std::size_t ownChannels_;
};

/// The scenarios that a program offers. Experiments point into it, so it outlives them.
struct Catalog {
    std::vector<Scenario> scenarios;

    /// Throws InputError for an unknown name.
    const Scenario& find(std::string_view name) const;
};

}  // namespace kinelab
