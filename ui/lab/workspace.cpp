#include "ui/lab/workspace.h"

#include <QFileInfo>
#include <algorithm>

namespace kinelab::ui {

bool Workspace::modified() const {
    if (!path.isEmpty()) {
        return document != saved;
    }
    const auto dragged = [](const Experiment& experiment) { return !experiment.drags.empty(); };
    return !document.data.empty() || dragged(document.experiment) || std::ranges::any_of(document.pins, dragged);
}

bool Workspace::worthKeeping() const {
    // A study has one panel from being looked at alone.
    return modified() || (!document.pins.empty() && document.pins != saved.pins) ||
           (document.study.panels.size() > 1 && document.study != saved.study);
}

QString Workspace::suggestedName() const {
    return path.isEmpty() ? QString::fromStdString(document.experiment.scenario->name)
                          : QFileInfo(path).completeBaseName();
}

Document withoutRecordedWork(Document document) {
    document.experiment.drags.clear();
    document.data.clear();
    std::erase_if(document.pins, [](const Experiment& pin) { return !pin.drags.empty(); });
    return document;
}

}  // namespace kinelab::ui
