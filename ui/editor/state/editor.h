#pragma once

#include <QObject>
#include <QTimer>
#include <functional>
#include <memory>

#include "core/editing/adding.h"
#include "core/editing/renaming.h"

namespace kinelab::ui {

struct Lab;

/// What the drawing board, the palette, the list and the properties share: the machine in front as it is drawn, the
/// selection and the tool. Every change goes through the session, so it is undoable and runs at once.
class Editor : public QObject {
    Q_OBJECT
public:
    using SurveyPtr = std::shared_ptr<const editing::Survey>;
    /// Changes a copy of the survey's definition. It may throw InputError.
    using Edit = std::function<void(Definition&, const editing::Survey&)>;

    explicit Editor(Lab& lab, QObject* parent);

    Lab& lab() const { return lab_; }
    bool active() const { return active_; }
    /// Only a mechanism can be edited.
    void setActive(bool active);

    /// During a drag it may be ahead of the session.
    const SurveyPtr& survey() const { return survey_; }

    /// Empty selects and moves.
    std::optional<editing::Tool> tool() const { return tool_; }
    void setTool(std::optional<editing::Tool> tool);

    /// All of it exists.
    const editing::Selection& selection() const { return selection_; }
    void select(editing::Selection selection);

    /// One undoable step. If it is refused, nothing changes, and the reason is given and `advised`.
    QString apply(const QString& what, const Edit& edit);
    QString rename(const editing::Thing& thing, const std::string& name);

    /// Shows the edit at once, and runs it when the last run is through. All up to `endDrag` are one undoable step.
    void drag(const QString& what, Definition definition);
    void endDrag();

    /// What the machine's fault is blamed on, if anything is.
    std::optional<editing::Thing> blamed() const;
    /// The fault in words; empty if the machine runs.
    QString fault() const;

Q_SIGNALS:
    void activeChanged();
    void toolChanged();
    /// The survey or the selection.
    void changed();
    void advised(const QString& text);

private:
    void follow();
    void commit(const QString& what, const Definition& definition);
    void runDragged();

    Lab& lab_;
    bool active_ = false;
    SurveyPtr survey_ = std::make_shared<editing::Survey>();
    std::optional<editing::Tool> tool_;
    editing::Selection selection_;
    std::optional<QString> dragName_;  ///< while the survey is ahead
    QTimer dragTimer_;
    int waits_ = 0;
};

}  // namespace kinelab::ui
