#include "ui/style/text.h"

#include <QCoreApplication>
#include <QFile>
#include <QLabel>
#include <QLocale>
#include <QMessageBox>
#include <QRegularExpression>

namespace kinelab::ui {

QString translated(const std::string& text) {
    return QCoreApplication::translate("core", text.c_str());
}

QString sentence(std::string_view message) {
    QString text = qString(message);
    const QString firstWord = text.section(' ', 0, 0);
    const bool isName =
        firstWord.contains('_') || firstWord.contains('.') || firstWord.contains('/') || text.section(' ', 1, 1) == "=";
    if (!text.isEmpty() && !isName) {
        text.front() = text.front().toUpper();
    }
    return text.isEmpty() || text.endsWith('.') || text.endsWith('?') ? text : text + '.';
}

QString withLabels(std::string_view message, const Description& scenario) {
    QString text = sentence(message);
    for (const Parameter& parameter : scenario.parameters) {
        const QString name = qString(parameter.name);
        if (!text.contains(name)) {
            continue;  // The status line asks at every move of a slider, and a pattern is slow to compile.
        }
        // A name of one word is replaced only before its value, as elsewhere it may be plain English.
        text.replace(QRegularExpression("\\b" + name + (name.contains('_') ? "\\b" : "(?= =)")),
                     "“" + translated(parameter.label) + "”");
    }
    return text;
}

bool usesDecimalComma() {
    return QLocale().decimalPoint() == ",";
}

std::string typedNumber(QString text) {
    return (usesDecimalComma() ? text.replace(',', '.') : text).toStdString();
}

std::filesystem::path toPath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

QString withUnit(const QString& label, const Unit& unit, UnitSystem system) {
    const std::string_view symbol = shownUnit(unit, system).symbol;
    return symbol.empty() ? label : QStringLiteral("%1 (%2)").arg(label, qString(symbol));
}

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
