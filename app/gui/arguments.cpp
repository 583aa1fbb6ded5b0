#include "app/gui/arguments.h"

#include <CLI/CLI.hpp>

#include "app/shared/usage_error.h"
#include "core/base/text.h"

namespace kinelab::gui {
namespace {

/// Leaves out which options need or exclude each other; an error says so when it matters.
struct BriefHelp : CLI::Formatter {
    std::string make_option_opts(const CLI::Option* option) const override { return " " + option->get_type_name(); }
};

}  // namespace

std::optional<Arguments> parseArguments(std::span<char*> words) {
    Arguments arguments;
    CLI::App app(
        "Kinelab, a desktop laboratory for mechanics.\nOpens the window; or writes a plot, a screenshot, a movie or a "
        "report, "
        "and exits.",
        "kinelab");
    app.footer(R"(Examples:
  kinelab
  kinelab lesson.toml --set duration=20
  kinelab lesson.toml --export-plot energy.svg --charts energy,angular_momentum
  kinelab lesson.toml --screenshot window.png --at 2.5 --view both --size 1920x1080
  kinelab lesson.toml --export-movie run.mp4 --view 3d --speed 0.5
  kinelab study.toml --export-plot study.pdf
  kinelab --export-examples figures

'kinelab-cli list' names the scenarios, and 'kinelab-cli describe NAME' their parameters.)");
    app.set_version_flag("--version", "kinelab " KINELAB_VERSION);
    app.formatter(std::make_shared<BriefHelp>());
    app.allow_extras();
    app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    const auto add = [&](const char* name, auto& value, const char* kind, const char* help) {
        return app.add_option(name, value, help)->type_name(kind);
    };
    auto* source = add("SOURCE", arguments.source, "", "A scenario's name, or an experiment file");
    add("--preset", arguments.preset, "NAME", "Apply a preset");
    const auto addMany = [&](const char* name, std::vector<std::string>& values, const char* kind, const char* help) {
        return add(name, values, kind, help)->allow_extra_args(false)->take_all();
    };
    addMany("--set", arguments.assignments, "NAME=VALUE",
            "Set a parameter, with a unit if wanted, or tie it with a formula");
    addMany("--channel", arguments.channels, "NAME=F", "Add a channel");
    addMany("--result", arguments.results, "NAME=F", "Add a result");
    auto* plot =
        add("--export-plot", arguments.plot, "FILE", "Write the charts, or the file's study, as .svg, .pdf or .png");
    auto* screenshot =
        add("--screenshot", arguments.screenshot, "FILE", "Write the whole window as .png")->excludes(plot);
    auto* movie =
        add("--export-movie", arguments.movie, "FILE", "Write the run as .mp4 or .gif, or as numbered .png frames")
            ->excludes(plot)
            ->excludes(screenshot);
    auto* report = add("--export-report", arguments.report, "FILE", "Write a report as .pdf")
                       ->excludes(plot)
                       ->excludes(screenshot)
                       ->excludes(movie);
    add("--export-drawing", arguments.drawing, "FILE", "Write a drawing to build from, with its parts, as .svg or .pdf")
        ->excludes(plot)
        ->excludes(screenshot)
        ->excludes(movie)
        ->excludes(report);
    add("--export-examples", arguments.examples, "FOLDER", "Write every example study there, as .svg, .pdf and .png")
        ->excludes(source)
        ->excludes(plot)
        ->excludes(screenshot)
        ->excludes(movie)
        ->excludes(report);
    addMany("--charts", arguments.charts, "A,B",
            "Charts or channels; Y:X is one against another, and spectrum:Y a spectrum")
        ->delimiter(',');
    addMany("--show", arguments.layers, "LAYER,...", "Turn on layers, such as theory, force or side_by_side")
        ->delimiter(',');
    add("--from", arguments.from, "T", "Where the charts of a plot or a report start");
    add("--to", arguments.to, "T|end", "Where they end");
    add("--size", arguments.size, "WxH", "In pixels");
    add("--at", arguments.at, "T", "The time of a screenshot, or of a report's picture");
    add("--view", arguments.view, "2d|3d|both", "The view");
    add("--speed", arguments.speed, "X", "The movie's speed; 1 is real time, and by default the run suggests one")
        ->needs(movie);
    add("--fps", arguments.fps, "N", "The movie's frames a second; 30 by default")->needs(movie);
    add("--theme", arguments.theme, "light|dark", "The colors; plots are always on white");
    add("--units", arguments.units, "metric|customary", "The units that are shown");
    add("--language", arguments.language, "CODE", "The language of the window or of an export, such as en, de or es");
    try {
        app.parse(static_cast<int>(words.size()), words.data());
    } catch (const CLI::Success& request) {
        app.exit(request);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        throw usageError(std::string(error.what()) + ". See kinelab --help");
    }
    if (const std::vector<std::string> extras = app.remaining(); !extras.empty()) {
        if (!extras.front().starts_with('-')) {
            throw usageError("unexpected " + inQuotes(extras.front()) + ". Allowed: one SOURCE");
        }
        std::vector<std::string> known;
        for (const CLI::Option* option : app.get_options([](const CLI::Option* o) { return o->nonpositional(); })) {
            known.push_back(option->get_name());
        }
        throw unknownName(KL_TEXT("option"), extras.front().substr(0, extras.front().find('=')), known);
    }
    if (arguments.at && !arguments.screenshot && !arguments.report) {
        throw usageError("--at requires --screenshot or --export-report. See kinelab --help");
    }
    if ((arguments.from || arguments.to) && !arguments.plot && !arguments.report) {
        throw usageError("--from and --to require --export-plot or --export-report. See kinelab --help");
    }
    if (arguments.source.empty() && (arguments.exports() || !arguments.channels.empty() || !arguments.results.empty() ||
                                     !arguments.preset.empty() || !arguments.assignments.empty())) {
        throw usageError("SOURCE is missing. Allowed: a scenario's name, or an experiment file");
    }
    return arguments;
}

}  // namespace kinelab::gui
