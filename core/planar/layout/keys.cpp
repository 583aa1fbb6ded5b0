#include "core/planar/layout/keys.h"

#include <algorithm>

#include "core/base/text.h"

namespace kinelab::planar {

const std::vector<Key>& pointKeys() {
    static const std::vector<Key> keys{
        numberKey("at", KL_TEXT("Position"), units::meters).count(2, 2),
        otherKey("from", KL_TEXT("Measured from"), Form::point).count(1, 2),
        numberKey("distance", KL_TEXT("Distance"), units::meters).count(1, 2),
        numberKey("angle", KL_TEXT("Angle"), units::radians),
        otherKey("fixed", KL_TEXT("Fixed"), Form::toggle),
        numberKey("mass", KL_TEXT("Mass"), units::kilograms, positive),
        numberKey("velocity", KL_TEXT("Start velocity"), units::metersPerSecond).count(2, 2),
        numberKey("shake.amplitude", KL_TEXT("Shake by"), units::meters).count(2, 2),
        numberKey("shake.frequency", KL_TEXT("Shake frequency"), units::hertz),
        numberKey("shake.phase", KL_TEXT("Shake phase"), units::radians, anyNumber, 0),
        otherKey("trail", KL_TEXT("Leaves a trail"), Form::toggle),
    };
    return keys;
}

const std::vector<Key>& eventKeys() {
    static const std::vector<Key> keys{
        otherKey("when", KL_TEXT("When"), Form::text).needed(),
        otherKey("after", KL_TEXT("Only after"), Form::event),
        otherKey("ends", KL_TEXT("Ends the run"), Form::toggle),
    };
    return keys;
}

std::span<const Reference> Spec::references(std::string_view key) const {
    const auto found = terms.find(key);
    return found == terms.end() ? std::span<const Reference>() : found->second.references;
}

void Spec::refuse(const Message& reason) const {
    std::vector<std::string> fields{name};
    for (const auto& [key, term] : terms) {
        for (const Number& number : term.numbers) {
            std::ranges::copy(number.formula ? namesOf(number.formula->uses()) : std::vector<std::string>(),
                              std::back_inserter(fields));
        }
    }
    throw InputError({KL_TEXT("the {} {}: {}"), noun, inQuotes(name), reason}, fields);
}

double Reading::number(std::string_view key, std::size_t index) const {
    const auto found = spec.terms.find(key);
    if (found == spec.terms.end()) {
        return (*spec.keys)[findNamed(*spec.keys, key).value()].fallback.value();
    }
    const Term& term = found->second;
    const Number& given = term.numbers.at(index);
    const double value = given.formula ? evaluate_(*given.formula) : given.constant;
    // Squares and products of larger numbers would overflow.
    if (!term.key->allowed.contains(value) || std::abs(value) > 1e30) {
        const Parameter limits{.unit = term.key->unit, .allowed = term.key->allowed};
        const Message allowed = std::abs(value) > 1e30 ? KL_TEXT("a size of up to 1e30") : limits.allowedText();
        const Message shown = std::isnan(value) ? KL_TEXT("no number") : Message(Quantity{value, term.key->unit});
        spec.refuse(given.formula ? Message(KL_TEXT("{} = {}, which comes to {}. Allowed: {}"), key,
                                            inQuotes(given.formula->text()), shown, allowed)
                                  : Message(KL_TEXT("{} = {}. Allowed: {}"), key, shown, allowed));
    }
    return value;
}

}  // namespace kinelab::planar
