#pragma once

#include <QString>
#include <stop_token>

#include "app/gui/request.h"

namespace kinelab::gui {

/// Each writes its file, or throws InputError, Failure or Interrupted. A run that diverged is written as far as it is
/// sound, and is then a Failure.
void exportPlot(const Request& request, const QString& path, const std::stop_token& stop);
void exportDrawing(const Request& request, const QString& path, const std::stop_token& stop);
void exportMovie(const Request& request, const QString& path, const std::stop_token& stop);
void exportReport(const Request& request, const QString& path, const std::stop_token& stop);
void exportScreenshot(const Request& request, const Catalog& catalog, const QString& path, const std::stop_token& stop);

/// Writes each example study in every format, and prints the files' names. The folder is made if it is missing.
void exportExamples(const Request& request, const Catalog& catalog, const QString& folder, const std::stop_token& stop);

}  // namespace kinelab::gui
