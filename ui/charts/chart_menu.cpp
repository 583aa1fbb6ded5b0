#include "ui/charts/chart_menu.h"

#include <QComboBox>

#include "core/base/text.h"
#include "ui/lab/chart_spec.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"
#include "ui/widgets/options_dialog.h"

namespace kinelab::ui {

ChartMenu::ChartMenu(Lab& lab, QWidget* parent)
    : QMenu(tr("&Charts"), parent),
      lab_(lab),
      channels_(new QMenu(tr("One &channel"), this)),
      spectra_(new QMenu(tr("&Spectrum of"), this)) {
    connect(spectra_, &QMenu::aboutToShow, this, [this] { addChannels(spectra_, spectrumPrefix); });
    connect(channels_, &QMenu::aboutToShow, this, [this] { addChannels(channels_, ""); });
    setObjectName("chart_menu");
    connect(this, &QMenu::aboutToShow, this, &ChartMenu::fill);
}

void ChartMenu::fill() {
    clear();

    const Scenario& scenario = lab_.session.scenario();
    for (const Chart& chart : scenario.charts) {
        addSwitch(this, chart.name, translated(chart.title));
    }
    for (const std::string& name : lab_.view().charts) {
        if (const ChartSpec spec = ChartSpec::parse(scenario, name); !spec.inTime()) {
            addSwitch(this, name, translated(spec.chart.title));
        }
    }
    addSeparator();
    addMenu(channels_);
    addMenu(spectra_);
    addAction(tr("One channel &against another…"), this, &ChartMenu::askForPair)->setObjectName("chart_pair");
    addAction(tr("&Default charts"), this, [this] {
        ScenarioView view = lab_.view();
        view.charts = ScenarioView::read(lab_.session.scenario()).charts;
        lab_.setView(view);
    });
}

void ChartMenu::addChannels(QMenu* menu, std::string_view prefix) {
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu->clear();
    const Scenario& scenario = lab_.session.scenario();
    const auto add = [this, prefix](QMenu* to, const Channel& channel) {
        addSwitch(to, std::string(prefix) + channel.name, fullLabel(channel));
    };
    for (const std::size_t index : scenario.publicChannels()) {
        if (!prefix.empty() || !findNamed(scenario.charts, scenario.channels[index].name)) {
            add(menu, scenario.channels[index]);
        }
    }
    if (!scenario.parts.countedBy.empty()) {
        QMenu* parts = menu->addMenu(translated(scenario.parts.heading));
        connect(parts, &QMenu::aboutToShow, this, [this, parts, add] {
            parts->clear();
            const Scenario& shown = lab_.session.scenario();
            for (std::size_t i = shown.firstPartChannel();
                 i < shown.channelCount(lab_.session.experiment().partCount()); ++i) {
                add(parts, shown.channels[i]);
            }
        });
    }
}

void ChartMenu::addSwitch(QMenu* menu, const std::string& name, const QString& text) {
    const std::vector<std::string> shown = lab_.view().charts;
    QAction* action = menu->addAction(menuText(text), this, [this, name] { toggle(name); });
    action->setCheckable(true);
    action->setChecked(std::ranges::count(shown, name) > 0);
    action->setEnabled(action->isChecked() ? shown.size() > 1 : shown.size() < maxCharts);
}

void ChartMenu::toggle(const std::string& name) {
    ScenarioView view = lab_.view();
    if (std::erase(view.charts, name) == 0) {
        // A spectrum goes on top, where it is in sight and parts no charts that share the time axis.
        view.charts.insert(name.starts_with(spectrumPrefix) ? view.charts.begin() : view.charts.end(), name);
    }
    if (!view.charts.empty() && view.charts.size() <= maxCharts) {
        lab_.setView(view);
    }
}

void ChartMenu::askForPair() {
    const ScenarioPtr asked = lab_.session.experiment().scenario;
    const Scenario& scenario = *asked;
    const std::vector<std::size_t> channels = scenario.publicChannels(lab_.session.experiment().partCount());
    QStringList labels;
    for (const std::size_t index : channels) {
        labels << fullLabel(scenario.channels[index]);
    }
    OptionsDialog dialog(parentWidget(), tr("One channel against another"), tr("Add chart"));
    QComboBox* up = dialog.addChoice(tr("&Up"), "up", labels);
    const QComboBox* across = dialog.addChoice(tr("&Across"), "across", labels);
    up->setCurrentIndex(1);
    if (dialog.exec() != QDialog::Accepted || asked != lab_.session.experiment().scenario) {
        return;
    }
    const auto chosen = [&](const QComboBox* box) { return scenario.channels[channels[box->currentIndex()]].name; };
    const std::string name = chosen(up) + ":" + chosen(across);
    if (std::ranges::count(lab_.view().charts, name) == 0) {
        toggle(name);
    }
}

}  // namespace kinelab::ui
