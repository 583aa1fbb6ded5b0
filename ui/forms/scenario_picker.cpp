#include "ui/forms/scenario_picker.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

#include "core/files/experiment/experiment_file.h"
#include "core/run/cursor.h"
#include "ui/forms/gallery.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/style/text_size.h"
#include "ui/style/wording.h"
#include "ui/views/portrait.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/wheel.h"

namespace kinelab::ui {
namespace {

constexpr QSize portraitSize(58, 50);
constexpr int widestCardName = 64;  ///< with four in a row

/// The default run at its portrait time. Only the scene is needed, so nothing is recorded.
std::shared_ptr<const Moment> poseOf(const Experiment& experiment, const std::stop_token& stop) {
    const Scenario& scenario = *experiment.scenario;
    auto run = std::make_shared<Recording>(Recording{.experiment = experiment});
    run->model = run->experiment.build();
    Cursor cursor(run->model, {}, run->model->initialState());
    cursor.seek(scenario.portraitTime, stop);
    return stop.stop_requested() ? nullptr
                                 : std::make_shared<Moment>(
                                       Moment{.frame = {.recording = run, .scene = run->model->scene(cursor.state())}});
}

}  // namespace

ScenarioPicker::ScenarioPicker(Lab& lab)
    : lab_(lab),

