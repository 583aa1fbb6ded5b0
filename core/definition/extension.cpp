#include "core/definition/extension.h"

#include <cassert>
#include <mutex>
#include <set>

#include "core/base/text.h"
#include "core/model/ties.h"

namespace kinelab {
namespace {

constexpr std::size_t mostOfAKind = 200;

void checkOwnNames(const Definition& definition) {
    const auto checkCount = [](const auto& entries, const Message& kind) {
        if (entries.size() > mostOfAKind) {
            throw InputError({KL_TEXT("there are {} {}. Allowed: up to {}"), entries.size(), kind, mostOfAKind},
                             {entries[mostOfAKind].name});
        }
    };
    checkCount(definition.variables, KL_TEXT("variables"));
    checkCount(definition.channels, KL_TEXT("channels"));
    checkCount(definition.results, KL_TEXT("results"));
    std::set<std::string> seen;
    for (const std::string& name : definition.names()) {
        checkFormulaName(name);
        if (!seen.insert(name).second) {
            throw InputError({KL_TEXT("{} is defined twice. Allowed: each name once"), inQuotes(name)}, {name});
        }
    }
}

/// A hidden channel keeps its place, since the model fills that in and trails may follow it. No formula can name it.
void hideChannel(Description& description, const std::string& name) {
    const auto index = findNamed(description.channels, name);
    if (!index) {
        return;
    }
    const std::string hidden = "built-in " + name;
    description.channels[*index].name = hidden;
    description.channels[*index].drawnOnly = true;
    for (Chart& chart : description.charts) {
        std::ranges::replace(chart.channels, name, hidden);
    }
    for (Trail& trail : description.trails) {
        for (std::string* axis : {&trail.x, &trail.y, &trail.z}) {
            *axis = *axis == name ? hidden : *axis;
        }
    }
}

void hideBuiltIns(Description& description, const Definition& definition) {
    for (const std::string& name : definition.names()) {
        const auto isIt = [&](const auto& item) { return item.name == name; };
        std::erase_if(description.parameters, isIt);
        std::erase_if(description.results, isIt);
        for (Preset& preset : description.presets) {
            std::erase_if(preset.settings, isIt);
        }
        hideChannel(description, name);
    }
}

Message spelled(const UserResult& result) {
    const std::string& text = result.formula.text();
    Message words = result.watchesTheRun()
                        ? Message(KL_TEXT("{} of {}"), resultKindNames()[static_cast<std::size_t>(result.kind)], text)
                        : Message::verbatim(text);
    for (const auto& [pattern, moment] : {std::pair(KL_TEXT("{} from {}"), result.from),
                                          {KL_TEXT("{} to {}"), result.to},
                                          {KL_TEXT("{} at {}"), result.at}}) {
        if (moment) {
            const auto* time = std::get_if<double>(&*moment);
            words = {pattern, words,
                     time != nullptr ? formatQuantity(*time, units::seconds) : std::get<std::string>(*moment)};
        }
    }
    return words;
}

void addOwn(Description& description, const Definition& definition) {
    std::vector<Parameter> variables(definition.variables.size());
    std::ranges::transform(definition.variables, variables.begin(),
                           [&](const Variable& variable) { return variable.parameter(definition.title); });
    const auto labelOf = [&](const auto& entry) {
        return Message::authored(entry.label.empty() ? entry.name : entry.label, definition.title);
    };
    description.parameters.insert(description.parameters.begin(), variables.begin(), variables.end());

    constexpr std::array hues{Hue::purple, Hue::green, Hue::orange, Hue::sky, Hue::red, Hue::blue};
    for (std::size_t i = 0; const UserChannel& channel : definition.channels) {
        description.channels.insert(std::ranges::upper_bound(description.channels, 0U, {}, &Channel::part),
                                    {.name = channel.name,
                                     .label = labelOf(channel),
                                     .unit = channel.unit,
                                     .hue = hues[i++ % hues.size()],
                                     .help = Message::verbatim(channel.formula.text())});
        // A chart of that name would be found in place of the channel's own.
        if (const auto chart = findNamed(description.charts, channel.name)) {
            description.charts[*chart].name = "built-in " + channel.name;
        }
    }
    for (const UserResult& result : definition.results) {
        description.results.push_back({result.name, labelOf(result), result.unit, spelled(result)});
    }
    if (!definition.title.empty()) {
        description.title = Message::authored(definition.title, definition.title);
    }
    if (!definition.summary.empty()) {
        description.summary = Message::authored(definition.summary, definition.title);
    }
}

void checkMoments(const UserResult& result) {
    const auto refuse = [&](const Message& reason) {
        throw InputError({KL_TEXT("{}: {}"), result.name, reason}, {result.name});
    };
    if (result.at.has_value() != (result.kind == ResultKind::value)) {
        refuse(KL_TEXT("value and at go together. Allowed: both, or neither"));
    }
    if ((result.from || result.to) && (result.kind == ResultKind::value || !result.watchesTheRun())) {
        refuse(KL_TEXT("it has no span of time. Allowed: from and to beside max, min, mean, rms or period"));
    }
    const auto* from = result.from ? std::get_if<double>(&*result.from) : nullptr;
    const auto* to = result.to ? std::get_if<double>(&*result.to) : nullptr;
    if (to != nullptr && *to <= (from != nullptr ? *from : 0)) {
        refuse({KL_TEXT("its span ends at {}. Allowed: an end after its start"), Quantity{*to, units::seconds}});
    }
}

/// Checks the names that these entries use, and gives their order.
template <class Entry, class OfChannels>
std::vector<std::size_t> checkedOrder(const std::vector<Entry>& entries, const Description& description,
                                      const OfChannels& ofChannels) {
    std::vector<const Formula*> formulas;
    for (const Entry& entry : entries) {
        try {
            checkNamesIn(entry.formula, ofChannels(entry), description);
        } catch (const FormulaError& fault) {
            throw badFormula({entry.name}, entry.formula.text(), fault);
        }
        formulas.push_back(&entry.formula);
    }
    return evaluationOrder(namesOf(entries), formulas);
}

ScenarioPtr compileAfresh(const Scenario& base, const Definition& definition) {
    Description description = base;
    hideBuiltIns(description, definition);
    Extension extension{.definition = definition};
    for (const Result& result : description.results) {
        extension.keptResults.push_back(base.resultIndex(result.name));
    }
    std::vector<std::size_t> places;  // in the base, of the parameters that follow the variables
    places.reserve(description.parameters.size());
    for (const Parameter& parameter : description.parameters) {
        places.push_back(base.parameterIndex(parameter.name));
    }
    addOwn(description, definition);
    std::ranges::for_each(definition.results, checkMoments);
    extension.channelOrder = checkedOrder(definition.channels, description, [](const UserChannel&) { return true; });
    extension.resultOrder = checkedOrder(definition.results, description, std::mem_fn(&UserResult::watchesTheRun));

    const bool watched = std::ranges::any_of(definition.results, &UserResult::watchesTheRun);
    const auto build = [&base, places, watched](const Values& values, ModelInputs inputs) {
        inputs.variables.resize(values.size() - places.size());
        for (std::size_t i = 0; i < inputs.variables.size(); ++i) {
            inputs.variables[i] = std::get<double>(values[i]);
        }
        Values own = base.defaults();
        for (std::size_t i = 0; i < places.size(); ++i) {
            own[places[i]] = values[values.size() - places.size() + i];
        }
        inputs.resultsOnly = inputs.resultsOnly && !watched;
        return base.build(own, inputs);
    };
    return Scenario::extending(base, std::move(description), build, std::make_shared<Extension>(std::move(extension)));
}

}  // namespace

ScenarioPtr compile(const Scenario& scenario, const Definition& definition) {
    const Scenario& base = scenario.base();
    if (definition == Definition()) {
        return base.shaper() != nullptr ? base.shaper()(definition) : base.shared_from_this();
    }
    assert((base.shaper() != nullptr || definition.machine == Machine()) && "only a mechanism has points and parts");
    const auto isOfThisBase = [&](const Scenario& other) {
        return base.shaper() != nullptr ? other.shaper() == base.shaper() : &other.base() == &base;
    };
    static std::mutex mutex;
    static std::vector<std::weak_ptr<const Scenario>> living;
    const std::scoped_lock lock(mutex);
    std::erase_if(living, [](const auto& earlier) { return earlier.expired(); });
    for (const auto& earlier : living) {
        if (ScenarioPtr same = earlier.lock(); same && isOfThisBase(*same) && definitionOf(*same) == definition) {
            return same;
        }
    }
    checkOwnNames(definition);
    const ScenarioPtr shaped = base.shaper() != nullptr ? base.shaper()(definition) : base.shared_from_this();
    ScenarioPtr compiled;
    try {
        compiled = compileAfresh(*shaped, definition);
    } catch (const InputError& error) {
        throw shaped->fault.value_or(error);  // A misspelled kind of part takes its channels with it.
    }
    living.push_back(compiled);
    return compiled;
}

const Definition& definitionOf(const Scenario& scenario) {
    static const Definition none;
    return scenario.extension() != nullptr ? scenario.extension()->definition : none;
}

std::vector<std::string> namesForChannels(const Description& description) {
    std::vector<std::string> names{"time"};
    for (const Channel& channel : description.channels) {
        if (channel.name.find(' ') == std::string::npos) {
            names.push_back(channel.name);
        }
    }
    std::ranges::copy(numericNames(description.parameters), std::back_inserter(names));
    return names;
}

std::vector<std::string> namesForResults(const Description& description) {
    std::vector<std::string> names = namesOf(description.results);
    std::ranges::copy(numericNames(description.parameters), std::back_inserter(names));
    return names;
}

void checkNamesIn(const Formula& formula, bool ofChannels, const Description& description) {
    for (const auto& [name, column] : formula.uses()) {
        if (!ofChannels && !findNamed(description.results, name) && findNamed(description.channels, name)) {
            throw FormulaError({KL_TEXT("{} is a channel, which changes in time. Allowed: its max, min, mean, rms or "
                                        "period, or its value at a time, as a result of its own"),
                                inQuotes(name)},
                               column, name.size());
        }
    }
    formula.checkNames(ofChannels ? namesForChannels(description) : namesForResults(description),
                       ofChannels ? KL_TEXT("time, channels, numeric parameters and variables")
                                  : KL_TEXT("results, numeric parameters and variables"));
}

}  // namespace kinelab
