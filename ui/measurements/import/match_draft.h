#pragma once

#include <QString>
#include <memory>

#include "core/tables/column_match.h"

namespace kinelab::ui {

/// A measurement as it stands in the dialog: where its numbers come from, and what is typed about them.
struct MatchDraft {
    ColumnMatch match;                            ///< its columns count only while there is a table
    std::shared_ptr<const Measurement> imported;  ///< without a table: the measurement that is edited
    QString scale;
    QString offset;
    QString timeShift;
    QString from;
    QString to;
    QString rate;   ///< counts only without a time column
    QString sigma;  ///< counts only without a column of uncertainties

    static MatchDraft of(const ColumnMatch& match, const DataTable& table);
    static MatchDraft of(std::shared_ptr<const Measurement> imported, const Scenario& scenario, UnitSystem units);

    /// Columns that were measured together keep one time shift and one window.
    bool sharesClockWith(const MatchDraft& other) const;
    void takeClockOf(const MatchDraft& other);

    /// Reads the columns and the texts. A text that was not changed keeps its number to the last digit.
    /// Throws InputError.
    MatchedColumn read(const DataTable* table, const Scenario& scenario, UnitSystem units) const;
};

/// An experiment file's size limit leaves room for this many points, however long their numbers are.
inline constexpr std::size_t mostSavedPoints = 300'000;

std::size_t pointCount(std::span<const Measurement> data);

/// Keeps every nth point, with the least n that brings them all under that.
void thinForSaving(std::vector<Measurement>& data);

}  // namespace kinelab::ui
