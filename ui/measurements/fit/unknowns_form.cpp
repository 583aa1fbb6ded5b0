#include "ui/measurements/fit/unknowns_form.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include "core/base/text.h"
#include "ui/style/icons.h"
#include "ui/style/text.h"
#include "ui/style/wording.h"
#include "ui/widgets/plain_text.h"

namespace kinelab::ui {

UnknownsForm::UnknownsForm() {
    setAccessibleName(tr("What to fit"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
}

UnknownsForm::Row UnknownsForm::makeRow(const Parameter& parameter, bool likely, const Experiment& experiment,
                                        UnitSystem units) {
    const QString label = likely || parameter.part > 0 ? fullLabel(parameter) : translated(parameter.label);
    const Unknown suggested = suggestedUnknown(parameter, experiment);
    Row row{.name = parameter.name, .chosen = new QCheckBox(menuText(label))};
    row.chosen->setObjectName("fit_" + qString(parameter.name));
    row.chosen->setToolTip(plainToolTip(translated(parameter.help)));
    const auto earlier = findNamed(rows_, parameter.name);
    row.chosen->setChecked(earlier ? rows_[*earlier].chosen->isChecked() : likely);
    for (const std::size_t side : {0, 1}) {
        auto* box = row.bounds[side] = new QLineEdit;
        const double first = side == 0 ? suggested.low : suggested.high;
        box->setObjectName((side == 0 ? "low_" : "high_") + qString(parameter.name));
        box->setAccessibleName((side == 0 ? tr("Lower bound of %1") : tr("Upper bound of %1")).arg(label));
        box->setAlignment(Qt::AlignRight);
        box->setFixedWidth(fontMetrics().horizontalAdvance("0.01 N m s/rad") + 12);
        box->setProperty("si", first);
        box->setText(qString(parameter.format(first, units)));
        if (const QLineEdit* before = earlier ? rows_[*earlier].bounds[side] : nullptr;
            before != nullptr && before->isModified()) {
            // A bare number was in the unit shown then.
            bool bare = false;
            qString(typedNumber(before->text())).toDouble(&bare);
            const QString symbol = qString(shownUnit(parameter.unit, units_).symbol);
            box->setText(bare && units != units_ ? before->text() + ' ' + symbol : before->text());
            box->setModified(true);
        }
        box->setCursorPosition(0);
        box->setVisible(false);
        connect(row.chosen, &QCheckBox::toggled, box, &QWidget::setVisible);
        connect(box, &QLineEdit::textEdited, this, &UnknownsForm::changed);
    }
    connect(row.chosen, &QCheckBox::toggled, this, &UnknownsForm::changed);
    return row;
}

void UnknownsForm::offer(const Experiment& experiment, std::vector<Parameter> parameters, UnitSystem units) {
    const std::vector<std::string> likely = likelyUnknowns(experiment);
    const auto isLikely = [&](const Parameter& parameter) { return std::ranges::count(likely, parameter.name) > 0; };
    std::erase_if(parameters, [&](const Parameter& parameter) {
        return parameter.part > std::min(experiment.partCount(), experiment.scenario->parts.offered);
    });
    std::ranges::stable_partition(parameters, isLikely);

    auto* page = new QWidget;
    auto* rest = new QWidget;
    auto* more = new QToolButton;
    more->setObjectName("more_unknowns");
    more->setText(tr("Other parameters"));
    more->setProperty("look", "group");
    more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 6, 0);
    const std::array grids{new QGridLayout, new QGridLayout(rest)};
    column->addLayout(grids[0]);
    column->addWidget(more);
    column->addWidget(rest);
    column->addStretch();
    const auto unfold = [this, more, rest](bool open) {
        unfolded_ = open;
        more->setIcon(symbolIcon(open ? "unfolded" : "step_forward"));
        rest->setVisible(open);
    };
    unfold(unfolded_ || std::ranges::none_of(parameters, isLikely));
    connect(more, &QToolButton::clicked, rest, [this, unfold] { unfold(!unfolded_); });

    std::vector<Row> rows;
    Message group;
    for (const Parameter& parameter : parameters) {
        QGridLayout* grid = grids[isLikely(parameter) ? 0 : 1];
        grid->setContentsMargins({});
        grid->setVerticalSpacing(2);
        grid->setColumnStretch(0, 1);
        if (!isLikely(parameter) && std::exchange(group, parameter.group) != parameter.group) {
            QLabel* heading = plainLabel(translated(group), "muted");
            heading->setContentsMargins(0, rows.empty() ? 0 : 6, 0, 0);
            grid->addWidget(heading, grid->rowCount(), 0, 1, 4);
        }
        const Row& row = rows.emplace_back(makeRow(parameter, isLikely(parameter), experiment, units));
        auto* between = new QLabel(tr("to"));
        connect(row.chosen, &QCheckBox::toggled, between, &QWidget::setVisible);
        const int line = grid->rowCount();
        grid->addWidget(row.chosen, line, 0);
        grid->setRowMinimumHeight(line, row.bounds[0]->fontMetrics().height() + 8);
        for (int place = 1; QWidget * part : std::initializer_list<QWidget*>{row.bounds[0], between, row.bounds[1]}) {
            grid->addWidget(part, line, place++);
            part->setVisible(row.chosen->isChecked());
        }
    }

    int widest = 0;
    for (const Row& row : rows) {
        widest = std::max(widest, row.chosen->sizeHint().width() + 2 * row.bounds[0]->width());
    }
    setFixedWidth(widest + 56);
    parameters_ = std::move(parameters);
    rows_ = std::move(rows);
    units_ = units;
    setWidget(page);
    Q_EMIT changed();
}

bool UnknownsForm::anyChosen() const {
    return std::ranges::any_of(rows_, [](const Row& row) { return row.chosen->isChecked(); });
}

std::vector<Unknown> UnknownsForm::unknowns() const {
    std::vector<Unknown> unknowns;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        Parameter parameter = parameters_[i];
        parameter.takesAuto = false;
        // A suggested bound is shown rounded, which might put it just past what is allowed.
        const auto read = [&](const QLineEdit* box) {
            return box->isModified() ? std::get<double>(parameter.parse(typedNumber(box->text()),
                                                                        shownUnit(parameter.unit, units_).size))
                                     : box->property("si").toDouble();
        };
        if (rows_[i].chosen->isChecked()) {
            unknowns.push_back({parameter.name, read(rows_[i].bounds[0]), read(rows_[i].bounds[1])});
        }
    }
    return unknowns;
}

}  // namespace kinelab::ui
