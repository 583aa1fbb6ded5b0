#include "ui/editor/properties/property_form.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include "core/base/text.h"
#include "core/editing/contacts.h"
#include "core/editing/reshaping.h"
#include "core/planar/parts/part.h"
#include "ui/editor/state/piece_menu.h"
#include "ui/lab/lab.h"
#include "ui/style/icons.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"
#include "ui/widgets/plain_text.h"

namespace kinelab::ui {
namespace {

using namespace editing;

bool mayMeetGround(const Survey& survey, const Thing& thing) {
    const Figure* part = thing.sort == Sort::part ? survey.figure(thing.name) : nullptr;
    const Station* point = thing.sort == Sort::point ? survey.station(thing.name) : nullptr;
    return hasGround(survey) && (part != nullptr ? part->isBody() && !part->isObstacle
                                                 : point != nullptr && point->hasMass && !point->fixed);
}

bool isCommon(const Thing& thing, const Piece& piece, const std::string& key) {
    static const std::set<std::string> common{"mass",        "speed",       "stiffness", "damping",   "friction",
                                              "restitution", "rest_length", "linear",    "quadratic", "torque"};
    return thing.sort == Sort::event || (thing.sort == Sort::point && key == "fixed") ||
           (common.contains(key) && (key != "restitution" || piece.word("kind") == "contact"));
}

}  // namespace

PropertyForm::PropertyForm(Editor& editor) : editor_(editor) {
    setObjectName("properties");
    setAccessibleName(tr("Properties"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    connect(&editor, &Editor::changed, this, &PropertyForm::refresh);
    connect(&editor.lab().options, &ViewOptions::changed, this, &PropertyForm::refresh);
}

std::vector<std::string> PropertyForm::shape() const {
    const Selection& selection = editor_.selection();
    if (selection.size() != 1) {
        return {std::to_string(selection.size())};
    }
    const Survey& survey = *editor_.survey();
    const Thing& thing = *selection.begin();
    const Piece& piece = *findPiece(survey.definition.machine, thing);
    std::vector<std::string> shape{thing.name, std::to_string(static_cast<int>(thing.sort)), piece.word("kind"),
                                   spanOf(survey, thing.name) ? "span" : "",
                                   mayMeetGround(survey, thing) ? "ground " + groundContactOf(survey, thing.name) : ""};
    for (const Entry& entry : piece.entries) {
        if (isPlacingKey(entry.key) || !findNamed(keysOf(piece, thing.sort), entry.key)) {
            shape.push_back(entry.key + std::to_string(entry.words.size()));
        }
    }
    return shape;
}

void PropertyForm::refresh() {
    if (!editor_.active()) {
        return;
    }
    if (std::exchange(shape_, shape()) != shape_) {
        rebuild();
    }
    for (const auto& [label, row, common] : rows_) {
        row->refresh();
        row->setVisible(common || unfolded_ || row->isSet() || row->hasFocus());
        label->setVisible(!row->isHidden());
    }
}

void PropertyForm::rebuild() {
    rows_.clear();
    if (QWidget* old = widget()) {
        // Losing the focus must not send half-typed text to another thing.
        std::ranges::for_each(old->findChildren<QWidget*>(), [](QWidget* control) { control->blockSignals(true); });
        takeWidget()->deleteLater();
    }
    auto* page = new QWidget;
    form_ = new QGridLayout(page);
    form_->setColumnStretch(1, 1);
    form_->setContentsMargins(10, 6, 4, 6);
    form_->setVerticalSpacing(3);
    problem_ = plainLabel({}, "error");
    problem_->setObjectName("problem");
    if (editor_.selection().size() == 1) {
        const Thing thing = *editor_.selection().begin();
        addHeading(thing);
        addWide(problem_);
        addKeys(thing);
        addGround(thing);
        auto* more = new QToolButton;
        more->setObjectName("more");
        more->setText(unfolded_ ? tr("Fewer") : tr("More…"));
        form_->addWidget(more, form_->rowCount(), 0);
        more->setHidden(std::ranges::all_of(rows_, &Row::common));
        connect(more, &QToolButton::clicked, this, [this, more] {
            unfolded_ = !unfolded_;
            more->setText(unfolded_ ? tr("Fewer") : tr("More…"));
            refresh();
        });
    } else {
        addWide(problem_);
        addWide(plainLabel(
            editor_.selection().empty()
                ? tr("Select a point or a part to see its numbers. Right-click it to plot it, or to add a result or an "
                     "event.")
                : tr("Several are selected. Drag them together, or right-click to duplicate, mirror or delete them."),
            "muted"));
    }
    form_->setRowStretch(form_->rowCount(), 1);
    showProblem({});
    setWidget(page);
}

void PropertyForm::addHeading(const Thing& thing) {
    const auto kind =
        findNamed(planar::partKinds(), findPiece(editor_.survey()->definition.machine, thing)->word("kind"));
    QString noun =
        thing.sort == Sort::part && kind
            ? translated(planar::partKinds()[*kind].noun)
            : (thing.sort == Sort::event ? tr("event") : (thing.sort == Sort::point ? tr("point") : tr("part")));
    auto* name = new QLineEdit(qString(thing.name));
    name->setObjectName("piece_name");
    name->setAccessibleName(tr("Name"));
    auto* actions = new QToolButton;
    actions->setObjectName("piece_actions");
    actions->setText(tr("Do ▾"));
    actions->setToolTip(tr("Plot it, add a result or an event, duplicate or delete it"));
    auto* line = new QHBoxLayout;
    line->addWidget(name, 1);
    line->addWidget(actions);
    form_->addWidget(plainLabel(noun.replace(0, 1, noun.left(1).toUpper()), "heading"), 0, 0);
    form_->addLayout(line, 0, 1);
    connect(actions, &QToolButton::clicked, this,
            [this, actions] { showPieceMenu(editor_, this, actions->mapToGlobal(actions->rect().bottomLeft())); });
    connect(name, &QLineEdit::editingFinished, this, [this, thing, name] {
        if (const std::string typed = name->text().trimmed().toStdString(); typed != thing.name) {
            showProblem(editor_.rename(thing, typed));
        }
    });
}

void PropertyForm::addKeys(const Thing& thing) {
    const Piece& piece = *findPiece(editor_.survey()->definition.machine, thing);
    if (thing.sort == Sort::part && spanOf(*editor_.survey(), thing.name)) {
        const bool hasOwnLength = piece.word("kind") == "rope" || piece.word("kind") == "spring";
        for (const planar::Key& key :
             {planar::numberKey("distance", hasOwnLength ? KL_TEXT("End to end") : KL_TEXT("Length"), units::meters,
                                positive),
              planar::numberKey("angle", KL_TEXT("Angle"), units::radians)}) {
            addRow(key, new KeyRow(editor_, thing, key, thing.name), true);
        }
    }
    std::vector<planar::Key> keys = keysOf(piece, thing.sort);
    std::erase_if(keys, [&](const planar::Key& key) {
        return key.name == "kind" || (isPlacingKey(key.name) && piece.find(key.name) == nullptr);
    });
    std::ranges::stable_partition(
        keys, [](const planar::Key& key) { return key.form != planar::Form::point || key.name == "from"; });
    // A misspelled key of a typed file can be emptied.
    for (const Entry& entry : piece.entries) {
        if (!findNamed(keysOf(piece, thing.sort), entry.key)) {
            keys.push_back(planar::otherKey(entry.key, Message::verbatim(entry.key),
                                            entry.isList ? planar::Form::point : planar::Form::text));
        }
    }
    for (const planar::Key& key : keys) {
        addRow(key, new KeyRow(editor_, thing, key), key.required || isCommon(thing, piece, key.name));
    }
}

void PropertyForm::addGround(const Thing& thing) {
    if (!mayMeetGround(*editor_.survey(), thing)) {
        return;
    }
    const Thing contact{Sort::part, groundContactOf(*editor_.survey(), thing.name)};
    auto* collides = new QCheckBox(tr("Collides with the ground"));
    collides->setObjectName("collides");
    collides->setChecked(!contact.name.empty());
    addWide(collides);
    connect(collides, &QCheckBox::clicked, this, [this, thing, contact, collides](bool on) {
        const QString problem =
            editor_.apply(tr("Change what collides"), [&](Definition& definition, const Survey& survey) {
                on ? meetGround(definition, survey.constants, {thing.name}) : remove(definition, survey, {contact});
                if (definition == survey.definition) {
                    collides->setChecked(false);
                    throw InputError(KL_TEXT("it lies across the ground, or is fixed on it. Move it clear first"));
                }
            });
        showProblem(problem);
    });
    for (const planar::Key& key : contact.name.empty() ? std::vector<planar::Key>()
                                                       : std::vector{planar::frictionKey(), planar::restitutionKey()}) {
        addRow(key, new KeyRow(editor_, contact, key), true);
    }
}

void PropertyForm::addRow(const planar::Key& key, KeyRow* row, bool common) {
    QLabel* label = plainLabel(translated(key.label));
    label->setWordWrap(false);
    const int line = form_->rowCount();
    form_->addWidget(label, line, 0);
    form_->addWidget(row, line, 1);
    rows_.push_back({label, row, common});
    connect(row, &KeyRow::answered, this, &PropertyForm::showProblem);
}

void PropertyForm::addWide(QWidget* widget) {
    form_->addWidget(widget, form_->rowCount(), 0, 1, 2);
}

void PropertyForm::showProblem(const QString& text) {
    problem_->setText(text);
    problem_->setHidden(text.isEmpty());
}

}  // namespace kinelab::ui
