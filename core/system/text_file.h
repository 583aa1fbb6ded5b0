#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "core/base/error.h"

namespace kinelab {

/// An InputError that says where: "NAME, line 5: ...".
class LineError : public InputError {
public:
    LineError(std::string_view source, std::size_t line, const InputError& cause);
};

/// The most that one kind of file may hold.
struct SizeLimit {
    MarkedText<0> kind;  ///< "an experiment file"
    std::size_t megabytes = 0;

    /// Throws InputError if `name` is too large.
    void check(std::size_t bytes, std::string_view name) const;
};

/// The bytes of a file or a pipe. Throws InputError if it cannot be read, or is past the limit.
std::string readBytes(const std::filesystem::path& path, const SizeLimit& limit);

/// From UTF-8, UTF-16 or Windows-1252, with any line ending, to UTF-8 with line feeds and no byte-order mark.
/// Throws InputError, which gives the `name`, for bytes that are not text.
std::string decodeText(std::string bytes, std::string_view name);

bool isUtf8(std::string_view bytes);

}  // namespace kinelab
