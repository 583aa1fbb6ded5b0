#pragma once

#include <QCoreApplication>
#include <QDialog>
#include <QTimer>

#include "core/definition/definition.h"
#include "core/editing/renaming.h"
#include "core/files/experiment/document.h"
#include "ui/lab/runs.h"

class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace kinelab::ui {

class FormulaEdit;
struct Lab;

/// Adds or edits one variable, channel or result. It checks what is typed at every key, and shows what it would give.
class EntryDialog : public QDialog {
    Q_OBJECT
public:
    /// Makes the change, as one undoable step.
    void accept() override;
    bool upToDate() const { return !delay_.isActive() && !job_.busy(); }

protected:
    /// `edited` is the entry's name, or empty for a new one.
    EntryDialog(Lab& lab, QWidget* window, const QString& title, std::string edited);

    /// Puts the entry into the definition. Throws InputError.
    virtual void read(Definition& definition) = 0;
    /// The document in the new scenario may need more changes.
    virtual void adjust(Document& /*document*/) const {}
    /// A run with the entry; null while there is none.
    virtual void preview(const RecordingPtr& run) = 0;
    virtual void added() {}

    QLineEdit* addBox(const QString& label, const char* name, const QString& text, const QString& hint);
    FormulaEdit* addFormula(const QString& text, const QString& hint, const std::function<bool()>& ofChannels);
    /// The last rows. From then on the dialog checks itself.
    void finish(const std::string& label, QWidget* previewer);
    void check();

    std::string name() const;
    std::string label() const;
    /// Marks a fault in the box, and throws it.
    Formula formulaIn(FormulaEdit* box, bool ofChannels) const;

    /// In place of the edited entry, or at the end.
    template <class Entry>
    void put(std::vector<Entry>& entries, Entry entry) const {
        const auto found = std::ranges::find(entries, edited_, &Entry::name);
        (found == entries.end() ? entries.emplace_back() : *found) = std::move(entry);
    }

    Lab& lab() const { return lab_; }
    const Scenario& scenario() const { return *scenario_; }
    QFormLayout* form() const { return form_; }

private:
    /// Throws InputError.
    Document changedDocument();
    editing::Renaming renaming() const;
    void remove();
    void showProblem(const QString& text, const char* look);

    Lab& lab_;
    ScenarioPtr scenario_;
    std::string edited_;
    QFormLayout* form_;
    QLineEdit* name_;
    QLineEdit* label_ = nullptr;
    QLabel* problem_;
    QPushButton* accept_ = nullptr;
    QTimer delay_;
    Experiment previewed_;
    Job<RecordingPtr> job_{postTo(this)};
};

/// For a unit's box. Throws InputError.
Unit unitIn(const QLineEdit* box);

}  // namespace kinelab::ui
