#include "ui/style/text.h"

#include <QFile>
#include <QLocale>
#include <QRegularExpression>

namespace kinelab::ui {

bool usesDecimalComma() {
    return QLocale().decimalPoint() == ",";
}

std::string typedNumber(QString text) {
    // Within a number, and not between a function's arguments: "max(x0, 1,5)".
    static const QRegularExpression inNumber(R"((?<![\w)])(\d*),(?=\d|$))");
    return (usesDecimalComma() ? text.replace(inNumber, "\\1.") : text).toStdString();
}

std::filesystem::path toPath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

}  // namespace kinelab::ui
