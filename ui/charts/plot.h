#pragma once

#include <QColor>
#include <QList>
#include <QPointF>
#include <QString>
#include <optional>
#include <vector>

#include "core/model/model.h"

namespace kinelab::ui {

struct Tick {
    double value = 0;
    QString label;
};

struct Axis {
    QString title;  ///< with the unit; may be empty
    double low = 0;
    double high = 1;
    bool logarithmic = false;
    bool reversed = false;
    bool labeled = true;
    std::vector<Tick> namedTicks;  ///< instead of round numbers

    /// Spans the values with a margin. A span under `leastSpan`, or near round-off, is widened around its middle, so
    /// that a flat line sits mid-chart.
    void fit(const Extent& values, double leastSpan = 0);

    /// From 0 at the axis' start to 1 at its end.
    double part(double value) const;
    double value(double part) const;

    /// About `count` round values.
    std::vector<Tick> ticks(double count) const;
};

struct Series {
    enum class Shape { line, dots, lineWithDots };

    QString name;  ///< in the legend, unless empty
    QColor color;
    Shape shape = Shape::line;
    double width = 1.6;
    Qt::PenStyle dashes = Qt::SolidLine;
    QString tag;            ///< a letter at the curve's end
    QList<QPointF> points;  ///< one that is not finite is a gap
};

/// A dotted vertical line.
struct PlotMarker {
    double x = 0;
    QString label;
};

/// What a chart shows, in the units that people see. All its text is plain text.
struct Plot {
    QString title;
    Axis x;
    Axis y;
    std::vector<Series> series;
    std::vector<PlotMarker> markers;
    std::optional<double> shadedFrom;  ///< the chart is shaded to the right of this x
    QString shadeLabel;

    /// Of the points' y, where x is within its axis.
    Extent heights() const;
};

}  // namespace kinelab::ui
