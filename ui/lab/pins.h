#pragma once

#include <cstddef>
#include <string>

namespace kinelab::ui {

class Session;

/// Each of these is one undoable step, or says in a notice why it is none.
void pinCurrentRun(Session& session);
void unpin(Session& session, std::size_t index);
void namePin(Session& session, std::size_t index, const std::string& name);
void unpinAll(Session& session);
void returnToPin(Session& session, std::size_t index);

}  // namespace kinelab::ui
