#include "ui/window/main_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QTimer>

#include "ui/charts/chart_menu.h"
#include "ui/charts/chart_panel.h"
#include "ui/editor/board_area.h"
#include "ui/editor/piece_list.h"
#include "ui/editor/properties/property_form.h"
#include "ui/export/export_actions.h"

#include "ui/export/picture.h"
#include "ui/forms/parameter_form.h"
#include "ui/forms/scenario_picker.h"
#include "ui/formulas/formula_menu.h"
#include "ui/instruments/cursor_panel.h"
#include "ui/instruments/run_table.h"
#include "ui/lab/lab.h"
#include "ui/lab/pins.h"
#include "ui/lesson/gauge_actions.h"
#include "ui/lesson/lesson_banner.h"
#include "ui/lesson/lesson_dialog.h"
#include "ui/lesson/presenter.h"
#include "ui/measurements/data_panel.h"
#include "ui/measurements/measurement_actions.h"
#include "ui/report/drawing_export.h"
#include "ui/report/report_dialog.h"
#include "ui/studies/study_dock.h"
#include "ui/style/icons.h"
#include "ui/style/text.h"
#include "ui/style/text_size.h"
#include "ui/style/wording.h"
#include "ui/views/view_area.h"
#include "ui/widgets/panel_splitter.h"
#include "ui/widgets/screen_fit.h"

#include "ui/window/file_actions.h"
#include "ui/window/file_watch.h"
#include "ui/window/help_window.h"
#include "ui/window/menus.h"
#include "ui/window/results_table.h"
#include "ui/window/status_line.h"
#include "ui/window/transport_bar.h"

namespace kinelab::ui {
namespace {

constexpr QSize firstSize(1280, 720);

QWidget* stacked(QWidget* top, QWidget* bottom, int topStretch) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(top, topStretch);
    layout->addWidget(bottom, 1 - topStretch);
    return column;
}

}  // namespace

MainWindow::MainWindow(Lab& lab)
    : lab_(lab),
      editor_(new Editor(lab, this)),
      board_(new BoardArea(*editor_)),
      picker_(new ScenarioPicker(lab)),
      views_(new ViewArea(lab)),
      transport_(new TransportBar(lab)),
      results_(new ResultsTable(lab)),
      charts_(new ChartPanel(lab)),
      cursors_(new CursorPanel(lab, *charts_)),
      table_(new RunTable(lab)),
      files_(new FileActions(lab, this)),
      exports_(new ExportActions(lab, *views_, *charts_, this)),
      measurements_(new MeasurementActions(lab, this)),
      columns_(new PanelSplitter(Qt::Horizontal)),
      middle_(new PanelSplitter(Qt::Vertical)),
      banner_(new LessonBanner(lab, this)) {
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    layOutPanels();

    QMenu* file = menuBar()->addMenu(tr("&File"));
    files_->addFileActionsTo(file);
    file->addSeparator();
    exports_->addExportsTo(file);
    QAction* drawing = file->addAction(tr("Export dra&wing…"), this, [this] { askToExportDrawing(lab_, this); });
    connect(file, &QMenu::aboutToShow, drawing,
            [this, drawing] { drawing->setEnabled(lab_.session.scenario().hasDrawing); });
    file->addAction(tr("Re&port…"), QKeySequence("Ctrl+Shift+P"), this, &MainWindow::showReport);
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);
    addEditMenu();
    addViewMenu();
    addRunMenu();
    menuBar()->addMenu(new FormulaMenu(lab, this));
    addMeasureMenu();
    file->insertMenu(file->actions().at(2), addStudyMenu());
    addHelpMenu();

    connect(picker_, &ScenarioPicker::machineChosen, files_, &FileActions::openExample);
    connect(picker_, &ScenarioPicker::newMachineWanted, files_, &FileActions::newMechanism);
    connect(picker_, &ScenarioPicker::editWanted, editor_, [this] { editor_->setActive(true); });
    connect(files_, &FileActions::editWanted, editor_, [this] { editor_->setActive(true); });
    new FileWatch(lab, this);
    connect(files_, &FileActions::tableGiven, measurements_, &MeasurementActions::importTable);
    connect(&lab.session, &Session::documentChanged, this, &MainWindow::refreshTitle);
    refreshTitle();
    setFocus();
}

