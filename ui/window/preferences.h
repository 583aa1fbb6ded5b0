#pragma once

#include <QObject>
#include <QSettings>
#include <QString>

namespace kinelab::ui {

class MainWindow;
struct Lab;

/// What comes back at the next start without being saved: the layout, the theme, the units, the recent files, and each
/// scenario's settings. Only the interactive window has one, so exports never touch these.
class Preferences : public QObject {
    Q_OBJECT
public:
    /// Restores them from the folder.
    Preferences(Lab& lab, MainWindow& window, const QString& folder);

    void store();

private:
    void storeChoices();
    void restoreExperiments();
    QString fileOf(const QString& scenario) const;

    Lab& lab_;
    MainWindow& window_;
    QString folder_;
    QSettings settings_;
};

}  // namespace kinelab::ui
