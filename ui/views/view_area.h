#pragma once

#include <QWidget>
#include <vector>

#include "ui/lab/lab.h"
#include "ui/views/renderer_3d.h"

class QButtonGroup;
class QComboBox;
class QLabel;

namespace kinelab::ui {

class ButtonBar;
class SceneView;

/// The views, under the bar that chooses between them.
class ViewArea : public QWidget {
    Q_OBJECT
public:
    explicit ViewArea(Lab& lab);

    /// Adds a button at the bar's right end.
    void addButton(QAction* action);
    void fit();
    /// Of the first view that is showing, if it has a picture.
    std::optional<Camera> camera() const;

    /// Of the views that are showing, from left to right.
    std::vector<Viewpoint> viewpoints() const;
    /// Of those views together.
    QSize viewSize() const { return views_->size(); }
    Renderer3D& renderer() { return renderer_; }

private:
    void refresh();

    Lab& lab_;
    Renderer3D renderer_;
    QWidget* bar_;
    ButtonBar* buttons_;
    QButtonGroup* modes_;
    QComboBox* projection_;
    QLabel* note_;
    QWidget* views_;
    SceneView* view3d_;
    SceneView* view2d_;
};

/// The mode that can be shown: without OpenGL 3.3, the 2D view takes over.
ViewMode possibleMode(ViewMode wanted);

}  // namespace kinelab::ui
