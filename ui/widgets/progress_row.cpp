#include "ui/widgets/progress_row.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QStyle>
#include <cmath>

#include "ui/widgets/plain_text.h"

namespace kinelab::ui {

ProgressRow::ProgressRow() : label_(plainLabel({}, "muted")), bar_(new QProgressBar) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 5, 8, 5);
    layout->addWidget(label_, 1);
    layout->addWidget(bar_);
    label_->setObjectName("progress");
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    bar_->setAccessibleName(tr("Progress"));
    bar_->setRange(0, 1000);
    bar_->setTextVisible(false);
    bar_->setFixedSize(140, 10);
    bar_->hide();
}

void ProgressRow::showWork(const QString& text, double part, std::optional<double> secondsLeft) {
    if (!secondsLeft) {
        showRest(text);
    } else if (*secondsLeft < 100) {
        showRest(tr("%1, about %2 s left").arg(text).arg(std::ceil(*secondsLeft)));
    } else if (*secondsLeft < 6000) {
        showRest(tr("%1, about %2 min left").arg(text).arg(std::round(*secondsLeft / 60)));
    } else {
        showRest(tr("%1, about %2 h left").arg(text).arg(std::round(*secondsLeft / 3600)));
    }
    bar_->setValue(static_cast<int>(part * bar_->maximum()));
    bar_->show();
}

void ProgressRow::showRest(const QString& text, const char* look) {
    label_->setText(text);
    if (label_->property("look").toString() != look) {
        label_->setProperty("look", look);
        label_->style()->polish(label_);
    }
    bar_->hide();
}

}  // namespace kinelab::ui
