#include "app/cli/command.h"

#include <fmt/core.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <sstream>

#include "app/shared/usage_error.h"
#include "core/base/text.h"
#include "core/files/experiment/source.h"

namespace kinelab::cli {

std::vector<std::string> Invocation::values(const std::string& name) const {
    return has(name) ? given.at(name) : std::vector<std::string>();
}

std::vector<std::string> Invocation::listed(const std::string& name) const {
    std::vector<std::string> items;
    for (const std::string& list : values(name)) {
        std::istringstream stream(list + ',');
        for (std::string item; std::getline(stream, item, ',');) {
            items.emplace_back(trimmed(item));
        }
    }
    return items;
}

std::string Invocation::jsonText(Json run) const {
    addWarnings(run, warnings);
    return formatJson(run);
}

std::string Invocation::value(const std::string& name) const {
    return has(name) ? given.at(name).back() : "";
}

std::optional<double> Invocation::quantity(const std::string& name, const Unit& unit, const Range& allowed) const {
    if (!has(name)) {
        return std::nullopt;
    }
    return std::get<double>(Parameter{.name = name, .unit = unit, .allowed = allowed}.parse(value(name)));
}

int Invocation::jobs() const {
    const Parameter count{.name = "--jobs", .type = ParameterType::integer, .allowed = between(1, 1e6)};
    return has("--jobs") ? static_cast<int>(std::get<double>(count.parse(value("--jobs")))) : 0;
}

Invocation::Shard Invocation::shard() const {
    if (!has("--shard")) {
        return {};
    }
    const std::string text = value("--shard");
    const std::size_t slash = text.find('/');
    if (slash == std::string::npos) {
        throw usageError(fmt::format("--shard {} has no '/'. Allowed: K/N, with K from 1 to N", inQuotes(text)));
    }
    const auto wholeUpTo = [](std::size_t most, const std::string& name, std::string_view word) {
        return static_cast<std::size_t>(std::get<double>(
            Parameter{.name = name, .type = ParameterType::integer, .allowed = between(1, static_cast<double>(most))}
                .parse(word)));
    };
    const std::size_t count = wholeUpTo(maxSweepRuns, "the N of --shard K/N", text.substr(slash + 1));
    return {wholeUpTo(count, "the K of --shard K/N", text.substr(0, slash)) - 1, count};
}

ScatterSettings Invocation::builds(ScatterSettings saved, const Scenario& scenario) const {
    if (has("--spread")) {
        saved.tolerances.clear();
        std::ranges::transform(values("--spread"), std::back_inserter(saved.tolerances),
                               [&](const std::string& text) { return Tolerance::parse(text, scenario); });
    }
    if (has("--runs")) {
        saved.runs = static_cast<std::size_t>(std::get<double>(scatterRunsParameter("--runs").parse(value("--runs"))));
    }
    if (has("--seed")) {
        saved.seed = static_cast<std::uint64_t>(std::get<double>(seedParameter("--seed").parse(value("--seed"))));
    }
    return saved;
}

Document Invocation::document() const {
    return loadSource(value("SOURCE"), {values("--channel"), values("--result"), value("--preset"), values("--set")},
                      catalog);
}

Document Invocation::documentToVary() const {
    try {
        return document();
    } catch (const InputError&) {
        // Any fault but that of the combination comes up again here.
        Document unchecked =
            loadSource(value("SOURCE"), {values("--channel"), values("--result"), value("--preset")}, catalog);
        for (const std::string& assignment : values("--set")) {
            unchecked.experiment.assign(assignment);
        }
        return unchecked;
    }
}

void Invocation::checkOneStandardOutput() const {
    std::vector<std::string> users;
    for (const std::string name : {"--csv", "--save"}) {
        if (value(name) == "-") {
            users.push_back(name + " -");
        }
    }
    if (has("--json")) {
        users.emplace_back("--json");
    }
    if (users.size() > 1) {
        throw usageError(fmt::format("{} cannot share standard output. Allowed: a file's name in place of -",
                                     joined(users, " and ")));
    }
}

void Invocation::checkDistinctFiles(const std::vector<std::string>& names) const {
    namespace fs = std::filesystem;
    std::map<fs::path, std::string> users;
    for (const std::string& name : names) {
        const std::string file = value(name);
        std::error_code unknown;
        if (file.empty() || (name == "SOURCE" && catalog.has(file)) || fs::is_other(file, unknown)) {
            continue;
        }
        const auto [user, added] = users.emplace(fs::weakly_canonical(fs::absolute(file), unknown), name);
        if (!added && !unknown) {
            throw usageError(
                fmt::format("{} and {} are both {}. Allowed: different files", user->second, name, inQuotes(file)));
        }
    }
}

std::vector<Argument> withSource(const std::vector<Argument>& more) {
    std::vector<Argument> arguments{
        {"SOURCE", "", "A scenario's name, or an experiment file"},
        {"--preset", "NAME", "Apply one of the scenario's presets"},
        {"--set", "NAME=VALUE", "Set a parameter, in SI or with a unit, or tie it with a formula; may be repeated"},
        {"--channel", "NAME=F", "Add a channel; 'NAME (UNIT)=F' gives it a unit; may be repeated"},
        {"--result", "NAME=F", "Add a result; F may be max, min, mean, rms or period of a channel formula"},
    };
    arguments.insert(arguments.end(), more.begin(), more.end());
    return arguments;
}

}  // namespace kinelab::cli
