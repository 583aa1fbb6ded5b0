#pragma once

#include <memory>
#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "core/system/text_file.h"

struct zip;  // NOLINT(readability-identifier-naming): libzip's

namespace kinelab {

inline constexpr SizeLimit unpackedLimit{KL_TEXT("an unpacked workbook"), 100};

/// The XML files in a zip archive. It refers to the bytes. Throws InputError if they are damaged, or unpack past the
/// limit.
class XmlArchive {
public:
    XmlArchive(std::string_view bytes, std::string_view source);

    bool has(const std::string& path) const;
    /// Empty if there is no such file. Elements have lost their namespaces' prefixes.
    pugi::xml_document read(const std::string& path);

private:
    InputError damage(const std::string& reason) const;

    std::unique_ptr<zip, void (*)(zip*)> archive_;
    std::string source_;
    std::size_t unpacked_ = 0;
};

/// The attribute of this name, whatever its prefix.
pugi::xml_attribute attributeOf(pugi::xml_node node, std::string_view name);

}  // namespace kinelab
