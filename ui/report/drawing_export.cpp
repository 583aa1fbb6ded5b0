#include "ui/report/drawing_export.h"

#include "core/system/output_file.h"
#include "ui/export/exporter.h"
#include "ui/export/image_file.h"
#include "ui/lab/lab.h"
#include "ui/report/drawing_sheet.h"
#include "ui/style/text.h"
#include "ui/widgets/task.h"

namespace kinelab::ui {

void askToExportDrawing(Lab& lab, QWidget* window) {
    const auto write = [&](const QString& path) {
        const QString extension = checkedExtension(path, DrawingSheet::extensions());
        const Experiment experiment = lab.session.experiment();
        const UnitSystem units = lab.options.units();
        std::optional<DrawingSheet> sheet;
        Progress(window, Exporter::tr("Computing the loads…"))
            .inBackground([&](const std::stop_token& stop, const auto& /*report*/) {
                sheet = DrawingSheet::of(experiment, units, stop);
            });
        writeWholeFile(toPath(path), viewOf(sheet.value().bytes(extension)));
    };
    Exporter(lab.session, window)
        .save(Exporter::tr("Export the drawing as"), "-drawing", DrawingSheet::extensions(), write);
}

}  // namespace kinelab::ui
