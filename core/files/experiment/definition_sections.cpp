// What a user adds to a scenario: its title and summary, [variables], [channels] and [results].

#include "core/base/text.h"
#include "core/definition/extension.h"
#include "core/files/experiment/file_sections.h"
#include "core/files/toml/toml_writer.h"
#include "core/model/ties.h"

namespace kinelab {
namespace {

std::optional<Unit> unitIn(const TomlNode& table) {
    const auto node = table.find("unit");
    return node ? std::optional(node->located([&] { return unitNamed(node->text()); })) : std::nullopt;
}

/// What a value's own text says of its kind.
Unit unitOfValue(const TomlNode& node) {
    const auto value = node.scalar();
    const std::string text = value ? spell(*value) : "";
    return unitNamed(unitOfQuantity(text).value_or(""));
}

Variable readVariable(const TomlNode& entry) {
    Variable variable{.name = entry.key()};
    const auto number = [&](const TomlNode& node) {
        const std::string name = node.key() == variable.name ? variable.name : variable.name + "." + node.key();
        return std::get<double>(node.valueOf({.name = name, .unit = variable.unit}));
    };
    if (!entry.isTable()) {
        variable.unit = unitOfValue(entry);
        variable.value = number(entry);
        return variable;
    }
    entry.allowOnly({"value", "unit", "slider", "min", "max", "label", "help", "start"});
    variable.unit = unitIn(entry).value_or(unitOfValue(entry.required("value")));
    variable.value = number(entry.required("value"));
    if (const auto slider = entry.find("slider")) {
        const std::vector<TomlNode> ends = slider->items();
        if (ends.size() != 2) {
            slider->refuse(
                {KL_TEXT("the slider of {} has {} numbers. Allowed: [low, high]"), variable.name, ends.size()});
        }
        variable.slider = {number(ends[0]), number(ends[1])};
    }
    for (const auto& [key, limit] : {std::pair("min", &variable.min), std::pair("max", &variable.max)}) {
        if (const auto node = entry.find(key)) {
            *limit = number(*node);
        }
    }
    variable.label = entry.textOf("label");
    variable.help = entry.textOf("help");
    variable.start = entry.find("start") && entry.find("start")->boolean();
    return variable;
}

Formula readFormula(const TomlNode& node, const std::string& name) {
    const auto value = node.scalar();
    const std::string text = value && std::holds_alternative<double>(*value) ? spell(*value) : node.text();
    try {
        return Formula(text);
    } catch (const FormulaError& fault) {
        node.refuse(badFormula({name}, text, fault));
    }
}

UserChannel readChannel(const TomlNode& entry) {
    if (!entry.isTable()) {
        return {.name = entry.key(), .formula = readFormula(entry, entry.key())};
    }
    entry.allowOnly({"formula", "unit", "label"});
    return {entry.key(), readFormula(entry.required("formula"), entry.key()), unitIn(entry).value_or(units::none),
            entry.textOf("label")};
}

UserResult readResult(const TomlNode& entry, const std::vector<Option>& events) {
    if (!entry.isTable()) {
        return {.name = entry.key(), .formula = readFormula(entry, entry.key())};
    }
    const std::vector<std::string>& kinds = resultKindNames();
    std::vector<std::string> keys = kinds;
    keys.insert(keys.end(), {"unit", "label", "from", "to", "at"});
    entry.allowOnly(keys);
    const auto isGiven = [&](const std::string& kind) { return entry.find(kind).has_value(); };
    if (const auto given = std::ranges::count_if(kinds, isGiven); given != 1) {
        entry.refuse({KL_TEXT("{} has {} formulas. Allowed: one of {}"), entry.key(), given, joined(kinds)});
    }
    const auto kind = std::ranges::find_if(kinds, isGiven);
    const auto moment = [&](const char* key) -> std::optional<RunMoment> {
        const auto node = entry.find(key);
        if (!node) {
            return std::nullopt;
        }
        const auto value = node->scalar();
        return node->located(
            [&] { return parseRunMoment(value ? spell(*value) : node->text(), {entry.key() + "." + key}, events); });
    };
    return {.name = entry.key(),
            .kind = static_cast<ResultKind>(kind - kinds.begin()),
            .formula = readFormula(entry.required(*kind), entry.key()),
            .unit = unitIn(entry).value_or(units::none),
            .label = entry.textOf("label"),
            .from = moment("from"),
            .to = moment("to"),
            .at = moment("at")};
}

/// One entry, as an inline table.
class EntryLine {
public:
    EntryLine& add(std::string_view key, const std::string& spelled) {
        parts_.push_back(std::string(key) + " = " + spelled);
        return *this;
    }
    EntryLine& text(std::string_view key, std::string_view words) {
        return words.empty() ? *this : add(key, tomlText(words));
    }
    EntryLine& number(std::string_view key, std::optional<double> value) {
        return value ? add(key, tomlNumber(*value)) : *this;
    }
    EntryLine& moment(std::string_view key, const std::optional<RunMoment>& when) {
        if (when && std::holds_alternative<std::string>(*when)) {
            return text(key, std::get<std::string>(*when));
        }
        return when ? number(key, std::get<double>(*when)) : *this;
    }

