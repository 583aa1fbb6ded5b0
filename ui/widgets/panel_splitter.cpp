#include "ui/widgets/panel_splitter.h"

#include <QPainter>

namespace kinelab::ui {
namespace {

constexpr int thinHandle = 1;
constexpr int gripWidth = 9;

class GripHandle : public QSplitterHandle {
public:
    using QSplitterHandle::QSplitterHandle;

protected:
    void paintEvent(QPaintEvent* event) override {
        QSplitterHandle::paintEvent(event);
        if (splitter()->handleWidth() == thinHandle) {
            return;
        }
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().placeholderText());
        const QPointF along = orientation() == Qt::Horizontal ? QPointF(0, 7) : QPointF(7, 0);
        for (int dot = -2; dot <= 2; ++dot) {
            painter.drawEllipse(QRectF(rect()).center() + dot * along, 1.6, 1.6);
        }
    }
};

}  // namespace

PanelSplitter::PanelSplitter(Qt::Orientation orientation) : QSplitter(orientation) {
    setHandleWidth(thinHandle);
    connect(this, &QSplitter::splitterMoved, this, &PanelSplitter::fitHandles);
}

void PanelSplitter::arrange(const QList<int>& sizes) {
    setSizes(sizes);
    fitHandles();
}

void PanelSplitter::restore(const QByteArray& state) {
    restoreState(state);
    fitHandles();
}

QSplitterHandle* PanelSplitter::createHandle() {
    return new GripHandle(orientation(), this);
}

void PanelSplitter::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    fitHandles();
}

void PanelSplitter::fitHandles() {
    bool anyShut = false;
    for (int i = 0; i < count(); ++i) {
        anyShut = anyShut || (!widget(i)->isHidden() && sizes()[i] == 0);
    }
    if (const int wanted = anyShut ? gripWidth : thinHandle; wanted != handleWidth()) {
        setHandleWidth(wanted);
    }
}

}  // namespace kinelab::ui
