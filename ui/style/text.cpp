#include "ui/style/text.h"

#include <QFile>
#include <QLocale>

namespace kinelab::ui {

bool usesDecimalComma() {
    return QLocale().decimalPoint() == ",";
}

std::string typedNumber(QString text) {
    return (usesDecimalComma() ? text.replace(',', '.') : text).toStdString();
}

std::filesystem::path toPath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

}  // namespace kinelab::ui