    template <class Entry>
    std::string finish(const Entry& entry, std::string_view comment = {}) {
        text("unit", entry.unit.metric).text("label", entry.label);
        return tomlLine(entry.name, "{" + joined(parts_) + "}", comment);
    }

private:
    std::vector<std::string> parts_;
};

std::string writeEntry(const Variable& variable) {
    EntryLine line;
    line.number("value", variable.value).number("min", variable.min).number("max", variable.max);
    if (variable.slider) {
        line.add("slider", tomlNumbers(*variable.slider));
    }
    if (variable.start) {
        line.add("start", "true");
    }
    const Unit& unit = variable.unit;
    return line.text("help", variable.help)
        .finish(variable, unit.si == unit.metric || unit.si.empty() ? "" : "numbers in " + std::string(unit.si));
}

std::string writeEntry(const UserChannel& channel) {
    return EntryLine().text("formula", channel.formula.text()).finish(channel);
}

std::string writeEntry(const UserResult& result) {
    return EntryLine()
        .text(resultKindNames()[static_cast<std::size_t>(result.kind)], result.formula.text())
        .moment("from", result.from)
        .moment("to", result.to)
        .moment("at", result.at)
        .finish(result);
}

template <class Entry>
std::string writeEntries(const std::string& key, const std::vector<Entry>& entries) {
    std::string text = entries.empty() ? "" : "\n[" + key + "]\n";
    for (const Entry& entry : entries) {
        text += writeEntry(entry);
    }
    return text;
}

}  // namespace

const std::vector<std::string>& definitionKeys() {
    static const std::vector<std::string> keys{"title",   "summary", "variables", "channels",
                                               "results", "points",  "parts",     "events"};
    return keys;
}

ScenarioPtr readDefinition(const TomlNode& top, const Scenario& base, bool takesDrafts) {
    Definition definition{.title = top.textOf("title"), .summary = top.textOf("summary")};
    std::map<std::string, TomlNode> lines;
    const auto readAll = [&](const char* key, auto& list, const auto& read) {
        const auto table = top.find(key);
        for (const TomlNode& entry : table ? table->entries() : std::vector<TomlNode>()) {
            list.push_back(entry.located([&] { return read(entry); }));
            lines.insert_or_assign(entry.key(), entry);
        }
    };
    readAll("variables", definition.variables, readVariable);
    readAll("channels", definition.channels, readChannel);
    definition.machine = readMachine(top, base);
    std::vector<Option> events = base.shaper() != nullptr ? std::vector<Option>() : base.events;
    std::ranges::transform(definition.machine.events, std::back_inserter(events),
                           [](const Piece& event) { return Option{event.name}; });
    readAll("results", definition.results, [&](const TomlNode& entry) { return readResult(entry, events); });
    const auto refuse = [&](const InputError& error) {
        const auto blamed = error.fields().empty() ? lines.end() : lines.find(error.fields().front());
        findPiece(top, error).value_or(blamed == lines.end() ? top : blamed->second).refuse(error);
    };
    ScenarioPtr compiled;
    try {
        compiled = compile(base, definition);
    } catch (const InputError& error) {
        refuse(error);
    }
    if (compiled->fault && !takesDrafts) {
        refuse(*compiled->fault);
    }
    return compiled;
}

std::string writeDefinition(const Definition& definition) {
    return tomlTextLine("title", definition.title) + tomlTextLine("summary", definition.summary) +
           writeEntries("variables", definition.variables) + writeMachine(definition.machine) +
           writeEntries("channels", definition.channels) + writeEntries("results", definition.results);
}

}  // namespace kinelab
