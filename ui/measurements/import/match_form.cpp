#include "ui/measurements/import/match_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

#include "ui/style/text.h"
#include "ui/style/wording.h"
#include "ui/widgets/plain_text.h"

namespace kinelab::ui {
namespace {

bool isNegative(const QString& number) {
    return number.trimmed().startsWith('-') || number.trimmed().startsWith(u'−');
}

}  // namespace

MatchForm::MatchForm(const Scenario& scenario, UnitSystem units)
    : scenario_(scenario),
      units_(units),
      grid_(new QGridLayout(this)),
      column_(new QComboBox),
      time_(new QComboBox),
      channel_(new QComboBox),
      sigmas_(new QComboBox),
      run_(new QComboBox),
      flipped_(new QCheckBox(tr("&Flip the sign"))) {
    grid_->setContentsMargins({});
    grid_->setColumnStretch(1, 3);
    grid_->setColumnStretch(3, 2);
    const auto addText = [&](QString MatchDraft::* field, QLineEdit* box, const QString& unset) {
        box->setPlaceholderText(unset);
        boxes_.emplace_back(box, field);
    };
    place(tr("&Column"), "column", column_, 0, 0);
    unit_ = addBox(tr("&Unit"), "unit", tr("The unit of the column's numbers, such as cm or deg"), 0, 2);
    place(tr("C&hannel"), "channel", channel_, 1, 0);
    addText(&MatchDraft::scale,
            addBox(tr("&Scale"), "scale", tr("Multiplies the values, as from pixels to meters"), 2, 0), "1");
    flipped_->setObjectName("flip");
    flipped_->setToolTip(tr("For an axis that points the other way"));
    grid_->addWidget(flipped_, 2, 2, 1, 2);
    addText(&MatchDraft::offset, addBox(tr("&Offset"), "offset", tr("Added to the values, after the scale"), 3, 0), {});
    place(tr("Uncertaint&y"), "sigmas", sigmas_, 4, 0);
    sigma_ = addBox(tr("±"), "sigma", tr("One standard uncertainty for all points, such as 2 mm"), 4, 2);
    addText(&MatchDraft::sigma, sigma_, tr("unknown"));
    place(tr("&Time"), "time", time_, 5, 0);
    timeUnit_ = addBox(tr("U&nit"), "time_unit", tr("The unit of the times, such as ms"), 5, 2);
    timeUnit_->setPlaceholderText("s");
    rate_ = addBox(tr("Rat&e"), "rate", tr("Rows a second, such as 30 Hz"), 5, 2);
    addText(&MatchDraft::rate, rate_, "Hz");
    place(tr("Run"), "run", run_, 6, 2);
    addText(&MatchDraft::timeShift,
            addBox(tr("Time sh&ift"), "time_shift",
                   tr("Added to the times. If the motion starts 1.2 s into the film, it is -1.2 s"), 6, 0),
            "0 s");
    const QString window = tr("Only these times are used, by the data's own clock");
    addText(&MatchDraft::from, addBox(tr("Use fro&m"), "from", window, 7, 0), tr("the first row"));
    addText(&MatchDraft::to, addBox(tr("to"), "to", window, 7, 2), tr("the last"));

    for (const std::size_t index : scenario.publicChannels(scenario.parts.offered)) {
        const Channel& channel = scenario.channels[index];
        channel_->addItem(fullLabel(channel), qString(channel.name));
        channel_->setItemData(channel_->count() - 1, plainToolTip(translated(channel.help)), Qt::ToolTipRole);
    }
    for (QComboBox* choice : {column_, time_, channel_, sigmas_, run_}) {
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choice->setMinimumContentsLength(choice == run_ ? 6 : 16);
        connect(choice, &QComboBox::activated, this, &MatchForm::takeChoice);
    }
    connect(flipped_, &QCheckBox::clicked, this, &MatchForm::flip);
    QWidget::setTabOrder(boxes_[0].first, flipped_);
}

void MatchForm::place(const QString& label, const char* name, QWidget* control, int row, int column) {
    auto* caption = new QLabel(label);
    caption->setBuddy(control);
    control->setObjectName(name);
    grid_->addWidget(caption, row, column);
    grid_->addWidget(control, row, column + 1);
}

void MatchForm::showControl(QWidget* control, bool shown) {
    control->setVisible(shown);
    for (QLabel* caption : findChildren<QLabel*>()) {
        if (caption->buddy() == control) {
            caption->setVisible(shown);
        }
    }
}

QLineEdit* MatchForm::addBox(const QString& label, const char* name, const QString& help, int row, int column) {
    auto* box = new QLineEdit;
    box->setToolTip(plainToolTip(help));
    place(label, name, box, row, column);
    connect(box, &QLineEdit::textEdited, this, &MatchForm::readBoxes);
    return box;
}

void MatchForm::setTable(TablePtr table) {
    table_ = std::move(table);
    for (QComboBox* choice : {column_, time_, sigmas_}) {
        choice->clear();
        for (std::size_t i = 0; table_ && i < table_->columns.size(); ++i) {
            choice->addItem(qString(columnLabel(*table_, i)));
        }
    }
    time_->addItem(tr("None: a steady rate"));
    sigmas_->addItem(tr("One for all points"));
}

void MatchForm::setDraft(MatchDraft draft) {
    draft_ = std::move(draft);
    const ColumnMatch& match = draft_.match;
    column_->setEnabled(table_ != nullptr);
    const std::size_t runs = table_ && !draft_.imported ? runCount(*table_, match) : 1;
    showControl(time_, !draft_.imported);
    showControl(timeUnit_, !draft_.imported && match.timeColumn);
    showControl(rate_, !draft_.imported && !match.timeColumn);
    showControl(sigma_, !match.sigmaColumn);
    showControl(run_, runs > 1);
    run_->clear();
    run_->addItem(tr("All"));
    for (std::size_t run = 1; run <= std::min<std::size_t>(runs, 1000); ++run) {
        run_->addItem(QString::number(run));
    }
    run_->setCurrentIndex(match.run ? static_cast<int>(*match.run) : -1);
    sigmas_->setEnabled(table_ != nullptr);
    if (draft_.imported) {
        sigmas_->clear();
        sigmas_->addItem(draft_.imported->sigmas.empty() ? tr("One for all points") : tr("Each point's own"));
        column_->clear();
        column_->addItem(qString(draft_.imported->column));
    } else {
        column_->setCurrentIndex(static_cast<int>(match.column));
        time_->setCurrentIndex(static_cast<int>(match.timeColumn.value_or(table_->columns.size())));
        sigmas_->setCurrentIndex(static_cast<int>(match.sigmaColumn.value_or(table_->columns.size())));
    }
    channel_->setCurrentIndex(channel_->findData(qString(match.channel)));
    const Unit& unit = scenario_.channels[scenario_.channelIndex(match.channel)].unit;
    unit_->setText(qString(match.unit.value_or("")));
    unit_->setPlaceholderText(qString(unit.si));
    timeUnit_->setText(qString(match.timeUnit.value_or("")));
    for (const auto& [box, field] : boxes_) {
        box->setText(draft_.*field);
        if (field == &MatchDraft::offset) {
            box->setPlaceholderText(qString(formatQuantity(0, unit, units_)));
        }
    }
    flipped_->setChecked(isNegative(draft_.scale));
}

void MatchForm::readBoxes() {
    draft_.match.unit = unit_->text().trimmed().toStdString();
    draft_.match.timeUnit = timeUnit_->text().trimmed().toStdString();
    for (const auto& [box, field] : boxes_) {
        draft_.*field = box->text();
    }
    flipped_->setChecked(isNegative(draft_.scale));
    Q_EMIT edited(draft_);
}

void MatchForm::takeChoice() {
    ColumnMatch& match = draft_.match;
    match.channel = channel_->currentData().toString().toStdString();
    if (table_) {
        const auto column = static_cast<std::size_t>(column_->currentIndex());
        const auto chosen = [&](const QComboBox* box) {
            return box->currentIndex() + 1 < box->count() ? std::optional<std::size_t>(box->currentIndex())
                                                          : std::nullopt;
        };
        const auto time = chosen(time_);
        match.sigmaColumn = chosen(sigmas_);
        match.run = run_->currentIndex() < 0 ? std::nullopt : std::optional<std::size_t>(run_->currentIndex());
        if (column != match.column) {
            match = MatchDraft::of({.channel = match.channel, .column = column}, *table_).match;
        } else if (time != match.timeColumn) {
            match.timeColumn = time;
            const ClockReading reading = time ? readingOf(table_->columns[*time]) : ClockReading();
            match.timeUnit = reading.unit;
            match.countsFromFirst = reading.countsFromFirst;
            match.run.reset();
        }
    }
    setDraft(draft_);
    Q_EMIT edited(draft_);
}

void MatchForm::flip() {
    const QString scale = draft_.scale.trimmed().isEmpty() ? "1" : draft_.scale.trimmed();
    const QString size = isNegative(scale) || scale.startsWith('+') ? scale.mid(1) : scale;
    draft_.scale = isNegative(scale) ? size : '-' + size;
    setDraft(draft_);
    Q_EMIT edited(draft_);
}

}  // namespace kinelab::ui
