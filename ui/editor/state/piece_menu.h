#pragma once

#include "ui/editor/state/editor.h"

class QKeyEvent;
class QPoint;
class QWidget;

namespace kinelab::ui {

/// What can be done with the selection.

void showPieceMenu(Editor& editor, QWidget* parent, QPoint onScreen);

/// For Delete and Ctrl+A; empty for any other key.
std::function<void()> selectionActionFor(Editor& editor, const QKeyEvent& event);

void duplicateSelection(Editor& editor);
void shiftSelection(Editor& editor, const Vec2& shift);

}  // namespace kinelab::ui
