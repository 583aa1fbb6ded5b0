#include "ui/lab/workspace.h"

#include <algorithm>

namespace kinelab::ui {

bool Workspace::modified() const {
    if (!path.isEmpty()) {
        return document != saved;
    }
    const auto dragged = [](const Experiment& experiment) { return !experiment.drags.empty(); };
    return !document.data.empty() || dragged(document.experiment) || std::ranges::any_of(document.pins, dragged);
}

Document withoutRecordedWork(Document document) {
    document.experiment.drags.clear();
    document.data.clear();
    std::erase_if(document.pins, [](const Experiment& pin) { return !pin.drags.empty(); });
    return document;
}

}  // namespace kinelab::ui
