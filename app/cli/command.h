#pragma once

#include <functional>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/files/experiment/document.h"
#include "core/files/results/json.h"

namespace kinelab::cli {

/// Something that a command takes. A name without dashes, such as "SOURCE", is a word that must be given.
struct Argument {
    std::string name;
    std::string value;  ///< what follows an option, as the help shows it: "FILE"; empty for a switch
    std::string help;
};

/// What a command was given.
struct Invocation {
    const Catalog& catalog;
    std::stop_token stop;
    /// The values of each argument that was given, in their order.
    std::map<std::string, std::vector<std::string>> given;

    /// About what was typed or read, so far.
    std::vector<Warning> warnings;

    /// A run's JSON, with those warnings after its own.
    std::string jsonText(Json run) const;

    bool has(const std::string& name) const { return given.contains(name); }
    std::vector<std::string> values(const std::string& name) const;
    /// The same, each split at its commas.
    std::vector<std::string> listed(const std::string& name) const;
    /// The last one given, or else empty.
    std::string value(const std::string& name) const;
    /// In SI. Throws InputError, which names the option.
    std::optional<double> quantity(const std::string& name, const Unit& unit, const Range& allowed = anyNumber) const;

    /// What --jobs says; 0 without it.
    int jobs() const;

    /// What --shard says: every `count`-th run, from `first`, which counts from 0.
    struct Shard {
        std::size_t first = 0;
        std::size_t count = 1;
    };
    Shard shard() const;
    /// The saved settings, with what --spread, --runs and --seed replace.
    ScatterSettings builds(ScatterSettings saved, const Scenario& scenario) const;

    /// What SOURCE, --channel, --result, --preset and --set come to.
    Document document() const;
    /// The same, but the values of --set need not go together yet, since --vary changes others.
    Document documentToVary() const;

    /// Throws InputError if more than one of --json, "--csv -" and "--save -" was given.
    void checkOneStandardOutput() const;

    /// Throws InputError if two of these arguments name one file, so that one would overwrite the other.
    void checkDistinctFiles(const std::vector<std::string>& names) const;
};

struct Command {
    std::string name;
    std::string summary;
    std::vector<Argument> arguments;
    /// Each without the program's name. "{scenario}" stands for the first scenario's name.
    std::vector<std::string> examples;
    /// Throws InputError, Failure or Interrupted, which decide the exit code.
    std::function<void(const Invocation&)> run;
};

/// SOURCE and the options that amend it, followed by `more`.
std::vector<Argument> withSource(const std::vector<Argument>& more);

// Each has a file of its own, and a line in main.cpp.
Command listCommand();
Command describeCommand();
Command runCommand();
Command sweepCommand();
Command scatterCommand();
Command optimizeCommand();
Command fitCommand();

}  // namespace kinelab::cli
