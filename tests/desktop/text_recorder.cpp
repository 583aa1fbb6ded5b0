#include "tests/desktop/text_recorder.h"

#include <QImage>
#include <QPaintEngine>

namespace kinelab::desktop {
namespace {

class TextEngine : public QPaintEngine {
public:
    TextEngine() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        const double height = QFontMetricsF(item.font()).capHeight();
        texts.push_back({item.text(), painter()->worldTransform().mapRect(
                                          QRectF(start.x(), start.y() - height, item.width(), height))});
    }

    std::vector<PaintedText> texts;
};

/// An image, for its size and resolution.
class TextPage : public QImage {
public:
    explicit TextPage(QSize size) : QImage(size, Format_RGB32) {}

    int devType() const override { return QInternal::UnknownDevice; }
    QPaintEngine* paintEngine() const override { return &engine; }

    mutable TextEngine engine;
};

}  // namespace

std::vector<PaintedText> textsOf(QSize page, const std::function<void(QPainter&)>& paint) {
    TextPage device(page);
    {
        QPainter painter(&device);
        paint(painter);
    }
    return device.engine.texts;
}

}  // namespace kinelab::desktop
