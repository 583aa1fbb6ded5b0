// The table [study], and its [[study.panels]].

#include "core/files/experiment/file_sections.h"
#include "core/files/toml/toml_writer.h"

namespace kinelab {
namespace {

StudyPanel readPanel(const TomlNode& table, const Scenario& scenario) {
    table.allowOnly({"title", "vary", "result", "channel", "overlay", "logarithmic", "repeats", "parameters"});
    StudyPanel panel{.title = table.textOf("title"),
                     .result = table.textOf("result"),
                     .channel = table.textOf("channel"),
                     .overlay = table.textOf("overlay")};
    for (const char* key : {"result", "overlay", "channel"}) {
        if (const auto node = table.find(key)) {
            node->located([&] {
                return node->key() == "channel" ? scenario.channelIndex(node->text())
                                                : scenario.resultIndex(node->text());
            });
        }
    }
    const TomlNode vary = table.required("vary");
    for (const TomlNode& item : vary.isArray() ? vary.items() : std::vector{vary}) {
        panel.axes.push_back(item.located([&] { return Axis::parse(item.text(), scenario); }));
    }
    if (const auto logarithmic = table.find("logarithmic")) {
        panel.logarithmic = logarithmic->boolean();
    }
    if (const auto repeats = table.find("repeats")) {
        panel.repeats = static_cast<std::size_t>(std::get<double>(repeats->valueOf(repeatsParameter("repeats"))));
    }
    if (const auto parameters = table.find("parameters")) {
        for (const TomlNode& entry : parameters->dottedEntries()) {
            panel.settings.push_back(readSetting(entry, scenario));
        }
    }
    table.located([&] { panel.check(scenario); });
    return panel;
}

void readStudy(const TomlNode& table, Document& document) {
    table.allowOnly({"title", "panels"});
    document.study.title = table.textOf("title");
    for (const TomlNode& panel : table.required("panels").items()) {
        document.study.panels.push_back(readPanel(panel, *document.experiment.scenario));
    }
    document.study.sweepsOf(document.experiment);
}

std::string writePanel(const StudyPanel& panel) {
    std::vector<std::string> axes;
    axes.reserve(panel.axes.size());
    for (const Axis& axis : panel.axes) {
        axes.push_back(tomlText(axis.spelled()));
    }
    std::string text = "\n[[study.panels]]\n" + tomlTextLine("title", panel.title) + tomlLine("vary", tomlList(axes)) +
                       tomlTextLine("result", panel.result) + tomlTextLine("channel", panel.channel) +
                       tomlTextLine("overlay", panel.overlay);
    if (panel.logarithmic) {
        text += tomlLine("logarithmic", "true");
    }
    if (panel.repeats > 1) {
        text += tomlLine("repeats", std::to_string(panel.repeats));
    }
    for (const auto& [name, value] : panel.settings) {
        text += "parameters." + tomlLine(name, tomlValue(value));
    }
    return text;
}

std::string writeStudy(const Document& document) {
    if (document.study.panels.empty()) {
        return "";
    }
    std::string text = "\n[study]\n" + tomlTextLine("title", document.study.title);
    for (const StudyPanel& panel : document.study.panels) {
        text += writePanel(panel);
    }
    return text;
}

bool hasNewerPanel(const Document& document) {
    const Scenario& scenario = *document.experiment.scenario;
    const auto isNewer = [&](const Setting& setting) {
        return std::holds_alternative<Formula>(setting.value) ||
               scenario.parameters[scenario.parameterIndex(setting.name)].sinceFormat > 1;
    };
    return std::ranges::any_of(document.study.panels, [&](const StudyPanel& panel) {
        return panel.repeats > 1 || std::ranges::any_of(panel.settings, isNewer);
    });
}

}  // namespace

const FileSection studySection{"study", readStudy, writeStudy, hasNewerPanel};

}  // namespace kinelab
