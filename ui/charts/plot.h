#pragma once

#include <QColor>
#include <QList>
#include <QPointF>
#include <QSizeF>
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
    std::string key;        ///< if a click on its name hides it, with all others of that key
    bool hidden = false;    ///< only its name is shown, struck out
    QList<double> errors;   ///< none, or for each point how far its bar reaches up and down
};

/// A measuring cursor: a vertical line with a numbered grip, and a ring where it meets the measured curve.
struct PlotCursor {
    double x = 0;
    double y = missing;
};

/// A few words just above a point.
struct PlotNote {
    QPointF at;
    QString text;
};

/// A dotted vertical line.
struct PlotMarker {
    double x = 0;
    QString label;
};

/// Symbols for points that need a word of caution. The legend is their key.
struct Flags {
    enum class Symbol { slash, cross, triangle, ring, square, diamond, plus, dash };

    QString name;
    Symbol symbol = Symbol::cross;
    QList<QPointF> points;  ///< one without a finite y has no value, and flags its x over the whole height
};

/// An area under the series: a bar, or a band.
struct Fill {
    QColor color;
    QList<QPointF> outline;

    static Fill box(const QColor& color, double left, double right, double bottom, double top) {
        return {color, {{left, bottom}, {right, bottom}, {right, top}, {left, top}}};
    }
};

/// Values on a grid, as colors.
struct HeatMap {
    Axis scale;                  ///< of the color bar
    std::vector<double> xEdges;  ///< ascending, and one more than there are columns
    std::vector<double> yEdges;
    /// Row by row from the lowest. NaN leaves a cell blank, and infinity makes it gray: it has no value.
    std::vector<double> values;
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
    std::optional<HeatMap> map;  ///< under the series
    std::vector<Flags> flags;
    std::vector<PlotCursor> cursors;  ///< none, or two
    std::vector<PlotNote> notes;      ///< where they crowd, the earlier ones are kept
    bool equalScales = false;         ///< one axis is widened, so that a unit is as long on both

    std::vector<Fill> fills;
    std::vector<PlotNote> captions;  ///< each starts at its point

    /// By how much each axis is widened, on an area of this size.
    QPointF widening(QSizeF area) const;

    /// Of the points' y, where x is within its axis.
    Extent heights() const;
};

}  // namespace kinelab::ui
