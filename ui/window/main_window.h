#pragma once

#include <QMainWindow>

namespace kinelab::ui {

class BoardArea;
class ChartPanel;
class Editor;
class CursorPanel;
class ExportActions;
class FileActions;
class HelpWindow;
class LessonBanner;
class MeasurementActions;
class PanelSplitter;
class Presenter;
class ResultsTable;
class RunTable;
class ScenarioPicker;
class TransportBar;
class ViewArea;
struct Lab;

/// Lays out the panels and the menus.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(Lab& lab);

    FileActions& files() const { return *files_; }
    Editor& editor() const { return *editor_; }
    ChartPanel& charts() const { return *charts_; }

    /// Whether everything has been computed, and every panel shows it.
    bool upToDate() const;

    /// The window's place and the splitters' positions.
    QByteArrayList layoutState() const;
    void restoreLayout(const QByteArrayList& state);

protected:
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOutPanels();
    QWidget* sideColumn();
    void resetLayout();
    void addEditMenu();
    void addViewMenu();
    void addRunMenu();
    void addMeasureMenu();
    void showReport();

    /// Gives its submenu of examples.
    QMenu* addStudyMenu();
    void addHelpMenu();
    void showHelp(const QString& page);
    void refreshTitle();

    Lab& lab_;
    Editor* editor_;
    BoardArea* board_;
    ScenarioPicker* picker_;
    ViewArea* views_;
    TransportBar* transport_;
    ResultsTable* results_;
    ChartPanel* charts_;
    CursorPanel* cursors_;
    RunTable* table_;
    FileActions* files_;
    ExportActions* exports_;
    MeasurementActions* measurements_;
    PanelSplitter* columns_;
    PanelSplitter* middle_;
    LessonBanner* banner_;
    Presenter* presenter_ = nullptr;
    HelpWindow* help_ = nullptr;
};

}  // namespace kinelab::ui
