#pragma once

#include <QPixmap>
#include <QWidget>
#include <functional>
#include <optional>

#include "ui/charts/plot.h"
#include "ui/style/theme.h"

namespace kinelab::ui {

/// A plot on screen. It is painted once into a picture; the playhead and the readout lie over that, so playing and
/// hovering redraw no series. The signals' values are the plot's.
class PlotWidget : public QWidget {
    Q_OBJECT
public:
    PlotWidget();

    /// `left` lines up a stack of plots; by default each takes what it needs.
    void setPlot(Plot plot, const Theme& theme, std::optional<double> left = {});
    const Plot& plot() const { return plot_; }
    /// Inside the axes, as last painted, in the plot's own pixels, which the text size magnifies.
    const QRectF& area() const { return area_; }

    /// Fades the plot beyond this x.
    void setPlayhead(std::optional<double> x);
    /// Hides the plot beyond the playhead, or all of it if it has none.
    void setCovered(bool covered);
    /// Marks one point.
    void setDot(std::optional<QPointF> value);

    /// The lines of text to show while the pointer is at a value.
    std::function<QStringList(QPointF)> readout;
    /// Whether the wheel and a drag ask for another span of x.
    bool zoomable = false;

Q_SIGNALS:
    void clicked(QPointF value);
    void spanWanted(double low, double high);
    void resetWanted();
    void legendClicked(const std::string& key);
    void cursorGrabbed();
    /// `reach` is how far it may snap; with Shift held, that is 0.
    void cursorMoved(std::size_t which, double x, double reach);
    void cursorDropped();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QRectF page() const;
    bool selecting() const;
    std::optional<std::size_t> cursorAt(QPointF pixel) const;
    void paintReadout(QPainter& painter) const;

    Plot plot_;
    const Theme* theme_ = &lightTheme();
    std::optional<double> left_;
    QPixmap picture_;
    QRectF area_;
    bool covered_ = false;
    std::optional<double> playhead_;
    std::optional<QPointF> dot_;
    std::optional<QPointF> pointer_;
    std::optional<QPointF> pressedAt_;
    std::optional<std::size_t> heldCursor_;
};

}  // namespace kinelab::ui
