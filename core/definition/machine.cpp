#include "core/definition/machine.h"

#include <algorithm>

namespace kinelab {

const Entry* Piece::find(std::string_view key) const {
    const auto found = std::ranges::find(entries, key, &Entry::key);
    return found == entries.end() ? nullptr : &*found;
}

std::string Piece::word(std::string_view key) const {
    const Entry* entry = find(key);
    return entry != nullptr && !entry->words.empty() ? entry->words.front() : "";
}

std::vector<std::string> Piece::words(std::string_view key) const {
    const Entry* entry = find(key);
    return entry != nullptr ? entry->words : std::vector<std::string>();
}

Piece& Piece::put(Entry entry) {
    const auto found = std::ranges::find(entries, entry.key, &Entry::key);
    (found == entries.end() ? entries.emplace_back() : *found) = std::move(entry);
    return *this;
}

Piece& Piece::erase(std::string_view key) {
    std::erase_if(entries, [&](const Entry& entry) { return entry.key == key; });
    return *this;
}

}  // namespace kinelab
