#pragma once

#include <QString>
#include <QUndoStack>
#include <optional>

#include "core/files/experiment/document.h"

namespace kinelab::ui {

/// Stays the same whatever becomes of the workspace's scenario.
enum class WorkspaceId : int {};

/// The user's work behind one of the picker's tiles. Each keeps its own while another is in front.
struct Workspace {
    WorkspaceId id{};
    std::string name;     ///< of the catalog's scenario that it starts with; its autosave and last settings have it too
    Document document;    ///< as in the form, even if it is refused
    Experiment lastGood;  ///< the latest experiment that was not refused; it has the document's scenario,
                          ///< so for a machine that is not sound yet it is refused too
    QString path;         ///< of its file; empty if it has none
    Document saved;       ///< what that file holds; without one, what was opened
    QByteArray digest;    ///< of the file's bytes at that time
    bool onlyCopy = true;  ///< `saved` is neither a file nor an example, so it cannot be opened again
    QUndoStack history;

    const Scenario& scenario() const { return *document.experiment.scenario; }

    /// Whether closing would lose work. Without a file, only drags and data count: the rest is back at the next start.
    bool modified() const;
    /// Whether opening `next` in its place would lose work. That also ends pins, formulas, a report's text and
    /// the panels of a study.
    bool wouldLoseWorkTo(const Document& next) const;

    /// For a file of it or from it, without an extension.
    QString suggestedName() const;
};

/// Tells whether a file has changed. Empty if there is no such file, or it cannot be read.
QByteArray digestOfFile(const QString& path);

/// Where a document that is opened comes from.
struct Origin {
    QString path;                      ///< empty if it is no file
    std::optional<Document> saved;     ///< what the file holds, if that is not the document itself
    std::optional<QByteArray> digest;  ///< of the file when the work on it began, if that was earlier
    bool example = false;
};

/// The part of a document that is kept from one start to the next without being saved.
Document withoutRecordedWork(Document document);

}  // namespace kinelab::ui
