#include "ui/editor/piece_list.h"

#include <QContextMenuEvent>
#include <QScopedValueRollback>

#include "core/base/text.h"
#include "ui/editor/state/piece_menu.h"
#include "ui/lab/lab.h"
#include "ui/style/icons.h"
#include "ui/style/text.h"

namespace kinelab::ui {
namespace {

using namespace editing;

QString symbolOf(const Survey& survey, const Thing& thing) {
    if (const Station* point = thing.sort == Sort::point ? survey.station(thing.name) : nullptr) {
        return point->fixed ? "tool_anchor" : (point->hasMass ? "tool_mass" : "point");
    }
    const Figure* part = thing.sort == Sort::part ? survey.figure(thing.name) : nullptr;
    if (part == nullptr) {
        return "event";
    }
    if (part->isBody()) {
        return part->isObstacle ? "tool_ground"
                                : (part->radius > 0 ? "tool_disk" : (part->isBar() ? "tool_bar" : "tool_plate"));
    }
    const bool hasTool = part->isStrand() || part->kind == "track" || part->kind == "force" || part->kind == "drag";
    return hasTool ? "tool_" + qString(part->kind) : (part->kind == "hinge" ? "tool_motor" : "contact");
}

}  // namespace

PieceList::PieceList(Editor& editor) : editor_(editor) {
    setObjectName("pieces");
    setAccessibleName(tr("Parts, events and points"));
    setSelectionMode(ExtendedSelection);
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setIconSize({16, 16});
    setMinimumHeight(50);
    connect(&editor, &Editor::changed, this, &PieceList::refresh);
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        Selection selection;
        std::ranges::for_each(selectedIndexes(),
                              [&](const QModelIndex& index) { selection.insert(things_.at(index.row())); });
        if (!refreshing_) {
            editor_.select(selection);
        }
    });
}

void PieceList::refresh() {
    const QScopedValueRollback quiet(refreshing_, true);
    const Survey& survey = *editor_.survey();
    std::vector<Thing> things;
    for (const Sort sort : {Sort::part, Sort::event, Sort::point}) {
        std::ranges::for_each(piecesOf(survey.definition.machine, sort),
                              [&](const Piece& piece) { things.push_back({sort, piece.name}); });
    }
    if (things != things_) {
        clear();
        things_ = things;
        std::ranges::for_each(things_, [this](const Thing& thing) { addItem(qString(thing.name)); });
    }
    const auto blamed = editor_.blamed();
    for (int row = 0; const Thing& thing : things_) {
        QListWidgetItem* entry = item(row++);
        if (const QString symbol = symbolOf(survey, thing); entry->data(Qt::UserRole) != symbol) {
            entry->setData(Qt::UserRole, symbol);
            entry->setIcon(symbolIcon(symbol));
        }
        entry->setData(Qt::ForegroundRole,
                       blamed == thing ? QVariant(editor_.lab().options.theme().error) : QVariant());
        if (entry->isSelected() != editor_.selection().contains(thing)) {
            entry->setSelected(!entry->isSelected());
            entry->isSelected() && editor_.selection().size() == 1 ? scrollToItem(entry) : void();
        }
    }
}

void PieceList::contextMenuEvent(QContextMenuEvent* event) {
    showPieceMenu(editor_, this, event->globalPos());
}

void PieceList::keyPressEvent(QKeyEvent* event) {
    const std::function<void()> action = selectionActionFor(editor_, *event);
    action ? action() : QListWidget::keyPressEvent(event);
}

}  // namespace kinelab::ui