/// While a machine is edited, its list and properties take the picker's place, and the board that of the views.
QWidget* MainWindow::sideColumn() {
    auto* side = new PanelSplitter(Qt::Vertical);
    const std::array<QWidget*, 2> ofEditor{new PieceList(*editor_), new PropertyForm(*editor_)};
    for (QWidget* panel : ofEditor) {
        side->addWidget(panel);
        panel->hide();
    }
    side->addWidget(stacked(picker_, new ParameterForm(lab_), 0));
    side->setChildrenCollapsible(false);
    followTextSize(
        side, [this, side] { side->setMinimumWidth(std::min(scaled(280), roomOnScreen(this).width() * 32 / 100)); });
    board_->hide();
    connect(editor_, &Editor::activeChanged, this, [this, side, ofEditor] {
        const bool editing = editor_->active();
        (editing ? static_cast<QWidget*>(views_) : board_)->hide();
        (editing ? static_cast<QWidget*>(board_) : views_)->show();
        picker_->setVisible(!editing);
        std::ranges::for_each(ofEditor, [&](QWidget* panel) { panel->setVisible(editing); });
        side->arrange({scaled(140), scaled(260), scaled(260)});
        editing ? board_->board().setFocus() : setFocus();
    });
    return side;
}

void MainWindow::layOutPanels() {
    QWidget* side = sideColumn();
    QWidget* pictures = stacked(views_, transport_, 1);
    static_cast<QBoxLayout*>(pictures->layout())->insertWidget(0, board_, 1);
    middle_->addWidget(pictures);
    middle_->addWidget(stacked(results_, table_, 1));
    table_->hide();
    // Less than its buttons would like, so that 1366 pixels hold all at 150%.
    followTextSize(middle_,
                   [this] { middle_->setMinimumWidth(std::min(scaled(370), roomOnScreen(this).width() * 40 / 100)); });
    followTextSize(charts_,
                   [this] { charts_->setMinimumWidth(std::clamp(roomOnScreen(this).width() / 4, 240, scaled(240))); });
    middle_->setStretchFactor(0, 8);
    middle_->setStretchFactor(1, 2);
    middle_->setCollapsible(0, false);
    columns_->addWidget(side);
    columns_->addWidget(middle_);
    columns_->addWidget(stacked(stacked(charts_, cursors_, 1), new DataPanel(lab_, measurements_->panelActions()), 1));
    columns_->setStretchFactor(1, 1);
    columns_->setStretchFactor(2, 1);
    columns_->setCollapsible(1, false);
    columns_->setObjectName("columns");
    setCentralWidget(stacked(banner_, columns_, 0));

    presenter_ = new Presenter(lab_, this,
                               {.picker = picker_,
                                .side = side,
                                .results = middle_->widget(1),
                                .arrange = [this] { resetLayout(); },
                                .saveLayout =
                                    [this] {
                                        editor_->setActive(false);
                                        return layoutState();
                                    },
                                .restoreLayout = [this](const QByteArrayList& state) { restoreLayout(state); }});
    transport_->addWhilePresenting(presenter_->toggle());
    connect(editor_, &Editor::activeChanged, presenter_, [this] {
        if (editor_->active()) {
            presenter_->toggle()->setChecked(false);
            picker_->hide();
        }
    });
    setStatusBar(new StatusLine(lab_));
    resizeWithinScreen(this, firstSize);
    resetLayout();
}

void MainWindow::resetLayout() {
    const int side = std::min(scaled(lab_.options.presenting() ? 250 : 300), width() / 3);
    const int pictures = (width() - side) * (lab_.options.presenting() ? 67 : 59) / 100;
    columns_->arrange({side, pictures, width() - side - pictures});
    middle_->arrange({480, lab_.options.presenting() ? 150 : 180});
}

void MainWindow::addEditMenu() {
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    Session& session = lab_.session;
    QAction* undo = session.history().createUndoAction(this, tr("&Undo"));
    QAction* redo = session.history().createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    edit->addActions({undo, redo});
    for (const QAction* action : {undo, redo}) {
        connect(action, &QAction::triggered, &session, &Session::endGesture);
    }
    edit->addSeparator();
    files_->addClipboardActionsTo(edit);
    edit->addSeparator();
    edit->addAction(tr("Copy re&sults"), results_, &ResultsTable::copy);
    exports_->addCopiesTo(edit);
    edit->addSeparator();
    QAction* machine = edit->addAction(tr("Edit the &mechanism"), QKeySequence("Ctrl+Shift+E"), editor_,
                                       [this] { editor_->setActive(!editor_->active()); });
    machine->setCheckable(true);
    connect(edit, &QMenu::aboutToShow, machine, [this, machine] { machine->setChecked(editor_->active()); });
    const auto offerEditing = [machine, &session] { machine->setEnabled(session.scenario().shaper() != nullptr); };
    connect(&session, &Session::workspaceChanged, machine, offerEditing);
    offerEditing();
    QAction* clear = edit->addAction(tr("C&lear drags"), this, [&session] {
        Experiment experiment = session.experiment();
        experiment.drags.clear();
        session.changeExperiment(std::move(experiment), tr("Clear drags"));
    });
    connect(edit, &QMenu::aboutToShow, clear,
            [clear, &session] { clear->setEnabled(!session.experiment().drags.empty()); });
}

