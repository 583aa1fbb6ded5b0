#include "ui/report/drawing_sheet.h"

#include <QCoreApplication>
#include <QPainter>

#include "core/base/text.h"

#include "ui/export/figure_file.h"
#include "ui/lab/result_text.h"
#include "ui/report/drawing_view.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

struct Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)
};

constexpr QSize upright(794, 1123);
constexpr QRectF printable(40, 40, 714, 1043);
constexpr double rowHeight = 19;
constexpr std::size_t rowsBesideDrawing = 14;
constexpr std::size_t rowsOnAPage = 52;

void paintRow(QPainter& painter, double top, const QStringList& cells) {
    constexpr std::array edges{0, 26, 176, 246, 312, 396, 480, 714};
    for (qsizetype i = 0; i < cells.size(); ++i) {
        const QRectF cell(printable.left() + edges[i], top, edges[i + 1] - edges[i] - 6, rowHeight);
        painter.drawText(cell, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(cells[i], Qt::ElideRight, static_cast<int>(cell.width())));
    }
    painter.fillRect(QRectF(printable.left(), top + rowHeight, printable.width(), 0.6), Qt::lightGray);
}

void paintParts(QPainter& painter, const DrawingSheet& sheet, double top, std::size_t first, std::size_t count) {
    const auto shown = [&](double value, const Unit& unit, int digits) {
        return std::isnan(value) ? QStringLiteral("–") : qString(formatQuantity(value, unit, sheet.units, digits));
    };
    painter.setPen(Qt::black);
    painter.setFont(drawingFont(11, true));
    paintRow(painter, top,
             {"", Sheet::tr("Part"), Sheet::tr("Length"), Sheet::tr("Mass"), Sheet::tr("Peak load"),
              Sheet::tr("Impulse"), ""});
    painter.setFont(drawingFont(11));
    for (std::size_t i = first; i < std::min(first + count, sheet.drawing.parts.size()); ++i) {
        const Drawing::Part& part = sheet.drawing.parts[i];
        paintRow(painter, top += rowHeight,
                 {QString::number(i + 1), translated(part.name), shown(part.length, drawingLengthUnit(), 4),
                  shown(part.mass, units::kilograms, 3), shown(part.load, units::newtons, 3),
                  shown(part.impulse > 0 ? part.impulse : missing, units::impulse, 2),
                  translated(part.remark, sheet.units)});
    }
}

/// Gives the bottom of the text.
double paintText(QPainter& painter, double top, const QString& text, const QFont& font, const QColor& color) {
    QRectF used;
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(QRectF(printable.left(), top, printable.width(), 150), Qt::TextWordWrap, text, &used);
    return top + std::min(used.height(), 150.0) + 4;
}

QString verdictOn(const DrawingSheet& sheet) {
    const Scenario& scenario = *sheet.experiment.scenario;
    QStringList parts{
        Sheet::tr("Outcome: %1.")
            .arg(translated(scenario.outcomes[findNamed(scenario.outcomes, sheet.summary.outcome).value()].label))};
    const std::size_t first = resultsInOrderShown(scenario).front();
    if (const auto& main = sheet.summary.results[first]; main && first != scenario.energyErrorIndex()) {
        parts << fullLabel(scenario.results[first]) + ": " +
                     qString(formatQuantity(*main, scenario.results[first].unit, sheet.units)) + ".";
    }
    std::ranges::for_each(sheet.summary.warnings, [&](const Warning& warning) {
        parts << sentence(warning.message, {sheet.experiment.scenario, sheet.units});
    });
    return parts.join(' ');
}

void paintFirstPage(QPainter& painter, const DrawingSheet& sheet) {
    const Scenario& scenario = *sheet.experiment.scenario;
    const Theme& theme = lightTheme();
    double top = paintText(painter, printable.top(), translated(scenario.title), drawingFont(18, true), theme.text);
    top = paintText(painter, top, verdictOn(sheet), drawingFont(12),
                    sheet.summary.warnings.empty() ? theme.text : theme.warning);
    const double table = printable.bottom() - 44 -
                         rowHeight * static_cast<double>(1 + std::min(rowsBesideDrawing, sheet.drawing.parts.size()));
    const QRectF frame(printable.left(), top + 6, printable.width(), table - top - 18);
    painter.setPen(QPen(Qt::black, 0.8));
    painter.drawRect(frame);
    const double reduction = paintDrawing(painter, sheet.drawing, frame.adjusted(4, 4, -4, -30), sheet.units);

    // A bar to measure, since a printer may shrink the page.
    const ShownUnit unit = shownUnit(drawingLengthUnit(), sheet.units);
    const double length = unit.toSi(roundNumberBelow(unit.fromSi(0.04 * reduction)));
    const QRectF bar(frame.left() + 12, frame.bottom() - 16, length / reduction * 96 / 0.0254, 3);
    painter.fillRect(bar, Qt::black);
    painter.setFont(drawingFont(11));
    painter.drawText(
        bar.bottomRight() + QPointF(8, 2),
        Sheet::tr("%1.  Scale %2, printed at full size.")
            .arg(qString(formatQuantity(length, drawingLengthUnit(), sheet.units)),
                 qString(reduction < 1 ? shortNumber(1 / reduction) + ":1" : "1:" + shortNumber(reduction))));
    paintParts(painter, sheet, table, 0, rowsBesideDrawing);
    paintText(painter, printable.bottom() - 34,
              Sheet::tr("The machine at its start. Peak loads leave out impacts, whose force depends on how stiff the "
                        "real parts are: size each part for its impulse too."),
              drawingFont(11), theme.muted);
}

}  // namespace

DrawingSheet DrawingSheet::of(const Experiment& experiment, UnitSystem units, const std::stop_token& stop) {
    auto [drawing, summary] = drawingOf(experiment, stop);
    return {experiment, std::move(drawing), std::move(summary), units};
}

QByteArray DrawingSheet::bytes(const QString& extension) const {
    const std::size_t later = drawing.parts.size() - std::min(drawing.parts.size(), rowsBesideDrawing);
    const int pages = 1 + static_cast<int>((later + rowsOnAPage - 1) / rowsOnAPage);
    return vectorBytes(translated(experiment.scenario->title), verdictOn(*this), upright, pages, extension,
                       [this](QPainter& painter, int page) {
                           painter.fillRect(QRect({}, upright), Qt::white);
                           page == 0 ? paintFirstPage(painter, *this)
                                     : paintParts(painter, *this, printable.top(),
                                                  rowsBesideDrawing + (page - 1) * rowsOnAPage, rowsOnAPage);
                       });
}

}  // namespace kinelab::ui
