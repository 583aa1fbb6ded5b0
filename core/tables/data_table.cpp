#include "core/tables/data_table.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "core/base/text.h"
#include "core/model/model.h"
#include "core/system/text_file.h"
#include "core/tables/clock.h"
#include "core/tables/forms/table_text.h"
#include "core/tables/table_header.h"

namespace kinelab {
namespace {

constexpr SizeLimit dataFileLimit{KL_TEXT("a data file"), 100};
/// A full table within the size limit has fewer. Only one of mostly empty cells can have more.
constexpr std::size_t maxCells = 60'000'000;
constexpr std::size_t mostHeaderRows = 12;

InputError noNumbersIn(std::string_view source) {
    return InputError({KL_TEXT("{} has no rows of numbers. Allowed: a table with a column of times and a column of "
                               "values{}"),
                       source,
                       PerFrontEnd{.commandLine = KL_TEXT("; --delimiter and --decimal say how it is written")}});
}

Message askForDecimalMark() {
    return {KL_TEXT("Say which is the decimal mark{}"),
            PerFrontEnd{.commandLine = KL_TEXT(": --decimal . or --decimal ,")}};
}

/// Takes a table's records one by one, and tells rows of numbers from the headers and notes around them.
class TableBuilder {
public:
    TableBuilder(std::string_view source, TableLayout layout, const TableOptions& options, std::size_t lineCount)
        : table_{.source = std::string(source), .delimiter = layout.delimiter, .decimal = layout.decimal},
          layout_(std::move(layout)),
          leastNumbers_(std::min<std::ptrdiff_t>(2, std::ranges::count(layout_.numeric, true))),
          decimalSettled_(options.decimal.has_value()),
          decimalGiven_(options.decimal.has_value()),
          lineCount_(lineCount) {}

    void add(const TableRecord& record) {
        if (record.cells.size() > maxColumns) {
            refuse(record.line, {KL_TEXT("there are too many columns. Allowed: up to {}"), maxColumns});
        }
        if (record.comment || !readNumbers(record)) {
            if (notes_.size() == mostHeaderRows) {
                const auto comment = std::ranges::find_if(notes_, &TableRecord::comment);
                notes_.erase(comment == notes_.end() ? notes_.begin() : comment);
            }
            notes_.push_back(record);
            headed_ = headed_ || (table_.blocks.empty() && isPlainlyAHeader(record, layout_));
            skip(record.line);
            return;
        }
        if (table_.blocks.empty() || (!notes_.empty() && startsAgain())) {
            beginBlock(record);
        }
        notes_.clear();
        // Between spaces an empty cell cannot be seen, and a number too many may be half of a split one.
        if ((layout_.delimiter == ' ' && record.cells.size() < width_) || filledWidth() > width_) {
            skip(record.line);
        } else {
            store(record);
        }
    }

    DataTable finish() && {
        if (std::ranges::all_of(table_.columns, [](const DataColumn& column) { return column.values.empty(); })) {
            throw noNumbersIn(table_.source);
        }
        if (!decimalSettled_ && doubt_) {
            refuse(doubt_->first, doubt_->second);
        }
        while (table_.columns.back().values.empty() && table_.columns.back().header.empty()) {
            table_.columns.pop_back();
        }
        std::map<std::string, int> uses;
        for (const DataColumn& column : table_.columns) {
            ++uses[column.header];
        }
        for (DataColumn& column : table_.columns) {
            if (!column.header.empty() && !column.group.empty() && uses[column.header] > 1) {
                column.header.insert(0, column.group + ": ");
            }
            column.values.resize(column.values.empty() ? 0 : table_.blocks[column.block].lines.size(), missing);
        }
        return std::move(table_);
    }

private:
    [[noreturn]] void refuse(std::size_t line, const Message& message) const {
        throw LineError(table_.source, line, InputError(message));
    }

    void skip(std::size_t line) {
        if (!table_.blocks.empty()) {
            table_.blocks.back().skippedLines.push_back(line);
        }
    }

