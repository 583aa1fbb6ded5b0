#include <QLabel>
#include <QLineEdit>

#include "core/base/text.h"
#include "core/definition/extension.h"
#include "ui/formulas/entry_dialog.h"
#include "ui/formulas/entry_dialogs.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/widgets/plain_text.h"

namespace kinelab::ui {
namespace {

class VariableDialog : public EntryDialog {
    Q_DECLARE_TR_FUNCTIONS(VariableDialog)
public:
    VariableDialog(Lab& lab, QWidget* window, const Variable& was)
        : EntryDialog(lab, window, was.name.empty() ? tr("Add a variable") : tr("Change the variable"), was.name),
          was_(was),
          made_(was),
          summary_(plainLabel()) {
        const auto shown = [&](double value) {
            return qString(formatQuantity(value, was.unit, UnitSystem::metric, 12));
        };
        if (!was.name.empty()) {
            firstText_ = shown(lab.session.experiment().number(was.name).value_or(was.value));
        }
        value_ = addBox(tr("&Value"), "value", firstText_, tr("with its unit, such as 500 kg/m^3"));
        low_ = addBox(tr("&Slider from"), "low", was.slider ? shown((*was.slider)[0]) : "", tr("optional"));
        high_ = addBox(tr("Slider &to"), "high", was.slider ? shown((*was.slider)[1]) : "", tr("optional"));
        finish(was.label, summary_);
    }

private:
    void read(Definition& definition) override {
        const std::string text = typedNumber(value_->text());
        if (trimmed(text).empty()) {
            throw InputError({});
        }
        made_ = was_;
        made_.name = name();
        made_.label = label();
        made_.slider.reset();
        const std::string_view symbol = unitOfQuantity(text).value_or("");
        made_.unit = symbol.empty() ? was_.unit : unitNamed(symbol);
        const auto number = [&](const QLineEdit* box, const Message& field) {
            return std::get<double>(Parameter{.label = field, .unit = made_.unit}.parse(typedNumber(box->text()),
                                                                                        shownUnit(made_.unit).size));
        };
        if (value_->text() != firstText_) {
            made_.value = number(value_, KL_TEXT("Value"));
        }
        if (!low_->text().isEmpty() || !high_->text().isEmpty()) {
            const Slider around = made_.parameter().slider;
            made_.slider = {low_->text().isEmpty() ? around.low : number(low_, KL_TEXT("Slider from")),
                            high_->text().isEmpty() ? around.high : number(high_, KL_TEXT("Slider to"))};
        }
        put(definition.variables, made_);
    }

    void adjust(Document& document) const override {
        if (value_->text() != firstText_) {
            document.experiment.set(made_.name, made_.value);
        }
    }

    void preview(const RecordingPtr& run) override {
        if (!run) {
            summary_->clear();
            return;
        }
        const Parameter parameter = made_.parameter();
        const auto shown = [&](double value) { return qString(parameter.format(value, lab().options.units())); };
        summary_->setText(tr("A slider from %1 to %2, at %3. To use it, type its name into a parameter's box.")
                              .arg(shown(parameter.slider.low), shown(parameter.slider.high),
                                   shown(run->experiment.number(made_.name).value_or(made_.value))));
    }

    Variable was_;
    Variable made_;
    QString firstText_;
    QLabel* summary_;
    QLineEdit* value_;
    QLineEdit* low_;
    QLineEdit* high_;
};

}  // namespace

void editVariable(Lab& lab, QWidget* window, const std::string& name) {
    const std::vector<Variable>& all = definitionOf(lab.session.scenario()).variables;
    const auto index = findNamed(all, name);
    VariableDialog(lab, window, index ? all[*index] : Variable()).exec();
}

}  // namespace kinelab::ui
