#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace kinelab::gui {

/// The command line of `kinelab`, as typed. What is not given is empty.
struct Arguments {
    std::string source;
    std::string preset;
    std::vector<std::string> assignments;
    std::vector<std::string> channels;
    std::vector<std::string> results;

    std::optional<std::string> plot;
    std::optional<std::string> screenshot;
    std::optional<std::string> movie;
    std::optional<std::string> report;
    std::optional<std::string> drawing;
    std::optional<std::string> examples;

    std::vector<std::string> charts;
    std::vector<std::string> layers;
    std::optional<std::string> from;
    std::optional<std::string> to;
    std::optional<std::string> size;
    std::optional<std::string> at;
    std::optional<std::string> view;
    std::optional<std::string> speed;
    std::optional<std::string> fps;
    std::optional<std::string> theme;
    std::optional<std::string> units;
    std::optional<std::string> language;

    bool exports() const { return plot || screenshot || movie || report || drawing; }
};

/// Gives nothing if it has printed the help or the version. Throws InputError.
std::optional<Arguments> parseArguments(std::span<char*> words);

}  // namespace kinelab::gui
