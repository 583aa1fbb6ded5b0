#pragma once

class QWidget;

namespace kinelab::ui {

struct Lab;

/// Asks for the lesson's title, question and sliders, and whether it hides the results. One undoable step.
void editLesson(Lab& lab, QWidget* parent);

}  // namespace kinelab::ui
