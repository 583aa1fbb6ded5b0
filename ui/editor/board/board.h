#pragma once

#include <QTimer>
#include <QWidget>

#include "ui/editor/board/board_picture.h"
#include "ui/editor/board/board_view.h"
#include "ui/editor/state/editor.h"

namespace kinelab::ui {

/// The drawing board: shows the machine at its start over its run, and turns the pointer and keys into edits.
class Board : public QWidget {
    Q_OBJECT
public:
    explicit Board(Editor& editor);

    Camera camera() const { return view().camera(size()); }
    void fit();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Gesture { none, pan, band, move, sketch };

    BoardView view() const { return view_ ? *view_ : BoardView::fitting(*editor_.survey(), size()); }
    Vec2 placeOf(QPointF pixel) const { return camera().unproject(pixel, Vec3::Zero()).head<2>(); }
    double grid() const;
    double reach() const { return view().reach(); }
    editing::Snap snapOn(const editing::Survey& survey, QPointF pixel, std::set<std::string> ignored = {}) const;
    QString hint() const;

    void advise(const QString& text);
    void followRun();

    void pick(Qt::KeyboardModifiers modifiers);
    void selectBand(Qt::KeyboardModifiers modifiers);
    void moveTo(QPointF pixel, bool poses);
    void drop();
    void addCorner(const editing::Snap& corner);
    void finishSketch();
    void cancel();
    /// What a key does here; empty if it is not the board's.
    std::function<void()> actionFor(const QKeyEvent& event);

    Editor& editor_;
    std::optional<BoardView> view_;  ///< empty until it is painted, and so has its size

    Gesture gesture_ = Gesture::none;
    QPointF pressedAt_;
    QPointF pointer_;
    bool moved_ = false;
    Editor::SurveyPtr before_;  ///< of the gesture or the sketch
    std::optional<editing::Thing> hovered_;
    std::optional<editing::Snap> snap_;
    std::vector<editing::Snap> corners_;
    editing::Selection copied_;

    std::vector<std::vector<Position>> trails_;
    QString advice_;
    QTimer adviceTimer_;
};

}  // namespace kinelab::ui
