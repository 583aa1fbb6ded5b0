#pragma once

#include <QObject>

#include "ui/export/exporter.h"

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

    Lab& lab_;
    const StudyRuns& runs_;
    QWidget* page_;
    Exporter exporter_;
};

}  // namespace kinelab::ui
