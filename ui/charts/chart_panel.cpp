#include "ui/charts/chart_panel.h"

#include <QBoxLayout>
#include <QEvent>
#include <QScrollArea>
#include <QToolButton>
#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "ui/charts/chart_menu.h"
#include "ui/charts/plot_painter.h"
#include "ui/charts/plot_widget.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/style/text_size.h"
#include "ui/style/wording.h"
#include "ui/widgets/button_bar.h"

namespace kinelab::ui {
namespace {

constexpr int leastAreaHeight = 52;
/// Each bucket gives its least and its greatest value, so this leaves about a point a pixel.
constexpr double pixelsPerBucket = 2;
/// Milliseconds between two refreshes of the data. While a hand is in the scene, the picture comes first.
constexpr int refreshInterval = 30;
constexpr int refreshIntervalInGrab = 150;
constexpr int turnLength = 9;  ///< ms

}  // namespace

ChartPanel::ChartPanel(Lab& lab)
    : lab_(lab),
      menu_(new ChartMenu(lab, this)),
      resetButton_(new QAction(tr("Reset zoom"), this)),
      wholeButton_(new QAction(tr("Whole run"), this)),
      scroll_(new QScrollArea),
      bar_(new QWidget),
      buttons_(new ButtonBar) {
    auto* choose = new QToolButton;
    choose->setText(tr("Charts ▾"));
    choose->setAccessibleName(tr("Choose charts"));
    choose->setMenu(menu_);
    choose->setPopupMode(QToolButton::InstantPopup);
    choose->setFocusPolicy(Qt::TabFocus);
    buttons_->addButton(wholeButton_);
    buttons_->addButton(resetButton_);
    auto* row = new QHBoxLayout(bar_);
    row->setContentsMargins(8, 4, 8, 4);
    row->addWidget(choose);
    row->addStretch();
    row->addWidget(buttons_);

    auto* stack = new QWidget;
    stack->setProperty("look", "surface");
    scroll_->setWidget(stack);
    scroll_->setWidgetResizable(true);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll_->setAccessibleName(tr("Charts"));
    scroll_->setFocusPolicy(Qt::TabFocus);
    setFocusPolicy(Qt::ClickFocus);
    scroll_->viewport()->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar_);
    layout->addWidget(scroll_, 1);

    refreshTimer_.setSingleShot(true);
    nextPlotTimer_.setSingleShot(true);
    sinceRefresh_.start();
    connect(&refreshTimer_, &QTimer::timeout, this, &ChartPanel::refresh);
    connect(&nextPlotTimer_, &QTimer::timeout, this, &ChartPanel::showNextPlots);
    connect(resetButton_, &QAction::triggered, this, &ChartPanel::resetZoom);
    connect(wholeButton_, &QAction::triggered, this, [this] { setSpan(0, allowedDuration.high); });
    connect(&lab.runs, &Runs::changed, this, [this] {
        if (ChartSources::of(lab_) != sources_) {
            refreshSoon();
        }
    });
    connect(&lab.options, &ViewOptions::changed, this, &ChartPanel::refreshSoon);
    connect(&lab.session, &Session::documentChanged, this, [this] {
        std::ranges::for_each(plots_, [this](PlotWidget* plot) { plot->setCovered(lab_.resultsHidden()); });
    });
    connect(&lab.instruments, &Instruments::changed, this, &ChartPanel::refreshSoon);
    connect(&lab.session, &Session::workspaceChanged, this, &ChartPanel::resetZoom);
    connect(&lab.playback, &Playback::momentChanged, this, &ChartPanel::movePlayhead);
    refresh();
}

void ChartPanel::addButton(QAction* action) {
    buttons_->addButton(action);
}

Extent ChartPanel::span() const {
    const ChartSources sources = ChartSources::of(lab_);
    const double end = sources.wholeSpan().high;
    return zoom_ && zoom_->low < end ? Extent{zoom_->low, std::min(zoom_->high, end)} : sources.openingSpan();
}

void ChartPanel::setSpan(double low, double high) {
    if (!lab_.runs.current()) {
        return;
    }
    const double end = ChartSources::of(lab_).wholeSpan().high;
    const double width = std::clamp(high - low, 1e-5 * end, end);
    low = std::clamp(low, 0.0, end - width);
    zoom_ = {low, width == end ? std::numeric_limits<double>::infinity() : low + width};
    refreshSoon();
}

