#pragma once

#include <QObject>
#include <QSettings>
#include <QString>
#include <map>

#include "ui/lab/workspace.h"

namespace kinelab::ui {

class MainWindow;
struct Lab;

/// What comes back at the next start without being saved: the layout, the appearance, the recent files, and each
/// scenario's settings. Only the interactive window has one, so exports never touch these.
class Preferences : public QObject {
    Q_OBJECT
public:
    /// Restores them from the folder.
    Preferences(Lab& lab, MainWindow& window, const QString& folder);

    /// The language that was chosen, which has to be known before there is a window. Empty follows the system.
    static QString storedLanguage(const QString& folder);

    void store();

private:
    void storeChoices();
    void restoreExperiments();
    void storeExperiment(const Workspace& workspace) const;
    /// The part of a workspace that comes back.
    Document lasting(const Workspace& workspace) const;
    QString fileOf(const QString& scenario) const;

    Lab& lab_;
    MainWindow& window_;
    QString folder_;
    QSettings settings_;
    std::map<WorkspaceId, Document> restored_;
};

}  // namespace kinelab::ui
