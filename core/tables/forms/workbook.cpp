#include "core/tables/forms/workbook.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <functional>

#include "core/base/text.h"
#include "core/tables/forms/archive.h"

namespace kinelab {
namespace {

using Node = pugi::xml_node;

/// A sheet's text as it grows. Empty cells and rows cost nothing until something follows them.
class SheetWriter {
public:
    SheetWriter(std::string_view source, std::stop_token stop) : source_(source), stop_(std::move(stop)) {}

    /// Rows and columns count from 0, and rise.
    void put(std::size_t row, std::size_t column, std::string cell, bool isNumber) {
        if (stop_.stop_requested()) {
            throw Interrupted();
        }
        if (cell.empty()) {
            return;
        }
        column_ = row > row_ ? 0 : column_;
        row = std::max(row, row_);
        column = std::max(column, column_);
        unpackedLimit.check(text.size() + (row - row_) + (column - column_) + cell.size(), source_);
        std::ranges::replace_if(cell, [](unsigned char c) { return c < ' ' || c == '"'; }, ' ');
        text.append(row - row_, '\n').append(column - column_, '\t').append(cell);
        hasNumbers = hasNumbers || isNumber || cell.find_first_not_of("0123456789.,+- ") == std::string::npos;
        row_ = row;
        column_ = column;
    }

