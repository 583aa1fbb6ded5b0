#include "ui/studies/sweep/panel_form.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <algorithm>

#include "core/base/text.h"
#include "ui/forms/value_box.h"
#include "ui/lab/session.h"
#include "ui/studies/sweep/axis_row.h"
#include "ui/studies/sweep/setting_row.h"
#include "ui/studies/sweep/study_runs.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

/// Tells a channel from a result of the same name, in the list of what to show.
constexpr std::string_view historyMark = "history:";

}  // namespace

StudyPanel suggestedPanel(const Scenario& scenario) {
    return {.axes = {suggestedAxis(firstNumberBesides(scenario, {}))}, .result = scenario.mainResult().name};
}

PanelForm::PanelForm(const Session& session, UnitSystem units)
    : session_(session),
      scenario_(session.scenario()),
      units_(units),
      layout_(new QVBoxLayout(this)),
      axes_{new AxisRow(tr("Vary"), scenario_, units, false), new AxisRow(tr("and"), scenario_, units, true)} {
    layout_->setContentsMargins(8, 0, 8, 6);
    layout_->setSpacing(4);
    axes_[0]->setObjectName("axis1");
    axes_[1]->setObjectName("axis2");
    for (AxisRow* row : axes_) {
        layout_->addWidget(row);
        connect(row, &FormRow::edited, this, &PanelForm::edited);
    }
    addShowRow();
    addTitleRow();
}

void PanelForm::addShowRow() {
    showRow_ = new FormRow(tr("Show"), {scenario_.shared_from_this(), units_});
    showRow_->setObjectName("show");
    layout_->addWidget(showRow_);
    shown_ = showRow_->add(resultChooser(scenario_, tr("What to show")), 3);
    shown_->insertSeparator(shown_->count());
    for (const std::size_t index : scenario_.publicChannels(scenario_.parts.offered)) {
        const Channel& channel = scenario_.channels[index];
        shown_->addItem(tr("%1, against time").arg(fullLabel(channel)), qString(historyMark) + qString(channel.name));
    }
    logarithmic_ = showRow_->add(new QCheckBox(tr("Log scale")));
    logarithmic_->setObjectName("logarithmic");
    repeats_ = showRow_->add(new QSpinBox);
    repeats_->setObjectName("repeats");
    repeats_->setAccessibleName(tr("Repeats"));
    repeats_->setRange(1, static_cast<int>(repeatsParameter({}).allowed.high));
    repeats_->setSuffix("×");
    repeats_->setKeyboardTracking(false);
    repeats_->setToolTip(tr("Repeat each run, nudged by round-off, and draw the mean with an error bar"));
    connect(repeats_, &QSpinBox::valueChanged, this, &PanelForm::edited);
    overlayWord_ = showRow_->addWord(tr("with"));
    overlay_ = showRow_->add(chooser(tr("Curve over the map"), "overlay"), 2);
    overlay_->setToolTip(tr("Another result, to draw as a dashed curve"));
    connect(shown_, &QComboBox::activated, this, &PanelForm::edited);
    connect(logarithmic_, &QCheckBox::clicked, this, &PanelForm::edited);
    connect(overlay_, &QComboBox::activated, this, &PanelForm::edited);
}

void PanelForm::addTitleRow() {
    auto* row = new FormRow(tr("Titles"));
    layout_->addWidget(row);
    const auto addTitle = [&](const char* name, const QString& what) {
        QLineEdit* box = row->add(new QLineEdit, 1);
        box->setObjectName(name);
        box->setPlaceholderText(what);
        box->setAccessibleName(what);
        connect(box, &QLineEdit::editingFinished, this, &PanelForm::edited);
        return box;
    };
    studyTitle_ = addTitle("studyTitle", tr("The study's title"));
    panelTitle_ = addTitle("panelTitle", tr("The panel's title"));
    QPushButton* hold = row->add(new QPushButton(tr("Hold a value")));
    hold->setToolTip(tr("Give this panel its own value of a parameter, whatever the experiment's is"));
    connect(hold, &QPushButton::clicked, this, [this] {
        std::vector<std::string> taken{axes_[0]->parameterName(), axes_[1]->parameterName()};
        for (const SettingRow* setting : rowsOf<SettingRow>(this)) {
            taken.push_back(setting->parameterName());
        }
        const std::string& name = firstNumberBesides(scenario_, taken).name;
        addSetting({name, session_.experiment().get(name)});
        Q_EMIT edited();
    });
}

