#include "ui/style/wording.h"

#include <QCoreApplication>

#include "core/base/text.h"
#include "ui/style/text.h"

namespace kinelab::ui {
namespace {

Wording windowWording(UnitSystem units) {
    return {.forWindow = true,
            .units = units,
            .translate = [](const char* english) { return QCoreApplication::translate("core", english).toStdString(); },
            .translateCounted = [](const PluralForms& forms) -> std::optional<std::string> {
                const int count = static_cast<int>(std::min<std::size_t>(forms.count, INT_MAX));
                const QString text = QCoreApplication::translate("core", forms.many, forms.one, count);
                return text == forms.many ? std::nullopt : std::optional(text.toStdString());
            },
            .translateAuthored =
                [](const std::string& text, const std::string& title) {
                    // A scenario that has been turned into a mechanism has that scenario's labels.
                    const bool isScenarios = QCoreApplication::translate("core", title.c_str()) != qString(title);
                    const QString inFile = QCoreApplication::translate(("file: " + title).c_str(), text.c_str());
                    return (isScenarios && inFile == qString(text) ? QCoreApplication::translate("core", text.c_str())
                                                                   : inFile)
                        .toStdString();
                }};
}

}  // namespace

QString translated(const Message& message, UnitSystem units) {
    return qString(message.worded(windowWording(units)));
}

QString sentence(const Message& message, const WordingContext& context) {
    Wording wording = windowWording(context.units);
    wording.labelOf = [&](const std::string& name) {
        const auto index = context.scenario ? findNamed(context.scenario->parameters, name) : std::nullopt;
        return index ? fullLabelOf(context.scenario->parameters[*index]) : Message();
    };
    wording.capitalize = [](std::string_view words) {
        const QString text = qString(words);
        return (text.left(1).toUpper() + text.mid(1)).toStdString();
    };
    const QString text = qString(message.worded(wording));
    return text.isEmpty() || text.endsWith('.') || text.endsWith('?') ? text : text + '.';
}

QString withUnit(const QString& label, const Unit& unit, UnitSystem system) {
    const std::string_view symbol = shownUnit(unit, system).symbol;
    return symbol.empty() ? label : QStringLiteral("%1 (%2)").arg(label, qString(symbol));
}

}  // namespace kinelab::ui
