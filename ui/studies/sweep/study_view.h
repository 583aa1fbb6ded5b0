#pragma once

#include <QScrollArea>
#include <QTimer>
#include <memory>
#include <optional>
#include <vector>

#include "ui/charts/plot_widget.h"
#include "ui/studies/figures/panel_plot.h"

class QGridLayout;

namespace kinelab::ui {

struct Lab;
class StudyRuns;

/// One panel on screen. Hover reads a run, and a click or an arrow key plays one.
class PanelView : public PlotWidget {
    Q_OBJECT
public:
    explicit PanelView(Lab& lab);

    /// Draws again only if something that shows has changed, and says whether it did.
    bool display(const PanelRuns& panel, const QString& title);

Q_SIGNALS:
    void chosen();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Shown {
        StudyPanel panel;
        std::shared_ptr<SweepRuns> runs;
        std::size_t done = 0;
        QString title;
        const Theme* theme = nullptr;
        UnitSystem units = UnitSystem::metric;
        std::optional<std::size_t> bold;

        bool operator==(const Shown&) const = default;
    };

    void play(std::size_t run);

    Lab& lab_;
    Shown shown_;
    std::optional<std::size_t> playing_;
    std::unique_ptr<PanelPlot> drawing_;
};

/// The study's panels, in as many columns as fit.
class StudyView : public QScrollArea {
    Q_OBJECT
public:
    StudyView(Lab& lab, StudyRuns& runs);

    void reveal(std::size_t panel);
    /// Whether every panel shows the runs that are done.
    bool upToDate() const { return !nextPanel_.isActive(); }

Q_SIGNALS:
    void panelChosen(std::size_t panel);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void arrange();

    Lab& lab_;
    StudyRuns& runs_;
    QGridLayout* grid_;
    QWidget* invitation_;
    std::vector<PanelView*> views_;
    QTimer nextPanel_;
};

}  // namespace kinelab::ui
