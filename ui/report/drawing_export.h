#pragma once

class QWidget;

namespace kinelab::ui {

struct Lab;

/// Asks for a file, and writes the drawing of the experiment in front.
void askToExportDrawing(Lab& lab, QWidget* window);

}  // namespace kinelab::ui
