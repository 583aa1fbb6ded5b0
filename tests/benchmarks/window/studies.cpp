#include "tests/benchmarks/window/studies.h"

#include <QDateTime>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include "core/files/experiment/experiment_file.h"
#include "tests/benchmarks/window/probes.h"
#include "ui/studies/sweep/sweep_page.h"

namespace kinelab::bench {
namespace {

void measureExampleExport(Report& report) {
    const QTemporaryDir folder;
    QProcess program;
    const QDateTime start = QDateTime::currentDateTime();
    const double all = secondsOf([&] {
        program.start(KINELAB_PROGRAM, {"--export-examples", folder.path()});
        program.waitForFinished(-1);
    });
    const QFileInfoList figures = QDir(folder.path()).entryInfoList({"*_figure_*"}, QDir::Files, QDir::Time);
    if (program.exitCode() != 0 || figures.size() != 15) {
        throw std::runtime_error("the examples were not exported: " + program.readAllStandardError().toStdString());
    }
    // The paper's figures are written first, so the newest of their files tells how long they took.
    report.row("the paper's five figures, each in three formats",
               1e-3 * static_cast<double>(start.msecsTo(figures.front().lastModified())), "s", atMost(60));
    report.row("all examples, with the stability map", all, "s");
}

double blockDuring(const desktop::OpenWindow& kinelab, const std::string& experiment) {
    desktop::onUi([&] {
        kinelab.lab->open(parseDocument("format = 1\n" + experiment, kinelab.lab->session.catalog(), "the benchmark"));
    });
    desktop::keys("ctrl+t");
    kinelab.pause();  // Opening the experiment is not part of the study.
    auto* page = desktop::child<ui::SweepPage>(kinelab.window);
    const double block = longestBlock([&] {
        desktop::onUi([&] { page->run(); });
        desktop::waitUntil("the study is done", [&] { return !page->runs().computing(); });
    });
    desktop::keys("ctrl+w");
    return block;
}

}  // namespace

void measureStudies(Report& report, const desktop::OpenWindow& kinelab) {
    report.heading("Window: studies");
    measureExampleExport(report);
    report.row("longest block while a 50 × 50 map fills in", blockDuring(kinelab, R"(scenario = "trebuchet"
[[study.panels]]
vary = ["sling_length=0.2:0.8:50", "hook_angle=0:90deg:50"]
result = "range")"),
               "ms", atMost(50));
    report.row("longest block while 20 histories fill in", blockDuring(kinelab, R"(scenario = "gyrotower"
[[study.panels]]
vary = ["spin_rate=10:30:20"]
channel = "top_height")"),
               "ms", atMost(50));
}

}  // namespace kinelab::bench
