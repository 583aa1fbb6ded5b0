#include "ui/formulas/entry_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QStyle>

#include "core/base/text.h"
#include "core/definition/extension.h"
#include "core/run/recorder.h"
#include "ui/forms/formula_edit.h"
#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/widgets/plain_text.h"

namespace kinelab::ui {
namespace {

/// Stands in while the name is still to be typed, so that the formula has its preview from the start.
constexpr auto unnamed = "unnamed_entry";

bool hasName(const Scenario& scenario, const std::string& name) {
    return findNamed(scenario.parameters, name) || findNamed(scenario.channels, name) ||
           findNamed(scenario.results, name);
}

}  // namespace

EntryDialog::EntryDialog(Lab& lab, QWidget* window, const QString& title, std::string edited)
    : QDialog(window),
      lab_(lab),
      scenario_(lab.session.experiment().scenario),
      edited_(std::move(edited)),
      form_(new QFormLayout),
      problem_(plainLabel()) {
    setWindowTitle(title);
    setMinimumWidth(460);
    form_->setSpacing(8);
    (new QVBoxLayout(this))->addLayout(form_);
    name_ = addBox(tr("&Name"), "name", qString(edited_), tr("as formulas will call it"));

    problem_->setObjectName("problem");
    problem_->setAlignment(Qt::AlignTop);
    problem_->setMinimumHeight(3 * fontMetrics().height());
    delay_.setSingleShot(true);
    delay_.setInterval(120);
    connect(&delay_, &QTimer::timeout, this, [this] {
        job_.start({.work = [experiment = previewed_](
                                const JobContext& job) { return record(experiment, job.stop(), pinBudget); },
                    .done = [this](const RecordingPtr& run) { preview(run); },
                    .failed =
                        [this](const std::exception& error) {
                            showProblem(sentence(messageOf(error), lab_.wording()), "warning");
                        }});
    });
}

QLineEdit* EntryDialog::addBox(const QString& label, const char* name, const QString& text, const QString& hint) {
    auto* box = new QLineEdit(text);
    box->setObjectName(name);
    box->setPlaceholderText(hint);
    form_->addRow(label, box);
    connect(box, &QLineEdit::textChanged, this, &EntryDialog::check);
    return box;
}

FormulaEdit* EntryDialog::addFormula(const QString& text, const QString& hint,
                                     const std::function<bool()>& ofChannels) {
    auto* box = new FormulaEdit;
    box->setObjectName("formula");
    box->setText(text);
    box->setPlaceholderText(hint);
    box->names = [this, ofChannels] {
        return labeledNames(ofChannels() ? namesForChannels(*scenario_) : namesForResults(*scenario_), *scenario_);
    };
    form_->addRow(tr("&Formula"), box);
    connect(box, &QLineEdit::textChanged, this, &EntryDialog::check);
    return box;
}

void EntryDialog::finish(const std::string& label, QWidget* previewer) {
    label_ = addBox(tr("&Label"), "label", qString(label), tr("optional; shown in place of the name"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    accept_ = buttons->button(QDialogButtonBox::Ok);
    accept_->setText(edited_.empty() ? tr("Add") : tr("Change"));
    if (!edited_.empty()) {
        connect(buttons->addButton(tr("&Remove"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
                &EntryDialog::remove);
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &EntryDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    previewer->setObjectName("preview");
    for (QWidget* part : std::initializer_list<QWidget*>{problem_, previewer, buttons}) {
        layout()->addWidget(part);
    }
    accept_->setDefault(true);
    check();
}

std::string EntryDialog::name() const {
    return name_->text().trimmed().isEmpty() ? unnamed : name_->text().trimmed().toStdString();
}

std::string EntryDialog::label() const {
    return label_->text().simplified().toStdString();
}

Formula EntryDialog::formulaIn(FormulaEdit* box, bool ofChannels) const {
    box->mark(nullptr);
    if (box->text().trimmed().isEmpty()) {
        throw InputError({});
    }
    try {
        Formula formula(typedNumber(box->text()));
        checkNamesIn(formula, ofChannels, *scenario_);
        return formula;
    } catch (const FormulaError& fault) {
        box->mark(&fault);
        throw;
    }
}

editing::Renaming EntryDialog::renaming() const {
    return {editing::Renaming::Of::entry, edited_, name()};
}

Document EntryDialog::changedDocument() {
    Definition definition = definitionOf(*scenario_);
    read(definition);
    // A file may hide a built-in name, so that it outlives new releases. Here it would be a slip.
    if (name() != edited_ && hasName(*scenario_, name())) {
        throw InputError({KL_TEXT("{} is taken. Allowed: another name"), inQuotes(name())});
    }
    checkFormulaName(name());
    const editing::Renaming renaming = this->renaming();
    renaming.applyTo(definition);
    Document document = renaming.moved(*compile(*scenario_, definition), lab_.session.document());
    adjust(document);
    return document;
}

void EntryDialog::check() {
    if (accept_ == nullptr) {
        return;
    }
    job_.cancel();
    delay_.stop();
    try {
        const Experiment changed = changedDocument().experiment;
        previewed_ = lab_.session.refusal() ? lab_.session.workspace().lastGood.movedTo(*changed.scenario) : changed;
        delay_.start();
        showProblem(name() == unnamed ? tr("It needs a name.") : QString(), "muted");
        accept_->setEnabled(name() != unnamed);
    } catch (const InputError& error) {
        showProblem(sentence(error.message(), lab_.wording()), "error");
        accept_->setEnabled(false);
        preview(nullptr);
    }
}

void EntryDialog::showProblem(const QString& text, const char* look) {
    problem_->setText(text);
    problem_->setProperty("look", look);
    problem_->style()->polish(problem_);
}

void EntryDialog::accept() {
    if (!accept_->isEnabled()) {
        return;
    }
    lab_.changeNames(
        changedDocument(), [this](std::string_view chart) { return renaming().text(chart); },
        (edited_.empty() ? tr("Add %1") : tr("Change %1")).arg(qString(name())));
    if (edited_.empty()) {
        added();
    }
    QDialog::accept();
}

void EntryDialog::remove() {
    Definition definition = definitionOf(*scenario_);
    definition.remove(edited_);
    QStringList users;
    const auto note = [&](const std::string& user, const Formula* formula) {
        if (formula != nullptr && findNamed(formula->uses(), edited_)) {
            users << qString(user);
        }
    };
    std::ranges::for_each(definition.channels, [&](const UserChannel& entry) { note(entry.name, &entry.formula); });
    std::ranges::for_each(definition.results, [&](const UserResult& entry) { note(entry.name, &entry.formula); });
    for (const Parameter& parameter : scenario_->parameters) {
        note(parameter.name, std::get_if<Formula>(&lab_.session.experiment().get(parameter.name)));
    }
    for (const editing::Sort sort : editing::allSorts) {
        for (const Piece& piece : editing::piecesOf(definition.machine, sort)) {
            Piece without = piece;
            editing::Renaming{editing::Renaming::Of::entry, edited_, ""}.applyTo(without, sort);
            users += without != piece ? QStringList{qString(piece.name)} : QStringList();
        }
    }
    if (!users.isEmpty()) {
        showProblem(tr("It is used by %1. Change or remove that first.").arg(users.join(", ")), "error");
        return;
    }
    lab_.session.changeScenario(*compile(*scenario_, definition), tr("Remove %1").arg(qString(edited_)));
    QDialog::accept();
}

Unit unitIn(const QLineEdit* box) {
    return unitNamed(box->text().toStdString());
}

}  // namespace kinelab::ui
