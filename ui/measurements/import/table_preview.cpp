#include "ui/measurements/import/table_preview.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>
#include <cmath>

#include "core/base/text.h"
#include "core/system/text_file.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"
#include "ui/widgets/plain_text.h"

namespace kinelab::ui {
namespace {

constexpr std::size_t mostPreviewRows = 200;
constexpr std::size_t mostPreviewCells = 4000;

using Marks = std::vector<std::pair<char, QString>>;

QComboBox* addMarkChoice(QBoxLayout* row, const QString& label, const char* name, const Marks& marks) {
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    choice->addItem(TablePreview::tr("Automatic"));
    for (const auto& [mark, text] : marks) {
        choice->addItem(text, QChar(mark));
    }
    auto* caption = new QLabel(label);
    caption->setBuddy(choice);
    row->addSpacing(8);
    row->addWidget(caption);
    row->addWidget(choice);
    return choice;
}

std::optional<char> chosenMark(const QComboBox* choice) {
    return choice->currentIndex() > 0 ? std::optional(choice->currentData().toChar().toLatin1()) : std::nullopt;
}

void showFoundMark(QComboBox* choice, std::optional<char> mark) {
    choice->setItemText(0, mark && choice->currentIndex() == 0
                               ? TablePreview::tr("%1 (found)").arg(choice->itemText(choice->findData(QChar(*mark))))
                               : TablePreview::tr("Automatic"));
}

}  // namespace

TablePreview::TablePreview(TableSource source, QWidget* window) : source_(std::move(source)) {
    try {
        table_ = source_.read({}, window);
    } catch (const LineError& error) {
        problem_ = error.message();
    }
    summary_ = plainLabel();
    summary_->setObjectName("layout");
    doubt_ = plainLabel({}, "error");
    doubt_->setObjectName("ambiguity");
    cells_ = new QTableWidget;
    cells_->setAccessibleName(tr("The table's first rows"));
    cells_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    cells_->setSelectionMode(QAbstractItemView::NoSelection);
    cells_->setTabKeyNavigation(false);
    cells_->setShowGrid(false);
    cells_->setWordWrap(false);
    cells_->setMinimumHeight(110);
    cells_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    cells_->verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    cells_->verticalHeader()->setStyleSheet("QHeaderView::section { border: none; padding: 0 8px; }");
    cells_->horizontalHeader()->setProperty("look", "surface");
    cells_->horizontalHeader()->setMinimumSectionSize(120);
    cells_->horizontalHeader()->setMaximumSectionSize(320);

    auto* row = new QHBoxLayout;
    row->addWidget(summary_, 1);
    delimiter_ = addMarkChoice(row, tr("&Delimiter"), "delimiter",
                               {{',', tr("Comma")},
                                {';', tr("Semicolon")},
                                {'\t', tr("Tab")},
                                {' ', tr("Spaces")},
                                {'|', tr("Bar")},
                                {':', tr("Colon")}});
    decimal_ = addMarkChoice(row, tr("Decimal mar&k"), "decimal", {{'.', tr("Point")}, {',', tr("Comma")}});
    isWorkbook_ = table_ && !table_->sheets.empty();
    if (table_ && (table_->sheets.size() > 1 || table_->encoding != "UTF-8")) {
        variant_ =
            addMarkChoice(row, isWorkbook_ ? tr("Sh&eet") : tr("&Encoding"), isWorkbook_ ? "sheet" : "encoding", {});
        variant_->clear();
        const std::vector<std::string> encodings{table_->encoding, "Windows-1250", "Windows-1251", "Macintosh",
                                                 "Shift_JIS",      "GBK",          "Big5",         "EUC-KR"};
        for (const std::string& name : isWorkbook_ ? table_->sheets : encodings) {
            variant_->addItem(qString(name));
        }
        variant_->setCurrentText(qString(table_->sheet));
        connect(variant_, &QComboBox::activated, this, &TablePreview::readAgain);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(doubt_);
    layout->addWidget(cells_, 1);
    for (QComboBox* choice : {delimiter_, decimal_}) {
        connect(choice, &QComboBox::activated, this, &TablePreview::readAgain);
    }
    display();
}

TableOptions TablePreview::options() const {
    TableOptions options{chosenMark(delimiter_), chosenMark(decimal_)};
    if (variant_ != nullptr) {
        (isWorkbook_ ? options.sheet : options.encoding) = variant_->currentText().toStdString();
    }
    return options;
}

void TablePreview::readAgain() {
    table_.reset();
    problem_ = {};
    try {
        table_ = source_.read(options(), this);
    } catch (const Interrupted&) {
        problem_ = KL_TEXT("Reading was canceled. Choose the delimiter or the decimal mark to read again");
    } catch (const std::exception& error) {
        problem_ = messageOf(error);
    }
    display();
    Q_EMIT tableChanged();
}

void TablePreview::display() {
    showFoundMark(delimiter_, table_ ? std::optional(table_->delimiter) : std::nullopt);
    showFoundMark(decimal_, table_ ? std::optional(table_->decimal) : std::nullopt);
    summary_->setText(table_ ? layoutText() : tr("The table is not understood yet. Here it is as written."));
    Message doubt = problem_;
    for (std::size_t i = 0; table_ && doubt.empty() && i < table_->columns.size(); ++i) {
        doubt = table_->columns[i].ambiguity;
    }
    doubt_->setText(sentence(doubt));
    doubt_->setVisible(!doubt.empty());
    cells_->clear();
    cells_->horizontalHeader()->setVisible(table_ != nullptr);
    cells_->horizontalHeader()->setStretchLastSection(!table_);
    table_ ? showRows() : showLines();
}

QString TablePreview::layoutText() const {
    std::size_t rows = 0;
    std::size_t skipped = 0;
    for (const TableBlock& block : table_->blocks) {
        rows += block.lines.size();
        skipped += block.skippedLines.size();
    }
    const TableBlock& first = table_->blocks.front();
    QStringList parts{counted(KL_COUNTED("{} in {} columns", "{} in {} column", table_->columns.size()),
                              counted(KL_COUNTED("{} rows", "{} row", rows)))};
    if (const std::size_t runs = table_->blocks.size() + first.joinedAt.size(); runs > 1) {
        parts << counted(KL_COUNTED("{} runs, one below another", "{} run", runs));
    }
    if (table_->encoding != "UTF-8") {
        parts << tr("not UTF-8");
    }
    if (!first.headerProblem.empty()) {
        parts << tr("the header is not used, as %1").arg(translated(first.headerProblem));
    } else {
        parts << (first.headerLine == 0 ? tr("no header") : tr("header on line %1").arg(first.headerLine));
    }
    if (skipped > 0) {
        parts << counted(KL_COUNTED("{} other lines skipped", "{} other line skipped", skipped));
    }
    return parts.join(", ") + '.';
}

void TablePreview::showRows() {
    const std::vector<DataColumn>& columns = table_->columns;
    const auto& lines =
        std::ranges::max_element(table_->blocks, {}, [](const TableBlock& b) { return b.lines.size(); })->lines;
    const std::size_t rows = std::min({lines.size(), mostPreviewRows, mostPreviewCells / columns.size() + 1});
    cells_->setRowCount(static_cast<int>(rows));
    cells_->setColumnCount(static_cast<int>(columns.size()));
    cells_->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QStringList names;
    for (std::size_t column = 0; column < columns.size(); ++column) {
        names << qString(columnLabel(*table_, column));
        if (const QString unit = qString(columns[column].unit); !names.back().contains(unit)) {
            names.back() += " (" + unit + ")";
        }
        for (std::size_t row = 0; row < rows; ++row) {
            const std::vector<double>& values = columns[column].values;
            const double value =
                row < values.size() ? values[row] - (columns[column].stamps ? values.front() : 0) : missing;
            auto* cell = new QTableWidgetItem(std::isnan(value) ? "–" : qString(shortNumber(value, 8)));
            cell->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            cells_->setItem(static_cast<int>(row), static_cast<int>(column), cell);
        }
    }
    cells_->setHorizontalHeaderLabels(names);
    // The file's own line numbers, which messages give, unless runs from different lines stand side by side.
    for (std::size_t row = 0; table_->blocks.size() == 1 && row < rows; ++row) {
        cells_->setVerticalHeaderItem(static_cast<int>(row), new QTableWidgetItem(QString::number(lines[row])));
    }
    cells_->resizeColumnsToContents();
}

void TablePreview::showLines() {
    const QStringList lines = source_.firstLines(options(), this).mid(0, mostPreviewRows);
    cells_->setRowCount(static_cast<int>(lines.size()));
    cells_->setColumnCount(1);
    for (int row = 0; const QString& line : lines) {
        cells_->setItem(row++, 0, new QTableWidgetItem(line.left(300).replace('\t', " ⇥ ")));
    }
}

void TablePreview::highlight(const ColumnMatch& match) {
    for (int column = 0; table_ && column < cells_->columnCount(); ++column) {
        const auto index = static_cast<std::size_t>(column);
        const auto role = index == match.column
                              ? QPalette::Highlight
                              : (index == match.timeColumn ? QPalette::Text : QPalette::PlaceholderText);
        for (int row = 0; row < cells_->rowCount(); ++row) {
            cells_->item(row, column)->setForeground(palette().brush(role));
        }
    }
}

}  // namespace kinelab::ui
