#pragma once

#include "core/base/unit_doubt.h"
#include "ui/lab/comparison.h"
#include "ui/lab/hand.h"
#include "ui/lab/instruments.h"
#include "ui/lab/playback.h"
#include "ui/lab/runs.h"
#include "ui/lab/session.h"
#include "ui/lab/view_options.h"
#include "ui/style/wording.h"

namespace kinelab::ui {

/// The state behind the window. Panels read it, change it and follow its signals, and share no other state.
struct Lab {
    explicit Lab(const Catalog& catalog);

    /// How the scenario in front is shown.
    ScenarioView view() const { return options.of(session.workspace()); }
    void setView(const ScenarioView& view) { options.set(session.workspace().id, session.scenario(), view); }

    /// For `sentence`: the labels of the scenario in front, and the user's units.
    WordingContext wording() const { return {session.experiment().scenario, options.units()}; }

    /// Whether the lesson in front is waiting for the class's prediction.
    bool resultsHidden() const {
        return session.document().lesson.hidesResults && !options.revealed(session.workspace().id);
    }
    /// Plays what has just been opened, unless that would give its answer away.
    void playUnlessHidden() { playback.setPlaying(!resultsHidden()); }

    /// As Session::open, and takes over the document's `[view]`.
    void open(Document document, Origin origin = {});

    /// As Session::changeDefinition, for a document in which something has a new name. The charts follow.
    void changeNames(Document moved, const std::function<std::string(std::string_view)>& renamed, const QString& what);
    /// A workspace's document, with its `[view]`.
    Document documentToSave(const Workspace& workspace) const;

    Session session;
    ViewOptions options;
    Comparison comparison{session};  ///< before the runs, so that it has followed a change when they announce it
    Runs runs{session};
    Instruments instruments{session, options, runs, comparison};
    Playback playback{runs};
    Hand hand{session, runs, playback};

private:
    UnitDoubtListener unitDoubts_;
};

}  // namespace kinelab::ui
