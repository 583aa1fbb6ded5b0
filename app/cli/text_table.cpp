#include "app/cli/text_table.h"

#include <algorithm>

#include "core/base/text.h"

namespace kinelab::cli {
namespace {

std::size_t countCharacters(const std::string& utf8) {
    return std::ranges::count_if(utf8, [](unsigned char byte) { return (byte & 0xc0) != 0x80; });
}

std::string markdownRow(const std::vector<std::string>& cells) {
    std::string text = "|";
    for (const std::string& cell : cells) {
        text += ' ';
        for (const char letter : cell) {
            text += letter == '|' || letter == '*' || letter == '<' ? std::string{'\\', letter} : std::string{letter};
        }
        text += " |";
    }
    return text + '\n';
}

}  // namespace

std::string alignedText(const TextTable& table, std::size_t indent) {
    std::vector<std::size_t> widths;
    for (const auto& row : table) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], countCharacters(row[i]));
        }
    }
    std::string text;
    for (const auto& row : table) {
        text.append(indent, ' ');
        for (std::size_t i = 0; i < row.size(); ++i) {
            text.append(row[i]).append(widths[i] + 2 - countCharacters(row[i]), ' ');
        }
        text.erase(text.find_last_not_of(' ') + 1).push_back('\n');
    }
    return text;
}

std::string markdownText(const TextTable& table) {
    std::string text = markdownRow(table.front());
    text += "|" + joined(std::vector<std::string>(table.front().size(), "---|"), "") + '\n';
    for (const auto& row : std::span(table).subspan(1)) {
        text += markdownRow(row);
    }
    return text;
}

}  // namespace kinelab::cli