    /// Fills `row_`. False if the record is rather words than numbers.
    bool readNumbers(const TableRecord& record) {
        row_.assign(record.cells.size(), missing);
        foreign_.clear();
        stamped_.clear();
        std::ptrdiff_t numbers = 0;
        std::ptrdiff_t words = 0;
        for (std::size_t i = 0; i < row_.size(); ++i) {
            const std::string& cell = record.cells[i];
            auto number = plainNumber(cell, layout_.decimal);
            if (!number && !isBlankCell(cell)) {
                if (!decimalGiven_ && plainNumber(cell, otherDecimal(layout_.decimal))) {
                    foreign_.push_back(i);
                    number = 0;
                } else if (number = stampSeconds(cell); number) {
                    stamped_.push_back(i);
                } else if (number = groupedNumber(cell, layout_.decimal); !number) {
                    words += i < layout_.numeric.size() && layout_.numeric[i] ? 1 : 0;
                }
            }
            row_[i] = number.value_or(missing);
            numbers += number ? 1 : 0;
        }
        // A date in a title, such as "Started, 2024-05-01, 09:41", is no row of numbers.
        const auto isOutOfPlace = [&](std::size_t i) { return i >= layout_.numeric.size() || !layout_.numeric[i]; };
        if (numbers == std::ssize(stamped_) &&
            (numbers < std::ranges::count(layout_.numeric, true) || std::ranges::any_of(stamped_, isOutOfPlace))) {
            return false;
        }
        if (table_.blocks.empty() && (numbers <= words || numbers < leastNumbers_)) {
            // Above the header this is a title such as "Rate, 30"; below it, a first row with cells missing or spoiled.
            return numbers > 0 && numbers >= words && headed_;
        }
        return numbers > words || numbers > 1;
    }

    std::size_t filledWidth() const {
        return row_.rend() - std::find_if_not(row_.rbegin(), row_.rend(), [](double x) { return std::isnan(x); });
    }

    double firstNumber() const {
        return *std::ranges::find_if_not(row_, [](double x) { return std::isnan(x); });
    }

    /// Whether all that was read is one row such as "Run, 1, 2", with no sure header above it.
    bool mayHaveBeenATitle() const {
        return !headed_ && table_.blocks.size() == 1 && table_.blocks[0].lines.size() <= 1;
    }

    /// Whether the notes head another run, rather than interrupt this one. The first column then falls back.
    bool startsAgain() const {
        return (firstNumber() < lastFirstNumber_ || mayHaveBeenATitle()) && findHeader(notes_, layout_).line != 0;
    }

    void beginBlock(const TableRecord& first) {
        if (mayHaveBeenATitle()) {
            table_.blocks.clear();
            table_.columns.clear();
            headed_ = true;
        }
        if (!table_.blocks.empty()) {
            auto& skipped = table_.blocks.back().skippedLines;
            skipped.resize(skipped.size() - notes_.size());
        }
        TableHeader header = findHeader(notes_, layout_);
        TableBlock& block = table_.blocks.emplace_back(TableBlock{.headerLine = header.line});
        for (const TableRecord& note : notes_) {
            const auto isNumber = [&](const std::string& cell) {
                return plainNumber(cell, layout_.decimal).has_value();
            };
            if (note.line > header.line && !note.comment && std::ranges::any_of(note.cells, isNumber)) {
                skip(note.line);
            }
        }
        const std::size_t named = header.columns.size();
        if (header.line != 0 && (filledWidth() > named || (layout_.delimiter == ' ' && named != layout_.width))) {
            block.headerProblem = {KL_TEXT("line {} has {} names, but line {} has {} cells"), header.line, named,
                                   first.line, std::max(filledWidth(), layout_.width)};
            header.columns.clear();
        }
        width_ = header.columns.empty() ? std::max(layout_.width, layout_.numeric.size()) : named;
        width_ = layout_.delimiter == ' ' ? layout_.width : width_;
        header.columns.resize(width_);
        firstColumn_ = table_.columns.size();
        if (firstColumn_ + width_ > maxColumns) {
            refuse(first.line, {KL_TEXT("there are too many columns. Allowed: up to {}"), maxColumns});
        }
        for (DataColumn& column : header.columns) {
            column.block = table_.blocks.size() - 1;
            table_.columns.push_back(std::move(column));
        }
    }

