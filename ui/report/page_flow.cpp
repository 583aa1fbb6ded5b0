#include "ui/report/page_flow.h"

#include <QPagedPaintDevice>
#include <QTextLayout>
#include <numeric>

#include "core/base/error.h"
#include "ui/style/theme.h"

namespace kinelab::ui {
namespace {

constexpr double footerRoom = 26;
constexpr double cellGap = 12;
constexpr int cellText = 11;
constexpr int cellFlags = Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap;

/// Columns take what they need, and the widest give way until all fit.
std::vector<double> columnWidths(const QList<QStringList>& rows, double room) {
    std::vector<double> widths(rows.front().size());
    for (const QStringList& cells : rows) {
        for (std::size_t i = 0; i < widths.size(); ++i) {
            const double needed =
                QFontMetricsF(drawingFont(cellText)).horizontalAdvance(cells.value(static_cast<int>(i)));
            widths[i] = std::max(widths[i], std::min(1.04 * needed + cellGap + 2, room));
        }
    }
    const auto total = [&] { return std::accumulate(widths.begin(), widths.end(), 0.0); };
    while (total() > room) {
        *std::ranges::max_element(widths) -= 1;
    }
    const double spare = (room - total()) / static_cast<double>(widths.size());
    std::ranges::for_each(widths, [&](double& width) { width += spare; });
    return widths;
}

}  // namespace

PageFlow::PageFlow(QPagedPaintDevice& device, QString footer) : device_(device), footer_(std::move(footer)) {
    if (!painter_.begin(&device)) {
        throw Failure(KL_TEXT("the printer cannot be reached"));
    }
    const double scale = device.logicalDpiX() / 96.0;
    painter_.scale(scale, scale);
    page_ = {0, 0, device.width() / scale, device.height() / scale - footerRoom};
    paintFooter();
}

void PageFlow::paintFooter() {
    const QRectF line(0, page_.bottom() + 10, page_.width(), footerRoom - 10);
    painter_.setFont(drawingFont(9));
    painter_.setPen(lightTheme().muted);
    painter_.drawText(line, Qt::AlignLeft | Qt::TextSingleLine,
                      QFontMetricsF(drawingFont(9)).elidedText(footer_, Qt::ElideMiddle, line.width() - 60));
    painter_.drawText(line, Qt::AlignRight, QString::number(number_));
}

void PageFlow::makeRoom(double height) {
    if (top_ > 0 && top_ + height > page_.height()) {
        device_.newPage();
        ++number_;
        top_ = 0;
        paintFooter();
    }
}

void PageFlow::lines(const QString& text, const QFont& font, const QColor& color) {
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    for (const QString& part : text.split('\n')) {
        QTextLayout layout(part, font);
        layout.setTextOption(wrapping);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(0.98 * page_.width());  // The page's text is a little wider than the screen's.
            makeRoom(line.height());
            painter_.setFont(font);
            painter_.setPen(color);
            painter_.drawText(QPointF(0, top_ + line.ascent()), part.mid(line.textStart(), line.textLength()));
            top_ += 1.15 * line.height();
        }
        layout.endLayout();
    }
}

void PageFlow::title(const QString& text) {
    lines(text, drawingFont(22, true), lightTheme().text);
}

void PageFlow::heading(const QString& text, double following) {
    top_ += top_ > 0 ? 12 : 0;
    makeRoom(24 + following);
    lines(text, drawingFont(14, true), lightTheme().text);
    top_ += 2;
}

void PageFlow::paragraph(const QString& text, bool muted) {
    if (!text.isEmpty()) {
        lines(text, drawingFont(muted ? 11 : 12), muted ? lightTheme().muted : lightTheme().text);
        top_ += 6;
    }
}

void PageFlow::row(const QStringList& cells, const std::vector<double>& widths, bool isHeader) {
    painter_.setFont(drawingFont(cellText));
    const auto boxOf = [&](std::size_t i, double height) {
        return QRectF(std::accumulate(widths.data(), widths.data() + i, 0.0), top_ + 2, widths[i] - cellGap, height);
    };
    const auto textOf = [&](std::size_t i) { return cells.value(static_cast<int>(i)); };
    const auto flagsOf = [&](std::size_t i) {
        const bool overflows = painter_.boundingRect(boxOf(i, 1e4), cellFlags, textOf(i)).width() > widths[i] - cellGap;
        return cellFlags | (overflows ? Qt::TextWrapAnywhere : 0);
    };
    double height = 0;
    for (std::size_t i = 0; i < widths.size(); ++i) {
        height = std::max(height, painter_.boundingRect(boxOf(i, 1e4), flagsOf(i), textOf(i)).height() + 4);
    }
    makeRoom(height);
    painter_.setFont(drawingFont(cellText));
    painter_.setPen(isHeader ? lightTheme().muted : lightTheme().text);
    for (std::size_t i = 0; i < widths.size(); ++i) {
        painter_.drawText(boxOf(i, height), flagsOf(i), textOf(i));
    }
    top_ += height;
    painter_.fillRect(QRectF(0, top_, page_.width(), 0.5), isHeader ? lightTheme().muted : lightTheme().border);
}

void PageFlow::table(const Table& table, int banks) {
    if (table.rows.isEmpty()) {
        return;
    }
    const qsizetype length = (table.rows.size() + banks - 1) / banks;
    QList<QStringList> rows(length + 1);
    for (int bank = 0; bank < banks; ++bank) {
        rows[0] += table.header;
        for (qsizetype i = 0; i < length; ++i) {
            rows[i + 1] += table.rows.value(bank * length + i, QStringList(table.rows.front().size(), {}));
        }
    }
    if (table.header.isEmpty()) {
        rows.removeFirst();
    }
    const std::vector<double> widths = columnWidths(rows, page_.width());
    for (qsizetype i = 0; i < rows.size(); ++i) {
        row(rows[i], widths, i == 0 && !table.header.isEmpty());
    }
    top_ += 8;
}

void PageFlow::block(double height, const std::function<void(QPainter&, const QRectF&)>& paint) {
    makeRoom(height);
    painter_.save();
    paint(painter_, {0, top_, page_.width(), height});
    painter_.restore();
    top_ += height + 6;
}

}  // namespace kinelab::ui
