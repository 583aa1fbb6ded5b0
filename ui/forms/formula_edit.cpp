#include "ui/forms/formula_edit.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QStandardItemModel>

#include "core/base/text.h"
#include "core/formula/evaluator.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

namespace kinelab::ui {

FormulaEdit::FormulaEdit() {
    connect(this, &QLineEdit::textEdited, this, &FormulaEdit::offerNames);
}

int FormulaEdit::nameStart() const {
    static const QRegularExpression name(R"((?:^|[-+*/^(,?:<>=&|])\s*([A-Za-z][\w.]*)$)");
    const auto match = name.match(text().left(cursorPosition()));
    return match.hasMatch() ? static_cast<int>(match.capturedStart(1)) : cursorPosition();
}

void FormulaEdit::offerNames() {
    if (completer_ == nullptr) {
        offered_ = new QStandardItemModel(this);
        completer_ = new QCompleter(offered_, this);
        completer_->setWidget(this);
        completer_->setCompletionRole(Qt::UserRole);
        completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
        connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &FormulaEdit::complete);
    }
    const QString begun = text().left(cursorPosition()).mid(nameStart());
    offered_->clear();
    const auto offer = [&](const QString& name, const QString& label) {
        if (name != begun &&
            (name.startsWith(begun) || (begun.size() > 2 && (name + label).contains(begun, Qt::CaseInsensitive)))) {
            auto* item = new QStandardItem(label.isEmpty() || label == name ? name : name + "  –  " + label);
            item->setData(name, Qt::UserRole);
            offered_->appendRow(item);
        }
    };
    if (names && !begun.isEmpty()) {
        std::ranges::for_each(names(),
                              [&](const Option& known) { offer(qString(known.name), translated(known.label)); });
        std::ranges::for_each(functionNames(), [&](const std::string& name) { offer(qString(name) + "(", {}); });
    }
    if (offered_->rowCount() == 0) {
        completer_->popup()->hide();
        return;
    }
    completer_->complete(QRect(0, 0, std::max(width(), completer_->popup()->sizeHintForColumn(0) + 24), height()));
    completer_->popup()->setCurrentIndex({});  // Return takes what was typed, until a name is chosen.
}

void FormulaEdit::complete(const QString& name) {
    const int start = nameStart();
    setSelection(start, cursorPosition() - start);
    insert(name);
    completer_->popup()->hide();
}

bool FormulaEdit::event(QEvent* event) {
    const bool listing = completer_ != nullptr && completer_->popup()->isVisible();
    if (listing && event->type() == QEvent::FocusOut) {
        // On X11 the list can be the active window, and takes the focus away as it closes. The typing is not over.
        return true;
    }
    if (listing && event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        const QModelIndex chosen = completer_->popup()->currentIndex();
        const bool enters = key == Qt::Key_Return || key == Qt::Key_Enter;
        if (key == Qt::Key_Tab || (enters && chosen.isValid())) {
            complete((chosen.isValid() ? chosen : offered_->index(0, 0)).data(Qt::UserRole).toString());
            event->accept();
            return true;
        }
        if (enters) {
            completer_->popup()->hide();
            return QCoreApplication::sendEvent(this, event);  // So that it reaches a dialog's default button too.
        }
    }
    return QLineEdit::event(event);
}

void FormulaEdit::mark(const FormulaError* fault) {
    const auto indent = static_cast<int>(text().indexOf(text().trimmed()));
    markedFrom_ = fault != nullptr ? indent + static_cast<int>(fault->column()) - 1 : -1;
    markedLength_ = fault != nullptr ? static_cast<int>(fault->length()) : 0;
    update();
}

void FormulaEdit::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    if (markedFrom_ < 0) {
        return;
    }
    const auto xOf = [&](int position) {
        return cursorRect().center().x() + 1 + fontMetrics().horizontalAdvance(text().left(position)) -
               fontMetrics().horizontalAdvance(text().left(cursorPosition()));
    };
    const int from = xOf(markedFrom_);
    const bool dark = palette().base().color().lightness() < 128;
    QPainter(this).fillRect(QRect(from, height() - 5, std::max(7, xOf(markedFrom_ + markedLength_) - from), 2),
                            (dark ? darkTheme() : lightTheme()).error);
}

std::vector<Option> labeledNames(const std::vector<std::string>& names, const Description& scenario) {
    std::map<std::string_view, const Message*> labels;
    const auto addAll = [&](const auto& items, const auto& isOffered) {
        for (const auto& item : items) {
            labels[item.name] = isOffered(item) ? &fullLabelOf(item) : nullptr;
        }
    };
    const auto isEarly = [&](const auto& item) { return item.part <= scenario.parts.offered; };
    addAll(scenario.parameters, isEarly);
    addAll(scenario.channels, isEarly);
    addAll(scenario.results, [](const Result&) { return true; });
    std::vector<Option> options;
    for (const std::string& name : names) {
        if (const auto found = labels.find(name); found == labels.end()) {
            options.push_back({name});
        } else if (found->second != nullptr) {
            options.push_back({name, *found->second});
        }
    }
    return options;
}

}  // namespace kinelab::ui
