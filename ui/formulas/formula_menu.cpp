#include "ui/formulas/formula_menu.h"

#include "core/definition/extension.h"
#include "ui/formulas/entry_dialogs.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"

namespace kinelab::ui {

FormulaMenu::FormulaMenu(Lab& lab, QWidget* window) : QMenu(tr("F&ormulas"), window), lab_(lab), window_(window) {
    setToolTipsVisible(true);
    addAction(tr("Add a &variable…"), this, [this] {
        editVariable(lab_, window_);
    })->setToolTip(tr("A slider of your own, to which parameters can be tied"));
    addAction(tr("Add a &channel…"), this, [this] {
        editChannel(lab_, window_);
    })->setToolTip(tr("A curve of your own, such as the speed squared"));
    addAction(tr("Add a &result…"), this, [this] {
        editResult(lab_, window_);
    })->setToolTip(tr("A number of your own, such as a curve's period or its highest point"));
    lasting_ = actions().size();
    connect(this, &QMenu::aboutToShow, this, &FormulaMenu::listEntries);
}

void FormulaMenu::listEntries() {
    qDeleteAll(actions().mid(lasting_));
    const auto list = [this](const auto& entries, const auto& edit) {
        addSeparator();
        for (const auto& entry : entries) {
            addAction(tr("Change %1…").arg(qString(entry.name)), this,
                      [this, edit, name = entry.name] { edit(lab_, window_, name); });
        }
    };
    const Definition& definition = definitionOf(lab_.session.scenario());
    list(definition.variables, &editVariable);
    list(definition.channels, &editChannel);
    list(definition.results, &editResult);
}

}  // namespace kinelab::ui
