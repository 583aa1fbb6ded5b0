#include "core/tables/forms/archive.h"

#include <zip.h>

#include <algorithm>
#include <array>

namespace kinelab {
namespace {

std::string_view withoutPrefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

struct PrefixRemover : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& node) override {
        if (const std::string_view name = node.name(); name.find(':') != std::string_view::npos) {
            node.set_name(std::string(withoutPrefix(name)).c_str());
        }
        return true;
    }
};

}  // namespace

XmlArchive::XmlArchive(std::string_view bytes, std::string_view source)
    : archive_(nullptr, zip_discard), source_(source) {
    zip_source_t* buffer = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    archive_.reset(buffer != nullptr ? zip_open_from_source(buffer, ZIP_RDONLY, nullptr) : nullptr);
    if (!archive_) {
        zip_source_free(buffer);
        throw damage("zip");
    }
    std::size_t declared = 0;
    for (zip_int64_t i = 0; i < zip_get_num_entries(archive_.get(), 0); ++i) {
        zip_stat_t entry{};
        zip_stat_index(archive_.get(), i, 0, &entry);
        unpackedLimit.check(entry.size, source_);
        unpackedLimit.check(declared += entry.size, source_);
    }
}

InputError XmlArchive::damage(const std::string& reason) const {
    return InputError(
        {KL_TEXT("{} is damaged ({}). Allowed: a workbook that a spreadsheet opens; save it again"), source_, reason});
}

bool XmlArchive::has(const std::string& path) const {
    return zip_name_locate(archive_.get(), path.c_str(), ZIP_FL_NOCASE) >= 0;
}

pugi::xml_document XmlArchive::read(const std::string& path) {
    pugi::xml_document document;
    if (!has(path)) {
        return document;
    }
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen(archive_.get(), path.c_str(), ZIP_FL_NOCASE),
                                                                 zip_fclose);
    std::string xml;
    std::array<char, 1 << 16> block{};
    for (zip_int64_t count = 1; count != 0;) {
        count = file ? zip_fread(file.get(), block.data(), block.size()) : -1;
        if (count < 0) {
            throw damage(path);
        }
        unpackedLimit.check(unpacked_ += count, source_);  // The declared sizes may be untrue.
        xml.append(block.data(), count);
    }
    // Each element takes some 64 bytes, and each attribute 40, so this bounds the memory.
    const auto cost = [](char c) { return c == '<' ? 48 : (c == '=' ? 40 : 0); };
    std::size_t memory = 0;
    std::ranges::for_each(xml, [&](char c) { memory += cost(c); });
    unpackedLimit.check(memory / 7, source_);
    if (!document.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_embed_pcdata)) {
        throw damage(path);
    }
    PrefixRemover remover;
    document.traverse(remover);
    return document;
}

pugi::xml_attribute attributeOf(pugi::xml_node node, std::string_view name) {
    return node.find_attribute([&](pugi::xml_attribute attribute) { return withoutPrefix(attribute.name()) == name; });
}

}  // namespace kinelab
