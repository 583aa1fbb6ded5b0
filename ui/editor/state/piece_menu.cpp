#include "ui/editor/state/piece_menu.h"

#include <Eigen/Geometry>
#include <QKeyEvent>
#include <QMenu>

#include "core/base/text.h"
#include "core/editing/contacts.h"
#include "core/editing/placement.h"
#include "core/editing/questions.h"
#include "core/editing/reshaping.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"

namespace kinelab::ui {
namespace {

using namespace editing;

/// Applies an edit that makes something, and selects that.
void addAndSelect(Editor& editor, const QString& what,
                  const std::function<Selection(Definition&, const Survey&)>& make) {
    Selection made;
    if (editor.apply(what, [&](Definition& definition, const Survey& survey) { made = make(definition, survey); })
            .isEmpty()) {
        editor.select(made);
    }
}

/// Says what else had to go, other than points.
void deleteSelection(Editor& editor) {
    const Selection selection = editor.selection();
    const Editor::SurveyPtr before = editor.survey();
    editor.apply(Editor::tr("Delete"),
                 [&](Definition& definition, const Survey& survey) { remove(definition, survey, selection); });
    const Definition& now = editor.survey()->definition;
    std::vector<std::string> others = namesOf(before->definition.results);
    std::erase_if(others, [&](const std::string& name) { return findNamed(now.results, name).has_value(); });
    for (const Sort sort : allSorts) {
        for (const Piece& piece : piecesOf(before->definition.machine, sort)) {
            const bool matters = sort == Sort::point ? piece.find("mass") != nullptr : piece.word("kind") != "contact";
            if (matters && !selection.contains({sort, piece.name}) &&
                findPiece(now.machine, {sort, piece.name}) == nullptr) {
                others.push_back(piece.name);
            }
        }
    }
    if (!others.empty()) {
        Q_EMIT editor.advised(
            Editor::tr("These needed it, and went too: %1. Undo brings them back.").arg(qString(joined(others))));
    }
}

void selectAll(Editor& editor) {
    Selection all;
    for (const Sort sort : allSorts) {
        std::ranges::for_each(piecesOf(editor.survey()->definition.machine, sort),
                              [&](const Piece& piece) { all.insert({sort, piece.name}); });
    }
    editor.select(all);
}

void addChannels(QMenu& menu, Editor& editor, const Thing& thing) {
    Lab& lab = editor.lab();
    QMenu* plot = menu.addMenu(Editor::tr("&Plot"));
    QMenu* results = menu.addMenu(Editor::tr("Add a &result"));
    for (const Channel& channel : lab.session.scenario().channels) {
        if (channel.drawnOnly || ownerOf(channel.name) != thing.name) {
            continue;
        }
        const QString label = menuText(translated(channel.label));
        plot->addAction(label, [&lab, name = channel.name] { lab.setView(withChart(lab.view(), name)); });
        QMenu* kinds = results->addMenu(label);
        for (const auto& [kind, text] : {std::pair(ResultKind::period, Editor::tr("Its &period")),
                                         {ResultKind::max, Editor::tr("Its &greatest value")},
                                         {ResultKind::min, Editor::tr("Its &least value")},
                                         {ResultKind::value, Editor::tr("Its value at the &end")}}) {
            kinds->addAction(text, [&editor, channel, kind = kind] {
                editor.apply(Editor::tr("Add a result"), [&](Definition& definition, const Survey& /*survey*/) {
                    addResult(definition, channel, kind);
                });
            });
        }
    }
    if (std::ranges::count(triggersFor(*editor.survey(), thing), Trigger::landing) > 0) {
        results->addAction(Editor::tr("Its &range, where it lands"), [&editor, thing] {
            editor.apply(Editor::tr("Add a result"), [&](Definition& definition, const Survey& survey) {
                addEvent(definition, survey, thing, Trigger::landing);
            });
        });
    }
    plot->setEnabled(!plot->isEmpty());
    results->setEnabled(!results->isEmpty());
}

void addEvents(QMenu& menu, Editor& editor, const Thing& thing) {
    const QStringList texts{
        Editor::tr("It lets go at a &time"), Editor::tr("It lets go as a &sling does, near the line of its arm"),
        Editor::tr("It &breaks at a tension"), Editor::tr("It &lands, which ends the run and gives the range")};
    QMenu* events = menu.addMenu(Editor::tr("Add an &event"));
    for (const Trigger trigger : triggersFor(*editor.survey(), thing)) {
        events->addAction(texts[static_cast<int>(trigger)], [&editor, thing, trigger] {
            addAndSelect(editor, Editor::tr("Add an event"), [&](Definition& definition, const Survey& survey) {
                return Selection{addEvent(definition, survey, thing, trigger)};
            });
        });
    }
    events->setEnabled(!events->isEmpty());
}

void addJoints(QMenu& menu, Editor& editor, const Thing& thing) {
    const Station* point = editor.survey()->station(thing.name);
    const Figure* part = editor.survey()->figure(thing.name);
    if (point != nullptr ? !point->parts.empty() : part->isBody() && !part->isObstacle) {
        const Snap place{.point = point != nullptr ? thing.name : "", .body = point != nullptr ? "" : thing.name};
        menu.addAction(Editor::tr("Add a &hinge, for a spring, friction or limits"), [&editor, place] {
            addAndSelect(editor, Editor::tr("Add a hinge"), [&](Definition& definition, const Survey& survey) {
                return Selection{addHinge(definition, survey, place)};
            });
        });
    }
    if (point != nullptr && point->parts.size() > 1) {
        menu.addAction(Editor::tr("&Unpin"), [&editor, thing] {
            editor.apply(Editor::tr("Unpin"),
                         [&](Definition& definition, const Survey& survey) { unpin(definition, survey, thing.name); });
        });
    }
}

}  // namespace

void duplicateSelection(Editor& editor) {
    addAndSelect(editor, Editor::tr("Copy"), [&](Definition& definition, const Survey& survey) {
        Eigen::AlignedBox2d box;
        std::ranges::for_each(survey.pointsOf(editor.selection()),
                              [&](const std::string& name) { box.extend(survey.station(name)->at); });
        double size = box.isEmpty() ? 0 : box.diagonal().norm();
        for (const Thing& thing : editor.selection()) {
            size += survey.figure(thing.name) != nullptr ? 5 * survey.figure(thing.name)->radius : 0;
        }
        return duplicate(definition, survey, editor.selection(),
                         {size > 0 && size < 1e30 ? roundNumberBelow(size) : 0.2, 0});
    });
}

void shiftSelection(Editor& editor, const Vec2& shift) {
    editor.apply(Editor::tr("Move"), [&](Definition& definition, const Survey& survey) {
        Targets targets;
        std::ranges::for_each(survey.pointsOf(editor.selection()),
                              [&](const std::string& name) { targets[name] = survey.station(name)->at + shift; });
        if (const Message held = movePoints(definition, survey, targets, 0.9 * shift.norm()); !held.empty()) {
            throw InputError(held);
        }
    });
}

std::function<void()> selectionActionFor(Editor& editor, const QKeyEvent& event) {
    if (event.matches(QKeySequence::SelectAll)) {
        return [&editor] { selectAll(editor); };
    }
    if (editor.selection().empty()) {
        return {};
    }
    if (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace) {
        return [&editor] { deleteSelection(editor); };
    }

    return {};
}

void showPieceMenu(Editor& editor, QWidget* parent, QPoint onScreen) {
    const Selection selection = editor.selection();
    QMenu menu(parent);
    // Its entries name things, which a file that is reloaded meanwhile may take away.
    QObject::connect(&editor.lab().session, &Session::scenarioChanged, &menu, &QMenu::close);
    if (selection.size() == 1 && selection.begin()->sort != Sort::event) {
        addChannels(menu, editor, *selection.begin());
        addEvents(menu, editor, *selection.begin());
        addJoints(menu, editor, *selection.begin());
    } else if (selection.size() > 1) {
        menu.addAction(Editor::tr("Let them &collide"), [&] {
            addAndSelect(editor, Editor::tr("Add a contact"), [&](Definition& definition, const Survey& survey) {
                return Selection{addContact(definition, survey, selection)};
            });
        });
    }
    menu.addSeparator();
    if (!selection.empty()) {
        menu.addAction(Editor::tr("Dup&licate"), [&] { duplicateSelection(editor); });
        menu.addAction(Editor::tr("&Mirror"), [&] {
            editor.apply(Editor::tr("Mirror"),
                         [&](Definition& definition, const Survey& survey) { mirror(definition, survey, selection); });
        });
        menu.addAction(Editor::tr("&Delete"), QKeySequence::Delete, [&] { deleteSelection(editor); });
    }
    menu.addAction(Editor::tr("Select &all"), QKeySequence::SelectAll, [&] { selectAll(editor); });
    menu.exec(onScreen);
}

}  // namespace kinelab::ui
