#pragma once

#include <QImage>
#include <QStringList>

#include "ui/charts/figure.h"

namespace kinelab::ui {

/// "svg", "pdf" and "png"
const QStringList& figureExtensions();

/// A size that suits the figure's rows and columns.
QSize naturalSize(const Figure& figure);

/// On white, so the figure's colors should be those of lightTheme().
QImage figureImage(const Figure& figure, QSize size);

/// A file's content: true vectors for "svg" and "pdf".
QByteArray figureBytes(const Figure& figure, QSize size, const QString& extension);

/// Paints pages of this size, at 96 pixels an inch, as "svg", where they lie under each other, or as "pdf".
QByteArray vectorBytes(const QString& title, const QString& description, QSize size, int pages,
                       const QString& extension, const std::function<void(QPainter&, int page)>& paint);

/// In the format of the path's extension. Throws InputError or Failure; an older file then stays as it was.
void saveFigure(const Figure& figure, QSize size, const QString& path);

}  // namespace kinelab::ui
