#include "ui/report/report.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDate>
#include <QLocale>
#include <QPdfWriter>

#include "core/base/text.h"
#include "core/definition/extension.h"
#include "core/run/differences.h"
#include "ui/charts/plot_painter.h"
#include "ui/charts/reading_plots.h"
#include "ui/lab/result_text.h"
#include "ui/report/page_flow.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

class Sections {
    Q_DECLARE_TR_FUNCTIONS(Sections)
public:
    Sections(const Report& report, PageFlow& page)
        : report_(report),
          page_(page),
          experiment_(report.sources.run->experiment),
          scenario_(*experiment_.scenario),
          summary_(report.sources.run->summary.value()),
          units_(report.look.units) {}

    void opening() {
        page_.title(report_.text.title.empty() ? translated(scenario_.title) : qString(report_.text.title));
        const QString date = QLocale().toString(QDate::currentDate(), "d MMMM yyyy");
        page_.paragraph(report_.text.title.empty() ? date : translated(scenario_.title) + " · " + date, true);
        page_.paragraph(report_.text.notes.empty() ? translated(scenario_.summary) : qString(report_.text.notes));
        page_.block(page_.width() * report_.picture.height() / report_.picture.width(),
                    [&](QPainter& painter, const QRectF& box) {
                        painter.drawImage(box, report_.picture);
                        painter.setPen(QPen(lightTheme().border, 0.5));
                        painter.drawRect(box);
                    });
    }

    void parameters() {
        PageFlow::Table table;
        for (const Parameter& parameter : scenario_.parameters) {
            if (parameter.part > 0 && experiment_.get(parameter.name) == parameter.defaultValue) {
                continue;
            }
            const Value& value = experiment_.get(parameter.name);
            QString shown = translated(parameter.shown(value, 6), units_);
            if (std::holds_alternative<Formula>(value)) {
                shown = quantity(experiment_.number(parameter.name).value(), parameter.unit) + " " + shown;
            } else if (const auto chosen = findNamed(summary_.resolved, parameter.name)) {
                shown += " (" + translated(parameter.shown(summary_.resolved[*chosen].value), units_) + ")";
            }
            table.rows << QStringList{nameOf(parameter), shown};
        }
        page_.heading(tr("Parameters"));
        page_.table(table, 2);
        if (!experiment_.drags.empty()) {
            page_.paragraph(tr("It was also dragged by hand during the run."), true);
        }
    }

    void results() {
        const auto& pins = report_.sources.pins;
        PageFlow::Table table;
        const auto addRow = [&](const QString& label, const auto& textOf) {
            QStringList& row = table.rows.emplace_back(QStringList{label, textOf(summary_)});
            for (const RecordingPtr& pin : pins) {
                row << (pin && pin->summary ? textOf(*pin->summary) : QString());
            }
        };
        if (scenario_.hasOwnOutcomes() || summary_.diverged()) {
            addRow(tr("Outcome"), [&](const Summary& summary) {
                return translated(scenario_.outcomes[findNamed(scenario_.outcomes, summary.outcome).value()].label);
            });
        }
        for (const std::size_t i : resultsInOrderShown(scenario_)) {
            addRow(nameOf(scenario_.results[i]), [&](const Summary& summary) {
                return resultText(scenario_, i, summary,
                                  &summary == &summary_ && report_.accuracy ? &*report_.accuracy : nullptr, units_);
            });
        }
        QStringList keys;
        for (std::size_t i = 0; i < pins.size(); ++i) {
            table.header << pinTag(i);
            const QString values =
                pins[i] ? translated(differences(pins[i]->experiment, experiment_, 99), units_) : QString();
            const QString name = qString(report_.sources.pinNames.at(i));
            keys << pinTag(i) + ": " + (name.isEmpty() ? "" : name + ". ") +
                        (values.isEmpty() ? tr("As this run") : values);
        }
        table.header = pins.empty() ? QStringList() : QStringList{"", tr("This run")} + table.header;
        page_.heading(tr("Results"));
        page_.table(table, pins.empty() ? 2 : 1);
        page_.paragraph(keys.join('\n'), true);
        QStringList remarks;
        for (const Warning& warning : summary_.warnings) {
            remarks << tr("Warning: %1").arg(sentence(warning.message, {experiment_.scenario, units_}));
        }
        for (const Message& remark : {summary_.message, report_.accuracy ? report_.accuracy->verdict : Message()}) {
            remarks << sentence(remark, {experiment_.scenario, units_});
        }
        remarks.removeAll({});
        page_.paragraph(remarks.join('\n'));
    }

    void formulas() {
        const Definition& definition = definitionOf(scenario_);
        PageFlow::Table table;
        for (const UserChannel& channel : definition.channels) {
            table.rows << QStringList{qString(channel.name), qString(channel.formula.text())};
        }
        for (const UserResult& result : definition.results) {
            table.rows << QStringList{qString(result.name),
                                      translated(scenario_.results[scenario_.resultIndex(result.name)].help)};
        }
        if (!table.rows.isEmpty()) {
            page_.heading(tr("Formulas"), 30);
            page_.table(table);
        }
    }

    void charts() {
        constexpr double height = 170;
        page_.heading(tr("Charts"), height);
        std::vector<Plot> plots = runPlots(report_.sources, report_.look, report_.span, 2000);
        double left = 0;
        for (Plot& plot : plots) {
            plot.x.labeled = true;  // Any of them may be the last on its page.
            left = std::max(left, leftMargin(plot, height));
        }
        for (const Plot& plot : plots) {
            page_.block((plot.equalScales ? 2 : 1) * height, [&](QPainter& painter, const QRectF& box) {
                paintPlot(painter, plot, box, lightTheme(), left);
            });
        }
    }

