#include "ui/editor/board/board.h"

#include <Eigen/Geometry>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

#include "core/base/text.h"
#include "core/editing/posing.h"
#include "core/editing/reshaping.h"
#include "ui/editor/state/piece_menu.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"

namespace kinelab::ui {

using namespace editing;

Board::Board(Editor& editor) : editor_(editor) {
    setObjectName("board");
    setAccessibleName(tr("Drawing board"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(140, 140);
    adviceTimer_.setSingleShot(true);
    adviceTimer_.setInterval(6000);

    Lab& lab = editor.lab();
    const auto repaintSoon = qOverload<>(&QWidget::update);
    connect(&adviceTimer_, &QTimer::timeout, this, [this] { advise({}); });
    connect(&lab.playback, &Playback::momentChanged, this, repaintSoon);
    connect(&lab.options, &ViewOptions::changed, this, repaintSoon);
    connect(&lab.runs, &Runs::changed, this, &Board::followRun);
    connect(&lab.session, &Session::workspaceChanged, this, [this] {
        copied_.clear();
        fit();
    });
    // An undo in mid-drag ends the drag.
    connect(&lab.session, &Session::gestureEnded, this,
            [this] { gesture_ = gesture_ == Gesture::move ? Gesture::none : gesture_; });
    connect(&editor, &Editor::activeChanged, this, &Board::fit);
    connect(&editor, &Editor::advised, this, &Board::advise);
    connect(&editor, &Editor::toolChanged, this, &Board::cancel);
    connect(&editor, &Editor::changed, this, [this] {
        if (before_ != editor_.survey() && !editor_.lab().session.inGesture()) {
            cancel();  // What was begun may have named points that are gone.
        }
        update();
    });
}

void Board::fit() {
    view_.reset();
    cancel();
    followRun();
}

double Board::grid() const {
    return view().grid(editor_.lab().options.units());
}

Snap Board::snapOn(const Survey& survey, QPointF pixel, std::set<std::string> ignored) const {
    Aim aim{.at = placeOf(pixel), .reach = reach(), .grid = grid(), .ignored = std::move(ignored)};
    if (!corners_.empty()) {
        aim.from = corners_.back().at;
    }
    for (const std::size_t i :
         aim.ignored.size() == 1 ? survey.station(*aim.ignored.begin())->parts : std::vector<std::size_t>()) {
        const std::vector<std::size_t>& ends = survey.figures[i].points;
        if (!aim.from && ends.size() == 2) {
            aim.from = survey.stations[ends[aim.ignored.contains(survey.stations[ends[0]].name) ? 1 : 0]].at;
        }
    }
    return snap(survey, aim);
}

QString Board::hint() const {
    const UnitSystem units = editor_.lab().options.units();
    const auto shown = [&](double value, const Unit& unit) { return qString(formatQuantity(value, unit, units)); };
    QStringList words;
    if (!corners_.empty() && corners_.back().at != snap_->at) {
        const Vec2 span = snap_->at - corners_.back().at;
        words << shown(span.norm(), units::meters) + "  " + shown(std::atan2(span.y(), span.x()), units::radians);
    }
    if (!snap_->point.empty()) {
        words << (editor_.tool() && leastPlaces(*editor_.tool()) == 1 ? tr("at %1") : tr("pin to %1"))
                     .arg(qString(snap_->point));
    } else if (const Figure* body = editor_.survey()->figure(snap_->body)) {
        words << (body->isObstacle ? tr("on %1") : tr("pin to %1")).arg(qString(body->name));
    }
    return words.join('\n');
}

void Board::followRun() {
    const Runs& runs = editor_.lab().runs;
    const RecordingPtr& run = runs.current();
    if (!editor_.active() || (!run && runs.computing())) {
        return;  // The last trails stay until the next are there.
    }
    trails_.clear();
    for (const Trail& trail : run ? run->experiment.scenario->trails : std::vector<Trail>()) {
        const Scenario& scenario = *run->experiment.scenario;
        trails_.push_back(run->path({scenario.channelIndex(trail.x), scenario.channelIndex(trail.y), std::nullopt}, 0,
                                    std::min(trail.seconds, run->computed()), 600));
    }
    update();
}

void Board::paintEvent(QPaintEvent* /*event*/) {
    view_ = view();
    const Lab& lab = editor_.lab();
    BoardPicture picture{.survey = *editor_.survey(),
                         .selection = editor_.selection(),
                         .camera = camera(),
                         .look = {lab.options.theme(), lab.view(), lab.options.units()},
                         .grid = grid(),
                         .moment = gesture_ == Gesture::move && moved_ ? nullptr : lab.playback.moment(),
                         .trails = trails_,
                         .hovered = hovered_,
                         .tool = editor_.tool(),
                         .snap = snap_,
                         .hint = snap_ ? hint() : QString(),
                         .band = gesture_ == Gesture::band ? QRectF(pressedAt_, pointer_).normalized() : QRectF(),
                         .blamed = editor_.blamed(),
                         .fault = editor_.fault(),
                         .advice = advice_};
    if (editor_.tool() && snap_ && !corners_.empty() && corners_.back().at != snap_->at) {
        std::vector<Snap> places = corners_;
        places.push_back(*snap_);
        const bool isClickedOut = gesture_ != Gesture::sketch && editor_.tool() == Tool::plate && places.size() == 2;
        picture.sketched = outlineFor(isClickedOut ? Tool::rod : *editor_.tool(), *editor_.survey(), places);
    }
    QPainter painter(this);
    picture.paint(painter);
}

void Board::advise(const QString& text) {
    advice_ = text;
    setAccessibleDescription(text);
    text.isEmpty() ? adviceTimer_.stop() : adviceTimer_.start();
    update();
}

void Board::cancel() {
    gesture_ = gesture_ == Gesture::pan ? gesture_ : Gesture::none;
    before_ = editor_.survey();
    corners_.clear();
    snap_.reset();
    hovered_.reset();
    setCursor(editor_.tool() ? Qt::CrossCursor : Qt::ArrowCursor);
    update();
}

void Board::mousePressEvent(QMouseEvent* event) {
    if (gesture_ != Gesture::none) {
        return;
    }
    pressedAt_ = pointer_ = event->position();
    moved_ = false;
    before_ = editor_.survey();
    advise({});
    if (event->button() != Qt::LeftButton) {
        gesture_ = Gesture::pan;
    } else if (editor_.tool()) {
        gesture_ = Gesture::sketch;
        addCorner(snapOn(*before_, pointer_));
    } else {
        pick(event->modifiers());
    }
}

void Board::pick(Qt::KeyboardModifiers modifiers) {
    hovered_ = before_->thingAt(placeOf(pointer_), reach());
    gesture_ = hovered_ ? Gesture::move : Gesture::band;
    Selection selection = editor_.selection();
    if (hovered_ && modifiers.testFlag(Qt::ControlModifier)) {
        gesture_ = Gesture::none;
        if (selection.erase(*hovered_) == 0) {
            selection.insert(*hovered_);
        }
    } else if (hovered_ && (!selection.contains(*hovered_) || modifiers.testFlag(Qt::ShiftModifier))) {
        selection = {*hovered_};
    }
    editor_.select(selection);
}

void Board::selectBand(Qt::KeyboardModifiers modifiers) {
    Selection selection = modifiers == Qt::NoModifier ? Selection() : editor_.selection();
    Eigen::AlignedBox2d box(placeOf(pressedAt_));
    box.extend(placeOf(pointer_));
    const auto isInside = [&](const Vec2& place) { return box.contains(place); };
    for (const Station& point : before_->stations) {
        if (isInside(point.at)) {
            selection.insert({Sort::point, point.name});
        }
    }
    for (const Figure& part : before_->figures) {
        if (!part.outline.empty() && std::ranges::all_of(part.outline, isInside)) {
            selection.insert({Sort::part, part.name});
        }
    }
    editor_.select(selection);
}

void Board::mouseMoveEvent(QMouseEvent* event) {
    const QPointF step = event->position() - std::exchange(pointer_, event->position());
    moved_ = moved_ || (pointer_ - pressedAt_).manhattanLength() > 4;
    if (gesture_ == Gesture::pan) {
        view_ = view().panned(step);
    } else if (editor_.tool()) {
        snap_ = snapOn(*editor_.survey(), pointer_);
    } else if (gesture_ == Gesture::move && moved_) {
        moveTo(pointer_, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (gesture_ == Gesture::none) {
        hovered_ = editor_.survey()->thingAt(placeOf(pointer_), reach());
    }
    update();
}

void Board::moveTo(QPointF pixel, bool poses) {
    const Survey& survey = *before_;
    const std::set<std::string> points = survey.pointsOf(editor_.selection());
    if (points.empty()) {
        return;
    }
    const Vec2 start = placeOf(pressedAt_);
    Vec2 shift = placeOf(pixel) - start;
    Targets targets;
    snap_.reset();
    if (poses) {
        const auto distance = [&](const std::string& name) {
            return std::pair(survey.station(name)->fixed, (survey.station(name)->at - start).norm());
        };
        const std::string pulled = std::ranges::min(points, {}, distance);
        targets = posed(survey, pulled, survey.station(pulled)->at + shift);
    } else if (points.size() == 1 && hovered_ && hovered_->sort == Sort::point) {
        snap_ = snapOn(survey, pixel, points);
        targets[*points.begin()] = snap_->at;
    } else {
        shift = grid() * (shift / grid()).array().round().matrix();
        const Figure* body = hovered_ ? survey.figure(hovered_->name) : nullptr;
        if (body != nullptr && body->isBody() && !body->isObstacle) {
            std::vector<Vec2> corners = body->outline;
            std::ranges::for_each(corners, [&](Vec2& corner) { corner += shift; });
            shift += shiftOntoGround(survey, corners, body->radius, std::max(reach(), grid()));
        }
        std::ranges::for_each(points,
                              [&](const std::string& name) { targets[name] = survey.station(name)->at + shift; });
    }
    Definition definition = survey.definition;
    const Message held = movePoints(definition, survey, targets, (poses ? 1e-6 : 1.5) * reach());
    advise(sentence(held));
    if (!held.empty()) {
        snap_.reset();
    }
    if (!poses || held.empty()) {  // Half a pose would change lengths.
        editor_.drag(poses ? tr("Pose") : tr("Move"), std::move(definition));
    }
}

/// A point that is let go on another, or on a body, is pinned there.
void Board::drop() {
    const std::optional<Snap> place = std::exchange(snap_, std::nullopt);
    const std::set<std::string> points = editor_.survey()->pointsOf(editor_.selection());
    if (moved_ && place && points.size() == 1 && editor_.lab().session.inGesture()) {
        editor_.apply(tr("Move"), [&](Definition& definition, const Survey& survey) {
            if (!place->point.empty()) {
                merge(definition, survey, *points.begin(), place->point);
            } else if (!place->body.empty() && !survey.figure(place->body)->isObstacle) {
                attach(definition, survey, *points.begin(), *place);
            }
        });
    } else if (!moved_ && hovered_) {
        editor_.select({*hovered_});
    }
    editor_.endDrag();
}

void Board::addCorner(const Snap& corner) {
    snap_ = corner;
    if (corners_.size() > 2 && corner.at == corners_.front().at) {
        finishSketch();
    } else if (corners_.empty() || corner.at != corners_.back().at) {
        corners_.push_back(corner);
    }
}

void Board::finishSketch() {
    const std::vector<Snap> places = corners_;
    cancel();
    Thing made;
    const auto drawIt = [&](Definition& definition, const Survey& survey) {
        made = draw(definition, survey, editor_.tool().value(), places);
    };
    if (editor_.apply(tr("Draw"), drawIt).isEmpty()) {
        editor_.select({made});
        editor_.lab().playback.restart();
    }
}

void Board::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton) {
        return;
    }
    const Gesture ended = std::exchange(gesture_, Gesture::none);
    if (ended == Gesture::move) {
        drop();
    } else if (ended == Gesture::band) {
        selectBand(event->modifiers());
    } else if (ended == Gesture::sketch && editor_.tool()) {
        const bool draggedOut = moved_ && corners_.size() == 1 && mostPlaces(*editor_.tool()) > 1;
        if (draggedOut) {
            addCorner(snapOn(*editor_.survey(), pointer_));
        }
        if ((draggedOut && corners_.size() > 1) || corners_.size() >= mostPlaces(*editor_.tool())) {
            finishSketch();
        }
    } else if (ended == Gesture::pan && !moved_ && event->button() == Qt::RightButton) {
        cancel();
        if (const auto thing = before_->thingAt(placeOf(pointer_), reach());
            thing && !editor_.selection().contains(*thing)) {
            editor_.select({*thing});
        }
        showPieceMenu(editor_, this, event->globalPosition().toPoint());
    }
    update();
}

void Board::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !corners_.empty()) {
        finishSketch();
    } else if (!editor_.tool() || mostPlaces(*editor_.tool()) > 1) {
        mousePressEvent(event);
    }
}

void Board::wheelEvent(QWheelEvent* event) {
    if (gesture_ != Gesture::move) {
        view_ = view().zoomed(std::pow(1.0015, event->angleDelta().y()), event->position(), size());
        update();
    }
}

std::function<void()> Board::actionFor(const QKeyEvent& event) {
    const int key = event.key();
    const bool hasSelection = !editor_.selection().empty();
    const Vec2 arrow(static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left),
                     static_cast<int>(key == Qt::Key_Up) - static_cast<int>(key == Qt::Key_Down));
    if (gesture_ == Gesture::move) {
        return {};
    }
    if (key == Qt::Key_Escape) {
        return [this] { !corners_.empty() ? cancel() : (editor_.tool() ? editor_.setTool({}) : editor_.select({})); };
    }
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !corners_.empty()) {
        return [this] { finishSketch(); };
    }
    if (event.matches(QKeySequence::Copy) && hasSelection) {
        return [this] { copied_ = editor_.selection(); };
    }
    if (event.matches(QKeySequence::Paste) && !copied_.empty()) {
        return [this] {
            editor_.select(copied_);
            duplicateSelection(editor_);
            copied_ = editor_.selection();
        };
    }
    if (!arrow.isZero() && event.modifiers().testFlag(Qt::ShiftModifier)) {
        return [this, arrow] { view_ = view().panned(40 * QPointF(-arrow.x(), arrow.y())); };
    }
    if (!arrow.isZero() && hasSelection) {
        return [this, arrow] { shiftSelection(editor_, grid() * arrow); };
    }
    if ((key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) &&
        !event.modifiers().testFlag(Qt::ControlModifier)) {
        return
            [this, key] { view_ = view().zoomed(key == Qt::Key_Minus ? 0.8 : 1.25, QRectF(rect()).center(), size()); };
    }
    if (key == Qt::Key_Menu) {
        return [this] { showPieceMenu(editor_, this, mapToGlobal(rect().center())); };
    }
    return selectionActionFor(editor_, event);
}

bool Board::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && actionFor(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Leave && gesture_ == Gesture::none) {
        snap_.reset();
        hovered_.reset();
        update();
    }
    return QWidget::event(event);
}

void Board::keyPressEvent(QKeyEvent* event) {
    const std::function<void()> action = actionFor(*event);
    action ? action() : QWidget::keyPressEvent(event);
    update();
}

}  // namespace kinelab::ui
