#pragma once

#include <QByteArray>
#include <QStringList>

#include "core/run/drawing_of.h"

namespace kinelab::ui {

/// A drawing to build from, on A4 pages: the machine to scale, and its list of parts.
struct DrawingSheet {
    Experiment experiment;
    Drawing drawing;
    Summary summary;
    UnitSystem units = UnitSystem::metric;

    /// Runs it. Throws InputError or Interrupted.
    static DrawingSheet of(const Experiment& experiment, UnitSystem units, const std::stop_token& stop);
    static QStringList extensions() { return {"pdf", "svg"}; }

    QByteArray bytes(const QString& extension) const;
};

}  // namespace kinelab::ui
