#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

#include "core/base/text.h"
#include "core/definition/extension.h"
#include "ui/forms/formula_edit.h"
#include "ui/formulas/entry_dialog.h"
#include "ui/formulas/entry_dialogs.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/widgets/plain_text.h"

namespace kinelab::ui {
namespace {

class ResultDialog : public EntryDialog {
    Q_DECLARE_TR_FUNCTIONS(ResultDialog)
public:
    ResultDialog(Lab& lab, QWidget* window, const UserResult& was)
        : EntryDialog(lab, window, was.name.empty() ? tr("Add a result") : tr("Change the result"), was.name),
          kind_(new QComboBox),
          value_(plainLabel({}, "heading")) {
        kind_->setObjectName("kind");
        kind_->addItems({tr("A formula of other results"), tr("The greatest value of a curve"),
                         tr("The least value of a curve"), tr("The mean of a curve"), tr("The rms of a curve"),
                         tr("The period of a curve"), tr("A curve's value at one moment")});
        kind_->setCurrentIndex(static_cast<int>(was.kind));
        form()->addRow(tr("It &is"), kind_);
        formula_ = addFormula(qString(was.formula.text()), {}, [this] { return kind() != ResultKind::formula; });
        from_ = addMoment(tr("Fro&m"), "from", was.from, tr("the start; or a time or an event"));
        to_ = addMoment(tr("Un&til"), "to", was.to, tr("the end; or a time or an event"));
        at_ = addMoment(tr("&At"), "at", was.at, tr("the end; or a time or an event"));
        unit_ = addBox(tr("&Unit"), "unit", qString(was.unit.metric), tr("optional, such as m/s"));
        connect(kind_, &QComboBox::currentIndexChanged, this, [this] {
            showRows();
            check();
        });
        showRows();
        finish(was.label, value_);
    }

private:
    ResultKind kind() const { return static_cast<ResultKind>(kind_->currentIndex()); }
    bool hasSpan() const { return kind() != ResultKind::formula && kind() != ResultKind::value; }

    QComboBox* addMoment(const QString& label, const char* name, const std::optional<RunMoment>& was,
                         const QString& hint) {
        auto* box = new QComboBox;
        box->setObjectName(name);
        box->setEditable(true);
        box->setInsertPolicy(QComboBox::NoInsert);
        for (const Option& event : scenario().events) {
            box->addItem(translated(event.label), qString(event.name));
        }
        const auto* time = was ? std::get_if<double>(&*was) : nullptr;
        box->setCurrentIndex(was && time == nullptr ? box->findData(qString(std::get<std::string>(*was))) : -1);
        if (time != nullptr) {
            box->setEditText(qString(exactNumber(*time)) + " s");
        }
        box->lineEdit()->setPlaceholderText(hint);
        form()->addRow(label, box);
        connect(box, &QComboBox::editTextChanged, this, [this] { check(); });
        return box;
    }

    std::optional<RunMoment> momentIn(const QComboBox* box, const Message& label) const {
        const int event = box->findText(box->currentText().trimmed(), Qt::MatchFixedString);
        const std::string text =
            event < 0 ? typedNumber(box->currentText()) : box->itemData(event).toString().toStdString();
        return trimmed(text).empty() ? std::nullopt
                                     : std::optional(parseRunMoment(text, {"", label}, scenario().events));
    }

    void showRows() {
        form()->setRowVisible(from_, hasSpan());
        form()->setRowVisible(to_, hasSpan());
        form()->setRowVisible(at_, kind() == ResultKind::value);
        formula_->setPlaceholderText(kind() == ResultKind::formula ? tr("of results and parameters, in SI")
                                                                   : tr("a channel, or a formula of channels, in SI"));
    }

    void read(Definition& definition) override {
        UserResult result{name(), kind(), formulaIn(formula_, kind() != ResultKind::formula), unitIn(unit_), label()};
        if (unit_->text().isEmpty()) {
            result.unit = obviousUnit(result);
        }
        if (hasSpan()) {
            result.from = momentIn(from_, KL_TEXT("From"));
            result.to = momentIn(to_, KL_TEXT("To"));
        } else if (kind() == ResultKind::value) {
            result.at = momentIn(at_, KL_TEXT("At")).value_or("end");
        }
        put(definition.results, result);
    }

    Unit obviousUnit(const UserResult& result) const {
        const auto channel = findNamed(scenario().channels, result.formula.text());
        return kind() == ResultKind::period ? units::seconds
                                            : (channel ? scenario().channels[*channel].unit : units::none);
    }

    void preview(const RecordingPtr& run) override {
        if (!run) {
            value_->setText(" ");
            return;
        }
        const Scenario& with = *run->experiment.scenario;
        const std::size_t index = with.resultIndex(name());
        const std::optional<double> value = run->summary->results[index];
        value_->setText(value
                            ? "= " + qString(formatQuantity(*value, with.results[index].unit, lab().options.units(), 6))
                            : tr("This run has no such value."));
    }

    QComboBox* kind_;
    QLabel* value_;
    FormulaEdit* formula_;
    QComboBox* from_;
    QComboBox* to_;
    QComboBox* at_;
    QLineEdit* unit_;
};

}  // namespace

void editResult(Lab& lab, QWidget* window, const std::string& name) {
    const std::vector<UserResult>& all = definitionOf(lab.session.scenario()).results;
    const auto index = findNamed(all, name);
    ResultDialog(lab, window, index ? all[*index] : UserResult{.kind = ResultKind::max}).exec();
}

}  // namespace kinelab::ui
