#pragma once

#include <memory>
#include <string_view>

#include "tests/desktop/desktop.h"
#include "ui/lab/lab.h"
#include "ui/window/main_window.h"

class QLineEdit;
class QSlider;

namespace kinelab::desktop {

/// Kinelab's window on the desktop, at 1280×720 and paused, with the ways in which scripts reach into it.
class OpenWindow {
public:
    OpenWindow();
    ~OpenWindow();

    /// Waits until all is computed and shown. The window must be paused.
    void settle() const;
    /// Opens a scenario with these settings, paused at time zero, as a file would.
    void load(std::string_view scenario, const std::vector<Setting>& settings = {}) const;
    void pause() const;
    void seek(double time) const;

    QSlider* slider(const QString& parameter) const;
    QLineEdit* box(const QString& parameter) const;
    /// On the screen: where a view ("view2d" or "view3d") shows one of the handles that can be taken now.
    QPoint handle(const QString& view, std::string_view name) const;

    Experiment experiment() const;
    ui::RecordingPtr run() const;
    double time() const;
    /// The text of the results table, and of the status line.
    QString results() const;
    QString message() const;

    std::unique_ptr<ui::Lab> lab;
    ui::MainWindow* window = nullptr;
};

}  // namespace kinelab::desktop