void MainWindow::addViewMenu() {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    addViewModes(view, lab_);
    QAction* fit = view->addAction(tr("&Fit view"), QKeySequence("Ctrl+0"), this,
                                   [this] { editor_->active() ? board_->board().fit() : views_->fit(); });
    view->addSeparator();
    QMenu* show = view->addMenu(tr("&Show"));
    show->menuAction()->setIconText(tr("Show ▾"));
    makeShowMenu(show, lab_);
    view->addMenu(charts_->menu());
    view->addAction(tr("Zoom charts &in"), QKeySequence("Ctrl+="), this, [this] { charts_->zoom(2); });
    view->addAction(tr("Zoom charts &out"), QKeySequence("Ctrl+-"), this, [this] { charts_->zoom(0.5); });
    view->addAction(tr("&Reset chart zoom"), charts_, &ChartPanel::resetZoom);
    view->addSeparator();
    view->addAction(presenter_->toggle());
    view->addAction(tr("L&esson…"), QKeySequence("Ctrl+L"), this, [this] { editLesson(lab_, this); });
    view->addAction(banner_->reveal());
    view->addSeparator();
    addAppearanceMenus(view, lab_, [this] {
        growWithinScreen(this, scaled(firstSize));
        QTimer::singleShot(0, this, &MainWindow::resetLayout);  // When the panels have their new least sizes.
    });
    view->addAction(tr("Reset &layout"), this, &MainWindow::resetLayout);
    views_->addButton(show->menuAction());
    views_->addButton(fit);
}

void MainWindow::addRunMenu() {
    QMenu* run = menuBar()->addMenu(tr("&Run"));
    transport_->addActionsTo(run);
    run->addAction(tr("&Stop computing"), QKeySequence("Ctrl+."), &lab_.runs, &Runs::stop);
    run->addSeparator();
    QAction* pin =
        run->addAction(tr("Pi&n this run"), QKeySequence("Ctrl+P"), this, [this] { pinCurrentRun(lab_.session); });
    pin->setIconText(tr("Pin"));
    pin->setToolTip(tr("Keep this run, to compare the next ones with it"));
    makePinsMenu(run->addMenu(tr("Pinne&d runs")), lab_);
    addSideBySide(run, lab_);
    run->addSeparator();
    QAction* check = run->addAction(tr("Check &accuracy"), QKeySequence("Ctrl+K"), &lab_.runs, &Runs::checkAccuracy);
    check->setToolTip(tr("Run again with a finer step and a nudged start, to see how far this run can be trusted"));
    views_->addButton(pin);
    views_->addButton(check);
}

void MainWindow::addMeasureMenu() {
    QMenu* measure = menuBar()->addMenu(tr("&Measure"));
    measure->setToolTipsVisible(true);
    measure->addAction(cursors_->toggle());
    measure->addMenu(charts_->menu()->spectra());
    QAction* table = measure->addAction(tr("&Table"), QKeySequence("Ctrl+B"), this, [this](bool shown) {
        results_->setVisible(!shown);
        table_->setVisible(shown);
        middle_->arrange(shown ? QList{400, 260} : QList{480, 180});
    });
    table->setCheckable(true);
    table->setToolTip(tr("Show the run's numbers in place of the results"));
    measure->addSeparator();
    addGaugeActions(measure, lab_, *views_);
    charts_->addButton(cursors_->toggle());
    charts_->addButton(table);
}

void MainWindow::showReport() {
    ReportDialog(lab_, this, [this] {
        const ChartSources sources = exports_->wholeRun();
        const Look look{lightTheme(), lab_.view(), lab_.options.units()};
        const Document& document = lab_.session.document();
        PictureMaker pictures(sources, look,
                              {.size = Report::pictureSize, .viewpoints = views_->viewpoints(), .clock = true},
                              views_->renderer());
        return Report{document.report,
                      document.data,
                      sources,
                      look,
                      charts_->span(),
                      pictures.pictureAt(lab_.playback.time()),
                      lab_.runs.accuracy()};
    }).exec();
}

QMenu* MainWindow::addStudyMenu() {
    QMenu* study = menuBar()->addMenu(tr("&Study"));
    study->setToolTipsVisible(true);
    auto* dock = new StudyDock(lab_, this, columns_->widget(0), columns_->widget(2),
                               [this](Document example) { return files_->openExample(std::move(example)); });
    dock->addActionsTo(study);
    study->addSeparator();
    measurements_->addActionsTo(study);
    return dock->examplesMenu();
}

