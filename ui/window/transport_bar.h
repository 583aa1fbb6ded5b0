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
    /// Adds a button that is there only while presenting, when there is no menu.
    void addWhilePresenting(QAction* action);

protected:
    void resizeEvent(QResizeEvent* event) override;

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
