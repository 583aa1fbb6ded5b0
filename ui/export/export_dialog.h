#pragma once

#include <QSize>

#include "ui/widgets/options_dialog.h"

namespace kinelab::ui {

/// The choices before an export, with the rows that several exports share.
class ExportDialog : public OptionsDialog {
    Q_OBJECT
public:
    ExportDialog(QWidget* parent, const QString& title) : OptionsDialog(parent, title, tr("Export…")) {}

    /// Gives a function that reads the width and height.
    std::function<QSize()> addSize(QSize first);
    /// Gives a function that says whether a CSV is to have decimal commas.
    std::function<bool()> addDecimalMark();
};

}  // namespace kinelab::ui