void ChartPanel::zoom(double factor) {
    if (lab_.runs.current()) {
        const Extent now = span();
        const double about = std::clamp(lab_.playback.time(), now.low, now.high);
        setSpan(about + (now.low - about) / factor, about + (now.high - about) / factor);
    }
}

void ChartPanel::resetZoom() {
    zoom_.reset();
    refreshSoon();
}

bool ChartPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        refreshSoon();
    }
    return QWidget::eventFilter(watched, event);
}

void ChartPanel::refreshSoon() {
    if (!refreshTimer_.isActive()) {
        const int interval = lab_.hand.holding() ? refreshIntervalInGrab : refreshInterval;
        refreshTimer_.start(static_cast<int>(std::max<qint64>(0, interval - sinceRefresh_.elapsed())));
    }
}

void ChartPanel::refresh() {
    if (!waiting_.empty()) {
        refreshTimer_.start(1);  // Or the lowest charts would never have their turn.
        return;
    }
    if (sources_.run && !lab_.runs.current() && lab_.runs.computing() && lab_.session.inGesture()) {
        return;  // A machine is being reshaped, and its charts would blink.
    }
    sinceRefresh_.start();
    sources_ = ChartSources::of(lab_);
    const Look look = Look::of(lab_);
    bar_->setHidden(lab_.options.presenting());
    specs_.clear();
    if (sources_.run) {
        for (const std::string& name : look.view.charts) {
            specs_.push_back(ChartSpec::parse(lab_.session.scenario(), name));
        }
        waiting_ = runPlots(sources_, look, span(), scroll_->viewport()->width() / pixelsPerBucket);
    }
    const auto spans = [&](const Extent& times) { return span().low == times.low && span().high == times.high; };
    resetButton_->setVisible(sources_.run && !spans(sources_.openingSpan()));
    wholeButton_->setVisible(sources_.run && !zoom_ && !spans(sources_.wholeSpan()));
    layOut(waiting_);
    if (sources_.run) {
        // A chart that has just been added is brought into sight.
        const std::vector<std::string> before = std::exchange(shownCharts_, look.view.charts);
        if (shownCharts_.size() == before.size() + 1) {
            const PlotWidget* added = plots_[std::ranges::mismatch(before, shownCharts_).in2 - shownCharts_.begin()];
            scroll_->widget()->resize(scroll_->widget()->width(), scroll_->widget()->minimumHeight());
            scroll_->ensureVisible(0, added->geometry().center().y(), 0, added->height() / 2);
        }
    }
    showNextPlots();
}

void ChartPanel::layOut(const std::vector<Plot>& plots) {
    while (plots_.size() < plots.size()) {
        addPlot();
    }
    for (; plots_.size() > plots.size(); plots_.pop_back()) {
        delete plots_.back();
    }
    const QSize room = scroll_->viewport()->size();
    std::vector<int> trims;
    int spare = room.height();
    for (const Plot& plot : plots) {
        spare -=
            trims.emplace_back(static_cast<int>(std::ceil(textScale() * trimHeight(plot, room.width() / textScale()))));
    }
    const int areaHeight = std::max(scaled(leastAreaHeight), spare / std::max(1, static_cast<int>(plots.size())));
    int top = 0;
    left_ = 0;
    for (std::size_t i = 0; i < plots.size(); ++i) {
        plots_[i]->setGeometry(0, top, room.width(), areaHeight + trims[i]);
        top += areaHeight + trims[i];
        left_ = std::max(left_, leftMargin(plots[i], areaHeight / textScale()));
    }
    scroll_->widget()->setMinimumHeight(top);
}

/// As many plots as fit in one turn of the event loop, so that the window's thread is never held for a slow stack.
void ChartPanel::showNextPlots() {
    if (waiting_.empty()) {
        return;
    }
    QElapsedTimer turn;
    turn.start();
    while (!waiting_.empty() && turn.elapsed() < turnLength) {
        const std::size_t index = plots_.size() - waiting_.size();
        PlotWidget* widget = plots_[index];
        widget->zoomable = specs_[index].inTime();
        widget->setCovered(lab_.resultsHidden());
        widget->setPlot(std::move(waiting_.front()), lab_.options.theme(), left_);
        waiting_.erase(waiting_.begin());
        movePlayhead();
        widget->show();
        widget->repaint();
    }
    if (waiting_.empty()) {
        Q_EMIT shown();
    } else {
        nextPlotTimer_.start(0);
    }
}

