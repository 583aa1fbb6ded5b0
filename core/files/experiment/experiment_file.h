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

/// As those two, but they take a mechanism that cannot run yet, for the editor.
Document parseDraft(std::string_view text, const Catalog& catalog, std::string_view sourceName);
Document readDraft(const std::filesystem::path& path, const Catalog& catalog);

/// As `readDraft`, for Kinelab's own copy of data that is too long for an experiment file.
Document readOversizedDocument(const std::filesystem::path& path, const Catalog& catalog);

/// Text that `parseDocument` reads back exactly, with every parameter.
std::string formatDocument(const Document& document);

/// As `formatDocument`, but throws InputError if `parseDraft` would refuse the text.
std::string formatCheckedDocument(const Document& document);

/// Throws InputError as `formatCheckedDocument` does, or Failure; an older file then stays as it was.
void saveDocument(const std::filesystem::path& path, const Document& document);

}  // namespace kinelab
