#include "ui/lesson/gauge_actions.h"

#include <QCoreApplication>
#include <QMenu>

#include "ui/views/view_area.h"

namespace kinelab::ui {
namespace {

struct GaugeActions {
    Q_DECLARE_TR_FUNCTIONS(GaugeActions)
};

/// The point of the scene that is shown at these parts of the picture.
Vec3 shownAt(const Camera& camera, double across, double down) {
    return camera.unproject({across * camera.size.width(), down * camera.size.height()}, camera.target);
}

}  // namespace

void addGaugeActions(QMenu* menu, Lab& lab, const ViewArea& views) {
    const auto add = [&](const QString& text, const char* key, auto gauge, auto make) {
        QAction* action = menu->addAction(text, QKeySequence(key), menu, [&lab, &views, gauge, make] {
            Gauges gauges = lab.options.gauges();
            const auto camera = views.camera();
            gauges.*gauge = gauges.*gauge || !camera ? std::nullopt : std::optional(make(*camera));
            lab.options.setGauges(gauges);
        });
        action->setCheckable(true);
        QObject::connect(&lab.options, &ViewOptions::gaugesChanged, action,
                         [&lab, action, gauge] { action->setChecked((lab.options.gauges().*gauge).has_value()); });
        return action;
    };
    add(GaugeActions::tr("&Ruler"), "F5", &Gauges::ruler, [](const Camera& camera) {
        return std::array{shownAt(camera, 0.45, 0.8), shownAt(camera, 0.85, 0.8)};
    })->setToolTip(GaugeActions::tr("Drag it, or its ends. They snap to the machine, unless Shift is held."));
    add(GaugeActions::tr("&Protractor"), "F6", &Gauges::protractor, [](const Camera& camera) {
        return std::array{shownAt(camera, 0.4, 0.6), shownAt(camera, 0.1, 0.6), shownAt(camera, 0.3, 0.4)};
    })->setToolTip(GaugeActions::tr("Drag it, or its ends. They snap to the machine, unless Shift is held."));
    add(GaugeActions::tr("Stop&watch"), "F7", &Gauges::stopwatch, [](const Camera& /*camera*/) {
        return Stopwatch();
    })->setToolTip(GaugeActions::tr("It counts the run's own time, at any playback speed."));
    menu->addAction(GaugeActions::tr("Start or st&op the stopwatch"), QKeySequence("F8"), menu, [&lab] {
        Gauges gauges = lab.options.gauges();
        gauges.stopwatch = gauges.stopwatch.value_or(Stopwatch());
        gauges.stopwatch->startOrStop(lab.playback.time());
        lab.options.setGauges(gauges);
    });
}

}  // namespace kinelab::ui
