#include "ui/studies/sweep/study_view.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <algorithm>

#include "ui/lab/lab.h"
#include "ui/studies/figures/study_figure.h"
#include "ui/studies/sweep/study_runs.h"
#include "ui/style/text_size.h"
#include "ui/widgets/plain_text.h"

namespace kinelab::ui {

PanelView::PanelView(Lab& lab) : lab_(lab) {
    followTextSize(this, [this] { setMinimumHeight(scaled(240)); });
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setAccessibleDescription(tr("A click plays that run. The arrow keys play the runs beside it."));
    readout = [this](QPointF value) { return drawing_ ? drawing_->readout(value) : QStringList(); };
    connect(this, &PlotWidget::clicked, this, [this](QPointF value) {
        if (drawing_) {
            play(drawing_->runAt(value));
        }
    });
}

bool PanelView::display(const PanelRuns& panel, const QString& title) {
    playing_ = panel.runs->runOf(lab_.session.experiment());
    const Shown wanted{.panel = panel.panel,
                       .runs = panel.runs,
                       .done = panel.runs->done,
                       .title = title,
                       .theme = &lab_.options.theme(),
                       .units = lab_.options.units(),
                       .bold = panel.panel.channel.empty() ? std::nullopt : playing_};
    const bool changed = std::exchange(shown_, wanted) != wanted;
    if (changed) {
        drawing_ = PanelPlot::of(panel, wanted.units);
        Plot plot = drawing_->plot(*wanted.theme, wanted.bold);
        plot.title = title;
        setPlot(std::move(plot), *wanted.theme);
        setAccessibleName(tr("Study panel %1").arg(title));
    }
    setDot(playing_ ? drawing_->spotOf(*playing_) : std::nullopt);
    return changed;
}

void PanelView::play(std::size_t run) {
    Session& session = lab_.session;
    if (shown_.runs->sweep.base().scenario != session.experiment().scenario) {
        return;
    }
    Document document = session.document();
    document.experiment = shown_.runs->sweep.experimentOf(run);
    document.study = withSameRuns(document.study, shown_.panel, session.experiment(), document.experiment);
    session.changeDocument(std::move(document), tr("Play a run of the study"));
    if (session.refusal()) {
        Q_EMIT session.notice(tr("That run is refused."));
    } else {
        lab_.playback.restart();
        lab_.playback.setPlaying(true);
    }
    Q_EMIT chosen();
}

void PanelView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (!drawing_ || key < Qt::Key_Left || key > Qt::Key_Down) {
        PlotWidget::keyPressEvent(event);
        return;
    }
    // Left and Right move along the first parameter, and Up and Down along the last.
    const auto& axes = shown_.runs->sweep.axes();
    const std::size_t axis = key == Qt::Key_Left || key == Qt::Key_Right ? 0 : axes.size() - 1;
    const std::size_t stride = axis + 1 == axes.size() ? 1 : axes.back().size();
    const std::size_t place = playing_.value_or(0) / stride % axes[axis].size();
    const bool onward = key == Qt::Key_Right || key == Qt::Key_Up;
    if (!playing_) {
        play(0);
    } else if (onward ? place + 1 < axes[axis].size() : place > 0) {
        play(onward ? *playing_ + stride : *playing_ - stride);
    }
}

void PanelView::paintEvent(QPaintEvent* event) {
    PlotWidget::paintEvent(event);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        QPainter painter(this);
        painter.setPen(QPen(lab_.options.theme().text, 1, Qt::DashLine));
        painter.drawRect(rect().adjusted(1, 1, -2, -2));
    }
}

StudyView::StudyView(Lab& lab, StudyRuns& runs) : lab_(lab), runs_(runs), grid_(new QGridLayout) {
    auto* page = new QWidget;
    page->setProperty("look", "surface");
    page->setLayout(grid_);
    grid_->setContentsMargins(0, 4, 0, 4);
    grid_->setSpacing(0);
    QLabel* invitation = plainLabel(tr("Choose what to vary and what to show, and press Run.\nThen a click on the "
                                       "figure plays that run."),
                                    "muted");
    invitation->setAlignment(Qt::AlignCenter);
    grid_->addWidget(invitation_ = invitation, 0, 0);
    setWidget(page);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    nextPanel_.setSingleShot(true);
    nextPanel_.setInterval(5);
    connect(&nextPanel_, &QTimer::timeout, this, &StudyView::refresh);
    connect(&runs, &StudyRuns::changed, this, &StudyView::refresh);
    connect(&lab.options, &ViewOptions::changed, this, &StudyView::refresh);
    refresh();
}

void StudyView::reveal(std::size_t panel) {
    if (panel < views_.size()) {
        ensureWidgetVisible(views_[panel], 0, 0);
    }
}

void StudyView::refresh() {
    const std::vector<PanelRuns>& panels = runs_.panels();
    if (views_.size() != panels.size()) {
        for (; views_.size() > panels.size(); views_.pop_back()) {
            views_.back()->hide();
            views_.back()->deleteLater();
        }
        for (std::size_t i = views_.size(); i < panels.size(); ++i) {
            PanelView* view = views_.emplace_back(new PanelView(lab_));
            view->setObjectName(QStringLiteral("panel%1").arg(i + 1));
            connect(view, &PanelView::chosen, this, [this, i] { Q_EMIT panelChosen(i); });
        }
        arrange();
    }
    // One panel at a time, so that the window can answer in between.
    for (std::size_t i = 0; i < panels.size(); ++i) {
        if (views_[i]->display(panels[i],
                               panelTitle(panels, i, lab_.options.units(), lab_.session.document().study.title))) {
            nextPanel_.start();
            return;
        }
    }
}

void StudyView::arrange() {
    constexpr int leastPanelWidth = 380;
    const int count = static_cast<int>(views_.size());
    // In a tall dock, a few panels side by side would be strips.
    const bool stacked = count * width() < 3 * height();
    const int columns = stacked ? 1 : std::clamp(width() / scaled(leastPanelWidth), 1, count == 3 || count > 8 ? 3 : 2);
    invitation_->setVisible(count == 0);
    for (int i = 0; i < count; ++i) {
        grid_->removeWidget(views_[i]);
        grid_->addWidget(views_[i], i / columns, i % columns);
    }
}

void StudyView::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    arrange();
}

}  // namespace kinelab::ui
