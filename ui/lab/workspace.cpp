#include "ui/lab/workspace.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <algorithm>

#include "core/definition/extension.h"

namespace kinelab::ui {
namespace {

std::pair<Definition, Values> formulasOf(const Document& document) {
    Values ties = document.experiment.values;
    std::erase_if(ties, [](const Value& value) { return !std::holds_alternative<Formula>(value); });
    return {document.experiment.scenario ? definitionOf(*document.experiment.scenario) : Definition(), ties};
}

}  // namespace

bool Workspace::modified() const {
    if (!path.isEmpty()) {
        return document != saved;
    }
    const auto dragged = [](const Experiment& experiment) { return !experiment.drags.empty(); };
    return !document.data.empty() || !document.trials.empty() || dragged(document.experiment) ||
           std::ranges::any_of(document.pins, dragged);
}

bool Workspace::wouldLoseWorkTo(const Document& next) const {
    const Document nothing;
    const Document& safe = onlyCopy ? nothing : saved;
    const auto isLost = [&](const Pin& pin) {
        return std::ranges::count(safe.pins, pin) + std::ranges::count(next.pins, pin) == 0;
    };
    const auto losesPart = [&](const auto& partOf) {
        return partOf(document) != partOf(nothing) && partOf(document) != partOf(safe) &&
               partOf(document) != partOf(next);
    };
    // A study has one panel from being looked at alone.
    return modified() || std::ranges::any_of(document.pins, isLost) || losesPart(formulasOf) ||
           losesPart(std::mem_fn(&Document::report)) || losesPart(std::mem_fn(&Document::lesson)) ||
           losesPart(std::mem_fn(&Document::scatter)) ||
           (document.study.panels.size() > 1 && losesPart(std::mem_fn(&Document::study)));
}

QByteArray digestOfFile(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result()
                                                                                             : QByteArray();
}

QString Workspace::suggestedName() const {
    return path.isEmpty() ? QString::fromStdString(document.experiment.scenario->name)
                          : QFileInfo(path).completeBaseName();
}

Document withoutRecordedWork(Document document) {
    document.experiment.drags.clear();
    document.data.clear();
    document.trials = {};
    std::erase_if(document.pins, [](const Experiment& pin) { return !pin.drags.empty(); });
    return document;
}

}  // namespace kinelab::ui
