#pragma once

class QMenu;

namespace kinelab::ui {

struct Lab;
class ViewArea;

/// Adds the actions that lay the ruler, the protractor and the stopwatch on the picture, and take them off.
void addGaugeActions(QMenu* menu, Lab& lab, const ViewArea& views);

}  // namespace kinelab::ui
