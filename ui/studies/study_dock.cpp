#include "ui/studies/study_dock.h"

#include <QCoreApplication>
#include <QEvent>
#include <QMainWindow>
#include <QMenu>
#include <QTabWidget>
#include <QTimer>

#include "ui/lab/lab.h"
#include "ui/studies/examples.h"
#include "ui/studies/scatter/scatter_page.h"
#include "ui/studies/search/search_page.h"
#include "ui/studies/sweep/sweep_page.h"
#include "ui/style/text.h"
#include "ui/style/text_size.h"
#include "ui/style/wording.h"
#include "ui/widgets/screen_fit.h"

namespace kinelab::ui {
namespace {

constexpr int sweepTab = 0;
constexpr int searchTab = 1;
constexpr int scatterTab = 2;
/// The least width of a window with room for the form, the scene, the charts and a study.
constexpr int roomForAll = 1800;
/// Set outright, so that a long label squeezes the form rather than widening the window.
constexpr int leastDockWidth = 420;
/// For the form, the scene and the dock.
constexpr int leastWindowWidth = 1150;

}  // namespace

StudyDock::StudyDock(Lab& lab, QMainWindow* window, QWidget* form, QWidget* charts, Opener open)
    : QDockWidget(tr("Study"), window),
      lab_(lab),
      window_(window),
      form_(form),
      charts_(charts),
      open_(std::move(open)) {
    setObjectName("study");
    setAllowedAreas(Qt::RightDockWidgetArea);
    hide();
    window->addDockWidget(Qt::RightDockWidgetArea, this);
    window->installEventFilter(this);
    followTextSize(this, [this] {
        if (!isHidden()) {
            shareRoom(true);
        }
    });
    connect(this, &QDockWidget::visibilityChanged, this, [this] { shareRoom(!isHidden()); });
    connect(this, &QDockWidget::topLevelChanged, this, [this](bool floating) {
        shareRoom(!isHidden());
        if (!floating) {
            QTimer::singleShot(0, this, &StudyDock::takeWidth);
        }
    });
    connect(&lab.session, &Session::workspaceChanged, this, [this] {
        if (isHidden() && !lab_.session.workspace().path.isEmpty() && !lab_.session.document().study.panels.empty()) {
            // Later, as the status line clears itself for the new document.
            QTimer::singleShot(0, this,
                               [this] { Q_EMIT lab_.session.notice(tr("This file has a study: see Study > Sweep.")); });
        }
    });
}

void StudyDock::addActionsTo(QMenu* menu) {
    menu->addAction(tr("&Sweep"), QKeySequence("Ctrl+T"), this, [this] { showPage(sweepTab); })
        ->setToolTip(tr("See how a result depends on one or two parameters"));
    menu->addAction(tr("&Optimize"), QKeySequence("Ctrl+Shift+T"), this, [this] { showPage(searchTab); })
        ->setToolTip(tr("Find the values that give the best result"));
    menu->addAction(tr("S&catter"), QKeySequence("Ctrl+Shift+B"), this, [this] { showPage(scatterTab); })
        ->setToolTip(tr("See what the tolerances of a build do to its results"));
    QMenu* examples = menu->addMenu(tr("&Examples"));
    examples_ = examples;
    connect(examples, &QMenu::aboutToShow, this, [this, examples] { fillExamples(examples); });
    QAction* close = menu->addAction(tr("&Close the study"), QKeySequence("Ctrl+W"), this, &QWidget::hide);
    close->setEnabled(false);
    connect(this, &QDockWidget::visibilityChanged, close, [this, close] { close->setEnabled(!isHidden()); });
}

void StudyDock::fillExamples(QMenu* menu) {
    if (!menu->isEmpty()) {
        return;
    }
    std::string last;
    for (const Example& example : examples(lab_.session.catalog())) {
        const Scenario& scenario = *example.document.experiment.scenario;
        if (std::exchange(last, scenario.name) != scenario.name) {
            menu->addSeparator();
        }
        const std::string& title = example.document.study.title;
        menu->addAction(menuText(title.empty() ? translated(scenario.title) : authored(title, title)), this,
                        [this, document = example.document] {
                            if (open_(document) && !document.study.panels.empty()) {
                                showPage(sweepTab);
                                sweep_->foldForm(true);
                                sweep_->run();
                            }
                        });
    }
}

void StudyDock::showPage(int index) {
    const bool wasHidden = isHidden();
    if (pages_ == nullptr) {
        pages_ = new QTabWidget;
        pages_->setDocumentMode(true);
        followTextSize(pages_, [this] {
            pages_->setMinimumWidth(std::min(scaled(leastDockWidth), roomOnScreen(window_).width() / 2));
        });
        pages_->addTab(sweep_ = new SweepPage(lab_), tr("Sweep"));
        pages_->addTab(new SearchPage(lab_), tr("Optimize"));
        pages_->addTab(new ScatterPage(lab_), tr("Scatter"));
        setWidget(pages_);
    }
    pages_->setCurrentIndex(index);
    shareRoom(true);
    show();
    raise();
    if (wasHidden) {
        takeWidth();
    }
    pages_->setFocus();
}

void StudyDock::shareRoom(bool open) {
    // Left to its layout, the window would grow for the moment in which it holds both the charts and the dock.
    window_->setMinimumWidth(open ? std::min(scaled(leastWindowWidth), roomOnScreen(window_).width()) : 0);
    if (!lab_.options.presenting()) {
        form_->setHidden(open && !isFloating() && roomOnScreen(window_).width() < scaled(leastWindowWidth));
    }
    charts_->setHidden(open && !isFloating() && window_->width() < scaled(roomForAll));
}

void StudyDock::takeWidth() {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);  // The room that the charts have left.
    window_->resizeDocks(
        {this},
        {window_->width() < scaled(roomForAll) ? window_->width() * (form_->isHidden() ? 56 : 41) / 100 : scaled(780)},
        Qt::Horizontal);
}

bool StudyDock::eventFilter(QObject* watched, QEvent* event) {
    if (watched == window_ && event->type() == QEvent::Resize && !isHidden()) {
        const bool chartsWereHidden = charts_->isHidden();
        shareRoom(true);
        if (charts_->isHidden() != chartsWereHidden) {
            QTimer::singleShot(0, this, &StudyDock::takeWidth);
        }
    }
    return QDockWidget::eventFilter(watched, event);
}

}  // namespace kinelab::ui
