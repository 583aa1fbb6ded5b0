#pragma once

#include <QByteArray>
#include <QImage>
#include <QSize>
#include <QString>
#include <QStringList>

namespace kinelab::ui {

inline constexpr int smallestImageSide = 64;
inline constexpr int largestImageSide = 16384;

/// From "WxH". Throws InputError, also for a size past the limits.
QSize parseImageSize(const QString& text);

/// The file's extension in lower case. Throws InputError unless it is one of these.
QString checkedExtension(const QString& path, const QStringList& allowed);

/// Throws Failure if there is not enough memory.
QImage blankImage(QSize size);

QByteArray pngBytes(const QImage& image);

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// The pixels of a picture to one unit of drawing. Above the `comfortable` size, text and lines grow with the picture.
double drawingScale(QSize size, QSizeF comfortable);

}  // namespace kinelab::ui
