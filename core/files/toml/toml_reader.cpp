#include "core/files/toml/toml_reader.h"

#include <toml++/toml.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/text.h"

namespace kinelab {
namespace {

/// The position of the last character of the string or comment that starts at `start`.
std::size_t endOfTomlText(std::string_view text, std::size_t start) {
    const char opening = text[start];
    if (opening == '#') {
        return std::min(text.find('\n', start), text.size()) - 1;
    }
    const std::string triple(3, opening);
    const bool multiline = text.substr(start).starts_with(triple);
    for (std::size_t i = start + (multiline ? 3 : 1); i < text.size(); ++i) {
        if (text[i] == '\\' && opening == '"') {
            ++i;
        } else if (multiline && text.substr(i).starts_with(triple)) {
            return std::min(text.find_first_not_of(opening, i), text.size()) - 1;
        } else if (!multiline && (text[i] == opening || text[i] == '\n')) {
            return i;
        }
    }
    return text.size() - 1;
}

/// toml++ recurses once for each part of a dotted key, takes some 100 bytes for each value, and needs time in the
/// square of the number of tables. So a small file could exhaust the stack, the memory or the user's patience. Such
/// files are refused before it sees them.
void checkTomlShape(std::string_view text, std::string_view source, std::size_t mostValues) {
    constexpr int deepest = 16;
    constexpr std::size_t mostKeys = 50'000;
    int brackets = 0;
    int dots = 0;
    bool inValue = false;
    std::size_t values = 0;
    std::size_t keys = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '#' || c == '"' || c == '\'') {
            i = endOfTomlText(text, i);
        } else if (c == '[' || c == '{') {
            ++brackets;
            ++values;
        } else if (c == ']' || c == '}') {
            brackets = std::max(0, brackets - 1);
            keys += brackets == 0 && !inValue ? 1 + dots : 0;
        } else if (c == '.') {
            ++dots;
        } else if (c == ',' || c == '=' || c == '\n') {
            keys += c == '=' ? 1 + dots : 0;
            values += c == '\n' ? 0 : 1;
            inValue = c != '\n' || brackets > 0;
            dots = 0;
        }
        const auto refuse = [&](const Message& reason) {
            throw LineError(source, 1 + std::ranges::count(text.substr(0, i), '\n'), InputError(reason));
        };
        if (brackets > deepest || dots > deepest) {
            refuse({KL_TEXT("it is nested too deeply. Allowed: {} levels"), deepest});
        }
        if (values > mostValues) {
            refuse({KL_TEXT("there are too many values. Allowed: {}"), mostValues});
        }
        if (keys > mostKeys) {
            refuse({KL_TEXT("there are too many keys and tables. Allowed: {}"), mostKeys});
        }
    }
}

std::string_view lineOfText(std::string_view text, std::size_t number) {
    for (; number > 1 && text.find('\n') != std::string_view::npos; --number) {
        text.remove_prefix(text.find('\n') + 1);
    }
    return trimmed(text.substr(0, text.find('\n')));
}

/// The fix for the slips that people make when they type a line.
Message tomlAdvice(std::string_view line) {
    const auto has = [&](std::string_view part) { return line.find(part) != std::string_view::npos; };
    if (has("“") || has("”") || has("‘") || has("’") || has("„")) {
        return KL_TEXT("Use straight quotes");
    }
    if (has("\u00a0")) {
        return KL_TEXT("Replace the no-break space with an ordinary one");
    }
    if (line.starts_with('[')) {
        return KL_TEXT("Each table's name stands once, in brackets, as in [parameters]");
    }
    if (has("=") && has(",") && !has("[") && !has("{") && !has("\"")) {
        return KL_TEXT("Write a number with a decimal point, and no comma");
    }
    return KL_TEXT(
        "Allowed: each name once, as in a = 0.5, b = true or, in quotes for a unit or a word, c = \"18 in\"");
}

std::optional<double> numberIn(const toml::node& node) {
    if (const auto* whole = node.as_integer()) {
        return static_cast<double>(whole->get());
    }
    return node.value_exact<double>();
}

}  // namespace

struct TomlNode::File {
    std::string name;
    toml::table top;
};

TomlNode::TomlNode(std::shared_ptr<const File> file, const toml::node& node, std::string key)
    : file_(std::move(file)), node_(&node), key_(std::move(key)) {}

TomlNode TomlNode::parse(std::string_view text, std::string_view sourceName, std::size_t mostValues) {
    checkTomlShape(text, sourceName, mostValues);
    try {
        const auto file = std::make_shared<const File>(File{std::string(sourceName), toml::parse(text)});
        return {file, file->top, "the file"};
    } catch (const toml::parse_error& error) {
        const std::size_t line = error.source().begin.line;
        const std::string_view shown = lineOfText(text, line);
        throw LineError(
            sourceName, line,
            InputError({KL_TEXT("cannot read {} ({}). {}"), inQuotes(shown), error.description(), tomlAdvice(shown)}));
    }
}

