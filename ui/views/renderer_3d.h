#pragma once

#include <QImage>
#include <memory>
#include <vector>

#include "ui/views/marks.h"

namespace kinelab::ui {

/// The one adapter to Qt3D. It draws marks, lit and with a depth buffer, into an image. Since it has no window of its
/// own, the screen, pictures and movies share it, text can lie over it, and it costs nothing while nothing moves.
class Renderer3D {
public:
    /// Whether there is OpenGL 3.3.
    static bool available();

    Renderer3D();
    ~Renderer3D();

    /// `pixelRatio` is the image's pixels to one of the camera's. The image is null if OpenGL gave none.
    QImage render(const std::vector<Mark>& marks, const Camera& camera, const QColor& background, double pixelRatio);

private:
    struct Graph;
    std::unique_ptr<Graph> graph_;
};

}  // namespace kinelab::ui
