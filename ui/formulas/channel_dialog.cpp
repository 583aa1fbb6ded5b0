#include "core/base/text.h"
#include "core/definition/extension.h"
#include "ui/charts/figure_view.h"
#include "ui/charts/run_plots.h"
#include "ui/forms/formula_edit.h"
#include "ui/formulas/entry_dialog.h"
#include "ui/formulas/entry_dialogs.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"

namespace kinelab::ui {
namespace {

class ChannelDialog : public EntryDialog {
    Q_DECLARE_TR_FUNCTIONS(ChannelDialog)
public:
    ChannelDialog(Lab& lab, QWidget* window, const UserChannel& was)
        : EntryDialog(lab, window, was.name.empty() ? tr("Add a channel") : tr("Change the channel"), was.name),
          formula_(addFormula(qString(was.formula.text()), tr("of channels, parameters and time, in SI"),
                              [] { return true; })),
          unit_(addBox(tr("&Unit"), "unit", qString(was.unit.metric), tr("optional, such as m/s"))),
          plot_(new FigureView(lab.options, [this](const DotStyle& style) { return figure(style); })) {
        plot_->setMinimumHeight(190);
        plot_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        finish(was.label, plot_);
    }

private:
    void read(Definition& definition) override {
        put(definition.channels, {name(), formulaIn(formula_, true), unitIn(unit_), label()});
    }

    void preview(const RecordingPtr& run) override {
        run_ = run;
        shown_ = name();
        plot_->update();
    }

    void added() override { lab().setView(withChart(lab().view(), name())); }

    Figure figure(const DotStyle& style) const {
        if (!run_) {
            return {.subtitle = tr("The curve appears here as you type.")};
        }
        const ChartSources sources{.run = run_};
        const ScenarioView view{.charts = {shown_}};
        Figure figure{.plots =
                          runPlots(sources, {style.theme, view, style.units}, sources.openingSpan(), style.pixels)};
        const Channel& channel = run_->experiment.scenario->channels[run_->experiment.scenario->channelIndex(shown_)];
        figure.plots.front().title = figure.plots.front().series.empty()
                                         ? tr("It has no finite value at any time")
                                         : withUnit(tr("Preview"), channel.unit, style.units);
        return figure;
    }

    FormulaEdit* formula_;
    QLineEdit* unit_;
    FigureView* plot_;
    RecordingPtr run_;
    std::string shown_;
};

}  // namespace

void editChannel(Lab& lab, QWidget* window, const std::string& name) {
    const std::vector<UserChannel>& all = definitionOf(lab.session.scenario()).channels;
    const auto index = findNamed(all, name);
    ChannelDialog(lab, window, index ? all[*index] : UserChannel()).exec();
}

}  // namespace kinelab::ui
