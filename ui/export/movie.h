#pragma once

#include <QString>
#include <functional>
#include <optional>

#include "ui/export/picture.h"

namespace kinelab::ui {

inline constexpr int mostFramesPerSecond = 120;

struct MovieTiming {
    std::optional<double> speed;  ///< the run's seconds for one of the movie's; empty is the pace that the run suggests
    int framesPerSecond = 30;
};

/// Gets the part that is done, and says whether to go on.
using KeepGoing = std::function<bool(double)>;

bool ffmpegInstalled();

/// Writes an MP4 or a GIF through ffmpeg, or for "NAME.png" the frames NAME-00001.png and so on.
/// Throws InputError, Failure or Interrupted; no file is then left half written.
void saveMovie(PictureMaker& pictures, MovieTiming timing, const QString& path, const KeepGoing& keepGoing);

/// The file of a frame, counted from 0, of the movie "NAME.png".
QString framePath(const QString& path, std::size_t index);

/// Throws what saveMovie would for this path, before the run is computed.
void checkMovieTarget(const QString& path);

const QStringList& movieExtensions();

}  // namespace kinelab::ui
