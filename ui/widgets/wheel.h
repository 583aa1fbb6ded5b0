#pragma once

class QWidget;

namespace kinelab::ui {

/// Makes a control ignore the wheel, which then scrolls the form around it.
void letWheelScroll(QWidget* control);

}  // namespace kinelab::ui
