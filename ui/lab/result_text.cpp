#include "ui/lab/result_text.h"

#include <numeric>

#include "core/definition/extension.h"
#include "ui/style/text.h"

namespace kinelab::ui {

std::vector<std::size_t> resultsInOrderShown(const Scenario& scenario) {
    std::vector<std::size_t> order(scenario.results.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::rotate(order, order.end() - std::ssize(definitionOf(scenario).results));
    return order;
}

QString resultText(const Scenario& scenario, std::size_t index, const Summary& summary, const AccuracyReport* accuracy,
                   UnitSystem units) {
    if (!summary.results[index]) {
        return "–";
    }
    const Unit& unit = scenario.results[index].unit;
    QString shown =
        qString(formatQuantity(*summary.results[index], unit, units, index == scenario.energyErrorIndex() ? 2 : 4));
    if (accuracy != nullptr && accuracy->resultErrors[index]) {
        shown += " ± " + qString(formatQuantity(*accuracy->resultErrors[index], unit, units, 1));
    }
    return shown;
}

}  // namespace kinelab::ui
