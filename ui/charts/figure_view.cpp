#include "ui/charts/figure_view.h"

#include <QPainter>

#include "ui/style/text_size.h"

namespace kinelab::ui {

FigureView::FigureView(const ViewOptions& options, Maker make) : options_(options), make_(std::move(make)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&options, &ViewOptions::changed, this, qOverload<>(&QWidget::update));
}

Figure FigureView::figure() const {
    return make_({options_.theme(), options_.units(), width() / textScale()});
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.scale(textScale(), textScale());
    paintFigure(painter, figure(), QRectF({}, QSizeF(size()) / textScale()), options_.theme());
}

}  // namespace kinelab::ui
