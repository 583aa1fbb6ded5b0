#include "ui/export/figure_file.h"

#include <QBuffer>
#include <QFontInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "core/system/output_file.h"
#include "ui/export/image_file.h"
#include "ui/style/text.h"

namespace kinelab::ui {
namespace {

constexpr int pixelsPerInch = 96;

QSizeF comfortableSize(const Figure& figure) {
    const auto columns = static_cast<double>(figure.columns);
    const double rows = std::ceil(static_cast<double>(figure.plots.size()) / columns);
    return {figure.columns > 1 ? 900 + 100 * columns : 800, 240 + (figure.columns > 1 ? 220 : 140) * rows};
}

void paintPage(QPainter& painter, const Figure& figure, QSize size) {
    const double scale = drawingScale(size, comfortableSize(figure));
    painter.scale(scale, scale);
    paintFigure(painter, figure, QRectF({}, QSizeF(size) / scale), lightTheme());
}

/// A title may hold characters that XML cannot, even escaped, and with which no viewer would open the file.
QByteArray wellFormed(const QByteArray& svg) {
    static const QRegularExpression forbidden(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    return QString::fromUtf8(svg).replace(forbidden, QChar(QChar::ReplacementCharacter)).toUtf8();
}

/// Qt writes the name that it was asked for, such as "Sans Serif", which means nothing to a browser. The text was laid
/// out in the font that Qt found, so that comes first. Quotes in users' text are escaped, and cannot match.
QByteArray withCssFonts(const QByteArray& svg) {
    static const QRegularExpression family(R"(font-family="[^"]*")");
    const QString found = QFontInfo(drawingFont()).family().toHtmlEscaped();
    return QString::fromUtf8(svg).replace(family, "font-family=\"'" + found + "', sans-serif\"").toUtf8();
}

}  // namespace

const QStringList& figureExtensions() {
    static const QStringList extensions{"svg", "pdf", "png"};
    return extensions;
}

QSize naturalSize(const Figure& figure) {
    return (1.5 * comfortableSize(figure)).toSize().boundedTo({largestImageSide, largestImageSide});
}

QImage figureImage(const Figure& figure, QSize size) {
    QImage image = blankImage(size);
    QPainter painter(&image);
    paintPage(painter, figure, size);
    painter.end();
    return image;
}

QByteArray figureBytes(const Figure& figure, QSize size, const QString& extension) {
    if (extension == "png") {
        return pngBytes(figureImage(figure, size));
    }
    return vectorBytes(figure.title, figure.subtitle, size, 1, extension,
                       [&](QPainter& painter, int /*page*/) { paintPage(painter, figure, size); });
}

QByteArray vectorBytes(const QString& title, const QString& description, QSize size, int pages,
                       const QString& extension, const std::function<void(QPainter&, int page)>& paint) {
    const auto paintAll = [&](QPaintDevice& device, const std::function<void(QPainter&)>& turnPage) {
        QPainter painter(&device);
        for (int page = 0; page < pages; ++page) {
            if (page > 0) {
                turnPage(painter);
            }
            painter.save();
            paint(painter, page);
            painter.restore();
        }
    };
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (extension == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(pixelsPerInch);
        svg.setSize({size.width(), pages * size.height()});
        svg.setViewBox(QRect({}, svg.size()));
        svg.setTitle("TITLE");
        svg.setDescription("DESCRIPTION");
        paintAll(svg, [&](QPainter& painter) { painter.translate(0, size.height()); });
        // Some versions of the generator escape these two, and others do not.
        const auto element = [](const char* tag, const QString& text) {
            return QStringLiteral("<%1>%2</%1>").arg(tag, text.toHtmlEscaped()).toUtf8();
        };
        QByteArray bytes = withCssFonts(buffer.data());
        return wellFormed(bytes.replace(element("title", "TITLE"), element("title", title))
                              .replace(element("desc", "DESCRIPTION"), element("desc", description)));
    }
    QPdfWriter pdf(&buffer);
    pdf.setTitle(title);
    pdf.setCreator("Kinelab");
    pdf.setResolution(pixelsPerInch);
    pdf.setPageSize(QPageSize(QSizeF(size) / pixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintAll(pdf, [&](QPainter& /*painter*/) { pdf.newPage(); });
    return buffer.data();
}

void saveFigure(const Figure& figure, QSize size, const QString& path) {
    const QString extension = checkedExtension(path, figureExtensions());
    OutputFile file(toPath(path));
    file.write(viewOf(figureBytes(figure, size, extension)));
    file.commit();
}

}  // namespace kinelab::ui
