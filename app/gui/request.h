#pragma once

#include <QSize>
#include <optional>

#include "app/gui/arguments.h"
#include "ui/export/movie.h"
#include "ui/lab/view_options.h"

namespace kinelab::ui {
struct Lab;
}

namespace kinelab::gui {

/// The arguments, read and checked before any work starts.
struct Request {
    /// Throws InputError.
    Request(const Arguments& arguments, const Catalog& catalog);

    /// The document to open. A scenario's name replaces only the values, and keeps the pins and the study.
    Document documentFor(const ui::Lab& lab) const;

    /// Opens the document, and sets how it is shown.
    void applyTo(ui::Lab& lab) const;

    std::optional<Document> document;
    bool namesAScenario = false;
    QString file;  ///< that the document is from, if any
    std::optional<Document> asInFile;
    std::vector<std::string> charts;
    std::optional<ui::ViewMode> mode;
    std::optional<ui::ThemeChoice> theme;
    std::optional<UnitSystem> units;
    std::optional<QString> language;
    std::optional<QSize> size;
    std::optional<double> at;
    std::optional<double> from;
    std::optional<double> to;  ///< infinity for the run's end
    std::vector<std::string> layers;
    ui::MovieTiming timing;

    /// The times that the charts span. Throws InputError if none of the run is among them.
    Extent spanOf(const ui::ChartSources& sources) const;

    /// The view, with the choices of the command line.
    ui::ScenarioView amended(ui::ScenarioView view) const;
};

}  // namespace kinelab::gui
