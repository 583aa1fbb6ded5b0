#include "core/files/experiment/experiment_file.h"

#include <array>

#include "core/base/text.h"
#include "core/definition/extension.h"
#include "core/files/experiment/file_sections.h"
#include "core/files/toml/toml_writer.h"
#include "core/system/output_file.h"
#include "core/system/text_file.h"

namespace kinelab {
namespace {

constexpr double newestFormat = 2;
constexpr SizeLimit experimentFileLimit{KL_TEXT("an experiment file"), 16};

/// In the order in which they are read and written.
constexpr std::array fileSections{
    &parametersSection, &inputsSection, &pinsSection,    &studySection,  &searchSection, &scatterSection,
    &dataSection,       &trialsSection, &cursorsSection, &reportSection, &lessonSection, &viewSection,
};

/// Each format only adds to the one before, so a file that was typed with too low a number, or none, is read too.
void checkFormat(const TomlNode& top) {
    const auto node = top.find("format");
    if (const double format = node ? node->quantity() : 1; format != 1 && format != newestFormat) {
        node->refuse(
            {KL_TEXT("format = {}: {}. Allowed: 1 or {}"), format,
             format > newestFormat ? KL_TEXT("this file needs a newer Kinelab") : KL_TEXT("there is no such format"),
             newestFormat});
    }
}

TomlNode parseTop(std::string_view text, std::string_view sourceName) {
    experimentFileLimit.check(text.size(), sourceName);
    TomlNode top = TomlNode::parse(decodeText(std::string(text), sourceName), sourceName);
    checkFormat(top);
    return top;
}

const Scenario& scenarioOf(const TomlNode& top, const Catalog& catalog) {
    const auto name = top.find("scenario");
    if (!name) {
        top.refuse({KL_TEXT("no scenario is named. Allowed: a line scenario = \"NAME\" above the tables, with {}"),
                    joined(catalog.names(), " or ")});
    }
    return *name->located([&] { return &catalog.find(lowerCase(trimmed(name->text()))); });
}

Document readSections(const TomlNode& top, const Scenario& base, bool takesDrafts = true) {
    const ScenarioPtr defined = readDefinition(top, base, takesDrafts);
    const Scenario& scenario = *defined;
    for (const TomlNode& entry : top.entries()) {
        if (findNamed(base.parameters, entry.key())) {
            entry.refuse({KL_TEXT("{} is a parameter. Allowed: below a line [parameters]"), entry.key()});
        }
    }
    std::vector<std::string> keys{"format", "scenario"};
    keys.insert(keys.end(), definitionKeys().begin(), definitionKeys().end());
    for (const FileSection* section : fileSections) {
        keys.emplace_back(section->key);
    }
    top.allowOnly(keys);

    Document document{.experiment = Experiment(scenario)};
    for (const FileSection* section : fileSections) {
        if (const auto node = top.find(section->key)) {
            node->located([&] { section->read(*node, document); });
        }
    }
    return document;
}

}  // namespace

Document parseDocument(std::string_view text, const Catalog& catalog, std::string_view sourceName,
                       const std::function<void(Document&)>& amend) {
    const TomlNode top = parseTop(text, sourceName);
    Document document = readSections(top, scenarioOf(top, catalog), false);
    const Experiment asWritten = document.experiment;
    if (amend) {
        amend(document);
    }
    if (document.experiment == asWritten) {
        checkCombination(top, document.experiment);
    } else {
        document.experiment.build();  // No line of the file is to blame.
    }
    return document;
}

Document readDocument(const std::filesystem::path& path, const Catalog& catalog,
                      const std::function<void(Document&)>& amend) {
    return parseDocument(readBytes(path, experimentFileLimit), catalog, path.string(), amend);
}

Document parseDraft(std::string_view text, const Catalog& catalog, std::string_view sourceName) {
    const TomlNode top = parseTop(text, sourceName);
    Document document = readSections(top, scenarioOf(top, catalog));
    if (document.experiment.scenario->shaper() == nullptr) {
        checkCombination(top, document.experiment);
    }
    return document;
}

Document readDraft(const std::filesystem::path& path, const Catalog& catalog) {
    return parseDraft(readBytes(path, experimentFileLimit), catalog, path.string());
}

Document readOversizedDocument(const std::filesystem::path& path, const Catalog& catalog) {
    // As much as the largest table that can be imported.
    const TomlNode top = TomlNode::parse(readBytes(path, {KL_TEXT("an autosave"), 2000}), path.string(), 120'000'000);
    checkFormat(top);
    return readSections(top, scenarioOf(top, catalog));
}

std::string formatDocument(const Document& document) {
    // The oldest format that holds it, so that older releases open what they can.
    const Scenario& scenario = *document.experiment.scenario;
    const bool needsFormat2 = scenario.extension() != nullptr || scenario.shaper() != nullptr ||
                              std::ranges::any_of(fileSections, [&](const FileSection* section) {
                                  return section->needsFormat2 != nullptr && section->needsFormat2(document);
                              });
    std::string text = tomlLine("format", needsFormat2 ? "2" : "1") + tomlLine("scenario", tomlText(scenario.name)) +
                       writeDefinition(definitionOf(scenario));
    for (const FileSection* section : fileSections) {
        text += section->write(document);
    }
    return text;
}

std::string formatCheckedDocument(const Document& document) {
    if (document.experiment.scenario->shaper() == nullptr) {
        document.experiment.build();
    }
    std::string text = formatDocument(document);
    readSections(parseTop(text, "the experiment to save"), document.experiment.scenario->base());
    return text;
}

void saveDocument(const std::filesystem::path& path, const Document& document) {
    writeWholeFile(path, formatCheckedDocument(document));
}

}  // namespace kinelab
