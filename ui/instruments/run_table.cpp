#include "ui/instruments/run_table.h"

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>
#include <cmath>
#include <ranges>

#include "core/base/text.h"
#include "core/files/results/csv_writer.h"
#include "ui/lab/chart_spec.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"

namespace kinelab::ui {

/// Reads the recording's blocks where they are, so a long run costs nothing until a row is looked at.
class RunTable::Rows : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// False if nothing has changed.
    bool show(RecordingPtr run, const std::vector<std::string>& charts, UnitSystem units, const QColor& tint) {
        std::vector<std::size_t> channels = run ? channelsOf(run->experiment, charts) : std::vector<std::size_t>();
        tint_ = tint;
        if (run == run_ && channels == channels_ && units == units_) {
            return false;
        }
        beginResetModel();
        run_ = std::move(run);
        channels_ = std::move(channels);
        units_ = units;
        starts_ = {0};
        for (std::size_t i = 0; run_ && i < run_->blocks.size(); ++i) {
            starts_.push_back(starts_.back() + static_cast<int>(run_->blocks[i]->times.size()));
        }
        shownUnits_.clear();
        for (const std::size_t channel : channels_) {
            shownUnits_.push_back(shownUnit(run_->experiment.scenario->channels[channel].unit, units));
        }
        marked_ = -1;
        endResetModel();
        return true;
    }

    int rowCount(const QModelIndex& /*parent*/ = {}) const override { return starts_.back(); }
    int columnCount(const QModelIndex& /*parent*/ = {}) const override {
        return 1 + static_cast<int>(channels_.size());
    }

    double number(int row, int column) const {
        const auto block = std::ranges::upper_bound(starts_, row) - starts_.begin() - 1;
        const RowBlock& rows = *run_->blocks[block];
        const int within = row - starts_[block];
        return column == 0 ? tidyTime(rows.times[within])
                           : shownUnits_[column - 1].fromSi(rows.cell(channels_[column - 1], within).value);
    }

    QString header(int column) const {
        if (column == 0) {
            return RunTable::tr("Time (s)");
        }
        const Channel& channel = run_->experiment.scenario->channels[channels_[column - 1]];
        return withUnit(fullLabel(channel), channel.unit, units_);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::DisplayRole) {
            const double value = number(index.row(), index.column());
            return std::isnan(value) ? QString() : qString(shortNumber(value, index.column() == 0 ? 8 : 5));
        }
        return role == Qt::BackgroundRole && index.row() == marked_ ? tint_ : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? header(section) : QVariant();
    }

    /// Marks the last row that is not after this time. Gives it, if it is another than before.
    std::optional<int> mark(double time) {
        const auto all = std::views::iota(0, rowCount());
        const auto after =
            std::ranges::partition_point(all, [&](int row) { return number(row, 0) <= time * (1 + 1e-12); });
        const int row = static_cast<int>(after - all.begin()) - 1;
        return std::exchange(marked_, row) != row && row >= 0 ? std::optional(row) : std::nullopt;
    }

private:
    static std::vector<std::size_t> channelsOf(const Experiment& experiment, const std::vector<std::string>& charts) {
        const Scenario& scenario = *experiment.scenario;
        std::vector<std::size_t> channels =
            scenario.publicChannels(std::min(experiment.partCount(), scenario.parts.offered));
        auto next = channels.begin();
        for (const std::string& name : charts) {
            for (const std::size_t channel : ChartSpec::parse(scenario, name).channels) {
                if (const auto found = std::find(next, channels.end(), channel); found != channels.end()) {
                    std::rotate(next++, found, found + 1);
                }
            }
        }
        return channels;
    }

    RecordingPtr run_;
    std::vector<std::size_t> channels_;
    std::vector<ShownUnit> shownUnits_;
    UnitSystem units_ = UnitSystem::metric;
    std::vector<int> starts_{0};  ///< each block's first row, and then the count
    int marked_ = -1;
    QColor tint_;
};

RunTable::RunTable(Lab& lab) : lab_(lab), rows_(new Rows(this)) {
    setObjectName("run_table");
    setAccessibleName(tr("Table of the run"));
    setModel(rows_);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    connect(&lab.runs, &Runs::changed, this, &RunTable::followRun);
    connect(&lab.options, &ViewOptions::changed, this, &RunTable::followRun);
    connect(&lab.playback, &Playback::changed, this, &RunTable::followPlayhead);
    connect(this, &QTableView::pressed, this, [this](const QModelIndex& index) {
        lab_.playback.setPlaying(false);
        lab_.playback.seek(rows_->number(index.row(), 0));
    });
}

void RunTable::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    followRun();
}

void RunTable::followRun() {
    const RecordingPtr& run = lab_.runs.current();
    const bool suits = isVisible() && run && run->experiment.scenario == lab_.session.experiment().scenario;
    const Theme& theme = lab_.options.theme();
    if (rows_->show(suits ? run : nullptr, lab_.view().charts, lab_.options.units(),
                    blend(theme.surface, theme.accent, 0.2))) {
        for (int column = 0; column < rows_->columnCount(); ++column) {
            setColumnWidth(column, std::clamp(horizontalHeader()->sectionSizeHint(column), 96, 260));
        }
        followPlayhead();
    }
}

void RunTable::followPlayhead() {
    if (const auto row = rows_->mark(lab_.playback.time())) {
        const int across = horizontalScrollBar()->value();
        scrollTo(rows_->index(*row, 0), lab_.playback.playing() ? PositionAtCenter : EnsureVisible);
        horizontalScrollBar()->setValue(across);
        viewport()->update();
    }
}

QString RunTable::text() const {
    std::vector<bool> rows(rows_->rowCount());
    std::vector<bool> columns(rows_->columnCount());
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        std::fill(rows.begin() + range.top(), rows.begin() + range.bottom() + 1, true);
        std::fill(columns.begin() + range.left(), columns.begin() + range.right() + 1, true);
    }
    if (std::ranges::count(rows, true) * std::ranges::count(columns, true) <= 1) {
        rows.assign(rows.size(), true);
        columns.assign(columns.size(), true);
    }
    CsvRow line = CsvRow::forClipboard(usesDecimalComma());
    std::string table;
    for (int row = -1; row < rows_->rowCount(); ++row) {
        if (row >= 0 && !rows[row]) {
            continue;
        }
        for (int column = 0; column < rows_->columnCount(); ++column) {
            if (columns[column]) {
                row < 0 ? line.text(rows_->header(column).toStdString()) : line.number(rows_->number(row, column));
            }
        }
        table += line.finish();
    }
    return qString(table);
}

void RunTable::copy() const {
    const QString table = text();
    QApplication::clipboard()->setText(table);
    Q_EMIT lab_.session.notice(
        counted(KL_COUNTED("{} rows are on the clipboard.", "{} row is on the clipboard.", table.count('\n') - 1)));
}

void RunTable::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (event->key() == Qt::Key_Space) {
        event->ignore();  // It plays and pauses.
    } else {
        QTableView::keyPressEvent(event);
    }
}

void RunTable::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu;
    menu.addAction(tr("&Copy"), this, &RunTable::copy);
    menu.addAction(tr("Select &all"), this, &QTableView::selectAll);
    menu.exec(event->globalPos());
}

}  // namespace kinelab::ui
