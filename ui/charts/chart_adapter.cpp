#include "ui/charts/chart_adapter.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPaintEngine>
#include <QPainter>
#include <QValueAxis>
#include <cmath>
#include <set>

#include "ui/style/polyline.h"

namespace kinelab::ui {
namespace {

/// A chart with a curve this many times as long as it is wide gets hairlines: that keeps the wiggles apart, and is
/// drawn many times as fast as a wide pen.
constexpr double denseCurve = 4;

double lengthOf(const QList<QPointF>& pixels) {
    double length = 0;
    for (qsizetype i = 1; i < pixels.size(); ++i) {
        length += (pixels[i] - pixels[i - 1]).manhattanLength();
    }
    return length;
}

/// A chart of nothing but series, whose values are pixels. Plot does the scaling, so that the axes, the clipping (which
/// the SVG generator ignores) and logarithms behave alike on every device.
class SeriesChart {
public:
    explicit SeriesChart(const QRectF& area) : area_(area), chart_(new QChart), x_(new QValueAxis), y_(new QValueAxis) {
        scene_.setItemIndexMethod(QGraphicsScene::NoIndex);
        scene_.addItem(chart_);
        chart_->legend()->hide();
        chart_->setBackgroundVisible(false);
        chart_->setMargins({});
        chart_->layout()->setContentsMargins(0, 0, 0, 0);
        for (QValueAxis* axis : {x_, y_}) {
            axis->setVisible(false);
            axis->setTickCount(2);
        }
        x_->setRange(area.left(), area.right());
        y_->setRange(-area.bottom(), -area.top());
        chart_->addAxis(x_, Qt::AlignBottom);
        chart_->addAxis(y_, Qt::AlignLeft);
        chart_->setGeometry(area);
        chart_->setPlotArea(QRectF({}, area.size()));
    }

    void addLine(QList<QPointF> pixels, const QPen& pen) {
        auto* line = new QLineSeries;
        line->setPen(pen);
        chart_->addSeries(line);
        line->attachAxis(x_);
        line->attachAxis(y_);
        for (QPointF& pixel : pixels) {
            pixel.ry() = -pixel.y();
        }
        lines_.emplace_back(line, std::move(pixels));
    }

    void paint(QPainter& painter) {
        // The points go in last, as every change before that would lay them out again.
        chart_->layout()->activate();
        for (const auto& [line, pixels] : lines_) {
            line->replace(pixels);
        }
        const QRectF all = area_.adjusted(-2, -2, 2, 2);
        scene_.render(&painter, all, all);
    }

private:
    QRectF area_;
    QGraphicsScene scene_;
    QChart* chart_;
    QValueAxis* x_;
    QValueAxis* y_;
    std::vector<std::pair<QLineSeries*, QList<QPointF>>> lines_;
};

/// Not a QScatterSeries, which makes an item of every point. Dots on the same spot are drawn once.
void paintDots(QPainter& painter, const QList<QPointF>& pixels, const Series& series, const QRectF& area) {
    const double radius = pixels.size() > 300 ? 1.3 : series.width + 0.8;
    const double spot = pixels.size() > 5000 ? 2 : 0.5;
    std::set<std::pair<int, int>> drawn;
    painter.setPen(Qt::NoPen);
    painter.setBrush(series.color);
    for (const QPointF& pixel : pixels) {
        if (std::isfinite(pixel.x() + pixel.y()) && area.adjusted(-0.5, -0.5, 0.5, 0.5).contains(pixel) &&
            drawn.emplace(static_cast<int>(pixel.x() / spot), static_cast<int>(pixel.y() / spot)).second) {
            painter.drawEllipse(pixel, radius, radius);
        }
    }
}

/// Where they crowd, only as many as leave a gap between them.
void paintErrorBars(QPainter& painter, const Plot& plot, const QRectF& area, const Series& series) {
    constexpr double cap = 2.5;
    painter.setPen(QPen(series.color, 1));
    double lastX = -INFINITY;
    for (qsizetype i = 0; i < series.errors.size(); ++i) {
        const QPointF at = toPixel(plot, area, series.points[i]);
        if (!(series.errors[i] > 0) || !std::isfinite(at.y()) || !area.contains(at) ||
            std::abs(at.x() - lastX) < 2 * cap + 1) {
            continue;
        }
        lastX = at.x();
        for (const double sign : {-1, 1}) {
            const double end = toPixel(plot, area, series.points[i] + QPointF(0, sign * series.errors[i])).y();
            const double y = std::isfinite(end) ? std::clamp(end, area.top(), area.bottom()) : area.bottom();
            painter.drawLine(at, QPointF(at.x(), y));
            painter.drawLine(QPointF(at.x() - cap, y), QPointF(at.x() + cap, y));
        }
    }
}

QList<QPointF> pixelsOf(const Plot& plot, const QRectF& area, const Series& series) {
    QList<QPointF> pixels = series.points;
    for (QPointF& point : pixels) {
        point = toPixel(plot, area, point);
    }
    return pixels;
}

}  // namespace

QPointF toPixel(const Plot& plot, const QRectF& area, QPointF value) {
    const QPointF wider = plot.widening(area.size());
    return {area.center().x() + (plot.x.part(value.x()) - 0.5) * area.width() / wider.x(),
            area.center().y() - (plot.y.part(value.y()) - 0.5) * area.height() / wider.y()};
}

QPointF fromPixel(const Plot& plot, const QRectF& area, QPointF pixel) {
    const QPointF wider = plot.widening(area.size());
    return {plot.x.value(0.5 + (pixel.x() - area.center().x()) * wider.x() / area.width()),
            plot.y.value(0.5 + (area.center().y() - pixel.y()) * wider.y() / area.height())};
}

bool isPlainRaster(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::Raster && !painter.worldTransform().isScaling();
}

void paintSeries(QPainter& painter, const Plot& plot, const QRectF& area) {
    std::vector<std::pair<const Series*, QList<QPointF>>> pieces;
    bool dense = false;
    for (const Series& series : plot.series) {
        if (series.shape != Series::Shape::dots) {
            for (QList<QPointF>& piece : clipPolyline(pixelsOf(plot, area, series), area)) {
                dense = dense || lengthOf(piece) > denseCurve * area.width();
                pieces.emplace_back(&series, std::move(piece));
            }
        }
    }
    dense = dense && isPlainRaster(painter);
    SeriesChart chart(area);
    for (const auto& [series, piece] : pieces) {
        chart.addLine(simplified(piece, dense ? 0.3 : 0.15),
                      QPen(series->color, dense ? 1 : series->width, series->dashes, Qt::SquareCap, Qt::BevelJoin));
    }
    chart.paint(painter);
    for (const Series& series : plot.series) {
        paintErrorBars(painter, plot, area, series);
        if (series.shape != Series::Shape::line) {
            paintDots(painter, pixelsOf(plot, area, series), series, area);
        }
    }
}

}  // namespace kinelab::ui
