#include "ui/style/text_size.h"

#include <QApplication>
#include <QEvent>
#include <QWidget>

namespace kinelab::ui {
namespace {

double presentTextScale = 1;

class FontFollower : public QObject {
public:
    FontFollower(QWidget* widget, std::function<void()> fit) : QObject(widget), fit_(std::move(fit)) {
        widget->installEventFilter(this);
        fit_();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        // Later, when the widget's children have the font too.
        if (event->type() == QEvent::FontChange && std::exchange(scale_, presentTextScale) != presentTextScale) {
            QMetaObject::invokeMethod(this, fit_, Qt::QueuedConnection);
        }
        return false;
    }

private:
    std::function<void()> fit_;
    double scale_ = presentTextScale;
};

}  // namespace

double textScale() {
    return presentTextScale;
}

void setTextScale(double scale) {
    static const QFont systemFont = QApplication::font();
    if (std::exchange(presentTextScale, scale) == scale) {
        return;
    }
    QFont font = systemFont;
    font.setPointSizeF(QFontInfo(systemFont).pointSizeF() * scale);
    qApp->setStyleSheet(" ");  // Under a style sheet's rules, widgets would keep the font that they have.
    QApplication::setFont(scale == 1 ? systemFont : font);
}

void followTextSize(QWidget* widget, std::function<void()> fit) {
    new FontFollower(widget, std::move(fit));
}

}  // namespace kinelab::ui
