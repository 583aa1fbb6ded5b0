#include "ui/export/image_file.h"

#include <QBuffer>
#include <QFileInfo>
#include <QRegularExpression>
#include <algorithm>

#include "core/base/text.h"

namespace kinelab::ui {

QSize parseImageSize(const QString& text) {
    static const QRegularExpression pattern(QStringLiteral(R"(^\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*$)"));
    const auto match = pattern.match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.width(), size.height()) < smallestImageSide ||
        std::max(size.width(), size.height()) > largestImageSide) {
        throw InputError({KL_TEXT("size = {}. Allowed: WIDTHxHEIGHT, such as 1280x720, each from {} to {} pixels"),
                          inQuotes(text.toStdString()), smallestImageSide, largestImageSide});
    }
    return size;
}

QString checkedExtension(const QString& path, const QStringList& allowed) {
    QString extension = QFileInfo(path).suffix().toLower();
    if (!allowed.contains(extension)) {
        throw InputError(
            {KL_TEXT("the file name {} does not tell a format that can be written. Allowed: a name that ends in .{}"),
             inQuotes(QFileInfo(path).fileName().toStdString()), allowed.join(", .").toStdString()});
    }
    return extension;
}

QImage blankImage(QSize size) {
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull()) {
        throw Failure(
            {KL_TEXT("there is not enough memory for a picture of {}x{} pixels"), size.width(), size.height()});
    }
    image.fill(Qt::white);
    return image;
}

QByteArray pngBytes(const QImage& image) {
    QBuffer buffer;
    if (!image.save(&buffer, "PNG")) {
        throw Failure(KL_TEXT("the picture could not be encoded as PNG"));
    }
    return buffer.data();
}

double drawingScale(QSize size, QSizeF comfortable) {
    // A picture too small for the text shrinks it, so that the plots keep some room.
    const double room = std::min(size.width() / comfortable.width(), size.height() / comfortable.height());
    return room >= 1 ? room : std::min(1.0, 2 * room);
}

}  // namespace kinelab::ui
