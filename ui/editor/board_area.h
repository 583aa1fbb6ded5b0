#pragma once

#include <QWidget>

#include "ui/editor/board/board.h"

namespace kinelab::ui {

/// The drawing board with its palette, and a line on what the chosen tool does.
class BoardArea : public QWidget {
    Q_OBJECT
public:
    explicit BoardArea(Editor& editor);

    Board& board() const { return *board_; }

private:
    Board* board_;
};

}  // namespace kinelab::ui