void TomlNode::refuse(const InputError& cause) const {
    throw LineError(file_->name, std::max<std::size_t>(1, node_->source().begin.line), cause);
}

void TomlNode::refuseKind(const Message& allowed) const {
    const auto value = scalar();
    const Message kind =
        node_->is_table() ? KL_TEXT("a table") : (node_->is_array() ? KL_TEXT("a list") : KL_TEXT("a date or a time"));
    refuse(
        {KL_TEXT("{} is {}. Allowed: {}"), key_, value ? Message::verbatim(inQuotes(spell(*value))) : kind, allowed});
}

std::vector<TomlNode> TomlNode::entries() const {
    if (!node_->is_table()) {
        refuseKind({KL_TEXT("a table, such as [{}]"), key_});
    }
    std::vector<TomlNode> entries;
    for (const auto& [name, node] : *node_->as_table()) {
        entries.push_back({file_, node, std::string(name.str())});
    }
    std::ranges::stable_sort(entries, {}, [](const TomlNode& entry) {
        return std::pair(entry.node_->source().begin.line, entry.node_->source().begin.column);
    });
    return entries;
}

std::vector<TomlNode> TomlNode::dottedEntries() const {
    std::vector<TomlNode> all;
    for (const TomlNode& entry : entries()) {
        if (!entry.isTable() || entry.entries().empty()) {
            all.push_back(entry);
            continue;
        }
        for (TomlNode inner : entry.dottedEntries()) {
            inner.key_ = entry.key_ + "." + inner.key_;
            all.push_back(std::move(inner));
        }
    }
    return all;
}

std::optional<TomlNode> TomlNode::find(std::string_view key) const {
    if (!node_->is_table()) {
        refuseKind(KL_TEXT("a table"));
    }
    const toml::node* found = node_->as_table()->get(key);
    return found != nullptr ? std::optional(TomlNode(file_, *found, std::string(key))) : std::nullopt;
}

TomlNode TomlNode::required(std::string_view key) const {
    if (auto found = find(key)) {
        return std::move(*found);
    }
    refuse({KL_TEXT("{} is missing from {}"), inQuotes(key), key_});
}

void TomlNode::allowOnly(const std::vector<std::string>& keys) const {
    for (const TomlNode& entry : entries()) {
        if (std::ranges::find(keys, entry.key()) == keys.end()) {
            entry.refuse(unknownName(KL_TEXT("key"), entry.key(), keys));
        }
    }
}

std::string TomlNode::textOf(std::string_view key) const {
    const auto node = find(key);
    return node ? node->text() : "";
}

bool TomlNode::isTable() const {
    return node_->is_table();
}

bool TomlNode::isArray() const {
    return node_->is_array();
}

std::vector<TomlNode> TomlNode::items() const {
    if (!isArray()) {
        refuseKind(node_->is_table() ? Message(KL_TEXT("a list of tables, each headed [[{}]]"), key_)
                                     : KL_TEXT("a list"));
    }
    std::vector<TomlNode> items;
    for (const toml::node& item : *node_->as_array()) {
        items.push_back({file_, item, key_});
    }
    return items;
}

std::vector<double> TomlNode::numbers() const {
    if (!isArray()) {
        refuseKind(KL_TEXT("a list of numbers"));
    }
    std::vector<double> numbers;
    for (const toml::node& item : *node_->as_array()) {
        const auto number = numberIn(item);
        if (!number || !std::isfinite(*number)) {
            TomlNode(file_, item, "an item of " + key_).refuseKind(KL_TEXT("a finite number"));
        }
        numbers.push_back(*number);
    }
    return numbers;
}

std::optional<Value> TomlNode::scalar() const {
    if (const auto number = numberIn(*node_)) {
        return *number;
    }
    if (const auto* on = node_->as_boolean()) {
        return on->get();
    }
    const auto* words = node_->as_string();
    return words != nullptr ? std::optional<Value>(words->get()) : std::nullopt;
}

bool TomlNode::boolean() const {
    if (!node_->is_boolean()) {
        refuseKind(KL_TEXT("true or false"));
    }
    return node_->as_boolean()->get();
}

std::string TomlNode::text() const {
    if (!node_->is_string()) {
        refuseKind(KL_TEXT("text in quotes"));
    }
    return node_->as_string()->get();
}

double TomlNode::quantity(const Unit& kind) const {
    return std::get<double>(valueOf({.name = key_, .unit = kind}));
}

Value TomlNode::valueOf(const Parameter& parameter) const {
    const auto value = scalar();
    if (!value) {
        refuseKind(parameter.allowedText());
    }
    return located([&] { return parameter.parse(spell(*value)); });
}

}  // namespace kinelab
