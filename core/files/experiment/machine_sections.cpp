// [points], [parts] and [events], whose keys are kept as they were written.

#include <charconv>

#include "core/base/text.h"
#include "core/files/experiment/file_sections.h"
#include "core/files/toml/toml_writer.h"

namespace kinelab {
namespace {

constexpr std::array machineTables{std::pair("points", &Machine::points), std::pair("parts", &Machine::parts),
                                   std::pair("events", &Machine::events)};

std::string wordOf(const TomlNode& node) {
    const auto value = node.scalar();
    return value ? spell(*value) : node.text();
}

std::string spelledWord(const std::string& word) {
    double number = 0;
    std::from_chars(word.data(), word.data() + word.size(), number);
    if (word == exactNumber(number)) {
        return word.size() < 16 && word != "-0" ? word : tomlNumber(number);
    }
    return word == "true" || word == "false" ? word : tomlText(word);
}

}  // namespace

Machine readMachine(const TomlNode& top, const Scenario& base) {
    Machine machine;
    for (const auto& [key, pieces] : machineTables) {
        const auto table = top.find(key);
        if (table && base.shaper() == nullptr) {
            table->refuse({KL_TEXT("the {} has no [{}]. Allowed: with scenario = \"mechanism\""), base.name, key});
        }
        for (const TomlNode& node : table ? table->entries() : std::vector<TomlNode>()) {
            Piece& piece = (machine.*pieces).emplace_back(Piece{node.key()});
            for (const TomlNode& value : node.dottedEntries()) {
                Entry& entry = piece.entries.emplace_back(Entry{.key = value.key(), .isList = value.isArray()});
                if (entry.isList) {
                    std::ranges::transform(value.items(), std::back_inserter(entry.words), wordOf);
                } else {
                    entry.words.push_back(wordOf(value));
                }
            }
        }
    }
    return machine;
}

std::optional<TomlNode> findPiece(const TomlNode& top, const InputError& error) {
    for (const auto& [key, pieces] : machineTables) {
        const auto table = error.fields().empty() ? std::nullopt : top.find(key);
        if (auto piece = table ? table->find(error.fields().front()) : std::nullopt) {
            return piece;
        }
    }
    return std::nullopt;
}

std::string writeMachine(const Machine& machine) {
    std::string text;
    for (const auto& [key, pieces] : machineTables) {
        text += (machine.*pieces).empty() ? "" : "\n[" + std::string(key) + "]\n";
        for (const Piece& piece : machine.*pieces) {
            std::vector<std::string> entries;
            for (const auto& [name, words, isList] : piece.entries) {
                std::vector<std::string> spelled(words.size());
                std::ranges::transform(words, spelled.begin(), spelledWord);
                entries.push_back(name + " = " + (isList ? "[" + joined(spelled) + "]" : joined(spelled)));
            }
            text += tomlLine(piece.name, "{" + joined(entries) + "}");
        }
    }
    return text;
}

}  // namespace kinelab