void MainWindow::addHelpMenu() {
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("This &model"), QKeySequence("F1"), this,
                    [this] { showHelp("models/" + qString(lab_.session.scenario().name) + ".md"); });
    QAction* worksheet = help->addAction(
        tr("Work&sheet"), this, [this] { showHelp("worksheets/" + qString(lab_.session.scenario().name) + ".md"); });
    connect(help, &QMenu::aboutToShow, worksheet,
            [this, worksheet] { worksheet->setEnabled(lab_.session.scenario().shaper() == nullptr); });
    help->addAction(tr("The &window"), this, [this] { showHelp("window.md"); });
    help->addAction(tr("In front of a &class"), this, [this] { showHelp("teaching.md"); });
    help->addAction(tr("&Drawing a mechanism"), this, [this] { showHelp("drawing.md"); });
    help->addAction(tr("F&ormulas"), this, [this] { showHelp("formulas.md"); });
    help->addAction(tr("Measuring and &reports"), this, [this] { showHelp("instruments.md"); });
    help->addAction(tr("Designing for the wor&kshop"), this, [this] { showHelp("designing.md"); });
    help->addAction(tr("&Fitting measurements"), this, [this] { showHelp("measurements.md"); });
    help->addAction(tr("&Try a fit on synthetic data"), this, [this] {
        measurements_->importExample([this](Document example) { return files_->openExample(std::move(example)); });
    });
    help->addSeparator();
    help->addAction(tr("&About Kinelab"), this, [this] {
        QMessageBox::about(
            this, tr("About Kinelab"),
            tr("Kinelab %1\nA desktop laboratory for mechanics.\n\nFree software under the GNU General Public License, "
               "version 3 or later, without any warranty.")
                .arg(KINELAB_VERSION));
    });
}

void MainWindow::showHelp(const QString& page) {
    if (help_ == nullptr) {
        help_ = new HelpWindow(this);
        connect(help_, &HelpWindow::experimentChosen, this, [this](const QString& text) {
            activateWindow();
            files_->paste(text);
        });
    }
    help_->showPage(page);
}

void MainWindow::refreshTitle() {
    const Workspace& workspace = lab_.session.workspace();
    QString name =
        workspace.path.isEmpty() ? translated(lab_.session.scenario().title) : QFileInfo(workspace.path).fileName();
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*] – Kinelab");
    setWindowModified(workspace.modified());
}

bool MainWindow::upToDate() const {
    return lab_.runs.settled() && !lab_.runs.checkingAccuracy() && lab_.playback.upToDate() && charts_->upToDate() &&
           results_->upToDate() && picker_->upToDate() && lab_.comparison.upToDate() && lab_.instruments.upToDate();
}

QByteArrayList MainWindow::layoutState() const {
    const QByteArrayList& before = presenter_->layoutBefore();
    return before.isEmpty() ? QByteArrayList{saveGeometry(), columns_->saveState(), middle_->saveState()} : before;
}

void MainWindow::restoreLayout(const QByteArrayList& state) {
    restoreGeometry(state.value(0));
    columns_->restore(state.value(1));
    middle_->restore(state.value(2));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayClose());
}

/// Qt also calls this when the control in focus vanishes, as with a study that is closed. The next in turn may be a
/// scenario's tile, which Space would then press, so the keys go back to the window.
bool MainWindow::focusNextPrevChild(bool next) {
    if (const QWidget* focused = focusWidget(); focused != nullptr && !focused->isVisible()) {
        setFocus();
        return true;
    }
    return QMainWindow::focusNextPrevChild(next);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    Playback& playback = lab_.playback;
    switch (event->key()) {
        case Qt::Key_Space:
            playback.setPlaying(!playback.playing());
            break;
        case Qt::Key_Left:
            playback.step(-1);
            break;
        case Qt::Key_Right:
            playback.step(1);
            break;
        case Qt::Key_Home:
            playback.restart();
            break;
        case Qt::Key_End:
            playback.setPlaying(false);
            playback.seek(std::numeric_limits<double>::max());
            break;
        case Qt::Key_L:
            playback.setLoops(!playback.loops());
            break;
        case Qt::Key_Escape:
            presenter_->toggle()->setChecked(false);
            setFocus();
            break;
        default:
            QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData* dropped = event->mimeData();
    // A modal dialog shields the window from the pointer, but not from drops.
    if (QApplication::activeModalWidget() != nullptr) {
        return;
    }
    if (dropped->hasUrls() ? dropped->urls().value(0).isLocalFile() : dropped->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QMimeData* dropped = event->mimeData();
    const QString path = dropped->urls().value(0).toLocalFile();
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program that it came from is not kept waiting by a dialog.
    QMetaObject::invokeMethod(
        this,
        [this, path, text = dropped->text()] {
            if (QApplication::activeModalWidget() == nullptr) {
                path.isEmpty() ? files_->paste(text) : files_->open(path);
            }
        },
        Qt::QueuedConnection);
}

}  // namespace kinelab::ui
