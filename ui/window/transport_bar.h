#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;

namespace kinelab::ui {

struct Lab;

/// Play, step, loop, the timeline and the speed.
class TransportBar : public QWidget {
    Q_OBJECT
public:
    explicit TransportBar(Lab& lab);

    void addActionsTo(QMenu* menu) const;

private:
    void refresh();

    Lab& lab_;
    QAction* restart_;
    QAction* back_;
    QAction* play_;
    QAction* forward_;
    QAction* loop_;
    QLabel* clock_;
    QComboBox* speed_;
};

}  // namespace kinelab::ui
