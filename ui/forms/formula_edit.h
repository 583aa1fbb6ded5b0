#pragma once

#include <QLineEdit>

#include "core/formula/formula.h"
#include "core/model/description.h"

class QCompleter;
class QStandardItemModel;

namespace kinelab::ui {

/// A box for a formula, which completes names and underlines a fault.
class FormulaEdit : public QLineEdit {
    Q_OBJECT
public:
    FormulaEdit();

    /// It is asked whenever a name is begun.
    std::function<std::vector<Option>()> names;

    /// Null takes the mark away.
    void mark(const FormulaError* fault);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Where the name that ends at the cursor starts.
    int nameStart() const;
    void offerNames();
    void complete(const QString& name);

    QCompleter* completer_ = nullptr;
    QStandardItemModel* offered_ = nullptr;
    int markedFrom_ = -1;
    int markedLength_ = 0;
};

/// These names of the scenario, each with its label.
std::vector<Option> labeledNames(const std::vector<std::string>& names, const Description& scenario);

}  // namespace kinelab::ui
