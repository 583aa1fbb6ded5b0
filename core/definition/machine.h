#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kinelab {

/// One key of a point, part or event, as it was written: a formula, a name, a text, or a list of those.
struct Entry {
    std::string key;  ///< with a dot if it stands in an inner table: "shake.frequency"
    std::vector<std::string> words;
    bool isList = false;

    bool operator==(const Entry&) const = default;
};

/// A point, a part or an event. What its keys mean is up to the scenario that assembles it.
struct Piece {
    std::string name;
    std::vector<Entry> entries;

    /// Null if it has no such key.
    const Entry* find(std::string_view key) const;
    /// The key's first word, or nothing.
    std::string word(std::string_view key) const;
    std::vector<std::string> words(std::string_view key) const;

    Piece& set(const std::string& key, const std::string& text) { return put({key, {text}}); }
    Piece& setList(const std::string& key, std::vector<std::string> texts) {
        return put({key, std::move(texts), true});
    }
    Piece& put(Entry entry);
    Piece& erase(std::string_view key);

    bool operator==(const Piece&) const = default;
};

/// A user's own machine: `[points]`, `[parts]` and `[events]`.
struct Machine {
    std::vector<Piece> points;
    std::vector<Piece> parts;
    std::vector<Piece> events;

    bool operator==(const Machine&) const = default;
};

}  // namespace kinelab