      cards_(new QButtonGroup(this)),
      presets_(new QComboBox),
      presetRow_(new QWidget),
      title_(plainLabel({}, "heading")),
      titleRow_(new QWidget),
      lookFor_(plainLabel({}, "muted")) {
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    const auto nameOf = [](const Scenario& scenario) {
        return translated(scenario.shortTitle.empty() ? scenario.title : scenario.shortTitle);
    };
    // A language with longer names gets wider cards.
    const int cardsPerRow =
        std::ranges::all_of(lab.session.catalog().scenarios,
                            [&](const ScenarioPtr& scenario) {
                                return QFontMetrics(drawingFont(11)).horizontalAdvance(nameOf(*scenario)) <=
                                       widestCardName;
                            })
            ? 4
            : 2;
    for (const Workspace& workspace : lab.session.workspaces()) {
        const Scenario& scenario = lab.session.catalog().find(workspace.name);
        const int index = static_cast<int>(workspace.id);
        auto* card = new QToolButton;
        card->setObjectName("scenario_" + qString(scenario.name));
        card->setText(nameOf(scenario));
        followTextSize(this, [card] { card->setFont(drawingFont(scaled(11))); });
        card->setAccessibleName(translated(scenario.title));
        card->setToolTip(plainToolTip(translated(scenario.title) + "\n" + translated(scenario.summary)));
        card->setProperty("look", "card");
        const bool tall = scenario.shaper() == nullptr && cardsPerRow == 4;
        card->setToolButtonStyle(tall ? Qt::ToolButtonTextUnderIcon : Qt::ToolButtonTextBesideIcon);
        card->setIconSize(tall ? portraitSize : portraitSize / 2);
        QPixmap blank(portraitSize);
        blank.fill(Qt::transparent);
        card->setIcon(blank);
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        card->setCheckable(true);
        card->setFocusPolicy(Qt::TabFocus);
        cards_->addButton(card, index);
        if (scenario.shaper() == nullptr) {
            grid->addWidget(card, index / cardsPerRow, index % cardsPerRow);
            continue;
        }
        card->setText(card->text() + "…");
        card->setToolTip(tr("Pendulums, linkages, trebuchets and more, and machines of your own"));
        grid->addWidget(card, grid->rowCount(), 0, 1, cardsPerRow);
    }
    presets_->setObjectName("presets");
    presets_->setAccessibleName(tr("Preset"));
    presets_->setPlaceholderText(tr("Your own settings"));
    presets_->setMaxVisibleItems(20);
    presets_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    letWheelScroll(presets_);
    presets_->setFocusPolicy(Qt::TabFocus);  // After a click on it, Space should still pause.
    auto* row = new QHBoxLayout(presetRow_);
    row->setContentsMargins({});
    row->addWidget(new QLabel(tr("Preset")));
    row->addWidget(presets_, 1);
    auto* edit = new QPushButton(tr("Edit"));
    edit->setObjectName("edit_machine");
    edit->setToolTip(tr("Change this machine on the drawing board"));
    edit->setFocusPolicy(Qt::TabFocus);
    connect(edit, &QPushButton::clicked, this, &ScenarioPicker::editWanted);
    auto* titled = new QHBoxLayout(titleRow_);
    titled->setContentsMargins({});
    titled->addWidget(title_, 1);
    titled->addWidget(edit);

    // A fixed height, so that the sliders below never shift under the pointer.
    lookFor_->setAlignment(Qt::AlignTop);
    followTextSize(this, [this] { lookFor_->setFixedHeight(3 * fontMetrics().lineSpacing() + 2); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 10, 0);
    layout->setSpacing(8);
    layout->addLayout(grid);
    layout->addWidget(presetRow_);
    layout->addWidget(titleRow_);
    layout->addWidget(lookFor_);

    Session& session = lab.session;
    connect(cards_, &QButtonGroup::idClicked, this, [this, &session](int index) {
        // The tile leads back to work that is there, and otherwise to the gallery.
        const Workspace& workspace = session.workspace(WorkspaceId{index});
        const bool untouched =
            !galleryShown_ && workspace.path.isEmpty() && !workspace.onlyCopy && workspace.history.count() == 0;
        const bool wasInFront = &workspace == &session.workspace();
        session.bringToFront(workspace.id);
        if (workspace.scenario().shaper() != nullptr && (wasInFront || untouched)) {
            showGallery();
        }
    });
    connect(presets_, &QComboBox::activated, this, [this, &session](int index) {
        const Preset& preset = session.scenario().presets[index];
        session.startOver(Experiment(session.scenario(), preset.settings),
                          tr("Preset %1").arg(translated(preset.title)));
        lab_.playUnlessHidden();
    });
    connect(&session, &Session::documentChanged, this, &ScenarioPicker::refresh);
    connect(&lab.options, &ViewOptions::changed, this, &ScenarioPicker::paintPortraits);
    refresh();
    computeNextPortrait();
}

void ScenarioPicker::showGallery() {
    galleryShown_ = true;
    Gallery gallery(lab_, window());
    const int answer = lab_.session.catalog().machines.empty() ? QDialog::Rejected : gallery.exec();
    if (answer == QDialog::Accepted) {
        Q_EMIT machineChosen(gallery.chosen());
    } else if (answer == Gallery::drawOwn) {
        Q_EMIT newMachineWanted();
    }
}

void ScenarioPicker::computeNextPortrait() {
    const Catalog& catalog = lab_.session.catalog();
    const std::vector<ScenarioPtr> scenarios = catalog.all();
    if (portraits_.size() == scenarios.size()) {
        paintPortraits();
        return;
    }
    const auto keep = [this](std::shared_ptr<const Moment> portrait) {
        portraits_.push_back(std::move(portrait));
        computeNextPortrait();
    };
    job_.start({.work =
                    [&catalog, scenario = scenarios[portraits_.size()]](const JobContext& job) {
                        const auto linkage =
                            scenario == catalog.mechanism ? findNamed(catalog.machines, "four_bar") : std::nullopt;
                        return poseOf(linkage ? documentOf(catalog.machines[*linkage], catalog).experiment
                                              : Experiment(*scenario),
                                      job.stop());
                    },
                .done = keep,
                // Its tile keeps its name, and the reason shows when it is run.
                .failed = [keep](const std::exception& /*error*/) { keep(nullptr); }});
}

void ScenarioPicker::paintPortraits() {
    for (int index = 0; index < std::ssize(portraits_); ++index) {
        if (portraits_[index]) {
            QAbstractButton* card = cards_->button(index);
            card->setIcon(
                portraitOf(*portraits_[index], card->iconSize(), qCeil(devicePixelRatioF()), lab_.options.theme()));
        }
    }
}

void ScenarioPicker::refresh() {
    const Session& session = lab_.session;
    const Scenario& scenario = session.scenario();
    cards_->button(static_cast<int>(session.workspace().id))->setChecked(true);
    if (std::exchange(listed_, session.experiment().scenario) != session.experiment().scenario) {
        presets_->clear();
        for (const Preset& preset : scenario.presets) {
            presets_->addItem(translated(preset.title));
        }
    }
    presetRow_->setVisible(!scenario.presets.empty());
    titleRow_->setVisible(scenario.shaper() != nullptr);
    title_->setText(translated(scenario.title));
    const auto found = std::ranges::find_if(scenario.presets, [&](const Preset& preset) {
        return Experiment(scenario, preset.settings).values == session.experiment().values;
    });
    const bool isPreset = found != scenario.presets.end();
    presets_->setCurrentIndex(isPreset ? static_cast<int>(found - scenario.presets.begin()) : -1);
    lookFor_->setText(translated(isPreset ? found->lookFor : scenario.summary));
    lookFor_->setToolTip(plainToolTip(lookFor_->text()));
}

}  // namespace kinelab::ui
