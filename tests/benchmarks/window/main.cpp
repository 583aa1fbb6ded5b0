#include <fmt/format.h>

#include <QScrollBar>
#include <QSlider>
#include <QTableView>
#include <QThread>
#include <algorithm>
#include <ranges>
#include <thread>

#include "core/files/experiment/experiment_file.h"
#include "core/scenarios/registry.h"
#include "tests/benchmarks/report/report.h"
#include "tests/benchmarks/window/probes.h"
#include "tests/benchmarks/window/studies.h"
#include "ui/editor/board/board.h"
#include "ui/lab/pins.h"

namespace kinelab::bench {
namespace {

using namespace desktop;
using ui::ViewMode;

struct Subject {
    std::string title;
    std::string scenario;
    std::vector<Setting> settings;
    const char* slider;
    double answerTarget = 100;
};

const std::vector<Subject> subjects{
    {"gyrotower", "gyrotower", {}, "spin_rate"},
    {"seven wheels", "gyrotower", {{"gyroscopes", 7.0}, {"spin_rate", 30.0}}, "push_force", 200},
    {"trebuchet", "trebuchet", {}, "counterweight_mass"},
    {"slinky", "slinky", {}, "stiffness"},
    {"square", "square", {}, "density"},
};

void pinThree(const OpenWindow& kinelab, const char* parameter) {
    onUi([&] {
        ui::Session& session = kinelab.lab->session;
        const double value = std::get<double>(session.experiment().get(parameter));
        for (const double factor : {0.95, 0.9, 0.85}) {
            session.change({{parameter, factor * value}}, {});
            ui::pinCurrentRun(session);
        }
        session.change({{parameter, value}}, {});
    });
    kinelab.settle();
}

void measureResponse(Report& report, const OpenWindow& kinelab, const Subject& subject, bool pinned) {
    report.heading("Window: " + subject.title + (pinned ? ", with three runs pinned" : ""));
    kinelab.load(subject.scenario, subject.settings);
    if (pinned) {
        pinThree(kinelab, subject.slider);
    }
    report.row("frames a second, 2D", framesPerSecond(kinelab, ViewMode::twoD, 0), "", atLeast(30));
    report.row("frames a second, 3D", framesPerSecond(kinelab, ViewMode::threeD, 0), "", atLeast(20));
    const SliderAnswer answer = dragSlider(kinelab, subject.slider);
    report.row("slider move to picture and charts, median", answer.median, "ms", atMost(subject.answerTarget));
    report.row("longest block of the window's thread", answer.longestBlock, "ms", atMost(50));
    if (const auto model = kinelab.run()->model; !model->grabHandles(model->initialState()).empty()) {
        report.row("grab to picture, median", grabAnswer(kinelab), "ms", atMost(50));
    }
}

void measureLibrary(Report& report, const OpenWindow& kinelab) {
    report.heading("Window: slider move to picture and charts, median, for each machine");
    for (const LibraryMachine& machine : builtInScenarios().machines) {
        const Document document = documentOf(machine, builtInScenarios());
        onUi([&] { kinelab.lab->open(document, {.example = true}); });
        kinelab.pause();
        const QString slider = QString::fromStdString(document.experiment.scenario->parameters.front().name);
        report.row(machine.name, dragSlider(kinelab, slider).median, "ms", atMost(100));
    }
}

/// A hanging chain of 40 bars, with 10 springs.
void measureEditor(Report& report, const OpenWindow& kinelab) {
    report.heading("Window: dragging a point of a machine of 50 parts");
    std::string points = "scenario = \"mechanism\"\n[points]\np0 = {at = [0, 0], fixed = true}\n";
    std::string parts = "[parts]\n";
    for (int i = 1; i <= 40; ++i) {
        points += fmt::format("p{} = {{at = [{}, {}]}}\n", i, 0.05 * i, 0.2 * (i % 2));
        parts += fmt::format("bar{0} = {{kind = \"body\", points = [\"p{1}\", \"p{0}\"], mass = 0.1}}\n", i, i - 1);
        parts += i % 4 == 0
                     ? fmt::format("spring{0} = {{kind = \"spring\", points = [\"p{1}\", \"p{0}\"], stiffness = 20}}\n",
                                   i, i - 4)
                     : "";
    }
    onUi([&] {
        kinelab.lab->open(parseDocument(points + parts, builtInScenarios(), "chain"), {.example = true});
        kinelab.window->editor().setActive(true);
        kinelab.lab->playback.setPlaying(true);
    });
    const ui::Board* board = child<ui::Board>(kinelab.window);
    for (const bool poses : {false, true}) {
        const QPoint from = onUi([&] {
            const Vec2 place = kinelab.window->editor().survey()->station("p40")->at;
            return board->mapToGlobal(board->camera().project({place.x(), place.y(), 0}).at.toPoint());
        });
        xdotool({poses ? "keydown" : "keyup", "shift"});
        const double block = longestBlock([&] { drag(from, from + QPoint(-20, poses ? -150 : 80), 120); });
        xdotool({"keyup", "shift"});
        report.row(poses ? "longest block, posing" : "longest block, reshaping", block, "ms", atMost(50));
    }
    onUi([&] { kinelab.window->editor().setActive(false); });
}

void scrollTable(const OpenWindow& kinelab) {
    desktop::keys("ctrl+b");
    QScrollBar* bar = desktop::child<QTableView>(kinelab.window, "run_table")->verticalScrollBar();
    desktop::drag(desktop::pointOf(bar, 0.5, 0.15), desktop::pointOf(bar, 0.5, 0.9), 30);
    for (int part = 0; part <= 100; ++part) {
        desktop::onUi([&] { bar->setValue(bar->maximum() / 100 * part); });
        QThread::msleep(16);
    }
    desktop::keys("ctrl+b");
}

void measureLongRun(Report& report, const OpenWindow& kinelab, Subject subject) {
    report.heading("Window: " + subject.title + ", 3,600 s");
    subject.settings.push_back({"duration", 3600.0});
    report.row("longest block while it computes",
               longestBlock([&] { kinelab.load(subject.scenario, subject.settings); }), "ms", atMost(50));
    report.row("recording", static_cast<double>(kinelab.run()->bytes()) / 1e6, "MB", atMost(256));
    report.row("slowest of 25 scrubs", slowestScrub(kinelab), "ms", atMost(200));
    report.row("longest block while its table opens and scrolls", longestBlock([&] { scrollTable(kinelab); }), "ms",
               atMost(50));
    for (const auto& [mode, name, least] : {std::tuple(ViewMode::twoD, "2D", 30), {ViewMode::threeD, "3D", 20}}) {
        report.row(std::string("frames a second at the start, ") + name, framesPerSecond(kinelab, mode, 0), "",
                   atLeast(least));
        report.row(std::string("frames a second at the end, ") + name, framesPerSecond(kinelab, mode, 3590), "",
                   atLeast(least));
    }
}

void measureLoad(Report& report, const OpenWindow& kinelab) {
    report.heading("Window: at rest and under load");
    kinelab.load("gyrotower");
    report.row("paused, part of a core", processorUse(), "%", atMost(5));
    report.row("longest block while 100 wheels compute and play", longestBlock([&] {
                   onUi([&] {
                       kinelab.lab->session.change({{"gyroscopes", 100.0}, {"duration", 60.0}}, {});
                       kinelab.lab->playback.setPlaying(true);
                   });
                   std::this_thread::sleep_for(std::chrono::seconds(3));
               }),
               "ms", atMost(50));
    kinelab.load("gyrotower");

    report.row("longest block in a change of scenario", longestBlock([&] {
                   for (const ScenarioPtr& listed : builtInScenarios().scenarios | std::views::reverse) {
                       const Scenario& scenario = *listed;
                       kinelab.load(scenario.name);
                   }
               }),
               "ms", atMost(50));

    const auto change = [&](int count) {
        for (int i = 0; i < count; ++i) {
            const Subject& subject = subjects[std::array{0, 2, 3, 4}[i / 10 % 4]];
            onUi([&] {
                const Scenario& scenario = builtInScenarios().find(subject.scenario);
                kinelab.lab->session.bringToFront(kinelab.lab->session.workspaceFor(scenario.name).id);
                kinelab.lab->session.change(
                    {{subject.slider,
                      std::get<double>(Experiment(scenario).get(subject.slider)) * (1 + 0.01 * (i % 17))}},
                    {});
            });
            waitUntil("the run is there", [&] { return kinelab.lab->runs.settled(); });
        }
        kinelab.settle();
        return memoryOf(QCoreApplication::applicationPid(), "VmRSS");
    };
    for (const Subject& subject : subjects) {
        kinelab.load(subject.scenario);
    }
    const double warm = change(200);
    report.row("memory gained over 1,000 changes", change(1000) - warm, "MB", atMost(10));
}

/// Each kind of edit that copies the whole document, in turn.
void measureUndo(Report& report, const OpenWindow& kinelab) {
    report.heading("Window: a million points imported");
    kinelab.load("square");
    ui::Session& session = kinelab.lab->session;
    onUi([&] {
        std::vector<double> times(1'000'000);
        std::ranges::generate(times, [i = 0]() mutable { return 2e-5 * i++; });
        Document document = session.document();
        document.data = {{.channel = "y", .times = times, .values = times}};
        session.changeDocument(std::move(document), {});
    });
    const auto edit = [&](int count) {
        for (int i = 0; i < count; ++i) {
            onUi([&] {
                Document document = session.document();
                if (i % 4 == 0) {
                    document.experiment.set("gravity", 5 + 0.01 * i);
                } else if (i % 4 == 1) {
                    document.pins = {document.experiment};
                } else if (i % 4 == 2) {
                    document.data.front().offset += 0.001;
                } else {
                    document.study.title = std::to_string(i);
                }
                session.changeDocument(std::move(document), {});
            });
            kinelab.settle();
        }
        return memoryOf(QCoreApplication::applicationPid(), "VmRSS");
    };
    const double before = edit(4);
    report.row("memory gained over 200 edits", edit(200) - before, "MB", atMost(50));
}

int measureAll() {
    Report report;
    const auto wanted = [](const char* part) {
        return qEnvironmentVariable("KINELAB_BENCH_PARTS", part).contains(part);
    };
    if (wanted("launch")) {
        report.heading("Window: launch");
        const Launch first = launch();
        report.row("first picture", first.firstPicture, "ms", atMost(2000));
        report.row("memory of the default run", first.memory, "MB", atMost(400));
    }
    const OpenWindow kinelab;
    for (const bool pinned : {false, true}) {
        for (const Subject& subject : subjects) {
            if (wanted(pinned ? "pins" : "response")) {
                measureResponse(report, kinelab, subject, pinned);
            }
        }
    }
    if (wanted("library")) {
        measureLibrary(report, kinelab);
    }
    if (wanted("editor")) {
        measureEditor(report, kinelab);
    }
    if (wanted("load")) {
        measureLoad(report, kinelab);
    }
    for (const Subject& subject : subjects) {
        if (wanted("long") && subject.scenario != "trebuchet") {
            measureLongRun(report, kinelab, subject);
        }
    }
    if (wanted("undo")) {
        measureUndo(report, kinelab);
    }
    if (wanted("studies")) {
        measureStudies(report, kinelab);
    }
    return report.exitCode();
}

}  // namespace
}  // namespace kinelab::bench

int main(int /*argc*/, char** argv) {
    return kinelab::desktop::runWithDesktop(argv[0], kinelab::bench::measureAll);
}