    /// A mark before three digits may set thousands apart, and a comma between whole numbers may be a decimal mark.
    /// One number anywhere in the table that can be read in only one way settles it.
    void weighDecimalMark(const std::string& cell, std::size_t line) {
        const bool marked = cell.find(layout_.decimal) != std::string::npos;
        const bool mayGroup = layout_.decimal == ',' || layout_.delimiter == ';';
        decimalSettled_ = marked && !(mayGroup && groupedNumber(cell, otherDecimal(layout_.decimal)));
        if (decimalSettled_ || doubt_) {
            return;
        }
        if (marked) {
            doubt_ = {line,
                      {KL_TEXT("{} may have a decimal mark or a thousands separator. {}"), inQuotes(cell),
                       askForDecimalMark()}};
        } else if (layout_.delimiter == ',' &&
                   ((cell.size() > 1 && cell.front() == '0') || !table_.blocks.back().headerProblem.empty())) {
            doubt_ = {line,
                      {KL_TEXT("its commas seem to be both decimal marks and delimiters, so the numbers cannot be told "
                               "apart. Save it with semicolons or tabs, or {} if they are whole numbers"),
                       PerFrontEnd{.commandLine = KL_TEXT("give --decimal ."),
                                   .window = KL_TEXT("choose the decimal point")}}};
        }
    }

    void store(const TableRecord& record) {
        TableBlock& block = table_.blocks.back();
        for (const std::size_t i : foreign_) {
            if (Message& ambiguity = table_.columns[firstColumn_ + i].ambiguity; ambiguity.empty()) {
                ambiguity = {KL_TEXT("line {}: {} has a '{}', but other numbers have the decimal mark '{}'. {}"),
                             record.line,
                             inQuotes(record.cells[i]),
                             otherDecimal(layout_.decimal),
                             layout_.decimal,
                             askForDecimalMark()};
            }
        }
        lastFirstNumber_ = firstNumber();
        std::ranges::for_each(foreign_, [&](std::size_t i) { row_[i] = missing; });
        for (std::size_t i = 0; i < row_.size(); ++i) {
            if (std::isnan(row_[i])) {
                continue;
            }
            DataColumn& column = table_.columns[firstColumn_ + i];
            const bool isStamp = std::ranges::count(stamped_, i) > 0;
            column.stamps = column.values.empty() ? isStamp : column.stamps;
            if (column.stamps != isStamp) {
                continue;
            }
            if (!decimalSettled_ && !isStamp) {
                weighDecimalMark(record.cells[i], record.line);
            }
            std::vector<double>& values = column.values;
            if (values.empty()) {
                ++filledColumns_;
                // Growing by doubling would need up to three times the memory.
                values.reserve(table_.blocks.size() == 1 ? std::min(lineCount_, maxCells / width_) : 0);
            }
            values.resize(block.lines.size(), missing);
            values.push_back(row_[i]);
        }
        block.lines.push_back(record.line);
        if (block.lines.size() * filledColumns_ > maxCells) {
            refuse(record.line, {KL_TEXT("there are too many cells. Allowed: up to {}"), maxCells});
        }
    }

