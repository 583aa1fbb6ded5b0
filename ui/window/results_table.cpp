#include "ui/window/results_table.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>

#include "core/base/text.h"
#include "core/files/results/csv_writer.h"
#include "ui/charts/run_plots.h"
#include "ui/lab/lab.h"
#include "ui/lab/pins.h"
#include "ui/lab/result_text.h"
#include "ui/style/text.h"
#include "ui/style/text_size.h"
#include "ui/style/wording.h"
#include "ui/widgets/plain_text.h"
#include "ui/window/menus.h"

namespace kinelab::ui {
namespace {

constexpr int firstPinColumn = 2;

}  // namespace

ResultsTable::ResultsTable(Lab& lab) : lab_(lab) {
    setObjectName("results");
    setAccessibleName(tr("Results"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    followTextSize(this, [this] { verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5); });
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setSectionsClickable(false);
    refreshTimer_.setSingleShot(true);
    refreshTimer_.setInterval(30);
    const auto refreshSoon = [this] {
        if (!refreshTimer_.isActive()) {
            refreshTimer_.start();
        }
    };
    connect(&refreshTimer_, &QTimer::timeout, this, &ResultsTable::refresh);
    connect(&lab.runs, &Runs::changed, this, refreshSoon);
    connect(&lab.options, &ViewOptions::changed, this, refreshSoon);
    connect(&lab.session, &Session::documentChanged, this, refreshSoon);
    refresh();
}

void ResultsTable::setCell(int row, int column, const QString& text, const QString& tip) {
    const bool header = row < 0;
    QTableWidgetItem* cell = header ? horizontalHeaderItem(column) : item(row, column);
    if (cell == nullptr) {
        cell = new QTableWidgetItem;
        header ? setHorizontalHeaderItem(column, cell) : setItem(row, column, cell);
    }
    cell->setText(text);
    cell->setToolTip(plainToolTip(tip));
}

void ResultsTable::refresh() {
    const Scenario& scenario = lab_.session.scenario();
    const UnitSystem units = lab_.options.units();
    const auto& pins = lab_.session.document().pins;
    const int outcomeRows = scenario.hasOwnOutcomes() ? 1 : 0;
    setRowCount(outcomeRows + static_cast<int>(scenario.results.size()));
    setColumnCount(firstPinColumn + static_cast<int>(pins.size()));

    const auto fill = [&](int column, const RecordingPtr& run, const AccuracyReport* accuracy) {
        const Summary* summary = run && run->summary && !lab_.resultsHidden() ? &*run->summary : nullptr;
        const QString unknown = lab_.resultsHidden() ? "?" : "…";
        if (outcomeRows > 0) {
            const auto outcome = summary != nullptr ? findNamed(scenario.outcomes, summary->outcome) : std::nullopt;
            setCell(0, column, outcome ? translated(scenario.outcomes[*outcome].label) : unknown);
        }
        for (int row = outcomeRows; const std::size_t i : resultsInOrderShown(scenario)) {
            setCell(row++, column, summary == nullptr ? unknown : resultText(scenario, i, *summary, accuracy, units));
        }
    };
    setCell(-1, 0, tr("Results"));
    if (outcomeRows > 0) {
        setCell(0, 0, tr("Outcome"));
    }
    for (int row = outcomeRows; const std::size_t i : resultsInOrderShown(scenario)) {
        setCell(row++, 0, translated(scenario.results[i].label), translated(scenario.results[i].help));
    }
    setCell(-1, 1, pins.empty() ? QString() : tr("This run"));
    fill(1, lab_.runs.runForResults(), lab_.runs.accuracy() ? &*lab_.runs.accuracy() : nullptr);
    for (std::size_t i = 0; i < pins.size(); ++i) {
        const int column = firstPinColumn + static_cast<int>(i);
        const QString label = pinLabel(i, pins[i], lab_.session.workspace().lastGood, units);
        setCell(-1, column, label, label);
        fill(column, lab_.runs.pins()[i], nullptr);
    }
    for (int column = 0; column < columnCount(); ++column) {
        setColumnWidth(column,
                       std::clamp(std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)) + 14,
                                  scaled(100), scaled(260)));
    }
}

QString ResultsTable::text() const {
    QString table;
    for (int row = -1; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            const QString cell = (row < 0 ? horizontalHeaderItem(column) : item(row, column))->text().simplified();
            // A user's label must not become a spreadsheet's formula.
            const bool isLabel = row < 0 || column == 0;
            table +=
                (isLabel ? qString(CsvRow::forClipboard(false).text(cell.toStdString()).finish()).chopped(1) : cell) +
                (column + 1 < columnCount() ? '\t' : '\n');
        }
    }
    return table;
}

void ResultsTable::copy() const {
    QApplication::clipboard()->setText(text());
    Q_EMIT lab_.session.notice(tr("The results are on the clipboard."));
}

void ResultsTable::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else {
        QTableWidget::keyPressEvent(event);
    }
}

void ResultsTable::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu;
    menu.addAction(tr("&Copy results"), this, &ResultsTable::copy);
    if (const int pin = columnAt(event->x()) - firstPinColumn; pin >= 0) {
        menu.addAction(tr("&Return to the settings of %1").arg(pinTag(pin)), this,
                       [this, pin] { returnToPin(lab_.session, pin); });
        menu.addAction(tr("&Name %1…").arg(pinTag(pin)), this, [this, pin] { askPinName(lab_, this, pin); });
        menu.addAction(tr("&Unpin %1").arg(pinTag(pin)), this, [this, pin] { unpin(lab_.session, pin); });
    }
    menu.exec(event->globalPos());
}

}  // namespace kinelab::ui
