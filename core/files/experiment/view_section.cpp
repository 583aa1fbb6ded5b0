// [view] belongs to the window. A later release may put anything there, so what does not fit is passed over.

#include <algorithm>
#include <cmath>

#include "core/files/experiment/file_sections.h"
#include "core/files/toml/toml_writer.h"

namespace kinelab {
namespace {

std::optional<ViewValue> readViewValue(const TomlNode& node) {
    if (node.isArray()) {
        std::vector<std::string> words;
        for (const TomlNode& item : node.items()) {
            const auto word = item.scalar();
            if (!word || !std::holds_alternative<std::string>(*word)) {
                return std::nullopt;
            }
            words.push_back(item.text());
        }
        return words;
    }
    const auto value = node.scalar();
    if (!value) {
        return std::nullopt;
    }
    if (const auto* number = std::get_if<double>(&*value)) {
        return std::isfinite(*number) ? std::optional<ViewValue>(*number) : std::nullopt;
    }
    return std::holds_alternative<bool>(*value) ? ViewValue(node.boolean()) : ViewValue(node.text());
}

void readView(const TomlNode& table, Document& document) {
    for (const TomlNode& entry : table.entries()) {
        if (auto value = readViewValue(entry)) {
            document.view[entry.key()] = std::move(*value);
        }
    }
}

struct ViewSpelling {
    std::string operator()(const Value& value) const { return tomlValue(value); }
    std::string operator()(const std::vector<std::string>& words) const {
        std::vector<std::string> items(words.size());
        std::ranges::transform(words, items.begin(), tomlText);
        return tomlList(items);
    }
};

std::string writeView(const Document& document) {
    std::string text = document.view.empty() ? "" : "\n[view]\n";
    for (const auto& [key, value] : document.view) {
        text += tomlLine(key, std::visit(ViewSpelling(), value));
    }
    return text;
}

}  // namespace

const FileSection viewSection{"view", readView, writeView};

}  // namespace kinelab