    std::string text;
    bool hasNumbers = false;

private:
    std::string_view source_;
    std::stop_token stop_;
    std::size_t row_ = 0;
    std::size_t column_ = 0;
};

struct Sheet {
    std::string name;
    std::function<void(SheetWriter&)> write;
};

std::string clockText(double seconds) {
    const double tenths = std::round(std::clamp(seconds, 0.0, 1e12) * 1e4);  // of a millisecond
    return fmt::format("{:.0f}:{:02.0f}:{:07.4f}", std::floor(tenths / 36e6), std::floor(std::fmod(tenths, 36e6) / 6e5),
                       std::fmod(tenths, 6e5) / 1e4);
}

/// Without phonetic hints and comments.
std::string textWithin(Node node, int depth = 0) {
    const std::string_view name = node.name();
    if (name == "rPh" || name == "annotation" || depth > 8) {
        return "";
    }
    std::string text = name == "s" ? " " : node.value();
    for (const Node child : node.children()) {
        text += textWithin(child, depth + 1);
    }
    return text;
}

/// For each style of cell, whether it shows its number as a date or a time.
std::vector<bool> clockStyles(Node styles) {
    std::vector<bool> clocks;
    for (const Node style : styles.child("cellXfs").children("xf")) {
        const int id = style.attribute("numFmtId").as_int();
        bool isClock = (id >= 14 && id <= 22) || (id >= 45 && id <= 47);
        bool literal = false;
        const Node format =
            styles.child("numFmts").find_child_by_attribute("numFmtId", style.attribute("numFmtId").value());
        const std::string code = lowerCase(format.attribute("formatCode").value());
        for (std::size_t i = 0; i < code.size(); i += code[i] == '\\' ? 2 : 1) {
            literal = code[i] == '"' ? !literal : literal;
            isClock = isClock || (!literal && (code[i] == ':' || code.compare(i, 2, "yy") == 0));
        }
        clocks.push_back(isClock);
    }
    return clocks;
}

void writeXlsxSheet(XmlArchive& archive, const std::string& path, SheetWriter& writer) {
    std::vector<std::string> strings;
    for (const pugi::xml_document shared = archive.read("xl/sharedStrings.xml");
         const Node item : shared.child("sst").children("si")) {
        strings.push_back(textWithin(item).substr(0, 400));
    }
    const std::vector<bool> clocks = clockStyles(archive.read("xl/styles.xml").child("styleSheet"));
    const pugi::xml_document sheet = archive.read(path);
    std::size_t row = 0;
    for (const Node cells : sheet.child("worksheet").child("sheetData").children("row")) {
        row = std::max<std::size_t>(row + 1, cells.attribute("r").as_uint());
        std::size_t column = 0;
        for (const Node cell : cells.children("c")) {
            std::size_t named = 0;
            for (const char letter : std::string_view(cell.attribute("r").value()).substr(0, 3)) {
                named = letter >= 'A' && letter <= 'Z' ? 26 * named + (letter - 'A' + 1) : named;
            }
            column = std::max(column + 1, named);
            const std::string_view type = cell.attribute("t").as_string("n");
            const pugi::xml_text value = cell.child("v").text();
            const std::size_t style = cell.attribute("s").as_uint();
            std::string text = type == "inlineStr" ? textWithin(cell.child("is")) : value.get();
            if (type == "s") {
                text = value.as_uint() < strings.size() ? strings[value.as_uint()] : "";
            } else if (type == "n" && !text.empty() && style < clocks.size() && clocks[style]) {
                text = clockText(86400 * value.as_double());
            }
            writer.put(row - 1, column - 1, std::move(text), type == "n");
        }
    }
}

std::vector<Sheet> xlsxSheets(XmlArchive& archive) {
    const pugi::xml_document book = archive.read("xl/workbook.xml");
    const pugi::xml_document links = archive.read("xl/_rels/workbook.xml.rels");
    std::vector<Sheet> sheets;
    for (const Node sheet : book.child("workbook").child("sheets").children("sheet")) {
        const std::string target = links.child("Relationships")
                                       .find_child_by_attribute("Id", attributeOf(sheet, "id").value())
                                       .attribute("Target")
                                       .value();
        sheets.push_back({sheet.attribute("name").value(),
                          [&archive, path = target.starts_with('/') ? target.substr(1) : "xl/" + target](
                              SheetWriter& writer) { writeXlsxSheet(archive, path, writer); }});
    }
    return sheets;
}

std::string odsValue(Node cell) {
    double hours = 0;
    double minutes = 0;
    double seconds = 0;
    if (std::string_view time = attributeOf(cell, "time-value").value(); takePrefix(time, "PT")) {
        for (double* part : {&hours, &minutes, &seconds}) {
            time.remove_prefix(std::min(
                time.size(),
                1 + static_cast<std::size_t>(std::from_chars(time.data(), time.data() + time.size(), *part).ptr -
                                             time.data())));
        }
        return clockText(3600 * hours + 60 * minutes + seconds);
    }
    for (const char* kind : {"value", "date-value"}) {
        if (const pugi::xml_attribute stored = attributeOf(cell, kind)) {
            return stored.value();
        }
    }
    return textWithin(cell).substr(0, 400);
}

void writeOdsRows(Node group, std::size_t& row, SheetWriter& writer, int depth = 0) {
    const auto count = [](Node node, const char* key) { return std::max(1U, attributeOf(node, key).as_uint()); };
    for (const Node cells : group.children()) {
        if (std::string_view(cells.name()) != "table-row") {
            if (depth < 8) {
                writeOdsRows(cells, row, writer, depth + 1);  // Header rows and groups of rows.
            }
            continue;
        }
        const std::size_t end = row + count(cells, "number-rows-repeated");
        for (bool filled = true; row < end && filled; ++row) {
            filled = false;
            for (std::size_t column = 0; const Node cell : cells.children()) {
                const std::string text = odsValue(cell);
                const std::size_t after = column + count(cell, "number-columns-repeated");
                for (; column < after && !text.empty(); ++column) {
                    writer.put(row, column, text, !attributeOf(cell, "value").empty());
                    filled = true;
                }
                column = after;
            }
        }
        row = end;
    }
}

std::vector<Sheet> odsSheets(XmlArchive& archive) {
    const auto content = std::make_shared<pugi::xml_document>(archive.read("content.xml"));
    std::vector<Sheet> sheets;
    for (const Node table : content->first_child().child("body").child("spreadsheet").children("table")) {
        sheets.push_back({attributeOf(table, "name").value(), [content, table](SheetWriter& writer) {
                              std::size_t row = 0;
                              writeOdsRows(table, row, writer);
                          }});
    }
    return sheets;
}

}  // namespace

std::optional<SheetText> readWorkbook(std::string_view bytes, std::string_view source, const std::string& sheet,
                                      const std::stop_token& stop) {
    if (!bytes.starts_with("PK\x03\x04")) {
        return std::nullopt;
    }
    XmlArchive archive(bytes, source);
    const std::vector<Sheet> sheets = archive.has("xl/workbook.xml") ? xlsxSheets(archive) : odsSheets(archive);
    if (sheets.empty()) {
        throw InputError({KL_TEXT("{} is a zip archive, but no workbook. Allowed: xlsx, ods or text; unpack it, or "
                                  "export the table as CSV"),
                          source});
    }
    const std::size_t first = sheet.empty() ? 0 : indexOfNamed(sheets, sheet, KL_TEXT("sheet"));
    for (std::size_t i = first;; ++i) {
        SheetWriter writer(source, stop);
        sheets[i].write(writer);
        if (writer.hasNumbers || !sheet.empty() || i + 1 == sheets.size()) {
            return SheetText{std::move(writer.text), sheets[i].name, namesOf(sheets)};
        }
    }
}

}  // namespace kinelab
