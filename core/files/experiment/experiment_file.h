#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "core/files/experiment/document.h"

namespace kinelab {

/// Reads the text of an experiment file. Throws InputError, with `sourceName` and the line, unless it can be run.
Document parseDocument(std::string_view text, const Catalog& catalog, std::string_view sourceName,
                       const std::function<void(Document&)>& amend = {});

inline Document documentOf(const LibraryMachine& machine, const Catalog& catalog) {
    return parseDocument(machine.text, catalog, machine.name);
}

/// `amend` may change the document before its values are checked together.
Document readDocument(const std::filesystem::path& path, const Catalog& catalog,
                      const std::function<void(Document&)>& amend = {});

/// As `readDocument`, for Kinelab's own copy of data that is too long for an experiment file.
Document readOversizedDocument(const std::filesystem::path& path, const Catalog& catalog);

/// Text that `parseDocument` reads back exactly, with every parameter.
std::string formatDocument(const Document& document);

/// As `formatDocument`, but throws InputError if the text would be refused when opened.
std::string formatCheckedDocument(const Document& document);

/// Throws InputError as `formatCheckedDocument` does, or Failure; an older file then stays as it was.
void saveDocument(const std::filesystem::path& path, const Document& document);

}  // namespace kinelab
