#include "ui/instruments/cursor_panel.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include "ui/charts/chart_panel.h"
#include "ui/forms/value_box.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/widgets/plain_text.h"

namespace kinelab::ui {
namespace {

constexpr int onDataRole = Qt::UserRole + 1;

QGridLayout* valueGrid(int pairs) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(1);
    for (int pair = 0; pair < pairs; ++pair) {
        grid->setColumnStretch(2 * pair + 1, 1);
    }
    return grid;
}

/// Labels are kept and filled again, since this happens at every move of a cursor.
void fill(QGridLayout* grid, const std::vector<LabeledValue>& values) {
    const int columns = grid->columnCount();
    for (int cell = 0; cell < std::max(grid->count(), 2 * static_cast<int>(values.size())); ++cell) {
        if (cell == grid->count()) {
            QLabel* label = plainLabel({}, cell % 2 == 0 ? "muted" : "");
            label->setWordWrap(false);
            label->setTextInteractionFlags(Qt::TextSelectableByMouse);
            label->setSizePolicy(cell % 2 == 0 ? QSizePolicy::Preferred : QSizePolicy::Ignored, QSizePolicy::Fixed);
            grid->addWidget(label, cell / columns, cell % columns);
        }
        auto* label = static_cast<QLabel*>(grid->itemAt(cell)->widget());
        const auto index = static_cast<std::size_t>(cell / 2);
        label->setVisible(index < values.size());
        if (index < values.size()) {
            label->setText(cell % 2 == 0 ? values[index].label : values[index].value);
        }
    }
}

}  // namespace

CursorPanel::CursorPanel(Lab& lab, const ChartPanel& charts)
    : lab_(lab),
      charts_(charts),
      toggle_(new QAction(tr("&Cursors"), this)),
      curve_(chooser(tr("Curve to measure"), "measured")),
      fit_(chooser(tr("Curve to fit"), "curve")),
      span_(valueGrid(2)),
      terms_(valueGrid(1)),
      equation_(plainLabel()) {
    setObjectName("cursors");
    toggle_->setCheckable(true);
    toggle_->setShortcut(QKeySequence("Ctrl+R"));
    toggle_->setToolTip(
        tr("Measure between two times, and fit a curve there. They snap to peaks and zeros, unless Shift is held."));
    fit_->addItem(tr("No fit"));
    for (const Option& kind : curveKinds()) {
        fit_->addItem(translated(kind.label));
    }
    auto* copy = new QToolButton;
    copy->setText(tr("Copy"));
    copy->setFocusPolicy(Qt::TabFocus);
    auto* choices = new QHBoxLayout;
    choices->addWidget(curve_, 3);
    choices->addWidget(fit_, 2);
    choices->addWidget(copy);
    auto* boxes = new QHBoxLayout;
    for (std::size_t i = 0; i < times_.size(); ++i) {
        times_[i] = new ValueBox(tr("Time of cursor %1").arg(i + 1), i == 0 ? "first" : "second", UnitSystem::metric);
        boxes->addWidget(plainLabel(i == 0 ? tr("Cursors at") : tr("and"), "muted"));
        boxes->addWidget(times_[i], 1);
        connect(times_[i], &ValueBox::edited, this, &CursorPanel::takeControls);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 6, 8, 6);
    layout->setSpacing(4);
    for (QLayout* part : std::initializer_list<QLayout*>{choices, boxes, span_}) {
        layout->addLayout(part);
    }
    layout->addWidget(equation_);
    layout->addLayout(terms_);
    for (QLabel* word : findChildren<QLabel*>()) {
        word->setWordWrap(word == equation_);
    }

    connect(toggle_, &QAction::triggered, this, [this](bool on) {
        on ? place() : lab_.instruments.setCursors({});
        showControls();
    });
    connect(copy, &QToolButton::clicked, this, [this] {
        QApplication::clipboard()->setText(text());
        Q_EMIT lab_.session.notice(tr("The readings are on the clipboard."));
    });
    for (const QComboBox* box : {curve_, fit_}) {
        connect(box, &QComboBox::activated, this, &CursorPanel::takeControls);
    }
    connect(&lab.runs, &Runs::changed, this, &CursorPanel::showControls);
    connect(&lab.instruments, &Instruments::changed, this, &CursorPanel::showReading);
    connect(&lab.options, &ViewOptions::changed, this, &CursorPanel::showReading);
    hide();
    QMetaObject::invokeMethod(this, &CursorPanel::showControls,
                              Qt::QueuedConnection);  // Once it has a parent to show in.
}