void ChartPanel::addPlot() {
    const std::size_t index = plots_.size();
    PlotWidget* widget = plots_.emplace_back(new PlotWidget);
    widget->setParent(scroll_->widget());
    widget->readout = [this, index](QPointF value) { return readout(index, value); };
    connect(widget, &PlotWidget::spanWanted, this, &ChartPanel::setSpan);
    connect(widget, &PlotWidget::resetWanted, this, &ChartPanel::resetZoom);
    connect(widget, &PlotWidget::legendClicked, this, [this](const std::string& key) {
        ScenarioView view = lab_.view();
        if (view.hiddenCurves.erase(key) == 0) {
            view.hiddenCurves.insert(key);
        }
        lab_.setView(view);
    });
    connect(widget, &PlotWidget::cursorGrabbed, &lab_.session, &Session::beginGesture);
    connect(widget, &PlotWidget::cursorDropped, &lab_.session, &Session::endGesture);
    connect(widget, &PlotWidget::cursorMoved, this, [this, index](std::size_t which, double time, double reach) {
        if (sources_.run && sources_.run->experiment.scenario == lab_.session.experiment().scenario) {
            lab_.instruments.moveCursor(which, time, reach, specs_[index].channels);
        }
    });
    connect(widget, &PlotWidget::clicked, this, [this, widget](QPointF value) {
        if (widget->zoomable) {
            lab_.playback.seek(value.x());
        }
    });
}

void ChartPanel::movePlayhead() {
    const auto& moment = lab_.playback.moment();
    if (!moment || !sources_.run || moment->frame.recording->experiment.scenario != sources_.run->experiment.scenario) {
        return;
    }
    for (std::size_t i = 0; i < specs_.size(); ++i) {
        const ChartSpec& spec = specs_[i];
        plots_[i]->setPlayhead(spec.inTime() ? std::optional(moment->frame.state.time) : std::nullopt);
        plots_[i]->setDot(spec.against ? std::optional(dotOf(moment->frame, spec, lab_.options.units()))
                                       : std::nullopt);
    }
}

QStringList ChartPanel::readout(std::size_t chart, QPointF value) const {
    const ChartSpec& spec = specs_[chart];
    const Plot& plot = plots_[chart]->plot();
    if (spec.spectrum) {
        return {qString(formatQuantity(value.x(), units::hertz)),
                tr("Period: %1").arg(qString(formatQuantity(1 / value.x(), units::seconds)))};
    }
    if (spec.against) {
        return {plot.y.title + ": " + qString(shortNumber(value.y())),
                plot.x.title + ": " + qString(shortNumber(value.x()))};
    }
    const Recording& run = *sources_.run;
    const UnitSystem units = lab_.options.units();
    QStringList lines{qString(formatQuantity(value.x(), units::seconds))};
    for (const std::size_t index : spec.channels) {
        const Channel& channel = run.experiment.scenario->channels[index];
        const auto read = [&](const Recording& from) {
            const double si = from.valueAt(index, value.x()) - (spec.chart.fromStart ? from.initial(index) : 0);
            const ShownUnit unit = shownUnit(channel.unit, units);
            // Far below a pixel, a value is round-off.
            const double tidy = std::abs(unit.fromSi(si)) < 1e-7 * (plot.y.high - plot.y.low) ? 0 : si;
            if (std::isnan(si)) {
                return QStringLiteral("–");
            }
            return qString(&from == &run ? formatQuantity(tidy, channel.unit, units, 5)
                                         : shortNumber(unit.fromSi(tidy), 5));
        };
        if (channel.drawnOnly) {
            continue;
        }
        lines << translated(channel.label) + ": " + read(run);
        for (std::size_t i = 0; i < sources_.pins.size(); ++i) {
            lines.back() += sources_.pins[i] ? "   " + pinTag(i) + " " + read(*sources_.pins[i]) : QString();
        }
    }
    return lines;
}

}  // namespace kinelab::ui
