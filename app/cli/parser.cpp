#include "app/cli/parser.h"

#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "app/shared/usage_error.h"
#include "core/base/text.h"
#include "core/system/output_file.h"

namespace kinelab::cli {
namespace {

constexpr std::string_view programName = "kinelab-cli";

std::string exampleLine(std::string example, const Catalog& catalog) {
    constexpr std::string_view blank = "{scenario}";
    if (const std::size_t at = example.find(blank); at != std::string::npos && !catalog.scenarios.empty()) {
        example.replace(at, blank.size(), catalog.scenarios.front()->name);
    }
    return fmt::format("\n  {} {}", programName, example);
}

void declare(CLI::App& program, const Command& command, const Catalog& catalog) {
    CLI::App& app = *program.add_subcommand(command.name, command.summary);
    for (const Argument& argument : command.arguments) {
        if (!argument.name.starts_with('-')) {
            app.add_option(argument.name)->description(argument.help)->required();
        } else if (argument.value.empty()) {
            app.add_flag(argument.name)->description(argument.help)->disable_flag_override();
        } else {
            app.add_option(argument.name)->description(argument.help)->type_name(argument.value)->take_all();
        }
    }
    std::string footer = "Examples:";
    for (const std::string& example : command.examples) {
        footer += exampleLine(example, catalog);
    }
    app.footer(footer);
}

void collect(const CLI::App& app, const Command& command, Invocation& invocation) {
    for (const std::string& extra : app.remaining()) {
        if (extra == "--") {
            continue;
        }
        if (!extra.starts_with('-')) {
            throw usageError(fmt::format("{} is one word too many for {}. {}", inQuotes(extra), command.name,
                                         extra.find('=') == std::string::npos
                                             ? "A value with a space needs quotes"
                                             : "Each NAME=VALUE needs its own option before it, such as --set"));
        }
        std::vector<std::string> options = namesOf(command.arguments);
        std::erase_if(options, [](const std::string& name) { return !name.starts_with('-'); });
        throw unknownName(KL_TEXT("option"), extra.substr(0, extra.find('=')), options);
    }
    for (const Argument& argument : command.arguments) {
        for (const std::string& value : app.get_option(argument.name)->results()) {
            // CLI11 takes whatever follows an option for its value, so a forgotten one would swallow the next option.
            if (!argument.value.empty() && (value.empty() || value.starts_with("--"))) {
                throw usageError(fmt::format("{0} has no value. Allowed: {0} {1}", argument.name, argument.value));
            }
            invocation.given[argument.name].push_back(value);
        }
    }
}

}  // namespace

const Command* parseCommandLine(std::span<char*> words, std::span<const Command> commands, Invocation& invocation) {
    CLI::App program("Kinelab's mechanics experiments, for scripts and terminals.", std::string(programName));
    program.set_version_flag("--version", fmt::format("{} {}", programName, KINELAB_VERSION));
    program.allow_extras()->require_subcommand(0, 1);
    program.get_formatter()->column_width(34);
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");
    program.group("Commands");
    std::string footer = "Examples:";
    for (const Command& command : commands) {
        declare(program, command, invocation.catalog);
        footer += exampleLine(command.examples.front(), invocation.catalog);
    }
    program.footer(footer +
                   "\n\nCOMMAND --help gives a command's options. A bare number is SI, with angles in radians."
                   "\nExit codes: 0 it ran, 1 it failed or diverged, 2 bad input, 130 interrupted.");
    try {
        program.parse(static_cast<int>(words.size()), words.data());
    } catch (const CLI::CallForVersion& version) {
        writeStandardOutput(fmt::format("{}\n", version.what()));
        return nullptr;
    } catch (const CLI::CallForHelp&) {
        writeStandardOutput(program.help());
        return nullptr;
    } catch (const CLI::ParseError& error) {
        throw usageError(fmt::format("{}. See --help", error.what()));
    }
    if (const auto extras = program.remaining(); !extras.empty()) {
        throw unknownName(KL_TEXT("command"), extras.front(), namesOf(commands));
    }
    if (program.get_subcommands().empty()) {
        throw usageError(fmt::format("no command was given.\n\n{}", trimmed(program.help())));
    }
    const CLI::App& app = *program.get_subcommands().front();
    const Command& command = commands[indexOfNamed(commands, app.get_name(), KL_TEXT("command"))];
    collect(app, command, invocation);
    return &command;
}

}  // namespace kinelab::cli
