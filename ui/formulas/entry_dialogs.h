#pragma once

#include <string>

class QWidget;

namespace kinelab::ui {

struct Lab;

/// Each shows its dialog for the entry of this name, or for a new one.
void editVariable(Lab& lab, QWidget* window, const std::string& name = {});
void editChannel(Lab& lab, QWidget* window, const std::string& name = {});
void editResult(Lab& lab, QWidget* window, const std::string& name = {});

}  // namespace kinelab::ui
