#pragma once

#include <string>
#include <string_view>

#include "core/definition/definition.h"
#include "core/files/experiment/document.h"
#include "core/files/toml/toml_reader.h"

namespace kinelab {

/// One top-level table of an experiment file. A new one is declared below, and listed in experiment_file.cpp.
struct FileSection {
    std::string_view key;
    /// Is called if the file has the key. The document has its scenario, and the sections listed before this one.
    void (*read)(const TomlNode& node, Document& document);
    /// Each table starts with an empty line. Gives nothing if the document has no such part.
    std::string (*write)(const Document& document);
    /// Whether what it writes is more than release 1 can read. Null if it never is.
    bool (*needsFormat2)(const Document& document) = nullptr;
};

extern const FileSection parametersSection;
extern const FileSection inputsSection;
extern const FileSection pinsSection;
extern const FileSection studySection;
extern const FileSection searchSection;
extern const FileSection scatterSection;
extern const FileSection dataSection;
extern const FileSection trialsSection;
extern const FileSection cursorsSection;
extern const FileSection reportSection;
extern const FileSection lessonSection;
extern const FileSection viewSection;

/// The title, the summary, `[variables]`, `[channels]` and `[results]` make the scenario, so they are read first.
const std::vector<std::string>& definitionKeys();
ScenarioPtr readDefinition(const TomlNode& top, const Scenario& base, bool takesDrafts);
std::string writeDefinition(const Definition& definition);

/// The same for `[points]`, `[parts]` and `[events]`.
Machine readMachine(const TomlNode& top, const Scenario& base);
std::string writeMachine(const Machine& machine);
/// The point, part or event that is first to blame, if one is.
std::optional<TomlNode> findPiece(const TomlNode& top, const InputError& error);

/// A value or a tie of the parameter that is the entry's key.
Setting readSetting(const TomlNode& entry, const Scenario& scenario);

/// Builds the experiment that `owner`'s parameters and inputs gave, and refuses it at the line most to blame.
void checkCombination(const TomlNode& owner, const Experiment& experiment);

}  // namespace kinelab
