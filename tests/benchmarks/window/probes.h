#pragma once

#include <QString>
#include <functional>

#include "tests/desktop/open_window.h"

/// Measurements of the real window. Times are in ms.
namespace kinelab::bench {

struct SliderAnswer {
    double median = 0;  ///< from a move until the view and all charts show its run, or a later move's
    double longestBlock = 0;
};

/// Drags a slider to and fro around its value, 60 moves a second, with the playhead at the run's end.
SliderAnswer dragSlider(const desktop::OpenWindow& kinelab, const QString& parameter);

/// The median time from a move of the hand until the view shows a run that has felt it.
double grabAnswer(const desktop::OpenWindow& kinelab);

/// New pictures a second, while playing from this time of the run.
double framesPerSecond(const desktop::OpenWindow& kinelab, ui::ViewMode mode, double from);

/// The longest time from a seek to its picture.
double slowestScrub(const desktop::OpenWindow& kinelab);

/// The longest time for which the window's thread handled no event, during `work`.
double longestBlock(const std::function<void()>& work);

/// The part of one core that this process uses during two seconds, in %.
double processorUse();

/// Of a process, in MB: "VmRSS" now, or "VmHWM" at most.
double memoryOf(qint64 process, const QByteArray& field);

struct Launch {
    double firstPicture = 0;
    double memory = 0;  ///< MB, at most, over five seconds of playing
};

/// Starts the program, and watches the screen for the tower.
Launch launch();

}  // namespace kinelab::bench
