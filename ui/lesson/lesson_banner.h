#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace kinelab::ui {

struct Lab;

/// The lesson's title and question, across the top of the window. It is hidden while there is nothing to say.
class LessonBanner : public QFrame {
    Q_OBJECT

public:
    LessonBanner(Lab& lab, QWidget* parent);

    /// Shows the hidden results, or hides them again.
    QAction* reveal() const { return reveal_; }

private:
    void refresh();

    Lab& lab_;
    QLabel* title_;
    QLabel* question_;
    QAction* reveal_;
    QPushButton* revealButton_;
    QPushButton* edit_;
};

}  // namespace kinelab::ui
