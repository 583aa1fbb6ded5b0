#include "ui/export/export_dialog.h"

#include <QComboBox>
#include <QSpinBox>

#include "ui/export/image_file.h"

namespace kinelab::ui {

std::function<QSize()> ExportDialog::addSize(QSize first) {
    const auto side = [this](const QString& label, const char* name, int pixels) {
        QSpinBox* box = add(label, name, new QSpinBox);
        box->setRange(smallestImageSide, largestImageSide);
        box->setSingleStep(100);
        box->setSuffix(tr(" pixels"));
        box->setValue(pixels);
        return box;
    };
    const QSpinBox* width = side(tr("&Width"), "width", first.width());
    const QSpinBox* height = side(tr("&Height"), "height", first.height());
    return [width, height] { return QSize(width->value(), height->value()); };
}

std::function<bool()> ExportDialog::addDecimalMark() {
    const QComboBox* mark =
        addChoice(tr("&Decimal mark"), "decimal", {tr("Point: 0.5"), tr("Comma: 0,5, with semicolons between")});
    return [mark] { return mark->currentIndex() == 1; };
}

}  // namespace kinelab::ui