void CursorPanel::place() {
    if (!lab_.runs.current()) {
        return;
    }
    const Scenario& scenario = lab_.session.scenario();
    std::size_t channel = scenario.publicChannels().front();
    const std::vector<std::string> charts = lab_.view().charts;
    for (std::size_t i = charts.size(); i-- > 0;) {
        const ChartSpec spec = ChartSpec::parse(scenario, charts[i]);
        channel =
            spec.inTime() && !scenario.channels[spec.channels.front()].drawnOnly ? spec.channels.front() : channel;
    }
    const Extent span = charts_.span();
    const TracesPtr& traces = lab_.comparison.traces();
    channel = traces ? traces->front().channel : channel;
    lab_.instruments.setCursors(
        Cursors{.times = {std::lerp(span.low, span.high, 0.1), std::lerp(span.low, span.high, 0.9)},
                .channel = scenario.channels[channel].name,
                .onData = traces != nullptr});
}

void CursorPanel::takeControls() {
    try {
        const Cursors cursors{.times = {times_[0]->number(), times_[1]->number()},
                              .channel = chosenName(curve_),
                              .onData = curve_->currentData(onDataRole).toBool(),
                              .curve = fit_->currentIndex() > 0
                                           ? std::optional(static_cast<CurveKind>(fit_->currentIndex() - 1))
                                           : std::nullopt};
        const auto showsIt = [&](const std::string& name) {
            const ChartSpec spec = ChartSpec::parse(lab_.session.scenario(), name);
            return spec.inTime() && std::ranges::count(spec.chart.channels, cursors.channel) > 0;
        };
        if (std::ranges::none_of(lab_.view().charts, showsIt)) {
            lab_.setView(withChart(lab_.view(), cursors.channel));
        }
        lab_.instruments.setCursors(cursors);
    } catch (const InputError& error) {
        Q_EMIT lab_.session.notice(sentence(error.message()));
    }
}

void CursorPanel::showControls() {
    const std::optional<Cursors>& cursors = lab_.session.document().cursors;
    toggle_->setChecked(cursors.has_value());
    setVisible(cursors.has_value());
    if (!cursors) {
        return;
    }
    const Scenario& scenario = lab_.session.scenario();
    if (listed_.get() != &scenario || listedTraces_ != lab_.comparison.traces()) {
        listed_ = scenario.shared_from_this();
        listedTraces_ = lab_.comparison.traces();
        curve_->clear();
        for (const std::size_t index : scenario.publicChannels(scenario.parts.offered)) {
            for (const bool onData : {false, true}) {
                if (!onData || traceOf(listedTraces_, index) != nullptr) {
                    curve_->addItem(measuredCurveName(scenario.channels[index], onData),
                                    qString(scenario.channels[index].name));
                    curve_->setItemData(curve_->count() - 1, onData, onDataRole);
                }
            }
        }
    }
    choose(curve_, cursors->channel);
    if (cursors->onData && curve_->itemData(curve_->currentIndex() + 1, onDataRole).toBool()) {
        curve_->setCurrentIndex(curve_->currentIndex() + 1);
    }
    fit_->setCurrentIndex(cursors->curve ? static_cast<int>(*cursors->curve) + 1 : 0);
    for (std::size_t i = 0; i < times_.size(); ++i) {
        times_[i]->display({.label = KL_TEXT("The cursor's time"), .unit = units::seconds}, cursors->times[i]);
    }
}

void CursorPanel::showReading() {
    const ReadingsPtr& readings = lab_.instruments.readings();
    if (!readings || !readings->cursors) {
        return;
    }
    const CursorReading& reading = *readings->cursors;
    const Scenario& scenario = lab_.session.scenario();
    const Unit& unit = scenario.channels[scenario.channelIndex(reading.cursors.channel)].unit;
    values_ = spanValues(reading, unit, lab_.options.units());
    if (lab_.resultsHidden()) {
        std::ranges::for_each(values_, [](LabeledValue& entry) { entry.value = "?"; });
    }
    const bool fitted = reading.fit && !lab_.resultsHidden();
    const auto terms = fitted ? curveValues(*reading.fit, unit, lab_.options.units()) : std::vector<LabeledValue>();
    // With a fit there is room only for the first row or two.
    fill(span_, {values_.begin(), reading.fit && window()->height() < 900 ? values_.begin() + 4 : values_.end()});
    fill(terms_, terms);
    values_.insert(values_.end(), terms.begin(), terms.end());
    equation_->setText(fitted ? equationOf(*reading.fit) : sentence(reading.problem));
    equation_->setVisible(!equation_->text().isEmpty());
}

QString CursorPanel::text() const {
    QString lines;
    for (const auto& [label, value] : values_) {
        lines += label + '\t' + value + '\n';
    }
    return lines;
}

}  // namespace kinelab::ui
