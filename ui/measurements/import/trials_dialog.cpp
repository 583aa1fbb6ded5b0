#include "ui/measurements/import/trials_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "core/base/text.h"
#include "ui/measurements/import/table_preview.h"
#include "ui/style/text.h"
#include "ui/style/text_size.h"
#include "ui/style/wording.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/screen_fit.h"

namespace kinelab::ui {
namespace {

constexpr std::size_t mostListedColumns = 12;

QString meaningText(const TrialMatch& meaning, const Scenario& scenario) {
    if (meaning.role == TrialMatch::Role::given) {
        return TrialsDialog::tr("Set: %1").arg(fullLabel(scenario.parameters[scenario.parameterIndex(meaning.name)]));
    }
    return (meaning.role == TrialMatch::Role::measured ? TrialsDialog::tr("Measured: %1")
                                                       : TrialsDialog::tr("Uncertainty of: %1"))
        .arg(fullLabel(scenario.results[scenario.resultIndex(meaning.name)]));
}

/// The place in the list: of the same name, or else of the first name that starts with the column's words.
int likeliestMeaning(const DataColumn& column, const std::vector<TrialMatch>& meanings) {
    const std::string name = joined(wordsOf(column.name), "_");
    auto found = std::ranges::find(meanings, name, &TrialMatch::name);
    if (found == meanings.end()) {
        found = std::ranges::find_if(meanings,
                                     [&](const TrialMatch& meaning) { return meaning.name.starts_with(name + "_"); });
    }
    return found == meanings.end() ? 0 : 1 + static_cast<int>(found - meanings.begin());
}

}  // namespace

TrialsDialog::TrialsDialog(ScenarioPtr scenario, const TableSource& source, QWidget* window)
    : QDialog(window),
      scenario_(std::move(scenario)),
      preview_(new TablePreview(source, window)),
      grid_(new QGridLayout),
      note_(plainLabel({}, "muted")),
      problem_(plainLabel({}, "error")) {
    setWindowTitle(tr("Import trials from %1").arg(source.name()));
    for (const Parameter& parameter : scenario_->parameters) {
        if (parameter.isNumber() && !parameter.isSolverSetting() && parameter.part <= scenario_->parts.offered) {
            meanings_.push_back({TrialMatch::Role::given, parameter.name});
        }
    }
    for (const TrialMatch::Role role : {TrialMatch::Role::measured, TrialMatch::Role::sigma}) {
        std::ranges::for_each(scenario_->results,
                              [&](const Result& result) { meanings_.push_back({role, result.name}); });
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    import_ = buttons->button(QDialogButtonBox::Ok);
    import_->setText(tr("Import"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    problem_->setObjectName("problem");
    grid_->setColumnStretch(1, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(10);
    layout->addWidget(preview_, 1);
    layout->addLayout(grid_);
    for (QWidget* part : std::initializer_list<QWidget*>{note_, problem_, buttons}) {
        layout->addWidget(part);
    }
    connect(preview_, &TablePreview::tableChanged, this, &TrialsDialog::listColumns);
    listColumns();
    resizeWithinScreen(this, scaled({760, 480}));
}

void TrialsDialog::listColumns() {
    while (const std::unique_ptr<QLayoutItem> old{grid_->takeAt(0)}) {
        delete old->widget();
    }
    columns_.clear();
    const TablePtr& table = preview_->table();
    for (std::size_t i = 0; table && i < std::min(table->columns.size(), mostListedColumns); ++i) {
        const auto [meaning, unit] =
            columns_.emplace_back(new QComboBox, new QLineEdit(qString(table->columns[i].unit)));
        const QString label = qString(columnLabel(*table, i));
        meaning->setObjectName(QStringLiteral("meaning%1").arg(i + 1));
        meaning->setAccessibleName(label);
        meaning->setMaxVisibleItems(24);
        meaning->addItem(tr("Not used"));
        std::ranges::for_each(
            meanings_, [&, box = meaning](const TrialMatch& one) { box->addItem(meaningText(one, *scenario_)); });
        meaning->setCurrentIndex(likeliestMeaning(table->columns[i], meanings_));
        unit->setPlaceholderText(tr("unit"));
        unit->setAccessibleName(tr("Unit of %1").arg(label));
        const int row = static_cast<int>(i);
        grid_->addWidget(plainLabel(label), row, 0);
        grid_->addWidget(meaning, row, 1);
        grid_->addWidget(unit, row, 2);
        connect(meaning, &QComboBox::activated, this, &TrialsDialog::check);
        connect(unit, &QLineEdit::textEdited, this, &TrialsDialog::check);
    }
    check();
}

void TrialsDialog::check() {
    std::vector<TrialMatch> matches;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        if (const int chosen = columns_[i].first->currentIndex(); chosen > 0) {
            matches.push_back({meanings_[chosen - 1].role, meanings_[chosen - 1].name, i,
                               columns_[i].second->text().trimmed().toStdString()});
        }
    }
    trials_ = {};
    note_->clear();
    problem_->clear();
    try {
        if (preview_->table()) {
            MatchedTrials matched = matchTrials(*preview_->table(), matches, *scenario_);
            trials_ = std::move(matched.trials);
            note_->setText(sentence(matched.note));
        }
    } catch (const InputError& error) {
        problem_->setText(sentence(error.message(), {scenario_}));
    }
    note_->setVisible(!trials_.empty());
    problem_->setVisible(trials_.empty());
    import_->setEnabled(!trials_.empty());
}

}  // namespace kinelab::ui
