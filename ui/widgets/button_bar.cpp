#include "ui/widgets/button_bar.h"

#include <QLayout>
#include <QToolButton>

#include "ui/style/icons.h"

namespace kinelab::ui {

ButtonBar::ButtonBar() {
    setToolButtonStyle(Qt::ToolButtonTextOnly);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    auto* more = findChild<QToolButton*>("qt_toolbar_ext_button");
    more->setAccessibleName(tr("More"));
    more->setProperty("look", "small");
    more->setIcon(symbolIcon("unfolded"));
}

void ButtonBar::addButton(QAction* action, QAction* before) {
    insertAction(before, action);
    auto* button = static_cast<QToolButton*>(widgetForAction(action));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::TabFocus);
}

}  // namespace kinelab::ui
