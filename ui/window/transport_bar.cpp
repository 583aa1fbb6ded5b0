#include "ui/window/transport_bar.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

#include "core/base/text.h"
#include "ui/lab/lab.h"
#include "ui/style/icons.h"
#include "ui/style/text.h"
#include "ui/style/text_size.h"
#include "ui/widgets/wheel.h"
#include "ui/window/timeline.h"

namespace kinelab::ui {

TransportBar::TransportBar(Lab& lab) : lab_(lab), clock_(new QLabel), speed_(new QComboBox) {
    Playback& playback = lab.playback;
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 4);
    row->setSpacing(2);
    const auto add = [&](const char* icon, const QString& text, const QString& key, const std::function<void()>& act) {
        auto* action = new QAction(symbolIcon(icon), text, this);
        action->setToolTip(QStringLiteral("%1 (%2)").arg(action->iconText(), key));
        connect(action, &QAction::triggered, this, act);
        auto* button = new QToolButton;
        button->setObjectName(icon);
        button->setDefaultAction(action);
        button->setAccessibleName(action->iconText());
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        // Shown in the menu, but no shortcut: the window takes these keys only if the control in focus does not.
        action->setText(text + "\t" + key);
        return action;
    };
    restart_ = add("restart", tr("&Restart"), tr("Home"), [&playback] { playback.restart(); });
    back_ = add("step_back", tr("Step &back"), tr("Left"), [&playback] { playback.step(-1); });
    play_ = add("play", tr("&Play or pause"), tr("Space"), [&playback] { playback.setPlaying(!playback.playing()); });
    forward_ = add("step_forward", tr("Step &forward"), tr("Right"), [&playback] { playback.step(1); });
    row->addWidget(new Timeline(lab), 1);

    clock_->setObjectName("clock");
    clock_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    clock_->setContentsMargins(0, 0, 6, 0);
    row->addWidget(clock_);

    speed_->setObjectName("speed");
    speed_->setAccessibleName(tr("Playback speed"));
    speed_->setToolTip(tr("Playback speed. 1× is real time; Auto is the pace that suits the run."));
    speed_->addItem(tr("Auto"));
    for (const double speed : {0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0}) {
        speed_->addItem(qString(shortNumber(speed)) + "×", speed);
    }

    letWheelScroll(speed_);
    speed_->setFocusPolicy(Qt::TabFocus);
    row->addWidget(speed_);
    loop_ = add("loop", tr("&Loop"), tr("L"), [&playback] { playback.setLoops(!playback.loops()); });
    loop_->setCheckable(true);
    loop_->setIconVisibleInMenu(false);

    connect(speed_, &QComboBox::activated, this, [this](int index) {
        lab_.playback.setSpeed(index == 0 ? std::nullopt : std::optional(speed_->currentData().toDouble()));
    });
    connect(&playback, &Playback::playingChanged, this,
            [this] { play_->setIcon(symbolIcon(lab_.playback.playing() ? "pause" : "play")); });
    connect(&playback, &Playback::changed, this, &TransportBar::refresh);
    connect(&playback, &Playback::momentChanged, this, &TransportBar::refresh);
    play_->setIcon(symbolIcon(playback.playing() ? "pause" : "play"));
    followTextSize(this, [this] {
        clock_->setFixedSize(fontMetrics().horizontalAdvance("0000.0 s") + 8, scaled(24));
        speed_->setFixedWidth(fontMetrics().horizontalAdvance(tr("Auto %1×").arg("0.025")) + 30);
        for (QToolButton* button : findChildren<QToolButton*>()) {
            button->setIconSize(scaled({16, 16}));
        }
    });
    refresh();
}

void TransportBar::addWhilePresenting(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(button);
    button->hide();
    connect(&lab_.options, &ViewOptions::changed, button,
            [this, button] { button->setVisible(lab_.options.presenting()); });
}

void TransportBar::addActionsTo(QMenu* menu) const {
    menu->addActions({play_, back_, forward_, restart_, loop_});
}

/// In a narrow window the timeline comes first, and stepping is left to its keys.
void TransportBar::resizeEvent(QResizeEvent* /*event*/) {
    for (const char* name : {"step_back", "step_forward"}) {
        findChild<QToolButton*>(name)->setHidden(width() < scaled(lab_.options.presenting() ? 460 : 430));
    }
}

void TransportBar::refresh() {
    const Playback& playback = lab_.playback;
    const double time = playback.time();
    clock_->setText(QString::number(time, 'f', time < 9.9995 ? 3 : (time < 999 ? 2 : 1)) + " s");
    loop_->setChecked(playback.loops());
    const QString automatic =
        playback.speed() ? tr("Auto") : tr("Auto %1×").arg(qString(shortNumber(playback.pace(), 2)));
    if (speed_->itemText(0) != automatic) {
        speed_->setItemText(0, automatic);
    }
    speed_->setCurrentIndex(playback.speed() ? speed_->findData(*playback.speed()) : 0);
}

}  // namespace kinelab::ui
