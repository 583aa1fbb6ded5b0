#include "core/system/text_file.h"

#include "core/base/text.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>

namespace kinelab {
namespace {

using Block = std::array<char, 1 << 16>;

/// Empty if the bytes are not in that encoding.
std::optional<std::string> toUtf8(std::string_view bytes, const char* encoding) {
    iconv_t opened = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        throw InputError(
            {KL_TEXT("the encoding {} is unknown. Allowed: a name such as UTF-8, Windows-1251 or Shift_JIS"),
             inQuotes(encoding)});
    }
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
    std::string text;
    char* input = const_cast<char*>(bytes.data());
    for (std::size_t left = bytes.size(); left > 0;) {
        Block block;
        char* output = block.data();
        std::size_t room = block.size();
        if (iconv(converter.get(), &input, &left, &output, &room) == static_cast<std::size_t>(-1) && errno != E2BIG) {
            return std::nullopt;
        }
        text.append(block.data(), output);
    }
    return text;
}

/// Without a mark, UTF-16 shows by the zero half of each Latin character.
const char* utf16Encoding(std::string_view bytes) {
    const std::string_view start = bytes.substr(0, 256);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < start.size(); ++i) {
        zeros[i % 2] += start[i] == '\0' ? 1 : 0;
    }
    if (start.starts_with("\xff\xfe") || zeros[1] > start.size() / 4 + zeros[0]) {
        return "UTF-16LE";
    }
    return start.starts_with("\xfe\xff") || zeros[0] > start.size() / 4 + zeros[1] ? "UTF-16BE" : nullptr;
}

void useLineFeeds(std::string& text) {
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t i = kept; i < text.size(); ++i) {
        if (text[i] != '\r') {
            text[kept++] = text[i];
            continue;
        }
        // CR CR LF is what a CSV writer leaves on Windows when its file is opened as text.
        const std::string_view rest = std::string_view(text).substr(i);
        if (!rest.starts_with("\r\n") && !rest.starts_with("\r\r\n")) {
            text[kept++] = '\n';
        }
    }
    text.resize(kept);
}

}  // namespace

LineError::LineError(std::string_view source, std::size_t line, const InputError& cause)
    : InputError({KL_TEXT("{}, line {}: {}"), source, line, cause.message().withNames()}, cause.fields()) {}

void SizeLimit::check(std::size_t bytes, std::string_view name) const {
    if (bytes > megabytes << 20) {
        throw InputError({KL_TEXT("{} is too large. Allowed: up to {} MB for {}"), name, megabytes, kind});
    }
}

std::string readBytes(const std::filesystem::path& path, const SizeLimit& limit) {
    const auto cannotRead = [&] {
        return InputError({KL_TEXT("cannot read '{}': {}"), path.string(), std::generic_category().message(errno)});
    };
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rbe"), std::fclose);
    if (!file) {
        throw cannotRead();
    }
    std::string bytes;
    std::error_code noSize;
    if (const std::size_t size = std::filesystem::file_size(path, noSize); !noSize) {
        limit.check(size, path.string());
        bytes.reserve(size);
    }
    Block block;
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        limit.check(bytes.size() + count, path.string());
        bytes.append(block.data(), count);
    }
    if (std::ferror(file.get()) != 0) {
        throw cannotRead();
    }
    return bytes;
}

bool isUtf8(std::string_view bytes) {
    return std::ranges::all_of(bytes, [](unsigned char c) { return c < 0x80; }) || toUtf8(bytes, "UTF-8").has_value();
}

std::string unnamedEncodingOf(std::string_view bytes) {
    const char* wide = utf16Encoding(bytes);
    return wide != nullptr ? wide : (isUtf8(bytes) ? "UTF-8" : "Windows-1252");
}

std::string decodeText(std::string bytes, std::string_view name, std::string encoding) {
    const bool named = !encoding.empty();
    encoding = named ? encoding : unnamedEncodingOf(bytes);
    std::optional<std::string> text =
        !named && encoding == "UTF-8" ? std::move(bytes) : toUtf8(bytes, encoding.c_str());
    if (named && !text) {
        throw InputError(
            {KL_TEXT("{} is not text in {}. Allowed: the encoding that it was saved in"), name, inQuotes(encoding)});
    }
    if (text && text->ends_with('\x1a')) {
        text->pop_back();  // the end-of-file mark of DOS
    }
    const auto isControl = [](unsigned char c) { return c < 0x20 && (c < '\t' || c > '\r'); };
    if (!text || std::ranges::any_of(*text, isControl)) {
        throw InputError({KL_TEXT("{} is not a text file. Allowed: text in UTF-8, UTF-16 or Windows-1252"), name});
    }
    constexpr std::string_view mark = "\ufeff";
    std::size_t start = 0;
    while (std::string_view(*text).substr(start).starts_with(mark)) {
        start += mark.size();
    }
    text->erase(0, start);
    useLineFeeds(*text);
    return std::move(*text);
}

}  // namespace kinelab
