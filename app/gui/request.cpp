#include "app/gui/request.h"

#include <QFile>
#include <QFileInfo>

#include "app/shared/usage_error.h"
#include "core/base/text.h"
#include "core/files/experiment/experiment_file.h"
#include "core/files/experiment/source.h"
#include "ui/export/image_file.h"
#include "ui/lab/lab.h"
#include "ui/style/language.h"
#include "ui/style/text.h"

namespace kinelab::gui {
namespace {

/// The enumeration's value at the position of the word among the names, counted from `first`.
template <class Choice>
std::optional<Choice> choiceOf(const std::optional<std::string>& word, const char* option,
                               const std::vector<std::string>& names, Choice first = {}) {
    if (!word) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(names, lowerCase(*word));
    if (found == names.end()) {
        throw unknownName(Message::verbatim(option), *word, names);
    }
    return static_cast<Choice>(static_cast<int>(first) + (found - names.begin()));
}

std::optional<double> numberOf(const std::optional<std::string>& text, const Parameter& option) {
    return text ? std::optional(std::get<double>(option.parse(*text))) : std::nullopt;
}

}  // namespace

Request::Request(const Arguments& arguments, const Catalog& catalog)
    : charts(arguments.charts),
      mode(choiceOf<ui::ViewMode>(arguments.view, "--view", ui::viewModeNames())),
      theme(choiceOf(arguments.theme, "--theme", {"light", "dark"}, ui::ThemeChoice::light)),
      units(choiceOf<UnitSystem>(arguments.units, "--units", {"metric", "customary"})),
      size(arguments.size ? std::optional(ui::parseImageSize(ui::qString(*arguments.size))) : std::nullopt),
      at(numberOf(arguments.at, {.name = "--at", .unit = units::seconds, .allowed = notNegative})),
      from(numberOf(arguments.from, {.name = "--from", .unit = units::seconds, .allowed = notNegative})),
      to(arguments.to == "end" ? INFINITY
                               : numberOf(arguments.to, {.name = "--to", .unit = units::seconds, .allowed = positive})),
      layers(arguments.layers) {
    std::vector<std::string> knownLayers = namesOf(ui::switchableLayers());
    knownLayers.insert(knownLayers.end(), {"energy_bars", "side_by_side"});
    if (arguments.language) {
        std::vector<std::string> codes;
        std::ranges::transform(ui::languageCodes(), std::back_inserter(codes), &QString::toStdString);
        // A locale's name, such as de_AT.UTF-8, stands for its language.
        const std::string& given = *arguments.language;
        const std::string code =
            std::ranges::count(codes, given) > 0 ? given : lowerCase(given.substr(0, given.find_first_of("_-.")));
        if (std::ranges::count(codes, code) == 0) {
            throw unknownName(Message::verbatim("--language"), given, codes);
        }
        language = ui::qString(code);
    }
    for (const std::string& layer : layers) {
        if (std::ranges::count(knownLayers, layer) == 0) {
            throw unknownName(Message::verbatim("layer for --show"), layer, knownLayers);
        }
    }
    timing.speed = numberOf(arguments.speed, {.name = "--speed", .allowed = positive});
    timing.framesPerSecond = static_cast<int>(
        numberOf(arguments.fps,
                 {.name = "--fps", .type = ParameterType::integer, .allowed = between(1, ui::mostFramesPerSecond)})
            .value_or(timing.framesPerSecond));
    if (arguments.source.empty()) {
        if (!charts.empty()) {
            throw usageError("--charts needs a SOURCE. Allowed: a scenario's name, or an experiment file");
        }
        return;
    }
    const Amendments amendments{arguments.channels, arguments.results, arguments.preset, arguments.assignments};
    if (!arguments.exports() && !catalog.has(arguments.source) && amendments == Amendments() &&
        QFileInfo(QFile::decodeName(arguments.source.c_str())).isFile()) {
        document = readDraft(arguments.source, catalog);
    } else {
        document = loadSource(arguments.source, amendments, catalog);
    }
    if (charts.size() > ui::maxCharts) {
        throw usageError("--charts names " + std::to_string(charts.size()) + " charts. Allowed: at most " +
                         std::to_string(ui::maxCharts));
    }
    for (const std::string& name : charts) {
        ui::ChartSpec::parse(*document->experiment.scenario, name);
    }
    const QFileInfo source(QFile::decodeName(arguments.source.c_str()));
    namesAScenario = catalog.has(arguments.source);
    if (namesAScenario && !arguments.exports() && arguments.preset.empty() && arguments.assignments.empty()) {
        document->experiment = firstVisit(*document->experiment.scenario);
    }
    if (!namesAScenario && source.isFile()) {
        file = source.absoluteFilePath();
        try {
            asInFile = arguments.exports() ? *document : readDraft(arguments.source, catalog);
        } catch (const InputError&) {
            asInFile = Document();  // Only the command line's settings made it valid.
        }
    }
}

ui::ScenarioView Request::amended(ui::ScenarioView view) const {
    view.mode = mode.value_or(view.mode);
    view.charts = charts.empty() ? view.charts : charts;
    for (const std::string& name : layers) {
        if (const auto index = findNamed(ui::switchableLayers(), name)) {
            view.layers.insert(ui::switchableLayers()[*index].layer);
        } else {
            (name == "energy_bars" ? view.energyBars : view.sideBySide) = true;
        }
    }
    return view;
}

Extent Request::spanOf(const ui::ChartSources& sources) const {
    const double end = sources.wholeSpan().high;
    const Extent span{from.value_or(0), std::min(end, to.value_or(from ? end : sources.openingSpan().high))};
    if (span.low >= span.high) {
        throw usageError("--from " + shortNumber(span.low) + " s leaves nothing to draw. Allowed: a time before " +
                         shortNumber(span.high) + " s");
    }
    return span;
}

Document Request::documentFor(const ui::Lab& lab) const {
    const Document& present = lab.session.workspaceFor(document.value().experiment.scenario->name).document;
    if (!namesAScenario) {
        return *document;
    }
    // The user's variables, channels and results stay too, unless the command line brings its own.
    const Experiment& asked = document->experiment;
    const Scenario& scenario = asked.scenario->extension() != nullptr ? *asked.scenario : *present.experiment.scenario;
    Document kept = movedTo(scenario, present);
    kept.experiment = asked.movedTo(scenario);
    return kept;
}

void Request::applyTo(ui::Lab& lab) const {
    if (document) {
        lab.open(documentFor(lab), {.path = file, .saved = asInFile});
    }
    lab.setView(amended(lab.view()));
    if (theme) {
        lab.options.setThemeChoice(*theme);
    }
    if (units) {
        lab.options.setUnits(*units);
    }
}

}  // namespace kinelab::gui
