#pragma once

#include <QWidget>

#include "ui/charts/data_plots.h"
#include "ui/charts/figure.h"

namespace kinelab::ui {

/// A still figure on screen, made afresh whenever it is painted, in the user's theme and units.
class FigureView : public QWidget {
    Q_OBJECT
public:
    using Maker = std::function<Figure(const DotStyle&)>;

    /// Call `update` when `make` would give something else.
    FigureView(const ViewOptions& options, Maker make);

    Figure figure() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const ViewOptions& options_;
    Maker make_;
};

}  // namespace kinelab::ui
