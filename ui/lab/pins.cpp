#include "ui/lab/pins.h"

#include <algorithm>

#include "core/run/differences.h"
#include "ui/lab/runs.h"
#include "ui/lab/session.h"
#include "ui/style/wording.h"

namespace kinelab::ui {

QString pinLabel(std::size_t index, const Pin& pin, const Experiment& shown, UnitSystem units) {
    const Message differing = pin.name.empty() ? differences(pin, shown) : Message::verbatim(pin.name);
    return pinTag(index) + ": " + (differing.empty() ? Session::tr("as shown") : translated(differing, units));
}

void pinCurrentRun(Session& session) {
    Document document = session.document();
    const Experiment& shown = session.workspace().lastGood;
    if (const auto found = std::find(document.pins.begin(), document.pins.end(), shown); found != document.pins.end()) {
        Q_EMIT session.notice(
            Session::tr("This run is already pinned, as %1.").arg(pinTag(found - document.pins.begin())));
    } else if (document.pins.size() == maxPins) {
        Q_EMIT session.notice(Session::tr("At most %1 runs can be pinned. Unpin one first.").arg(maxPins));
    } else {
        document.pins.emplace_back(shown);
        const QString tag = pinTag(document.pins.size() - 1);
        session.changeDocument(std::move(document), Session::tr("Pin"));
        Q_EMIT session.notice(Session::tr("Pinned as %1. Change a value to compare.").arg(tag));
    }
}

void unpin(Session& session, std::size_t index) {
    Document document = session.document();
    if (index < document.pins.size()) {
        document.pins.erase(document.pins.begin() + static_cast<std::ptrdiff_t>(index));
        session.changeDocument(std::move(document), Session::tr("Unpin"));
    }
}

void namePin(Session& session, std::size_t index, const std::string& name) {
    Document document = session.document();
    if (index < document.pins.size()) {
        document.pins[index].name = name;
        session.changeDocument(std::move(document), Session::tr("Name %1").arg(pinTag(index)));
    }
}

void unpinAll(Session& session) {
    Document document = session.document();
    document.pins.clear();
    session.changeDocument(std::move(document), Session::tr("Unpin all"));
}

void returnToPin(Session& session, std::size_t index) {
    if (index < session.document().pins.size()) {
        session.changeExperiment(session.document().pins[index], Session::tr("Return to %1").arg(pinTag(index)));
    }
}

}  // namespace kinelab::ui
