#include "ui/report/report_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>

#include "core/system/output_file.h"
#include "ui/export/exporter.h"
#include "ui/export/image_file.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/style/text_size.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/screen_fit.h"
#include "ui/widgets/task.h"

namespace kinelab::ui {

ReportDialog::ReportDialog(Lab& lab, QWidget* window, std::function<Report()> make)
    : QDialog(window),
      lab_(lab),
      make_(std::move(make)),
      title_(new QLineEdit(qString(lab.session.document().report.title))),
      notes_(new QPlainTextEdit(qString(lab.session.document().report.notes))) {
    setWindowTitle(tr("Report"));
    title_->setObjectName("title");
    title_->setPlaceholderText(translated(lab.session.scenario().title));
    notes_->setObjectName("notes");
    notes_->setPlaceholderText(tr("Your name, the question, and what you found"));
    notes_->setTabChangesFocus(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* pdf = buttons->addButton(tr("&Save as PDF…"), QDialogButtonBox::ActionRole);
    connect(pdf, &QPushButton::clicked, this, &ReportDialog::save);
    connect(buttons->addButton(tr("&Print…"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            &ReportDialog::print);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Title"), title_);
    form->addRow(tr("&Notes"), notes_);
    form->addRow(plainLabel(tr("The report also has the picture, the parameters, the results, the charts with their "
                               "measurements, and any fit, as the window shows them now."),
                            "muted"));
    form->addRow(buttons);
    pdf->setDefault(true);
    resizeWithinScreen(this, scaled({560, 380}));
}

void ReportDialog::keepText() {
    Document document = lab_.session.document();
    document.report.title = title_->text().trimmed().toStdString();
    document.report.notes = notes_->toPlainText().trimmed().toStdString();
    lab_.session.changeDocument(std::move(document), tr("Write the report"));
}

void ReportDialog::done(int result) {
    keepText();
    QDialog::done(result);
}

void ReportDialog::save() {
    keepText();
    Exporter(lab_.session, this).save(tr("Save the report as"), "-report", {"pdf"}, [this](const QString& path) {
        checkedExtension(path, {"pdf"});
        writeWholeFile(toPath(path), viewOf(make_().pdf()));
        accept();
    });
}

void ReportDialog::print() {
    keepText();
    QPrinter printer;
    printer.setResolution(96);
    Report::setUpPages(printer);
    QPrintDialog dialog(&printer, this);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() == Accepted && attempt(this, tr("Nothing was printed."), [&] { make_().paint(printer); })) {
        Q_EMIT lab_.session.notice(tr("The report was sent to the printer."));
        accept();
    }
}

}  // namespace kinelab::ui
