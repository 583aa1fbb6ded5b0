#pragma once

#include <functional>

#include <cstddef>

class QMenu;
class QWidget;

namespace kinelab::ui {

struct Lab;

/// Fills a menu with the switches of the scenario in front: trails, arrows, theory and the energy bars.
void makeShowMenu(QMenu* menu, Lab& lab);

/// Fills a menu with the pinned runs.
void makePinsMenu(QMenu* menu, Lab& lab);
/// Adds the switch that stands the pinned runs beside the run.
void addSideBySide(QMenu* menu, Lab& lab);

void askPinName(Lab& lab, QWidget* parent, std::size_t index);

/// Adds the choices of 3D, 2D or both.
void addViewModes(QMenu* menu, Lab& lab);

/// Adds the submenus of themes, text sizes, units and languages.
void addAppearanceMenus(QMenu* menu, Lab& lab, const std::function<void()>& afterTextSize);

}  // namespace kinelab::ui
