#include "ui/views/view_area.h"

#include <QAction>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

#include "ui/style/text.h"
#include "ui/style/wording.h"
#include "ui/views/scene_view.h"
#include "ui/widgets/button_bar.h"
#include "ui/widgets/plain_text.h"

namespace kinelab::ui {

ViewMode possibleMode(ViewMode wanted) {
    return wanted == ViewMode::twoD || Renderer3D::available() ? wanted : ViewMode::twoD;
}

ViewArea::ViewArea(Lab& lab)
    : lab_(lab),
      bar_(new QWidget),
      buttons_(new ButtonBar),
      modes_(new QButtonGroup(this)),
      projection_(new QComboBox),
      note_(plainLabel(tr("3D needs OpenGL 3.3, which this display does not have."), "muted")),
      views_(new QFrame),
      view3d_(new SceneView(lab, renderer_, true)),
      view2d_(new SceneView(lab, renderer_, false)) {
    auto* row = new QHBoxLayout(bar_);
    row->setContentsMargins(8, 4, 8, 4);
    row->setSpacing(4);
    for (const auto& [mode, text] :
         {std::pair(ViewMode::threeD, tr("3D")), {ViewMode::twoD, tr("2D")}, {ViewMode::both, tr("Both")}}) {
        auto* button = new QToolButton;
        button->setObjectName("mode_" + qString(viewModeNames()[static_cast<std::size_t>(mode)]));
        button->setText(text);
        button->setCheckable(true);
        button->setEnabled(possibleMode(mode) == mode);
        button->setFocusPolicy(Qt::TabFocus);
        modes_->addButton(button, static_cast<int>(mode));
        row->addWidget(button);
    }
    projection_->setAccessibleName(tr("2D projection"));
    projection_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    projection_->setFocusPolicy(Qt::TabFocus);
    row->addWidget(projection_);
    row->addStretch();
    row->addWidget(buttons_);

    views_->setProperty("look", "divided");
    auto* sideBySide = new QHBoxLayout(views_);
    sideBySide->setContentsMargins({});
    sideBySide->setSpacing(1);
    sideBySide->addWidget(view3d_);
    sideBySide->addWidget(view2d_);
    note_->setContentsMargins(12, 0, 12, 4);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar_);
    layout->addWidget(note_);
    layout->addWidget(views_, 1);
    note_->setVisible(!Renderer3D::available());

    connect(modes_, &QButtonGroup::idClicked, this, [this](int mode) {
        ScenarioView view = lab_.view();
        view.mode = static_cast<ViewMode>(mode);
        lab_.setView(view);
    });
    connect(projection_, &QComboBox::activated, this, [this](int index) {
        ScenarioView view = lab_.view();
        view.projection = index;
        lab_.setView(view);
        view2d_->fit();
    });
    connect(&lab.options, &ViewOptions::changed, this, &ViewArea::refresh);
    connect(&lab.session, &Session::workspaceChanged, this, &ViewArea::refresh);
    connect(&lab.session, &Session::scenarioChanged, this, &ViewArea::refresh);
    refresh();
}

void ViewArea::addButton(QAction* action) {
    buttons_->addButton(action);
}

std::optional<Camera> ViewArea::camera() const {
    return lab_.playback.moment() ? std::optional((view2d_->isHidden() ? view3d_ : view2d_)->camera()) : std::nullopt;
}

void ViewArea::fit() {
    view3d_->fit();
    view2d_->fit();
}

std::vector<Viewpoint> ViewArea::viewpoints() const {
    std::vector<Viewpoint> showing;
    for (const SceneView* view : {view3d_, view2d_}) {
        if (!view->isHidden()) {
            showing.push_back(view->viewpoint());
        }
    }
    return showing;
}

void ViewArea::refresh() {
    const ScenarioView view = lab_.view();
    const ViewMode mode = possibleMode(view.mode);
    modes_->button(static_cast<int>(mode))->setChecked(true);
    bar_->setHidden(lab_.options.presenting());
    view3d_->setVisible(mode != ViewMode::twoD);
    view2d_->setVisible(mode != ViewMode::threeD);
    projection_->clear();
    for (const Projection& projection : lab_.session.scenario().projections) {
        projection_->addItem(translated(projection.label));
    }
    projection_->setCurrentIndex(static_cast<int>(view.projection));
    projection_->setVisible(mode != ViewMode::threeD && projection_->count() > 1);
}

}  // namespace kinelab::ui
