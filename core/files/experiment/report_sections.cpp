// What was measured on the charts and written about it: [cursors] and [report].

#include "core/base/text.h"
#include "core/files/experiment/file_sections.h"
#include "core/files/toml/toml_writer.h"

namespace kinelab {
namespace {

void readCursorsTable(const TomlNode& table, Document& document) {
    table.allowOnly({"channel", "times", "on_data", "curve"});
    const TomlNode channel = table.required("channel");
    channel.located([&] { return document.experiment.scenario->channelIndex(channel.text()); });
    const TomlNode list = table.required("times");
    const std::vector<TomlNode> times = list.items();
    if (times.size() != 2) {
        list.refuse({KL_COUNTED("there are {} times. Allowed: two, one for each cursor",
                                "there is {} time. Allowed: two, one for each cursor", times.size()),
                     times.size()});
    }
    Cursors& cursors = document.cursors.emplace(
        Cursors{.times = {times[0].quantity(units::seconds), times[1].quantity(units::seconds)},
                .channel = channel.text(),
                .onData = table.find("on_data") && table.find("on_data")->boolean()});
    if (const auto curve = table.find("curve")) {
        cursors.curve = static_cast<CurveKind>(
            curve->located([&] { return indexOfNamed(curveKinds(), curve->text(), KL_TEXT("curve")); }));
    }
}

std::string writeCursorsTable(const Document& document) {
    if (!document.cursors) {
        return "";
    }
    const auto& [times, channel, onData, curve] = *document.cursors;
    return "\n[cursors]\n" + tomlTextLine("channel", channel) + tomlLine("times", tomlNumbers(times), "s") +
           (onData ? tomlLine("on_data", "true") : "") +
           tomlTextLine("curve", curve ? curveKinds()[static_cast<std::size_t>(*curve)].name : "");
}

void readReport(const TomlNode& table, Document& document) {
    table.allowOnly({"title", "notes", "estimates"});
    document.report = {.title = table.textOf("title"), .notes = table.textOf("notes")};
    const auto estimates = table.find("estimates");
    for (const TomlNode& entry : estimates ? estimates->entries() : std::vector<TomlNode>()) {
        entry.allowOnly({"value", "standard_error"});
        const auto error = entry.find("standard_error");
        document.report.estimates.push_back(
            {entry.key(), entry.required("value").quantity(), error ? std::optional(error->quantity()) : std::nullopt});
    }
}

std::string writeReport(const Document& document) {
    const ReportText& report = document.report;
    if (report == ReportText()) {
        return "";
    }
    std::string text = "\n[report]\n" + tomlTextLine("title", report.title) + tomlTextLine("notes", report.notes);
    for (const auto& [name, value, error] : report.estimates) {
        text += "estimates." + tomlLine(name, "{value = " + tomlNumber(value) +
                                                  (error ? ", standard_error = " + tomlNumber(*error) : "") + "}");
    }
    return text;
}

}  // namespace

const FileSection cursorsSection{"cursors", readCursorsTable, writeCursorsTable,
                                 [](const Document& document) { return document.cursors.has_value(); }};

const FileSection reportSection{"report", readReport, writeReport,
                                [](const Document& document) { return document.report != ReportText(); }};

}  // namespace kinelab
