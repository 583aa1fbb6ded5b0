#pragma once

#include <QPainter>
#include <functional>
#include <vector>

namespace kinelab::desktop {

struct PaintedText {
    QString text;
    QRectF box;  ///< from the top of its capitals to its baseline
};

/// Every piece of text that `paint` draws on a page of this size, as the paint engine receives it.
std::vector<PaintedText> textsOf(QSize page, const std::function<void(QPainter&)>& paint);

}  // namespace kinelab::desktop
