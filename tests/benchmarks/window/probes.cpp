#include "tests/benchmarks/window/probes.h"

#include <QFile>
#include <QProcess>
#include <QScreen>
#include <QSlider>
#include <QTimer>
#include <algorithm>
#include <chrono>
#include <ctime>
#include <deque>
#include <thread>

#include "ui/charts/chart_panel.h"
#include "ui/charts/plot_widget.h"
#include "ui/views/scene_view.h"

namespace kinelab::bench {
namespace {

using namespace desktop;
using namespace std::chrono_literals;

double now() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

/// Owns connections on the window's thread, and ends them with this object.
struct Listener {
    QObject* object = onUi([] { return new QObject; });
    ~Listener() {
        QMetaObject::invokeMethod(qApp, [this] { delete object; }, Qt::BlockingQueuedConnection);
    }
};

ui::SceneView* shownView(const OpenWindow& kinelab) {
    const bool flat = onUi([&] { return kinelab.lab->view().mode == ui::ViewMode::twoD; });
    return child<ui::SceneView>(kinelab.window, flat ? "view2d" : "view3d");
}

/// Holds the button, and moves through these places 60 times a second.
void sweep(QPoint from, const std::function<QPoint(int)>& offset, int moves) {
    press(from);
    QStringList arguments;
    for (int move = 1; move <= moves; ++move) {
        const QPoint to = from + offset(move);
        arguments << "mousemove" << QString::number(to.x()) << QString::number(to.y()) << "sleep" << "0.016";
    }
    xdotool(arguments);
    release();
}

}  // namespace

double longestBlock(const std::function<void()>& work) {
    double last = now();
    double longest = 0;
    {
        const Listener listener;
        onUi([&] {
            auto* heartbeat = new QTimer(listener.object);
            heartbeat->setTimerType(Qt::PreciseTimer);
            QObject::connect(heartbeat, &QTimer::timeout,
                             [&] { longest = std::max(longest, now() - std::exchange(last, now())); });
            last = now();
            heartbeat->start(2);
        });
        work();
    }
    return longest;
}

SliderAnswer dragSlider(const OpenWindow& kinelab, const QString& parameter) {
    kinelab.seek(kinelab.run()->end());
    QSlider* slider = kinelab.slider(parameter);
    const ui::SceneView* view = shownView(kinelab);
    struct Move {
        double time;
        Values values;
    };
    std::vector<Move> moves;
    std::vector<double> answers;
    std::array<std::size_t, 2> shown{};  // how many moves the view and the charts have caught up with
    const auto catchUp = [&](std::size_t which, const ui::RecordingPtr& run) {
        // The first such move from the last one shown on: the slider comes by the same values again.
        const auto from = moves.begin() + static_cast<std::ptrdiff_t>(shown[which] > 0 ? shown[which] - 1 : 0);
        if (const auto found = std::ranges::find(from, moves.end(), run->experiment.values, &Move::values);
            found != moves.end() && run->summary) {
            shown[which] = found - moves.begin() + 1;
        }
        while (answers.size() < std::ranges::min(shown)) {
            answers.push_back(now() - moves[answers.size()].time);
        }
    };
    const Listener listener;
    onUi([&] {
        ui::Lab& lab = *kinelab.lab;
        const ui::ChartPanel& charts = kinelab.window->charts();
        QObject::connect(&lab.session, &ui::Session::documentChanged, listener.object,
                         [&] { moves.push_back({now(), lab.session.experiment().values}); });
        QObject::connect(view, &ui::SceneView::painted, listener.object,
                         [&] { catchUp(0, lab.playback.moment()->frame.recording); });
        QObject::connect(&charts, &ui::ChartPanel::shown, listener.object, [&] { catchUp(1, charts.run()); });
    });
    const double part =
        onUi([&] { return (7 + (slider->width() - 14.0) * slider->value() / slider->maximum()) / slider->width(); });
    const QPoint handle = pointOf(slider, part);
    const double block = longestBlock([&] {
        sweep(handle, [](int move) { return QPoint(2 * (12 - std::abs(move % 24 - 12)), 0); }, 144);
        kinelab.settle();
    });
    return {onUi([&] { return median(answers); }), block};
}

double grabAnswer(const OpenWindow& kinelab) {
    kinelab.seek(0.3 * kinelab.run()->end());
    ui::SceneView* view = shownView(kinelab);
    struct Watcher : QObject {
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            if (event->type() == QEvent::MouseMove && lab->hand.holding()) {
                moves.emplace_back(now(), lab->playback.time());
            }
            return false;
        }
        const ui::Lab* lab = nullptr;
        std::deque<std::pair<double, double>> moves;  ///< the clock's time, and the run's
        std::vector<double> answers;
    };
    const Listener listener;
    Watcher* watcher = onUi([&] {
        auto* made = new Watcher;
        made->setParent(listener.object);
        made->lab = kinelab.lab.get();
        view->installEventFilter(made);
        QObject::connect(view, &ui::SceneView::painted, made, [made] {
            // The next sample of the drag carries the move, so the first moment after it has felt it.
            const Frame& frame = made->lab->playback.moment()->frame;
            while (!made->moves.empty() &&
                   frame.state.time > made->moves.front().second + 0.008 * made->lab->playback.pace()) {
                made->answers.push_back(now() - made->moves.front().first);
                made->moves.pop_front();
            }
        });
        return made;
    });
    const std::string name = onUi([&] { return kinelab.lab->hand.handles().back().name; });
    sweep(
        kinelab.handle(view->objectName(), name),
        [](int move) { return QPoint(std::abs((move + 20) % 80 - 40) - 20, 0); }, 120);
    kinelab.pause();
    return onUi([&] { return median(watcher->answers); });
}

