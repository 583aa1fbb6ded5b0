#include "ui/forms/scenario_picker.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

#include "core/run/cursor.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"
#include "ui/views/scene_painter.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/wheel.h"

namespace kinelab::ui {
namespace {

constexpr QSize portraitSize(58, 50);
constexpr int cardsPerRow = 4;

/// The default run at its portrait time. Only the scene is needed, so nothing is recorded.
std::shared_ptr<const Moment> portraitOf(const Scenario& scenario, const std::stop_token& stop) {
    auto run = std::make_shared<Recording>(Recording{.experiment = Experiment(scenario)});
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
      lookFor_(plainLabel({}, "muted")) {
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    for (const Workspace& workspace : lab.session.workspaces()) {
        const Scenario& scenario = lab.session.catalog().find(workspace.name);
        const int index = static_cast<int>(workspace.id);
        auto* card = new QToolButton;
        card->setObjectName("scenario_" + qString(scenario.name));
        card->setText(translated(scenario.shortTitle.empty() ? scenario.title : scenario.shortTitle));
        card->setFont(drawingFont(11));
        card->setAccessibleName(translated(scenario.title));
        card->setToolTip(plainToolTip(translated(scenario.title) + "\n" + translated(scenario.summary)));
        card->setProperty("look", "card");
        card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        card->setIconSize(portraitSize);
        QPixmap blank(portraitSize);
        blank.fill(Qt::transparent);
        card->setIcon(blank);
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        card->setCheckable(true);
        card->setFocusPolicy(Qt::TabFocus);
        cards_->addButton(card, index);
        grid->addWidget(card, index / cardsPerRow, index % cardsPerRow);
    }
    presets_->setObjectName("presets");
    presets_->setAccessibleName(tr("Preset"));
    presets_->setPlaceholderText(tr("Your own settings"));
    presets_->setMaxVisibleItems(20);
    presets_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    letWheelScroll(presets_);
    presets_->setFocusPolicy(Qt::TabFocus);  // After a click on it, Space should still pause.
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(tr("Preset")));
    row->addWidget(presets_, 1);
    // A fixed height, so that the sliders below never shift under the pointer.
    lookFor_->setAlignment(Qt::AlignTop);
    lookFor_->setFixedHeight(3 * fontMetrics().lineSpacing() + 2);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 10, 0);
    layout->setSpacing(8);
    layout->addLayout(grid);
    layout->addLayout(row);
    layout->addWidget(lookFor_);

    Session& session = lab.session;
    connect(cards_, &QButtonGroup::idClicked, this,
            [&session](int index) { session.bringToFront(WorkspaceId{index}); });
    connect(presets_, &QComboBox::activated, this, [this, &session](int index) {
        const Preset& preset = session.scenario().presets[index];
        session.startOver(Experiment(session.scenario(), preset.settings),
                          tr("Preset %1").arg(translated(preset.title)));
        lab_.playback.setPlaying(true);
    });
    connect(&session, &Session::documentChanged, this, &ScenarioPicker::refresh);
    connect(&lab.options, &ViewOptions::changed, this, &ScenarioPicker::paintPortraits);
    refresh();
    computeNextPortrait();
}

void ScenarioPicker::computeNextPortrait() {
    const auto& scenarios = lab_.session.catalog().scenarios;
    if (portraits_.size() == scenarios.size()) {
        paintPortraits();
        return;
    }
    const auto keep = [this](std::shared_ptr<const Moment> portrait) {
        portraits_.push_back(std::move(portrait));
        computeNextPortrait();
    };
    job_.start({.work = [scenario = scenarios[portraits_.size()]](
                            const JobContext& job) { return portraitOf(*scenario, job.stop()); },
                .done = keep,
                // Its tile keeps its name, and the reason shows when it is run.
                .failed = [keep](const std::exception& /*error*/) { keep(nullptr); }});
}

void ScenarioPicker::paintPortraits() {
    // Drawn large and scaled down, or the least widths of lines would clot so small a picture.
    constexpr int enlargement = 2;
    const int sharpness = qCeil(devicePixelRatioF());
    for (int index = 0; index < std::ssize(portraits_); ++index) {
        const auto& portrait = portraits_[index];
        if (!portrait) {
            continue;
        }
        const Camera camera = Viewpoint{.zoom = 1.08}.camera(portrait->scenario().projections.front(),
                                                             portrait->framing(), portraitSize * enlargement);
        QImage picture(portraitSize * enlargement * sharpness, QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        {
            QPainter painter(&picture);
            painter.scale(sharpness, sharpness);
            paintMarks(painter, marksOf(*portrait, camera, {lab_.options.theme(), {}}));
        }
        cards_->button(index)->setIcon(QPixmap::fromImage(picture));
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
    const auto found = std::ranges::find_if(scenario.presets, [&](const Preset& preset) {
        return Experiment(scenario, preset.settings).values == session.experiment().values;
    });
    const bool isPreset = found != scenario.presets.end();
    presets_->setCurrentIndex(isPreset ? static_cast<int>(found - scenario.presets.begin()) : -1);
    lookFor_->setText(translated(isPreset ? found->lookFor : scenario.summary));
    lookFor_->setToolTip(plainToolTip(lookFor_->text()));
}

}  // namespace kinelab::ui
