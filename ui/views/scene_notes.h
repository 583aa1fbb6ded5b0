#pragma once

#include "ui/lab/gauges.h"
#include "ui/views/marks.h"

class QPainter;

namespace kinelab::ui {

/// What lies over a scene besides its own labels.
struct Overlay {
    Gauges gauges;
    std::vector<Vec3> rings;  ///< the points that set the start
    std::vector<std::string> pinNames;
    bool clock = false;  ///< the time, in a corner

    QString caption;
};

/// Paints that, with the labels, the arrows' names, the ghosts' tags and the energy bars. None covers another.
void paintSceneNotes(QPainter& painter, const Moment& moment, const Camera& camera, const Look& look,
                     const Overlay& overlay = {});

}  // namespace kinelab::ui
