#include "ui/forms/gallery.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

#include "core/files/experiment/experiment_file.h"
#include "core/run/recorder.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"
#include "ui/views/portrait.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/screen_fit.h"

namespace kinelab::ui {
namespace {

constexpr QSize galleryPicture(136, 108);

/// At the time that its `[view]` asks for, or else near the start.
std::shared_ptr<const Moment> posed(const Document& machine, const std::stop_token& stop) {
    const auto asked = machine.view.find("portrait_time");
    const double time = asked == machine.view.end() ? 0.1 : std::get<double>(asked->second);
    return MomentSource().at(record(machine.experiment, stop, pinBudget), {}, time, stop);
}

}  // namespace

Gallery::Gallery(Lab& lab, QWidget* window)
    : QDialog(window), lab_(lab), list_(new QListWidget), summary_(plainLabel({}, "muted")) {
    setWindowTitle(tr("Mechanisms"));
    list_->setObjectName("machines");
    list_->setAccessibleName(tr("Machines"));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setIconSize(galleryPicture);

    list_->setMouseTracking(true);
    list_->setProperty("look", "gallery");
    QSize cell = galleryPicture + QSize(22, 2 * fontMetrics().height() + 8);
    QPixmap blank(galleryPicture);
    blank.fill(Qt::transparent);
    for (const LibraryMachine& machine : lab.session.catalog().machines) {
        const Scenario& scenario =
            *machines_.emplace_back(documentOf(machine, lab.session.catalog())).experiment.scenario;
        list_->addItem(new QListWidgetItem(blank, translated(scenario.title)));
        cell.rwidth() = std::max(cell.width(), fontMetrics().horizontalAdvance(translated(scenario.title)) + 20);
    }
    list_->setGridSize(cell);
    for (int row = 0; row < list_->count(); ++row) {
        list_->item(row)->setSizeHint(cell - QSize(6, 6));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    connect(buttons->addButton(tr("&Draw your own"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [this] { done(drawOwn); });
    auto* foot = new QHBoxLayout;
    foot->addWidget(summary_, 1);
    foot->addWidget(buttons);
    summary_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(list_, 1);
    layout->addLayout(foot);

    const auto describe = [this](int row) {
        summary_->setText(translated(machines_.at(std::max(row, 0)).experiment.scenario->summary));
    };
    connect(list_, &QListWidget::currentRowChanged, this, describe);
    connect(list_, &QListWidget::entered, this, [describe](const QModelIndex& index) { describe(index.row()); });
    connect(list_, &QListWidget::clicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    list_->setCurrentRow(0);
    resizeWithinScreen(this, {6 * list_->gridSize().width() + 44, 3 * list_->gridSize().height() + 80});
    paintPortraits();
}

const Document& Gallery::chosen() const {
    return machines_.at(list_->currentRow());
}

void Gallery::paintPortraits() {
    const auto poseAll = [this, machines = machines_](const JobContext& job) {
        for (int row = 0; const Document& machine : machines) {
            if (const auto moment = posed(machine, job.stop())) {
                job.deliver([this, row, moment] {
                    QIcon icon;
                    const QPixmap picture = portraitOf(*moment, galleryPicture, qCeil(devicePixelRatioF()),
                                                       lab_.options.theme(), {Layer::trails});
                    icon.addPixmap(picture, QIcon::Normal);
                    icon.addPixmap(picture, QIcon::Selected);
                    list_->item(row)->setIcon(icon);
                });
            }
            ++row;
        }
        return std::monostate();
    };
    // A machine without a picture keeps its name.
    job_.start(
        {.work = poseAll, .done = [](std::monostate /*nothing*/) {}, .failed = [](const std::exception& /*error*/) {}});
}

}  // namespace kinelab::ui