double framesPerSecond(const OpenWindow& kinelab, ui::ViewMode mode, double from) {
    ui::Lab& lab = *kinelab.lab;
    const ui::ScenarioView before = onUi([&] { return lab.view(); });
    ui::ScenarioView wanted = before;
    wanted.mode = mode;
    onUi([&] { lab.setView(wanted); });
    kinelab.seek(from);
    ui::SceneView* view = shownView(kinelab);
    int frames = 0;
    double painted = -1;
    const Listener listener;
    const double start = onUi([&] {
        view->repaint();
        QObject::connect(view, &ui::SceneView::painted, listener.object, [&] {
            frames += std::exchange(painted, lab.playback.moment()->frame.state.time) !=
                              lab.playback.moment()->frame.state.time
                          ? 1
                          : 0;
        });
        lab.playback.setPlaying(true);
        return now();
    });
    std::this_thread::sleep_for(1500ms);
    const double rate = onUi([&] { return 1000 * frames / (now() - start); });
    onUi([&] { lab.setView(before); });
    kinelab.pause();
    return rate;
}

double slowestScrub(const OpenWindow& kinelab) {
    ui::SceneView* view = shownView(kinelab);
    double slowest = 0;
    for (int i = 1; i <= 25; ++i) {
        const double start = now();
        kinelab.seek(kinelab.run()->end() * std::fmod(0.618034 * i, 1));
        onUi([&] { view->repaint(); });
        slowest = std::max(slowest, now() - start);
    }
    return slowest;
}

double processorUse() {
    const std::clock_t start = std::clock();
    std::this_thread::sleep_for(2s);
    return 100 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / 2;
}

double memoryOf(qint64 process, const QByteArray& field) {
    QFile status(QStringLiteral("/proc/%1/status").arg(process));
    status.open(QIODevice::ReadOnly);
    const QByteArray text = status.readAll();
    return text.mid(text.indexOf(field + ":")).simplified().split(' ').value(1).toDouble() * 1024 / 1e6;
}

Launch launch() {
    QProcess program;
    const double start = now();
    program.start(KINELAB_PROGRAM, {});
    waitUntil("the tower shows", [] {
        // The middle of the screen lies in the view, where only the wheels are colorful.
        const QImage middle = QApplication::primaryScreen()->grabWindow(0, 800, 380, 200, 200).toImage();
        int colorful = 0;
        for (int i = 0; i < 200 * 200; i += 7) {
            colorful += middle.pixelColor(i % 200, i / 200).saturation() > 150 ? 1 : 0;
        }
        std::this_thread::sleep_for(10ms);
        return colorful > 50;
    });
    const double firstPicture = now() - start;
    std::this_thread::sleep_for(5s);
    const double memory = memoryOf(program.processId(), "VmHWM");
    program.terminate();
    program.waitForFinished();
    return {firstPicture, memory};
}

}  // namespace kinelab::bench