void PanelForm::addSetting(const Setting& setting) {
    auto* row = new SettingRow(session_.experiment(), setting, units_);
    layout_->addWidget(row);
    connect(row, &FormRow::edited, this, &PanelForm::edited);
    connect(row, &FormRow::removed, this, &PanelForm::edited);
}

void PanelForm::offerOverlays(const StudyPanel& panel) {
    overlay_->clear();
    overlay_->addItem(tr("no curve"), QString());
    StudyPanel trial = panel;
    for (const Result& result : scenario_.results) {
        trial.overlay = result.name;
        if ((trial.overlayAxis(scenario_) || trial.overlaysCurves(scenario_)) &&
            (result.unit != units::none || result.name == panel.overlay)) {
            overlay_->addItem(fullLabel(result), qString(result.name));
        }
    }
    choose(overlay_, panel.overlay);
    overlay_->setVisible(overlay_->count() > 1);
    overlayWord_->setVisible(overlay_->count() > 1);
}

void PanelForm::display(const Study& study, std::size_t panel) {
    const QSignalBlocker quiet(this);
    const StudyPanel& shown = study.panels[panel];
    for (std::size_t i = 0; i < axes_.size(); ++i) {
        axes_[i]->display(i < shown.axes.size() ? std::optional(shown.axes[i]) : std::nullopt);
    }
    choose(shown_, shown.channel.empty() ? shown.result : std::string(historyMark) + shown.channel);
    logarithmic_->setChecked(shown.logarithmic);
    repeats_->setValue(static_cast<int>(shown.repeats));
    repeats_->setEnabled(shown.channel.empty());
    offerOverlays(shown);
    for (const auto& [box, title] : {std::pair(studyTitle_, study.title), std::pair(panelTitle_, shown.title)}) {
        box->setText(qString(title));
        box->setCursorPosition(0);
    }
    std::ranges::for_each(rowsOf<SettingRow>(this), discardRow);
    std::ranges::for_each(shown.settings, [this](const Setting& setting) { addSetting(setting); });
    std::ranges::for_each(rowsOf<FormRow>(this), [](FormRow* row) { row->showProblem({}); });
}

StudyPanel PanelForm::read() {
    StudyPanel panel{.title = panelTitle_->text().toStdString(),
                     .overlay = chosenName(overlay_),
                     .logarithmic = logarithmic_->isChecked(),
                     .repeats = static_cast<std::size_t>(repeats_->value())};
    for (AxisRow* row : axes_) {
        row->checked([&] {
            if (const auto axis = row->axis()) {
                panel.axes.push_back(*axis);
                checkVariedOnce(namesOf(panel.axes));
            }
        });
    }
    if (const std::string name = chosenName(shown_); name.starts_with(historyMark)) {
        panel.channel = name.substr(historyMark.size());
    } else {
        panel.result = name;
    }
    offerOverlays(panel);  // One that has lost its axis goes with it.
    panel.overlay = chosenName(overlay_);
    for (SettingRow* row : rowsOf<SettingRow>(this)) {
        if (findNamed(panel.settings, row->parameterName())) {
            row->refuse(
                InputError({KL_TEXT("{} is held twice. Allowed: each parameter once"), Field{row->parameterName()}}));
        }
        panel.settings.push_back(row->checked([&] { return row->setting(); }));
    }
    return panel;
}

std::optional<Study> PanelForm::amended(Study study, std::size_t panel) {
    std::ranges::for_each(rowsOf<FormRow>(this), [](FormRow* row) { row->showProblem({}); });
    try {
        study.title = studyTitle_->text().toStdString();
        study.panels[panel] = read();
        // What is left to refuse is the number of runs.
        axes_[study.panels[panel].axes.size() - 1]->checked([&] { checkForWindow(study, session_.experiment()); });
        return study;
    } catch (const ShownProblem&) {
        return std::nullopt;
    }
}

}  // namespace kinelab::ui
