#include "ui/measurements/measurement_actions.h"

#include <QFile>
#include <QMenu>

#include "core/files/experiment/experiment_file.h"
#include "ui/lab/lab.h"
#include "ui/measurements/fit/fit_dialog.h"
#include "ui/measurements/import/data_dialog.h"
#include "ui/measurements/import/trials_dialog.h"
#include "ui/style/wording.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/task.h"

namespace kinelab::ui {

MeasurementActions::MeasurementActions(Lab& lab, QWidget* window)
    : QObject(window),
      lab_(lab),
      window_(window),
      import_(new QAction(tr("&Import measurements…"), this)),
      edit_(new QAction(tr("&Edit measurements…"), this)),
      fit_(new QAction(tr("&Fit to measurements…"), this)),
      remove_(new QAction(tr("Re&move measurements"), this)),
      importTrials_(new QAction(tr("Import &trials…"), this)),
      fitTrials_(new QAction(tr("Fit to t&rials…"), this)),
      removeTrials_(new QAction(tr("Remo&ve trials"), this)) {
    importTrials_->setToolTip(tr("A table of settings and measured results, such as hook angle against range"));
    import_->setShortcut(QKeySequence("Ctrl+Shift+O"));
    import_->setToolTip(tr("Draw a table of your own over the curves. Dropping or pasting it works too."));
    edit_->setIconText(tr("Edit…"));
    edit_->setToolTip(tr("Change the data's channel, unit, scale, offset or times"));
    fit_->setShortcut(QKeySequence("Ctrl+F"));
    fit_->setIconText(tr("Fit…"));
    fit_->setToolTip(tr("Find the parameters that best explain the data"));
    for (const auto& [action, take] :
         {std::pair(import_, &MeasurementActions::importTable), {importTrials_, &MeasurementActions::importTrials}}) {
        connect(action, &QAction::triggered, this, [this, import = take] {
            const QString path =
                askOpenPath(window_, tr("Import measurements"), tr("Tables (*.csv *.tsv *.txt *.dat *.xlsx *.ods)"));
            if (!path.isEmpty()) {
                (this->*import)({.path = path});
            }
        });
    }
    connect(fitTrials_, &QAction::triggered, this, [this] { showFit(true); });
    connect(removeTrials_, &QAction::triggered, this, [this] { setTrials({}, tr("Remove trials")); });
    connect(&lab.session, &Session::documentChanged, this, &MeasurementActions::showActions);
    connect(edit_, &QAction::triggered, this, &MeasurementActions::edit);
    connect(fit_, &QAction::triggered, this, [this] { showFit(false); });
    connect(remove_, &QAction::triggered, this, [this] { setData({}, tr("Remove measurements")); });
    connect(&lab.comparison, &Comparison::dataChanged, this, &MeasurementActions::showActions);
    for (const auto signal : {&Session::workspaceChanged, &Session::scenarioChanged}) {
        connect(&lab.session, signal, this, [this] { delete fitDialog_; });
    }
    showActions();
}

void MeasurementActions::addActionsTo(QMenu* menu) {
    menu->addActions({import_, edit_, fit_, remove_, importTrials_, fitTrials_, removeTrials_});
}

void MeasurementActions::showActions() {
    for (QAction* action : {fitTrials_, removeTrials_}) {
        action->setVisible(!lab_.session.document().trials.empty());
    }
    for (QAction* action : {edit_, fit_, remove_}) {
        action->setVisible(lab_.comparison.data() != nullptr);
    }
}

void MeasurementActions::importTable(const TableSource& source) {
    try {
        DataDialog dialog(lab_, source, window_);
        if (const int answer = dialog.exec(); answer != QDialog::Accepted) {
            if (answer == DataDialog::areTrials) {
                importTrials(source);
            }
            return;
        }
        std::vector<Measurement> data = lab_.session.document().data;
        for (Measurement& imported : dialog.takeData()) {
            std::erase_if(data, [&](const Measurement& earlier) { return earlier.channel == imported.channel; });
            data.push_back(std::move(imported));
        }
        setData(std::move(data), tr("Import measurements"));
    } catch (const Interrupted&) {
        Q_EMIT lab_.session.notice(tr("The import was canceled."));
    } catch (const std::exception& error) {
        showProblem(window_, tr("Nothing was imported."), sentence(messageOf(error)));
    }
}

void MeasurementActions::importTrials(const TableSource& source) {
    attempt(window_, tr("Nothing was imported."), [&] {
        TrialsDialog dialog(lab_.session.experiment().scenario, source, window_);
        if (dialog.exec() == QDialog::Accepted) {
            setTrials(dialog.trials(), tr("Import trials"));
            showFit(true);
        }
    });
}

void MeasurementActions::setTrials(Trials trials, const QString& what) {
    Document document = lab_.session.document();
    document.trials = std::move(trials);
    lab_.session.changeDocument(std::move(document), what);
}

void MeasurementActions::importExample(const std::function<bool(Document)>& open) {
    const auto shipped = [](const QString& name) {
        QFile file(":/measurements/" + name);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    };
    const QString table = "synthetic_sonar.csv";
    if (open(parseDocument(shipped("sonar.toml").toStdString(), lab_.session.catalog(), "the example"))) {
        importTable({.path = table, .text = shipped(table)});
    }
}

void MeasurementActions::edit() {
    DataDialog dialog(lab_, std::nullopt, window_);
    if (dialog.exec() == QDialog::Accepted) {
        setData(dialog.takeData(), tr("Edit measurements"));
    }
}

void MeasurementActions::setData(std::vector<Measurement> data, const QString& what) {
    Document document = lab_.session.document();
    document.data = std::move(data);
    lab_.setView(withChartsForData(lab_.view(), document));
    lab_.session.changeDocument(std::move(document), what);
}

void MeasurementActions::showFit(bool ofTrials) {
    const auto subject = ofTrials ? FitDialog::Subject::trials : FitDialog::Subject::recording;
    if (fitDialog_ == nullptr || fitDialog_->subject() != subject) {
        delete fitDialog_;
        fitDialog_ = new FitDialog(lab_, window_, subject);
    }
    fitDialog_->show();
    fitDialog_->raise();
    fitDialog_->activateWindow();
}

}  // namespace kinelab::ui
