#include "ui/export/movie.h"

#include <QFile>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

#include "core/base/text.h"
#include "core/system/output_file.h"
#include "ui/export/image_file.h"
#include "ui/style/text.h"

namespace kinelab::ui {
namespace {

constexpr std::size_t mostFrames = 99'999;
/// Browsers stretch a GIF's delay of one hundredth of a second to ten.
constexpr int mostGifFramesPerSecond = 50;

QStringList encoderArguments(QSize size, int framesPerSecond, const QString& extension, const QString& target) {
    QStringList arguments{"-v",
                          "error",
                          "-y",
                          "-f",
                          "rawvideo",
                          "-pixel_format",
                          "rgb0",
                          "-video_size",
                          QStringLiteral("%1x%2").arg(size.width()).arg(size.height()),
                          "-framerate",
                          QString::number(framesPerSecond),
                          "-i",
                          "pipe:0"};
    if (extension == "gif") {
        // A palette for each frame: one for the whole movie would hold every frame in memory.
        arguments << "-filter_complex"
                  << "split[a][b];[a]palettegen=stats_mode=single:max_colors=128[p];[b][p]paletteuse=new=1:dither=none";
    } else {
        // Players want 4:2:0 color, which needs even sides, and they guess at colors that are not tagged.
        arguments << "-vf"
                  << "crop=trunc(iw/2)*2:trunc(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv,"
                     "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv"
                  << "-pix_fmt" << "yuv420p" << "-c:v" << "libx264"
                  << "-preset" << "veryfast"
                  << "-crf" << "18" << "-movflags" << "+faststart";
    }
    return arguments << "-f" << extension
                     << "file:" + target;  // The prefix keeps any name from being a protocol or a flag.
}

/// ffmpeg, reading frames from a pipe. It is killed unless it has finished.
class Encoder {
public:
    Encoder(const QStringList& arguments, std::function<void()> whileWaiting) : whileWaiting_(std::move(whileWaiting)) {
        process_.start(QStandardPaths::findExecutable("ffmpeg"), arguments);
        if (!process_.waitForStarted()) {
            fail();
        }
    }

    ~Encoder() {
        process_.kill();
        process_.waitForFinished();
    }

    void add(const QImage& picture) {
        const QImage rgb = picture.convertToFormat(QImage::Format_RGBX8888);
        process_.write(reinterpret_cast<const char*>(rgb.constBits()), rgb.sizeInBytes());
        while (process_.bytesToWrite() > 0 && process_.state() == QProcess::Running) {
            if (!process_.waitForBytesWritten(waitMs)) {
                whileWaiting_();
            }
        }
        if (process_.state() != QProcess::Running) {
            fail();
        }
    }

    void finish() {
        process_.closeWriteChannel();
        while (process_.state() == QProcess::Running && !process_.waitForFinished(waitMs)) {
            whileWaiting_();
        }
        // ffmpeg exits with 0 after some failed writes, but at this log level it is silent only when all went well.
        if (process_.exitStatus() != QProcess::NormalExit || process_.exitCode() != 0 || !complaint().isEmpty()) {
            fail();
        }
    }

private:
    static constexpr int waitMs = 30;

    const QString& complaint() {
        return complaint_ += QString::fromLocal8Bit(process_.readAllStandardError()).trimmed();
    }

    [[noreturn]] void fail() {
        whileWaiting_();  // Ctrl-C reaches ffmpeg too, and is no failure.
        throw Failure({KL_TEXT("ffmpeg could not write the movie: {}"),
                       (complaint().isEmpty() ? process_.errorString() : complaint_.right(400)).toStdString()});
    }

    QProcess process_;
    QString complaint_;
    std::function<void()> whileWaiting_;
};

/// The run's time in each frame, from its start to its end. Throws InputError for timing past the limits.
std::vector<double> frameTimes(const Recording& run, const MovieTiming& timing) {
    if (timing.speed && !(*timing.speed > 0 && std::isfinite(*timing.speed))) {
        throw InputError({KL_TEXT("speed = {}. Allowed: a number above 0"), *timing.speed});
    }
    if (timing.framesPerSecond < 1 || timing.framesPerSecond > mostFramesPerSecond) {
        throw InputError(
            {KL_TEXT("fps = {}. Allowed: a whole number from 1 to {}"), timing.framesPerSecond, mostFramesPerSecond});
    }
    const Field rate{"fps", KL_TEXT("Frames a second")};
    std::vector<double> times{0};
    while (times.back() < run.computed()) {
        if (times.size() == mostFrames) {
            throw InputError({KL_TEXT("at this speed and {} = {}, the run's {} take too many frames. Allowed: at most "
                                      "{}; use a higher speed, a lower {} or a shorter duration"),
                              rate, timing.framesPerSecond, Quantity{run.computed(), units::seconds}, mostFrames,
                              rate});
        }
        const double step =
            timing.speed.value_or(run.model->pace(run.checkpointAt(times.back()).state)) / timing.framesPerSecond;
        const double next = timing.speed ? step * static_cast<double>(times.size()) : times.back() + step;
        times.push_back(next > run.computed() - 1e-6 * step ? run.computed() : next);
    }
    return times;
}

}  // namespace

const QStringList& movieExtensions() {
    static const QStringList extensions{"mp4", "gif", "png"};
    return extensions;
}

bool ffmpegInstalled() {
    return !QStandardPaths::findExecutable("ffmpeg").isEmpty();
}

QString framePath(const QString& path, std::size_t index) {
    return path.chopped(std::min<qsizetype>(4, path.size())) +
           QStringLiteral("-%1.png").arg(index + 1, 5, 10, QChar('0'));
}

void checkMovieTarget(const QString& path) {
    if (checkedExtension(path, movieExtensions()) != "png" && !ffmpegInstalled()) {
        throw Failure(
            KL_TEXT("movies need the ffmpeg program; install it with 'sudo apt install ffmpeg'. "
                    "Without it, a file name that ends in .png gives the frames as pictures"));
    }
    if (const QFileInfo target(path); !target.exists() || target.isFile() || target.isDir()) {
        const OutputFile trial(toPath(path));  // Not for a pipe, whose reader would take this for the end.
    }
}

void saveMovie(PictureMaker& pictures, MovieTiming timing, const QString& path, const KeepGoing& keepGoing) {
    checkMovieTarget(path);
    const QString extension = checkedExtension(path, movieExtensions());
    if (extension == "gif") {
        timing.framesPerSecond = std::min(timing.framesPerSecond, mostGifFramesPerSecond);
    }
    const std::vector<double> times = frameTimes(*pictures.sources().run, timing);
    std::size_t done = 0;
    const auto check = [&] {
        if (!keepGoing(static_cast<double>(done) / static_cast<double>(times.size() + 1))) {
            throw Interrupted();
        }
    };
    if (extension == "png") {
        for (; done < times.size(); ++done) {
            check();
            writeWholeFile(toPath(framePath(path, done)), viewOf(pngBytes(pictures.pictureAt(times[done]))));
        }
        return;
    }
    OutputFile file(toPath(path));
    const QString target = QFileInfo(QFile::decodeName(file.temporaryPath().c_str())).absoluteFilePath();
    Encoder encoder(encoderArguments(pictures.size(), timing.framesPerSecond, extension, target), check);
    for (; done < times.size(); ++done) {
        check();
        encoder.add(pictures.pictureAt(times[done]));
    }
    encoder.finish();
    file.commit();
}

}  // namespace kinelab::ui
