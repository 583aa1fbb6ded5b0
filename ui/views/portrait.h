#pragma once

#include <QPixmap>

#include "ui/lab/moment.h"
#include "ui/style/theme.h"

namespace kinelab::ui {

/// A small flat picture of a moment, with nothing behind it.
QPixmap portraitOf(const Moment& moment, QSize size, int sharpness, const Theme& theme,
                   const std::set<Layer>& layers = {});

}  // namespace kinelab::ui
