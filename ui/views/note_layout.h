#pragma once

#include <QLineF>
#include <QRectF>
#include <optional>
#include <vector>

namespace kinelab::ui {

/// Hands out the room on a picture, so that no note covers another, or leaves the picture.
class NoteLayout {
public:
    explicit NoteLayout(QSizeF picture) : picture_({}, picture) {}

    /// Takes this box if it is free and inside the picture, and says whether it did.
    bool take(const QRectF& box);

    /// Notes keep off this, such as a ring.
    void avoid(const QRectF& box) { taken_.push_back(box); }
    /// Notes that can move keep off this line, such as an arrow.
    void avoid(const QLineF& line) { lines_.push_back(line); }

    /// Takes the free box nearest to a point, if there is one within `reach` pixels. It lies in the direction `toward`
    /// if it can.
    std::optional<QRectF> takeNear(QPointF point, QSizeF size, QPointF toward, double reach);

private:
    QRectF picture_;
    std::vector<QRectF> taken_;
    std::vector<QLineF> lines_;
};

}  // namespace kinelab::ui
