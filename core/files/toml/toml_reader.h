#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/parameter.h"
#include "core/system/text_file.h"

namespace toml {
inline namespace v3 {
class node;  // NOLINT(readability-identifier-naming): toml++'s
}
}  // namespace toml

namespace kinelab {

/// A table, an array or a value in a TOML file. Whatever it refuses, it refuses with its key and its line.
class TomlNode {
public:
    /// The file's top table. Throws InputError. Every node keeps the file's content alive.
    static TomlNode parse(std::string_view text, std::string_view sourceName, std::size_t mostValues = 2'500'000);

    /// For an array's item, the array's.
    const std::string& key() const { return key_; }

    /// A table's entries, in the file's order.
    std::vector<TomlNode> entries() const;
    /// The same, with the entries of inner tables in their place, under keys such as `wheel2.radius`.
    std::vector<TomlNode> dottedEntries() const;
    std::optional<TomlNode> find(std::string_view key) const;
    TomlNode required(std::string_view key) const;
    /// Refuses any other key of this table.
    void allowOnly(const std::vector<std::string>& keys) const;

    /// Empty if the table has no such key.
    std::string textOf(std::string_view key) const;

    bool isTable() const;
    bool isArray() const;
    std::vector<TomlNode> items() const;
    std::vector<double> numbers() const;

    /// A number, a boolean or a string; empty for anything else.
    std::optional<Value> scalar() const;
    bool boolean() const;
    std::string text() const;
    /// Finite, in SI: a number, or text with a unit.
    double quantity(const Unit& kind = units::none) const;
    /// A value that the parameter allows, given as itself or as text.
    Value valueOf(const Parameter& parameter) const;

    [[noreturn]] void refuse(const Message& message) const { refuse(InputError(message)); }
    [[noreturn]] void refuse(const InputError& cause) const;

    /// Calls `read`, and adds this node's line to an InputError that has none.
    template <class Read>
    decltype(auto) located(const Read& read) const {
        try {
            return read();
        } catch (const LineError&) {
            throw;
        } catch (const InputError& error) {
            refuse(error);
        }
    }

private:
    struct File;

    TomlNode(std::shared_ptr<const File> file, const toml::node& node, std::string key);
    [[noreturn]] void refuseKind(const Message& allowed) const;

    std::shared_ptr<const File> file_;
    const toml::node* node_;
    std::string key_;
};

}  // namespace kinelab
