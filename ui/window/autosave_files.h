#pragma once

#include <filesystem>
#include <map>

#include "ui/lab/workspace.h"

namespace kinelab::ui {

/// An autosave is an experiment file whose `[view]` also says which file it stands for. Data that is too long for it
/// goes into a second file, which is written only when that data changes.
struct Autosaved {
    Document document;
    Origin origin;
};

std::filesystem::path dataFileOf(std::filesystem::path autosave);

class AutosaveWriter {
public:
    /// Throws Error. If only the data cannot be written, all the rest has been.
    void write(const std::filesystem::path& path, Autosaved copy);

private:
    std::map<std::filesystem::path, std::vector<Measurement>> writtenApart_;
};

/// Both throw InputError.
Autosaved readAutosave(const std::filesystem::path& path, const Catalog& catalog);
void addDataKeptApart(Document& document, const std::filesystem::path& autosave, const Catalog& catalog);

}  // namespace kinelab::ui
