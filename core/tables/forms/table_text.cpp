#include "core/tables/forms/table_text.h"

#include <algorithm>
#include <functional>
#include <regex>

#include "core/base/text.h"
#include "core/system/text_file.h"
#include "core/tables/forms/workbook.h"

namespace kinelab {
namespace {

constexpr std::size_t notFound = std::string_view::npos;

void refuseOtherForms(std::string_view bytes, std::string_view source) {
    if (bytes.starts_with("\xd0\xcf\x11\xe0")) {
        throw InputError({KL_TEXT("{} is an old xls workbook, or one with a password. Allowed: xlsx, ods or text; open "
                                  "it in a spreadsheet, and save it as one of those"),
                          source});
    }
    const auto hasAt = [&](std::size_t at, std::string_view mark) {
        return bytes.size() > at && bytes.substr(at).starts_with(mark);
    };
    if (hasAt(4, "ftyp") || hasAt(4, "moov") || (hasAt(0, "RIFF") && hasAt(8, "AVI ")) ||
        hasAt(0, "\x1a\x45\xdf\xa3")) {
        throw InputError({KL_TEXT("{} is a video. Allowed: a table; follow the motion in a program such as Tracker, "
                                  "and export its table"),
                          source});
    }
}

void forEachLine(std::string_view text, const std::function<void(std::string_view)>& visit) {
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        visit(line);
    }
}

void rewriteLines(std::string& text, const std::function<std::string(std::string_view)>& rewrite) {
    std::string changed;
    forEachLine(text, [&](std::string_view line) { changed.append(rewrite(line)).push_back('\n'); });
    text = std::move(changed);
}

/// Of the first lines that have any text.
bool mostLines(std::string_view text, const std::function<bool(std::string_view)>& holds) {
    int lead = 0;
    forEachLine(text.substr(0, 1 << 13),
                [&](std::string_view line) { lead += trimmed(line).empty() ? 0 : (holds(line) ? 1 : -1); });
    return lead > 0;
}

/// CASSY names its columns in a line `DEF="Zeit" t / s`, under lines about the axes that look like numbers.
void rewriteCassy(std::string& text) {
    if (const std::string_view head = std::string_view(text).substr(0, 1 << 13);
        !head.starts_with("DEF=") && head.find("\nDEF=") == notFound) {
        return;
    }
    rewriteLines(text, [](std::string_view line) {
        if (takePrefix(line, "DEF=")) {
            static const std::regex named(R"re("([^"\t]*)" *[^/\t]*)re");
            return std::regex_replace(std::string(line.substr(0, 2000)), named, "$1 ");
        }
        const bool isAboutAxes = line.find('=') < 6 && line.front() >= 'A' && line.front() <= 'Z';
        return std::string(isAboutAxes ? "" : line);
    });
}

/// Arduino's monitor starts each line with "09:41:07.000 -> ".
constexpr std::string_view stampEnd = " -> ";

bool isStamped(std::string_view line) {
    return line.find(stampEnd) < 14 && line.size() > 2 && line[2] == ':';
}

/// Arduino's plotter takes lines such as "t:0.05,y:2.06".
std::vector<std::pair<std::string_view, std::string_view>> labeledValues(std::string_view line) {
    std::vector<std::pair<std::string_view, std::string_view>> found;
    while (!(line = trimmed(line)).empty()) {
        const std::size_t mark = line.find_first_of(":=");
        if (mark == notFound || mark == 0 || line.find_first_of("0123456789") == 0 ||
            line.find_first_of(",;\t") < mark) {
            return {};
        }
        const std::string_view label = trimmed(line.substr(0, mark));
        line = trimmed(line.substr(mark + 1));
        const std::string_view value = line.substr(0, line.find_first_of(",;\t "));
        found.emplace_back(label, value);
        line.remove_prefix(std::min(line.size(), value.size() + 1));
    }
    return found;
}

void rewriteSerial(TableText& table) {
    const bool stamped = mostLines(table.text, isStamped);
    const auto payload = [&](std::string_view line) {
        return stamped && isStamped(line) ? line.substr(line.find(stampEnd) + stampEnd.size()) : line;
    };
    const auto stampOf = [&](std::string_view line) {
        return std::string(line.substr(0, isStamped(line) ? line.find(stampEnd) : 0));
    };
    const auto isLabeled = [&](std::string_view line) {
        const auto values = labeledValues(payload(line));
        return !values.empty() && values.front().second.find_first_of("0123456789") < 2;
    };
    if (mostLines(table.text, isLabeled)) {
        table.tabbed = true;
        table.labels.assign(stamped ? 1 : 0, "stamp");
        rewriteLines(table.text, [&](std::string_view line) {
            std::vector<std::string> cells(stamped ? 1 : 0, stampOf(line));
            if (!isLabeled(line)) {
                return std::string(trimmed(line).empty() ? "" : "# ?");
            }
            for (const auto& [label, value] : labeledValues(payload(line))) {
                const std::size_t column = std::ranges::find(table.labels, label) - table.labels.begin();
                if (column == table.labels.size() && column < 100) {
                    table.labels.emplace_back(label);
                }
                cells.resize(std::max(cells.size(), column + 1));
                cells[column] = value;
            }
            return joined(cells, "\t");
        });
    } else if (stamped) {
        char delimiter = ' ';
        for (const char candidate : {',', ';', '\t'}) {
            delimiter = mostLines(table.text, [&](std::string_view line) { return line.find(candidate) != notFound; })
                            ? candidate
                            : delimiter;
        }
        rewriteLines(table.text, [&](std::string_view line) {
            const std::string_view rest = trimmed(payload(line));
            const bool isNumbers = rest.find_first_of("0123456789") < 2;
            return rest.empty() ? std::string() : (isNumbers ? stampOf(line) : "stamp") + delimiter + std::string(rest);
        });
    }
}

}  // namespace

TableText tableTextOf(std::string bytes, std::string_view source, const std::string& encoding, const std::string& sheet,
                      const std::stop_token& stop) {
    refuseOtherForms(bytes, source);
    if (auto found = readWorkbook(bytes, source, sheet, stop)) {
        // Text that was pasted into one column still has its own delimiter.
        const bool tabbed = found->text.find('\t') != notFound;
        return {.text = std::move(found->text), .tabbed = tabbed, .sheet = found->name, .sheets = found->allNames};
    }
    if (!sheet.empty()) {
        throw InputError({KL_TEXT("{} has no sheet {}, since it is text. Allowed: a sheet of an xlsx or ods workbook"),
                          source, inQuotes(sheet)});
    }
    TableText table{.encoding = encoding.empty() ? unnamedEncodingOf(bytes) : encoding};
    table.text = decodeText(std::move(bytes), source, encoding);
    rewriteCassy(table.text);
    rewriteSerial(table);
    return table;
}

}  // namespace kinelab
