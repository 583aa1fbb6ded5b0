#include "ui/lesson/lesson_banner.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include "ui/lab/lab.h"
#include "ui/lesson/lesson_dialog.h"
#include "ui/style/wording.h"
#include "ui/widgets/plain_text.h"

namespace kinelab::ui {

LessonBanner::LessonBanner(Lab& lab, QWidget* parent)
    : QFrame(parent),
      lab_(lab),
      title_(plainLabel({}, "heading")),
      question_(plainLabel()),
      reveal_(new QAction(tr("Show the res&ults"), this)),
      revealButton_(new QPushButton),
      edit_(new QPushButton(tr("Edit…"))) {
    setObjectName("lesson");
    setProperty("look", "banner");
    title_->setObjectName("lesson_title");
    question_->setObjectName("lesson_question");
    question_->setAlignment(Qt::AlignTop);
    revealButton_->setObjectName("reveal");
    reveal_->setCheckable(true);
    reveal_->setShortcut(QKeySequence("F9"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(14, 8, 10, 8);
    grid->setVerticalSpacing(2);
    grid->addWidget(title_, 0, 0);
    grid->addWidget(question_, 1, 0);
    grid->setColumnStretch(0, 1);
    for (QPushButton* button : {revealButton_, edit_}) {
        button->setFocusPolicy(Qt::TabFocus);
        grid->addWidget(button, 0, grid->columnCount(), 2, 1);
    }
    connect(edit_, &QPushButton::clicked, this, [this] { editLesson(lab_, window()); });
    connect(revealButton_, &QPushButton::clicked, reveal_, &QAction::trigger);
    connect(reveal_, &QAction::triggered, this,
            [this] { lab_.options.setRevealed(lab_.session.workspace().id, lab_.resultsHidden()); });
    connect(&lab.session, &Session::documentChanged, this, &LessonBanner::refresh);
    connect(&lab.options, &ViewOptions::changed, this, &LessonBanner::refresh);
    refresh();
}

void LessonBanner::refresh() {
    const Lesson& lesson = lab_.session.document().lesson;
    setHidden(lesson.title.empty() && lesson.question.empty() && !lesson.hidesResults);
    title_->setText(authored(lesson.title, lesson.title));
    title_->setHidden(lesson.title.empty());
    question_->setText(authored(lesson.question, lesson.title));
    question_->setHidden(lesson.question.empty());
    question_->setMaximumHeight(6 * fontMetrics().lineSpacing());  // The picture comes first.
    question_->setToolTip(lesson.question.size() > 400 ? plainToolTip(question_->text()) : QString());
    reveal_->setEnabled(lesson.hidesResults);
    reveal_->setChecked(lesson.hidesResults && !lab_.resultsHidden());
    revealButton_->setText(lab_.resultsHidden() ? tr("Show the results") : tr("Hide the results"));
    revealButton_->setVisible(lesson.hidesResults);
    edit_->setHidden(lab_.options.presenting());
}

}  // namespace kinelab::ui
