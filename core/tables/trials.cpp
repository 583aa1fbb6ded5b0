#include "core/tables/trials.h"

#include <cmath>

#include "core/base/text.h"
#include "core/model/bounds.h"
#include "core/system/text_file.h"
#include "core/tables/column_match.h"

namespace kinelab {
namespace {

constexpr std::size_t mostTrials = 10'000;

}  // namespace

std::vector<Setting> Trials::settingsOf(std::size_t trial) const {
    std::vector<Setting> settings;
    settings.reserve(given.size());
    for (const TrialColumn& column : given) {
        settings.push_back({column.name, column.values[trial]});
    }
    return settings;
}

void Trials::check(const Scenario& scenario) const {
    if (given.empty() || measured.empty() || size() == 0 || size() > mostTrials) {
        throw InputError({KL_TEXT("the trials have {} settings and {} results, in {} rows. Allowed: at least one of "
                                  "each, and up to {} rows"),
                          given.size(), measured.size(), size(), mostTrials});
    }
    for (const auto* columns : {&given, &measured, &sigmas}) {
        for (const TrialColumn& column : *columns) {
            if (column.values.size() != size() || std::ranges::count(*columns, column.name, &TrialColumn::name) > 1) {
                throw InputError(
                    {KL_TEXT("the trials have {} twice, or not in every row. Allowed: one value in each of the {}"),
                     column.name, size()});
            }
            if (columns == &given) {
                const Parameter& parameter = scenario.parameters[scenario.parameterIndex(column.name)];
                std::ranges::for_each(column.values, [&](double value) { parameter.check(value); });
                continue;
            }
            const Result& result = scenario.results[scenario.resultIndex(column.name)];
            const Parameter limits{.name = result.name,
                                   .label = result.label,
                                   .unit = result.unit,
                                   .allowed = between(columns == &sigmas ? 1e-100 : -1e100, 1e100)};
            std::ranges::for_each(column.values, [&](double value) { limits.check(value); });
            indexOfNamed(measured, column.name, KL_TEXT("measured result"));
        }
    }
}

MatchedTrials matchTrials(const DataTable& table, std::span<const TrialMatch> matches, const Scenario& scenario) {
    using Role = TrialMatch::Role;
    if (matches.empty()) {
        Trials().check(scenario);
    }
    const std::size_t blockIndex = table.columns.at(matches.front().column).block;
    const TableBlock& block = table.blocks[blockIndex];
    for (const TrialMatch& match : matches) {
        if (usableColumn(table, match.column).block != blockIndex) {
            throw InputError({KL_TEXT("{} stands under another header than the rest. Allowed: columns side by side"),
                              inQuotes(columnLabel(table, match.column))});
        }
    }
    std::vector<std::size_t> rows;
    std::vector<std::string> skipped;
    std::ranges::transform(block.skippedLines, std::back_inserter(skipped),
                           [](auto line) { return std::to_string(line); });
    for (std::size_t row = 0; row < block.lines.size(); ++row) {
        if (std::ranges::any_of(matches, [&](const TrialMatch& match) {
                return std::isnan(table.columns[match.column].values[row]);
            })) {
            skipped.push_back(std::to_string(block.lines[row]));
        } else {
            rows.push_back(row);
        }
    }

    Trials trials;
    std::vector<Message> notes{{KL_COUNTED("{} trials", "{} trial", rows.size()), rows.size()}};
    if (!skipped.empty()) {
        notes.emplace_back(KL_COUNTED("{} lines skipped ({})", "{} line skipped ({})", skipped.size()), skipped.size(),
                           joined(std::span(skipped).first(std::min<std::size_t>(skipped.size(), 10))));
    }
    for (const TrialMatch& match : matches) {
        const DataColumn& column = table.columns[match.column];
        const Parameter* parameter =
            match.role == Role::given ? &scenario.parameters[scenario.parameterIndex(match.name)] : nullptr;
        const Unit& kind =
            parameter != nullptr ? parameter->unit : scenario.results[scenario.resultIndex(match.name)].unit;
        std::string unit = match.unit.value_or(column.unit);
        if (const auto own = std::ranges::find(matches, match.name, &TrialMatch::name);
            match.role == Role::sigma && unit.empty()) {
            unit = own->unit.value_or(table.columns[own->column].unit);
        }
        double size = 1;
        try {
            size = unit.empty() ? 1 : sizeOfUnit(unit, kind);
        } catch (const InputError& error) {
            throw unitRefusal(columnLabel(table, match.column), error, match.name);
        }
        if (unit.empty() && !kind.si.empty()) {
            notes.emplace_back(KL_TEXT("{} taken as {}"), inQuotes(columnLabel(table, match.column)), kind.si);
        }
        TrialColumn& made =
            (parameter != nullptr ? trials.given : (match.role == Role::measured ? trials.measured : trials.sigmas))
                .emplace_back(TrialColumn{match.name});
        for (const std::size_t row : rows) {
            made.values.push_back(size * column.values[row]);
            try {
                if (parameter != nullptr) {
                    parameter->check(made.values.back());
                }
            } catch (const InputError& error) {
                throw LineError(table.source, block.lines[row], error);
            }
        }
    }
    trials.check(scenario);
    return {std::move(trials), Message::list(notes, KL_TEXT("; "))};
}

}  // namespace kinelab
