#include "ui/measurements/measurement_actions.h"

#include <QFile>
#include <QMenu>

#include "core/files/experiment/experiment_file.h"
#include "ui/lab/lab.h"
#include "ui/measurements/fit/fit_dialog.h"
#include "ui/measurements/import/data_dialog.h"
#include "ui/style/wording.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/plain_text.h"

namespace kinelab::ui {

MeasurementActions::MeasurementActions(Lab& lab, QWidget* window)
    : QObject(window),
      lab_(lab),
      window_(window),
      import_(new QAction(tr("&Import measurements…"), this)),
      edit_(new QAction(tr("&Edit measurements…"), this)),
      fit_(new QAction(tr("&Fit to measurements…"), this)),
      remove_(new QAction(tr("Re&move measurements"), this)) {
    import_->setShortcut(QKeySequence("Ctrl+Shift+O"));
    import_->setToolTip(tr("Draw a table of your own over the curves. Dropping or pasting it works too."));
    edit_->setIconText(tr("Edit…"));
    edit_->setToolTip(tr("Change the data's channel, unit, scale, offset or times"));
    fit_->setShortcut(QKeySequence("Ctrl+F"));
    fit_->setIconText(tr("Fit…"));
    fit_->setToolTip(tr("Find the parameters that best explain the data"));
    connect(import_, &QAction::triggered, this, [this] {
        const QString path = askOpenPath(window_, tr("Import measurements"), tr("Tables (*.csv *.tsv *.txt *.dat)"));
        if (!path.isEmpty()) {
            importTable({.path = path});
        }
    });
    connect(edit_, &QAction::triggered, this, &MeasurementActions::edit);
    connect(fit_, &QAction::triggered, this, &MeasurementActions::showFit);
    connect(remove_, &QAction::triggered, this, [this] { setData({}, tr("Remove measurements")); });
    connect(&lab.comparison, &Comparison::dataChanged, this, &MeasurementActions::showActions);
    for (const auto signal : {&Session::workspaceChanged, &Session::scenarioChanged}) {
        connect(&lab.session, signal, this, [this] { delete fitDialog_; });
    }
    showActions();
}

void MeasurementActions::addActionsTo(QMenu* menu) {
    menu->addActions({import_, edit_, fit_, remove_});
}

void MeasurementActions::showActions() {
    for (QAction* action : {edit_, fit_, remove_}) {
        action->setVisible(lab_.comparison.data() != nullptr);
    }
}

void MeasurementActions::importTable(const TableSource& source) {
    try {
        DataDialog dialog(lab_, source, window_);
        if (dialog.exec() != QDialog::Accepted) {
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

void MeasurementActions::importExample(const std::function<bool(Document)>& open) {
    const auto shipped = [](const QString& name) {
        QFile file(":/measurements/" + name);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    };
    const QString table = "synthetic_bounce.csv";
    if (open(parseDocument(shipped("bounce.toml").toStdString(), lab_.session.catalog(), "the example"))) {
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

void MeasurementActions::showFit() {
    if (fitDialog_ == nullptr) {
        fitDialog_ = new FitDialog(lab_, window_);
    }
    fitDialog_->show();
    fitDialog_->raise();
    fitDialog_->activateWindow();
}

}  // namespace kinelab::ui
