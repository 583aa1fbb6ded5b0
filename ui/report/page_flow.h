#pragma once

#include <QPainter>
#include <QStringList>
#include <functional>

class QPagedPaintDevice;

namespace kinelab::ui {

/// Sets plain text, tables and pictures one under another, and starts a new page where the next does not fit.
/// Lengths are in pixels of 96 to the inch, whatever the device.
class PageFlow {
public:
    /// Throws Failure if the device cannot be painted on.
    PageFlow(QPagedPaintDevice& device, QString footer);

    double width() const { return page_.width(); }

    void title(const QString& text);
    /// It stays with at least this much of what follows.
    void heading(const QString& text, double following = 60);
    void paragraph(const QString& text, bool muted = false);

    struct Table {
        QStringList header;  ///< may be empty
        QList<QStringList> rows;
    };
    /// Cells wrap. With two `banks`, the second half of the rows stands beside the first.
    void table(const Table& table, int banks = 1);

    /// `paint` fills a box of the page's width and this height.
    void block(double height, const std::function<void(QPainter&, const QRectF&)>& paint);

private:
    void makeRoom(double height);
    void paintFooter();
    void lines(const QString& text, const QFont& font, const QColor& color);
    void row(const QStringList& cells, const std::vector<double>& widths, bool isHeader);

    QPagedPaintDevice& device_;
    QPainter painter_;
    QString footer_;
    QRectF page_;
    double top_ = 0;
    int number_ = 1;
};

}  // namespace kinelab::ui
