#pragma once

#include <QDialog>

#include "ui/report/report.h"

class QLineEdit;
class QPlainTextEdit;

namespace kinelab::ui {

struct Lab;

/// Takes a report's title and notes, which stay with the experiment, and saves or prints it.
class ReportDialog : public QDialog {
    Q_OBJECT
public:
    /// `make` gives the report of the document in front, or throws.
    ReportDialog(Lab& lab, QWidget* window, std::function<Report()> make);

    void done(int result) override;

private:
    void keepText();
    void save();
    void print();

    Lab& lab_;
    std::function<Report()> make_;
    QLineEdit* title_;
    QPlainTextEdit* notes_;
};

}  // namespace kinelab::ui
