#include "ui/charts/figure_view.h"

#include <QPainter>

namespace kinelab::ui {

FigureView::FigureView(const ViewOptions& options, Maker make) : options_(options), make_(std::move(make)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&options, &ViewOptions::changed, this, qOverload<>(&QWidget::update));
}

Figure FigureView::figure() const {
    return make_({options_.theme(), options_.units(), static_cast<double>(width())});
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintFigure(painter, figure(), rect(), options_.theme());
}

}  // namespace kinelab::ui