    void measurements() {
        const ReadingsPtr& readings = report_.sources.readings;
        if (!readings) {
            return;
        }
        if (const auto& reading = readings->cursors) {
            const Channel& channel = scenario_.channels[scenario_.channelIndex(reading->cursors.channel)];
            page_.heading(tr("%1, between the cursors at %2 and %3")
                              .arg(measuredCurveName(channel, reading->cursors.onData),
                                   quantity(reading->cursors.times[0], units::seconds),
                                   quantity(reading->cursors.times[1], units::seconds)));
            page_.table(tableOf(spanValues(*reading, channel.unit, units_)), 3);
            if (reading->fit) {
                page_.heading(tr("Fitted curve: %1").arg(equationOf(*reading->fit)));
                page_.table(tableOf(curveValues(*reading->fit, channel.unit, units_)), 2);
            }
        }
        for (const auto& [index, spectra] : readings->spectra) {
            peaks(spectra.run, scenario_.channels[index], false);
            peaks(spectra.measured.value_or(Spectrum()), scenario_.channels[index], true);
        }
    }

    void modelFit() {
        if (report_.data.empty() && report_.text.estimates.empty()) {
            return;
        }
        const std::vector<Parameter> fittable = fittableParameters(scenario_, report_.data);
        PageFlow::Table table;
        for (const auto& [name, value, error] : report_.text.estimates) {
            const auto index = findNamed(fittable, name);
            const bool isOfTheData = index && !findNamed(scenario_.parameters, name);
            if (!index || (isOfTheData ? fittable[*index].defaultValue : experiment_.get(name)) != Value(value)) {
                table.rows.clear();  // The experiment has moved on since.
                break;
            }
            const Unit& unit = fittable[*index].unit;
            table.rows << QStringList{fullLabel(fittable[*index]),
                                      error ? qString(formatWithError(value, *error, unit, units_))
                                            : tr("%1, not determined").arg(quantity(value, unit))};
        }
        if (report_.data.empty() && table.rows.isEmpty()) {
            return;
        }
        page_.heading(table.rows.isEmpty() ? tr("The model against the measurements")
                                           : tr("The model, fitted to the measurements"),
                      40);
        page_.table(table);
        const std::vector<Residuals> residuals =
            report_.data.empty() ? std::vector<Residuals>() : residualsOf(experiment_, report_.data);
        for (std::size_t i = 0; i < residuals.size(); ++i) {
            const Channel& channel = scenario_.channels[scenario_.channelIndex(report_.data[i].channel)];
            page_.paragraph(residualText(channel, residuals[i], units_) +
                            counted(KL_COUNTED(", at {} points", ", at {} point", residuals[i].values.size())));
        }
    }

private:
    QString quantity(double value, const Unit& unit) const { return qString(formatQuantity(value, unit, units_, 5)); }

    /// A user's own has its name too, as the formulas use that.
    template <class Item>
    QString nameOf(const Item& item) const {
        const bool own = std::ranges::count(definitionOf(scenario_).names(), item.name) > 0;
        return own && fullLabel(item) != qString(item.name) ? fullLabel(item) + " (" + qString(item.name) + ")"
                                                            : fullLabel(item);
    }

    static PageFlow::Table tableOf(const std::vector<LabeledValue>& values) {
        PageFlow::Table table;
        for (const auto& [label, value] : values) {
            table.rows << QStringList{label, value};
        }
        return table;
    }

    void peaks(const Spectrum& spectrum, const Channel& channel, bool measured) {
        PageFlow::Table table{.header = {tr("Frequency"), tr("Period"), tr("Amplitude")}};
        for (const auto& [frequency, amplitude] : spectrum.peaks) {
            if (amplitude > spectrum.peaks.front().amplitude / 50) {
                table.rows << QStringList{quantity(frequency, units::hertz), quantity(1 / frequency, units::seconds),
                                          qString(formatQuantity(amplitude, channel.unit, units_, 3))};
            }
        }
        if (!table.rows.isEmpty()) {
            page_.heading(tr("Peaks in the spectrum of %1").arg(measuredCurveName(channel, measured)), 40);
            page_.table(table);
        }
    }

    const Report& report_;
    PageFlow& page_;
    const Experiment& experiment_;
    const Scenario& scenario_;
    const Summary& summary_;
    UnitSystem units_;
};

}  // namespace

void Report::setUpPages(QPagedPaintDevice& device) {
    const QLocale::Territory place = QLocale().territory();
    device.setPageSize(
        QPageSize(place == QLocale::UnitedStates || place == QLocale::Canada ? QPageSize::Letter : QPageSize::A4));
    device.setPageMargins({18, 16, 18, 12}, QPageLayout::Millimeter);
}

void Report::paint(QPagedPaintDevice& device) const {
    PageFlow page(device, QCoreApplication::translate("Sections", "Simulated with Kinelab %1").arg(KINELAB_VERSION));
    Sections sections(*this, page);
    sections.opening();
    sections.parameters();
    sections.results();
    sections.formulas();
    sections.charts();
    sections.measurements();
    sections.modelFit();
}

QByteArray Report::pdf() const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(text.title.empty() ? translated(sources.run->experiment.scenario->title) : qString(text.title));
    writer.setCreator("Kinelab");
    writer.setResolution(96);
    setUpPages(writer);
    paint(writer);
    return buffer.data();
}

}  // namespace kinelab::ui
