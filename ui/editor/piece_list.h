#pragma once

#include <QListWidget>

#include "ui/editor/state/editor.h"

namespace kinelab::ui {

/// The machine's parts, events and points. Its selection is the editor's.
class PieceList : public QListWidget {
    Q_OBJECT
public:
    explicit PieceList(Editor& editor);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();

    Editor& editor_;
    std::vector<editing::Thing> things_;
    bool refreshing_ = false;
};

}  // namespace kinelab::ui
