#include "ui/studies/search/search_answer.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>

#include "ui/style/text.h"
#include "ui/style/wording.h"
#include "ui/widgets/plain_text.h"

namespace kinelab::ui {
namespace {

const Result& resultNamed(const SearchState& state, const std::string& name) {
    return state.base.scenario->results[state.base.scenario->resultIndex(name)];
}

/// How the best run stands to each limit.
QString remarksOn(const SearchState& state, const Optimum& optimum, UnitSystem units) {
    QStringList lines;
    if (optimum.robustness) {
        const Unit& unit = resultNamed(state, state.search.goal()).unit;
        const auto shown = [&](double value, const Unit& as) {
            return std::isnan(value) ? QStringLiteral("–") : qString(formatQuantity(value, as, units));
        };
        const auto& [scatter, robust, plain] = *optimum.robustness;
        lines << SearchAnswer::tr(
                     "Of its builds %1 work, with a mean of %2. The plain optimum has %3, but %4 of its builds work. "
                     "The safety costs %5.")
                     .arg(shown(robust.yield, units::fraction), shown(robust.mean, unit), shown(plain.nominal, unit),
                          shown(plain.yield, units::fraction), shown(std::abs(plain.nominal - robust.nominal), unit));
    }
    for (std::size_t i = 0; const Requirement& requirement : state.search.requirements) {
        const Result result = requirement.subject(*state.base.scenario);
        const bool atMost = requirement.atMost;
        const auto [value, limit] = optimum.sides[i++];
        lines << (atMost ? SearchAnswer::tr("%1 is %2, of at most %3.") : SearchAnswer::tr("%1 is %2, of at least %3."))
                     .arg(fullLabel(result), qString(formatQuantity(value, result.unit, units)),
                          qString(formatQuantity(limit, result.unit, units)));
    }
    return lines.join('\n');
}

/// The search's, and then those of its best run.
QString warningsOn(const Optimum& optimum, UnitSystem units) {
    QStringList lines;
    for (const auto* warnings : {&optimum.warnings, &optimum.summary.warnings}) {
        for (const Warning& warning : *warnings) {
            lines << sentence(warning.message, {optimum.experiment.scenario, units});
        }
    }
    return lines.join('\n');
}

QString changeText(const Neighbor& neighbor, const Unit& unit, UnitSystem units) {
    if (!neighbor.change) {
        return SearchAnswer::tr("no result");
    }
    const QString change = (*neighbor.change > 0 ? "+" : "") +
                           qString(formatQuantity(*neighbor.change, unit, units, 2)).replace('-', QChar(0x2212));
    return neighbor.feasible ? change : "(" + change + ")";
}

}  // namespace

SearchAnswer::SearchAnswer()
    : headline_(plainLabel({}, "heading")),
      details_(plainLabel()),
      warnings_(plainLabel({}, "warning")),
      table_(new QTableWidget(0, 6)),
      explanation_(plainLabel({}, "muted")) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{headline_, warnings_, details_, table_, explanation_}) {
        layout->addWidget(part);
    }
    headline_->setObjectName("headline");
    details_->setObjectName("details");
    warnings_->setObjectName("warnings");
    headline_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    table_->setAccessibleName(tr("The best values, and the result's sensitivity to them"));
    table_->setHorizontalHeaderLabels({tr("Parameter"), tr("Best"), tr("Step"), tr("Below"), tr("Above"), tr("Plain")});
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setTabKeyNavigation(false);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
}

void SearchAnswer::display(const std::optional<SearchState>& state, UnitSystem units) {
    setVisible(state && (state->progress.best || !state->failure.empty()));
    if (!state || isHidden()) {
        return;
    }
    const Result& goal = resultNamed(*state, state->search.goal());
    const std::optional<Optimum>& optimum = state->optimum;
    const bool failed = !state->failure.empty();
    if (failed) {
        headline_->setText(tr("No answer"));
        details_->setText(sentence(state->failure, {state->base.scenario, units}));
    } else {
        const auto best =
            optimum ? optimum->summary.results[state->base.scenario->resultIndex(goal.name)] : state->progress.best;
        headline_->setText(
            (optimum ? tr("Best found. %1: %2") : tr("Best so far. %1: %2"))
                .arg(fullLabel(goal), qString(formatQuantity(best.value_or(missing), goal.unit, units, 6))));
        details_->setText(optimum ? remarksOn(*state, *optimum, units) : QString());
        fillTable(*state, units);
    }
    explanation_->setText(
        tr("Below and Above are the change in the result when that one parameter moves a step. In "
           "parentheses: that run is out of bounds, breaks a limit, or does not count."));
    details_->setVisible(!details_->text().isEmpty());
    warnings_->setText(optimum ? warningsOn(*optimum, units) : QString());
    warnings_->setVisible(!warnings_->text().isEmpty());
    table_->setVisible(!failed);
    explanation_->setVisible(optimum.has_value());
}

void SearchAnswer::fillTable(const SearchState& state, UnitSystem units) {
    const Scenario& scenario = *state.base.scenario;
    const Unit& unit = resultNamed(state, state.search.goal()).unit;
    const std::vector<Setting>& settings = state.optimum ? state.optimum->settings : state.progress.settings;
    table_->clearContents();
    table_->setColumnHidden(5, !state.optimum || !state.optimum->robustness);
    table_->setRowCount(static_cast<int>(settings.size()));
    for (int row = 0; row < table_->rowCount(); ++row) {
        const Parameter& parameter = scenario.parameters[scenario.parameterIndex(settings[row].name)];
        QStringList cells{fullLabel(parameter), qString(parameter.format(settings[row].value, units, 5))};
        if (state.optimum) {
            const Sensitivity& sensitivity = state.optimum->sensitivities[row];
            cells << qString(parameter.format(sensitivity.step, units, 3)) << changeText(sensitivity.below, unit, units)
                  << changeText(sensitivity.above, unit, units);
            if (const auto& robustness = state.optimum->robustness) {
                cells << qString(parameter.format(robustness->plain.settings[row].value, units));
            }
        }
        for (int column = 0; column < cells.size(); ++column) {
            table_->setItem(row, column, new QTableWidgetItem(cells[column]));
        }
    }
    table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() + table_->verticalHeader()->length() + 4);
}

}  // namespace kinelab::ui
