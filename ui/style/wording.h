#pragma once

#include <QLocale>
#include <QString>

#include "core/model/scenario.h"

/// Core's messages as the window words them: with labels, in the user's units and language, and without flags.
namespace kinelab::ui {

/// What the wording of a message depends on.
struct WordingContext {
    ScenarioPtr scenario;  ///< for the labels of its parameters; may be null
    UnitSystem units = UnitSystem::metric;
};

/// A label, a value or a part of a sentence.
QString translated(const Message& message, UnitSystem units = UnitSystem::metric);

/// A title or a label from the file with this title.
inline QString authored(const std::string& text, const std::string& title) {
    return translated(Message::authored(text, title));
}

/// A text whose last placeholder is its count, which is written with the language's separators.
template <std::size_t Placeholders, class... Texts>
QString counted(CountedText<Placeholders> text, const Texts&... before) {
    return translated(
        Message(text, before.toStdString()..., QLocale().toString(static_cast<qulonglong>(text.count)).toStdString()));
}

/// With a capital, unless it starts with a name, and with a full stop.
QString sentence(const Message& message, const WordingContext& context = {});

/// "Top height (m)"
QString withUnit(const QString& label, const Unit& unit, UnitSystem system);

/// "Arm length" for `arm_length`, which the form calls "Length" under "Arm". For parameters, channels and results.
template <class Item>
QString fullLabel(const Item& item) {
    return translated(fullLabelOf(item));
}

}  // namespace kinelab::ui
