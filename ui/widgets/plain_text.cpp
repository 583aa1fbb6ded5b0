#include "ui/widgets/plain_text.h"

#include <QCoreApplication>
#include <QLabel>
#include <QMessageBox>

namespace kinelab::ui {

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

QLabel* plainLabel(const QString& text, const char* styleName) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setProperty("look", styleName);
    return label;
}

void showProblem(QWidget* parent, const QString& headline, const QString& details) {
    QMessageBox box(QMessageBox::Warning, QCoreApplication::translate("Problem", "Not done"), {}, QMessageBox::Ok,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(headline + "\n\n" + details);
    box.exec();
}

}  // namespace kinelab::ui
