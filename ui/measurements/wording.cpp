#include "ui/measurements/wording.h"

#include <QRegularExpression>
#include <cmath>

#include "core/model/text.h"
#include "ui/style/text.h"

namespace kinelab::ui {

QString windowWording(std::string_view message, std::span<const Parameter> parameters) {
    static const std::vector<std::pair<QRegularExpression, QString>> flags{
        {QRegularExpression(R"(: --decimal \. or --decimal ,)"), ""},
        {QRegularExpression(R"(give --decimal \.)"), "choose the decimal point"},
        {QRegularExpression("; --delimiter and --decimal say how it is written"), ""},
        {QRegularExpression(R"(, with --unit \w+=UNIT)"), ""},
        {QRegularExpression("--time with one of"), "one of"},
        {QRegularExpression("give --time-shift"), "edit its time shift"},
    };
    QString text = qString(message);
    for (const auto& [flag, words] : flags) {
        text.replace(flag, words);
    }
    for (const Parameter& parameter : parameters) {
        const QString name = QRegularExpression::escape(qString(parameter.name));
        text.replace(QRegularExpression(R"((?<![\w.“]))" + name + R"(\b)"), "“" + translated(parameter.label) + "”");
    }
    return sentence(text.toStdString());
}

QString valueWithError(double value, double error, const Unit& unit, UnitSystem system) {
    const ShownUnit shown = shownUnit(unit, system);
    const double size = shown.fromSi(error);
    const double places = 1 - std::floor(std::log10(size));
    if (!(places >= 0 && places <= 9)) {
        return qString(shortNumber(shown.fromSi(value), places < 0 ? 4 : 10) + " ± " +
                       formatQuantity(error, unit, system, 2));
    }
    const auto fixed = [&](double number) { return QString::number(number, 'f', static_cast<int>(places)); };
    const bool attached = shown.symbol.empty() || shown.symbol == "°" || shown.symbol == "%";
    return fixed(shown.fromSi(value)) + " ± " + fixed(size) + (attached ? "" : " ") + qString(shown.symbol);
}

}  // namespace kinelab::ui
