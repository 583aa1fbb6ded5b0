#include "ui/style/icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace kinelab::ui {
namespace {

class SymbolEngine : public QIconEngine {
public:
    explicit SymbolEngine(QByteArray svg) : svg_(std::move(svg)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor color = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::Text);
        QSvgRenderer(QByteArray(svg_).replace("currentColor", color.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

    QIconEngine* clone() const override { return new SymbolEngine(svg_); }

private:
    QByteArray svg_;
};

}  // namespace

QIcon symbolIcon(const QString& name) {
    QFile file(":/icons/" + name + ".svg");
    file.open(QIODevice::ReadOnly);
    return QIcon(new SymbolEngine(file.readAll()));
}

QIcon applicationIcon() {
    const QIcon drawn = symbolIcon("kinelab");
    QIcon icon;
    for (const int size : {16, 32, 64, 128}) {
        icon.addPixmap(drawn.pixmap(size));
    }
    return icon;
}

}  // namespace kinelab::ui
