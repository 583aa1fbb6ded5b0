#include "ui/widgets/wheel.h"

#include <QEvent>
#include <QWidget>

namespace kinelab::ui {
namespace {

class WheelFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Wheel) {
            event->ignore();
        }
        return event->type() == QEvent::Wheel;
    }
};

}  // namespace

void letWheelScroll(QWidget* control) {
    control->installEventFilter(new WheelFilter(control));
    control->setFocusPolicy(Qt::StrongFocus);
}

}  // namespace kinelab::ui
