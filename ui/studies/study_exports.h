#pragma once

#include <QObject>
#include <functional>

#include "ui/charts/figure.h"

class QMenu;

namespace kinelab::ui {

struct Lab;
class StudyRuns;

/// A study's exports, each from its dialog to its file. They hold the runs that are done.
class StudyExports : public QObject {
    Q_OBJECT
public:
    StudyExports(Lab& lab, const StudyRuns& runs, QWidget* page);

    void addActionsTo(QMenu* menu);

private:
    Figure figure() const;
    void exportFigure();
    void exportData();
    /// Asks for a file, has `write` fill it, and reports how that went.
    void save(const QStringList& extensions, const std::function<void(const QString&)>& write);

    Lab& lab_;
    const StudyRuns& runs_;
    QWidget* page_;
};

}  // namespace kinelab::ui
