#include "ui/export/picture.h"

#include <QPainter>

#include "ui/export/image_file.h"
#include "ui/views/scene_painter.h"
#include "ui/views/view_area.h"

namespace kinelab::ui {

std::vector<Viewpoint> firstViewpoints(ViewMode mode) {
    switch (possibleMode(mode)) {
        case ViewMode::threeD:
            return {{.perspective = true}};
        case ViewMode::twoD:
            return {{.perspective = false}};
        case ViewMode::both:
            break;
    }
    return {{.perspective = true}, {.perspective = false}};
}

PictureMaker::PictureMaker(ChartSources sources, Look look, Layout layout, Renderer3D& renderer)
    : sources_(std::move(sources)),
      look_(std::move(look)),
      layout_(std::move(layout)),
      renderer_(renderer),
      scale_(drawingScale(layout_.size, {layout_.charts ? 1100.0 : 700.0, 620})),
      backdrop_(blankImage(layout_.size)) {
    const QSizeF page = QSizeF(layout_.size) / scale_;
    const double viewsWidth = layout_.charts ? std::round(0.58 * page.width()) : page.width();
    viewSize_ = {viewsWidth / static_cast<double>(layout_.viewpoints.size()), page.height()};
    backdrop_.fill(look_.theme.surface);
    if (layout_.charts) {
        QPainter painter(&backdrop_);
        painter.scale(scale_, scale_);
        const QRectF box(viewsWidth, 0, page.width() - viewsWidth, page.height());
        figure_.plots = runPlots(sources_, look_, sources_.openingSpan(), box.width() * scale_);
        areas_ = paintFigure(painter, figure_, box, look_.theme);
    }
}

QImage PictureMaker::pictureAt(double time) {
    const auto moment = moments_.at(sources_.run, sources_.pins, time);
    const Frame& frame = moment->frame;
    QImage picture = backdrop_.copy();
    QPainter painter(&picture);
    painter.scale(scale_, scale_);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t i = 0; i < areas_.size(); ++i) {
        const ChartSpec spec = ChartSpec::parse(moment->scenario(), look_.view.charts[i]);
        if (spec.against) {
            paintDot(painter, figure_.plots[i], areas_[i], dotOf(frame, spec, look_.units), look_.theme);
        } else if (spec.inTime()) {
            paintPlayhead(painter, figure_.plots[i], areas_[i], frame.state.time, look_.theme);
        }
    }
    for (const Viewpoint& viewpoint : layout_.viewpoints) {
        const Overlay overlay{.gauges = layout_.gauges,
                              .pinNames = sources_.pinNames,
                              .clock = layout_.clock && &viewpoint == &layout_.viewpoints.back()};
        paintScene(painter, *moment, Panes(*moment, viewpoint, look_.view, viewSize_), look_, overlay, renderer_);
        painter.translate(viewSize_.width(), 0);
    }
    return picture;
}

}  // namespace kinelab::ui
