#include "ui/views/portrait.h"

#include <QPainter>

#include "ui/views/scene_painter.h"

namespace kinelab::ui {

QPixmap portraitOf(const Moment& moment, QSize size, int sharpness, const Theme& theme, const std::set<Layer>& layers) {
    // Drawn large and scaled down, or the least widths of lines would clot so small a picture.
    constexpr int enlargement = 2;
    const Camera camera =
        Viewpoint{.zoom = 1.08}.camera(moment.scenario().projections.front(), moment.framing(), size * enlargement);
    QImage picture(size * enlargement * sharpness, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    {
        QPainter painter(&picture);
        painter.scale(sharpness, sharpness);
        paintMarks(painter, marksOf(moment, camera, {theme, {.layers = layers}}));
    }
    return QPixmap::fromImage(picture);
}

}  // namespace kinelab::ui
