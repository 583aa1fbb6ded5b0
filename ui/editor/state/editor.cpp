#include "ui/editor/state/editor.h"

#include "core/base/text.h"
#include "core/definition/extension.h"
#include "core/editing/reshaping.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"

namespace kinelab::ui {

using namespace editing;

Editor::Editor(Lab& lab, QObject* parent) : QObject(parent), lab_(lab) {
    dragTimer_.setSingleShot(true);
    dragTimer_.setInterval(40);
    connect(&dragTimer_, &QTimer::timeout, this, [this] {
        // A run that is replaced before it ends shows nothing, so a slow one gets some time.
        lab_.runs.computing() && ++waits_ < 8 ? dragTimer_.start() : runDragged();
    });
    connect(&lab.session, &Session::workspaceChanged, this, [this] {
        dragName_.reset();
        selection_.clear();
        setActive(active_ || lab_.session.refusal());
    });
    connect(&lab.session, &Session::gestureEnded, this, [this] { dragName_.reset(); });
    connect(&lab.session, &Session::documentChanged, this, &Editor::follow);
}

void Editor::setActive(bool active) {
    active = active && lab_.session.scenario().shaper() != nullptr;
    const bool differs = std::exchange(active_, active) != active;
    follow();
    if (differs) {
        setTool({});
        Q_EMIT activeChanged();
    }
}

void Editor::follow() {
    if (!active_) {
        return;
    }
    const Definition& definition = definitionOf(lab_.session.scenario());
    const Constants constants = constantsOf(lab_.session.experiment());
    if (definition != survey_->definition || constants != survey_->constants) {
        survey_ = std::make_shared<Survey>(definition, constants);
        std::erase_if(selection_, [&](const Thing& thing) { return findPiece(definition.machine, thing) == nullptr; });
    }
    Q_EMIT changed();
}

void Editor::setTool(std::optional<Tool> tool) {
    tool_ = tool;
    Q_EMIT toolChanged();
}

void Editor::select(Selection selection) {
    std::erase_if(selection,
                  [&](const Thing& thing) { return findPiece(survey_->definition.machine, thing) == nullptr; });
    if (std::exchange(selection_, selection) != selection) {
        Q_EMIT changed();
    }
}

void Editor::commit(const QString& what, const Definition& definition) {
    Session& session = lab_.session;
    std::vector<std::string> dropped;
    Document moved = movedTo(*compileWhatFits(session.scenario(), definition, dropped), session.document());
    session.inGesture() ? session.changeDocument(std::move(moved), what)
                        : session.changeDefinition(std::move(moved), what);
    if (!dropped.empty()) {
        Q_EMIT session.notice(
            tr("Removed too, as it used what is gone: %1. Undo brings it back.").arg(qString(joined(dropped))));
    }
}

QString Editor::apply(const QString& what, const Edit& edit) {
    try {
        const SurveyPtr before = survey_;
        Definition definition = before->definition;
        edit(definition, *before);
        commit(what, definition);
        if (!lab_.session.inGesture()) {
            Q_EMIT advised({});
        }
        return {};
    } catch (const InputError& error) {
        const QString reason = sentence(error.message(), lab_.wording());
        Q_EMIT advised(reason);
        return reason;
    }
}

QString Editor::rename(const Thing& thing, const std::string& name) {
    try {
        Definition definition = survey_->definition;
        const Renaming renaming = renamingOf(definition.machine, thing, name);
        renaming.applyTo(definition);

        lab_.changeNames(
            renaming.moved(*compile(lab_.session.scenario(), definition), lab_.session.document()),
            [&](std::string_view chart) { return renaming.text(chart); }, tr("Rename %1").arg(qString(thing.name)));
        select({{thing.sort, name}});
        return {};
    } catch (const InputError& error) {
        return sentence(error.message(), lab_.wording());
    }
}

void Editor::drag(const QString& what, Definition definition) {
    if (!lab_.session.inGesture()) {
        lab_.session.beginGesture();
    }
    survey_ = std::make_shared<Survey>(std::move(definition), survey_->constants);
    dragName_ = what;
    if (!dragTimer_.isActive()) {
        dragTimer_.start();
    }
    Q_EMIT changed();
}

void Editor::runDragged() {
    waits_ = 0;
    if (const auto what = std::exchange(dragName_, std::nullopt)) {
        apply(*what, [](Definition& /*asDragged*/, const Survey& /*survey*/) {});
    }
}

void Editor::endDrag() {
    dragTimer_.stop();
    runDragged();
    lab_.session.endGesture();
}

std::optional<Thing> Editor::blamed() const {
    const auto& refusal = lab_.session.refusal() ? lab_.session.refusal() : lab_.runs.failure();
    for (const Sort sort : allSorts) {
        if (refusal && !refusal->fields().empty() &&
            findPiece(survey_->definition.machine, {sort, refusal->fields().front()}) != nullptr) {
            return Thing{sort, refusal->fields().front()};
        }
    }
    return std::nullopt;
}

QString Editor::fault() const {
    const auto& refusal = lab_.session.refusal() ? lab_.session.refusal() : lab_.runs.failure();
    return refusal ? sentence(refusal->message(), lab_.wording()) : QString();
}

}  // namespace kinelab::ui
