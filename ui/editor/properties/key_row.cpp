#include "ui/editor/properties/key_row.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QToolButton>

#include "core/base/text.h"
#include "core/definition/extension.h"
#include "core/editing/questions.h"
#include "core/planar/build/terms.h"
#include "ui/forms/formula_edit.h"
#include "ui/lab/lab.h"
#include "ui/style/icons.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/wheel.h"

namespace kinelab::ui {

using namespace editing;
using planar::Form;

KeyRow::KeyRow(Editor& editor, Thing thing, planar::Key key, std::string part)
    : editor_(editor),
      thing_(std::move(thing)),
      key_(std::move(key)),
      part_(std::move(part)),
      line_(new QHBoxLayout(this)) {
    line_->setContentsMargins({});
    line_->setSpacing(2);
    if (key_.form == Form::toggle) {
        line_->addWidget(toggle_ = new QCheckBox);
        toggle_->setObjectName("key_" + qString(key_.name));
        toggle_->setAccessibleName(translated(key_.label));
        connect(toggle_, &QCheckBox::clicked, this,
                [this](bool on) { put([on] { return std::vector<std::string>(on ? 1 : 0, "true"); }); });
    } else if (key_.form == Form::event || key_.form == Form::color) {
        addChoice();
    } else {
        for (std::size_t i = 0; i < (key_.form == Form::number ? std::clamp(words().size(), key_.least, key_.most) : 1);
             ++i) {
            addBox(i);
        }
    }
    setFocusProxy(line_->itemAt(0)->widget());
}

void KeyRow::addChoice() {
    line_->addWidget(choice_ = new QComboBox);
    choice_->setObjectName("key_" + qString(key_.name));
    choice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    letWheelScroll(choice_);
    connect(choice_, &QComboBox::activated, this, [this](int index) {
        put([&] { return std::vector<std::string>(index > 0 ? 1 : 0, choice_->itemText(index).toStdString()); });
    });
}

void KeyRow::addBox(std::size_t index) {
    auto* box = new FormulaEdit;
    box->setObjectName("key_" + qString(key_.name) + (index > 0 ? "_2" : ""));
    box->setAccessibleName(translated(key_.label));
    box->setMinimumWidth(36);
    if (key_.form == Form::number || key_.name == "when") {
        box->names = [this] {
            const Scenario& scenario = editor_.lab().session.scenario();
            std::vector<std::string> names = namesForChannels(scenario);
            std::erase_if(names, [&](const std::string& name) {
                return key_.form == Form::number && !key_.live && !findNamed(scenario.parameters, name) &&
                       !(editor_.survey()->station(ownerOf(name)) != nullptr &&
                         (name.ends_with(".x") || name.ends_with(".y")));
            });
            return labeledNames(names, scenario);
        };
    }
    line_->addWidget(boxes_.emplace_back(box), 1);
    connect(box, &QLineEdit::editingFinished, this, &KeyRow::takeBoxes);
    if (key_.form != Form::number) {
        return;
    }
    QToolButton* button = sliders_.emplace_back(new QToolButton);
    button->setObjectName(box->objectName() + "_slider");
    button->setIcon(symbolIcon("slider"));
    button->setProperty("look", "small");
    button->setToolTip(tr("Make it a slider"));
    button->setAccessibleName(tr("Make %1 a slider").arg(translated(key_.label)));
    button->setFocusPolicy(Qt::TabFocus);
    line_->addWidget(button);
    connect(button, &QToolButton::clicked, this, [this, index] {
        takeBoxes();
        std::string name = (part_.empty() ? thing_.name : part_) + "_" +
                           (!part_.empty() && key_.name == "distance" ? "length" : key_.name);
        if (boxes_.size() > 1) {
            name += key_.name == "limits" || key_.name == "distance" ? std::to_string(index + 1)
                                                                     : std::string("_") + "xy"[index];
        }
        Q_EMIT answered(editor_.apply(tr("Make a slider"), [&](Definition& definition, const Survey& survey) {
            makeSlider(definition, survey, prepare(definition, survey), key_, index, name);
        }));
    });
}

Thing KeyRow::prepare(Definition& definition, const Survey& survey) const {
    const auto span = spanOf(survey, part_);
    if (span) {
        measureFromOrigin(definition, survey, *span);
    } else if (!part_.empty() || findPiece(definition.machine, thing_) == nullptr) {
        throw InputError(KL_TEXT("it is not there any more"));
    }
    return span ? Thing{Sort::point, span->end} : thing_;
}

std::vector<std::string> KeyRow::words() const {
    const Survey& survey = *editor_.survey();
    if (const auto span = spanOf(survey, part_)) {
        Definition measured{.machine = {.points = {*findPiece(survey.definition.machine, {Sort::point, span->end})}}};
        measureFromOrigin(measured, survey, *span);
        return measured.machine.points[0].words(key_.name);
    }
    const Piece* piece = findPiece(survey.definition.machine, thing_);
    return piece != nullptr ? piece->words(key_.name) : std::vector<std::string>();
}

bool KeyRow::isSet() const {
    return !words().empty();
}

QString KeyRow::shown(const std::string& word) const {
    const auto value =
        key_.form == Form::number && isPlain(word) ? editor_.survey()->number(word, key_.unit) : std::nullopt;
    return qString(value ? formatQuantity(*value, key_.unit, editor_.lab().options.units(), 5) : word);
}

void KeyRow::refresh() {
    const std::vector<std::string> now = words();
    const std::string first = now.empty() ? "" : now[0];
    if (toggle_ != nullptr) {
        toggle_->setChecked(first == "true");
    } else if (choice_ != nullptr) {
        std::vector<std::string> choices =
            key_.form == Form::color ? planar::colorNames() : namesOf(editor_.survey()->definition.machine.events);
        choices.insert(choices.end(), first.empty() || std::ranges::count(choices, first) > 0 ? 0 : 1, first);
        choice_->clear();
        choice_->addItem("–");
        std::ranges::for_each(choices, [&](const std::string& name) { choice_->addItem(qString(name)); });
        choice_->setCurrentIndex(std::max(0, choice_->findText(qString(first))));
    }
    for (std::size_t i = 0; i < boxes_.size(); ++i) {
        const std::string word = key_.form != Form::number ? joined(now) : (i < now.size() ? now[i] : "");
        if (!boxes_[i]->isModified() && boxes_[i]->text() != shown(word)) {
            boxes_[i]->setText(shown(word));
            boxes_[i]->setCursorPosition(0);
        }
        boxes_[i]->setToolTip(word.empty() ? QString() : plainToolTip(qString(word)));
        if (key_.form == Form::number) {
            const auto value = isPlain(word) ? std::nullopt : editor_.survey()->number(word, key_.unit);
            boxes_[i]->setPlaceholderText(key_.fallback
                                              ? shown(tidy(*key_.fallback))
                                              : qString(shownUnit(key_.unit, editor_.lab().options.units()).symbol));
            boxes_[i]->setToolTip(value ? plainToolTip(qString(word) + " = " + shown(tidy(*value))) : QString());
            sliders_[i]->setEnabled(word.empty() || isPlain(word));
        }
    }
}

std::string KeyRow::wordFor(const QString& typed) const {
    const std::string text(trimmed(typedNumber(typed)));
    try {
        const planar::Number number = planar::parseNumber(text, key_.unit);
        if (number.formula) {
            return number.formula->text();
        }
        const double value =
            std::get<double>(Parameter{.label = key_.label, .unit = key_.unit, .allowed = key_.allowed}.parse(
                text, shownUnit(key_.unit, editor_.lab().options.units()).size));
        return tidy(value, key_.unit);
    } catch (const FormulaError& fault) {
        throw InputError({KL_TEXT("{} = {}: {}"), key_.label, inQuotes(text), fault.message()});
    }
}

void KeyRow::takeBoxes() {
    if (std::ranges::none_of(boxes_, &QLineEdit::isModified)) {
        return;
    }
    put([this] {
        std::vector<std::string> next = words();
        const auto isBlank = [](const QLineEdit* box) { return box->text().trimmed().isEmpty(); };
        if (std::ranges::all_of(boxes_, isBlank)) {
            if (key_.required || isPlacingKey(key_.name)) {
                throw InputError({KL_TEXT("{} is empty. Allowed: a value, since it cannot be left out"), key_.label});
            }
            next.clear();
        } else if (key_.form == Form::number) {
            next.resize(boxes_.size());
            for (std::size_t i = 0; i < boxes_.size(); ++i) {
                next[i] = isBlank(boxes_[i]) ? "0" : (boxes_[i]->isModified() ? wordFor(boxes_[i]->text()) : next[i]);
            }
        } else {
            next.clear();
            for (const QString& word : key_.form == Form::text ? QStringList{boxes_[0]->text()}
                                                               : boxes_[0]->text().split(',', Qt::SkipEmptyParts)) {
                next.push_back(word.simplified().toStdString());
            }
        }
        std::ranges::for_each(boxes_, [](QLineEdit* box) { box->setModified(false); });
        return next;
    });
}

void KeyRow::put(const std::function<std::vector<std::string>()>& wordsToPut) {
    Q_EMIT answered(editor_.apply(tr("Change %1").arg(translated(key_.label)), [&](Definition& definition,
                                                                                   const Survey& survey) {
        const std::vector<std::string> next = wordsToPut();
        Piece& piece = *findPiece(definition.machine, prepare(definition, survey));
        next.empty() ? piece.erase(key_.name)
                     : piece.put({key_.name, next, next.size() > 1 || key_.name == "points" || key_.name == "bodies"});
        if (!part_.empty()) {
            keepPointsOnBar(definition, survey, part_);
        }
    }));
    refresh();
}

}  // namespace kinelab::ui
