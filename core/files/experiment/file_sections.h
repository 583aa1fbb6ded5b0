#pragma once

#include <string>
#include <string_view>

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
};

extern const FileSection parametersSection;
extern const FileSection inputsSection;
extern const FileSection pinsSection;
extern const FileSection studySection;
extern const FileSection dataSection;
extern const FileSection viewSection;

/// Builds the experiment that `owner`'s parameters and inputs gave, and refuses it at the line most to blame.
void checkCombination(const TomlNode& owner, const Experiment& experiment);

}  // namespace kinelab
