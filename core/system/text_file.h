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

/// The encoding of a file that nobody has named one for: UTF-8, UTF-16, or else Windows-1252.
std::string unnamedEncodingOf(std::string_view bytes);

/// To UTF-8 with line feeds and no byte-order mark, from an encoding that iconv knows. Throws InputError, which gives
/// the `name`, for bytes that are not such text.
std::string decodeText(std::string bytes, std::string_view name, std::string encoding = {});

bool isUtf8(std::string_view bytes);

}  // namespace kinelab
