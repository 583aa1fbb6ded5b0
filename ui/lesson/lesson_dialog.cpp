#include "ui/lesson/lesson_dialog.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

#include "ui/lab/lab.h"
#include "ui/style/text.h"
#include "ui/style/text_size.h"
#include "ui/style/wording.h"
#include "ui/widgets/options_dialog.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/screen_fit.h"

namespace kinelab::ui {
namespace {

struct LessonDialog {
    Q_DECLARE_TR_FUNCTIONS(LessonDialog)
};

/// The chosen ones first, in their order.
void listSliders(QListWidget* list, const Experiment& experiment, const std::vector<std::string>& chosen) {
    const auto add = [list](const Parameter& parameter, Qt::CheckState state) {
        auto* item = new QListWidgetItem(fullLabel(parameter), list);
        item->setData(Qt::UserRole, qString(parameter.name));
        item->setCheckState(state);
    };
    const Scenario& scenario = *experiment.scenario;
    for (const std::string& name : chosen) {
        add(scenario.parameters[scenario.parameterIndex(name)], Qt::Checked);
    }
    for (const Parameter& parameter : scenario.parameters) {
        if (std::ranges::count(chosen, parameter.name) == 0 &&
            parameter.part <= std::min(experiment.partCount(), scenario.parts.offered)) {
            add(parameter, Qt::Unchecked);
        }
    }
}

}  // namespace

void editLesson(Lab& lab, QWidget* parent) {
    const Lesson before = lab.session.document().lesson;
    OptionsDialog dialog(parent, LessonDialog::tr("Lesson"), LessonDialog::tr("OK"));
    const QString shownTitle = authored(before.title, before.title);
    const QString shownQuestion = authored(before.question, before.title);
    const QLineEdit* title = dialog.add(LessonDialog::tr("&Title"), "title", new QLineEdit(shownTitle));
    QPlainTextEdit* question = dialog.add(LessonDialog::tr("&Question"), "question", new QPlainTextEdit(shownQuestion));
    question->setTabChangesFocus(true);
    question->setFixedHeight(5 * question->fontMetrics().lineSpacing());
    QListWidget* list = dialog.add(LessonDialog::tr("&Sliders"), "sliders", new QListWidget);
    listSliders(list, lab.session.experiment(), before.sliders);
    QCheckBox* hides =
        dialog.add({}, "hide_results", new QCheckBox(LessonDialog::tr("&Hide the results until they are asked for")));
    hides->setChecked(before.hidesResults);
    dialog.add(
        {}, "note",
        plainLabel(
            LessonDialog::tr("The charts and layers are those that are shown. Save the experiment to keep the lesson."),
            "muted"));
    resizeWithinScreen(&dialog, scaled({520, 440}));
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    Document document = lab.session.document();
    const bool sameWords = title->text() == shownTitle && question->toPlainText() == shownQuestion;
    document.lesson = {.title = sameWords ? before.title : title->text().simplified().toStdString(),
                       .question = sameWords ? before.question : question->toPlainText().trimmed().toStdString(),
                       .hidesResults = hides->isChecked()};
    for (int row = 0; row < list->count(); ++row) {
        if (list->item(row)->checkState() == Qt::Checked) {
            document.lesson.sliders.push_back(list->item(row)->data(Qt::UserRole).toString().toStdString());
        }
    }
    lab.session.changeDocument(movedTo(lab.session.scenario(), std::move(document)),
                               LessonDialog::tr("Change the lesson"));
}

}  // namespace kinelab::ui
