#pragma once

#include <QIcon>

namespace kinelab::ui {

/// `resources/icons/NAME.svg`, drawn at any scale in the current theme's text color.
QIcon symbolIcon(const QString& name);

QIcon applicationIcon();

}  // namespace kinelab::ui