    DataTable table_;
    TableLayout layout_;
    std::ptrdiff_t leastNumbers_;  ///< in the first row
    bool decimalSettled_;
    bool decimalGiven_;
    std::size_t lineCount_;
    std::optional<std::pair<std::size_t, Message>> doubt_;  ///< of the decimal mark: its line, and why
    std::vector<TableRecord> notes_;                        ///< the latest since the last row of numbers
    bool headed_ = false;
    std::vector<double> row_;
    std::vector<std::size_t> foreign_;  ///< the row's cells that have the other decimal mark
    std::vector<std::size_t> stamped_;  ///< those that are dates or times of day
    double lastFirstNumber_ = 0;
    std::size_t firstColumn_ = 0;  ///< of the present block
    std::size_t width_ = 0;
    std::size_t filledColumns_ = 0;
};

}  // namespace

DataTable parseTable(std::string bytes, std::string_view sourceName, const TableOptions& options,
                     const std::stop_token& stop, const std::function<void(double)>& progress) {
    dataFileLimit.check(bytes.size(), sourceName);
    const TableText form = tableTextOf(std::move(bytes), sourceName, options.encoding, options.sheet, stop);
    const std::string& text = form.text;
    const TableLayout layout = findLayout(text, {form.tabbed ? '\t' : options.delimiter, options.decimal});
    if (layout.width == 0) {
        throw noNumbersIn(sourceName);
    }
    const std::size_t lineCount = std::ranges::count(text, '\n') + 1;
    TableBuilder builder(sourceName, layout, options, lineCount);
    RecordReader reader(text, layout.delimiter);
    while (const TableRecord* record = reader.next()) {
        if (stop.stop_requested()) {
            throw Interrupted();
        }
        builder.add(*record);
        if (progress) {
            progress(1.0 * record->line / lineCount);
        }
    }
    DataTable table = std::move(builder).finish();
    for (std::size_t i = 0; i < std::min(form.labels.size(), table.columns.size()); ++i) {
        nameColumn(table.columns[i], form.labels[i]);
        table.blocks.front().headerLine = table.blocks.front().lines.front();
    }
    table.encoding = form.encoding;
    table.sheet = form.sheet;
    table.sheets = form.sheets;
    return table;
}

Message readingNote(const DataTable& table, const TableOptions& options) {
    if (table.sheets.size() > 1 && options.sheet.empty()) {
        return {KL_TEXT("the sheet {} was read, of {}{}"), inQuotes(table.sheet), joined(table.sheets),
                PerFrontEnd{.commandLine = KL_TEXT("; --sheet NAME chooses another")}};
    }
    if (table.encoding != "UTF-8" && options.encoding.empty()) {
        return {KL_TEXT("{} is not UTF-8, and was read as {}{}"), table.source, table.encoding,
                PerFrontEnd{.commandLine = KL_TEXT("; --encoding NAME says otherwise")}};
    }
    return {};
}

void joinRuns(DataTable& table) {
    const std::size_t width = std::ranges::count(table.columns, 0U, &DataColumn::block);
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        const DataColumn& first = table.columns[i % width];
        const DataColumn& column = table.columns[i];
        if (column.block != i / width || column.name != first.name || column.unit != first.unit ||
            table.columns.size() != width * table.blocks.size()) {
            return;
        }
    }
    TableBlock& all = table.blocks.front();
    for (std::size_t block = 1; block < table.blocks.size(); ++block) {
        const TableBlock& next = table.blocks[block];
        for (std::size_t i = 0; i < width; ++i) {
            DataColumn& column = table.columns[i];
            const DataColumn& more = table.columns[block * width + i];
            column.values.resize(all.lines.size(), missing);
            column.values.insert(column.values.end(), more.values.begin(), more.values.end());
            column.values.resize(all.lines.size() + next.lines.size(), missing);
            column.ambiguity = column.ambiguity.empty() ? more.ambiguity : column.ambiguity;
        }
        all.joinedAt.push_back(all.lines.size());
        all.lines.insert(all.lines.end(), next.lines.begin(), next.lines.end());
        all.skippedLines.insert(all.skippedLines.end(), next.skippedLines.begin(), next.skippedLines.end());
    }
    table.blocks.resize(1);
    table.columns.resize(width);
}

std::string readTableBytes(const std::filesystem::path& path) {
    return readBytes(path, dataFileLimit);
}

DataTable readTable(const std::filesystem::path& path, const TableOptions& options, const std::stop_token& stop,
                    const std::function<void(double)>& progress) {
    return parseTable(readTableBytes(path), path.string(), options, stop, progress);
}

}  // namespace kinelab
