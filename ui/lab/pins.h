#pragma once

#include <QString>
#include <cstddef>
#include <string>

#include "core/files/experiment/document.h"

namespace kinelab::ui {

class Session;

/// "A: Spin rate 10 rad/s", or "A: " and its name.
QString pinLabel(std::size_t index, const Pin& pin, const Experiment& shown, UnitSystem units);

/// Each of these is one undoable step, or says in a notice why it is none.
void pinCurrentRun(Session& session);
void unpin(Session& session, std::size_t index);
void namePin(Session& session, std::size_t index, const std::string& name);
void unpinAll(Session& session);
void returnToPin(Session& session, std::size_t index);

}  // namespace kinelab::ui
