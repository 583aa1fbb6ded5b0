// Units that are made while the program runs: those that users name, and those of slopes and areas.

#include <fmt/core.h>

#include <mutex>
#include <set>

#include "core/base/text.h"
#include "core/base/unit_symbols.h"
#include "core/base/units.h"

namespace kinelab {
namespace {

constexpr std::array knownUnits{
    units::none,     units::fraction, units::seconds,          units::meters,          units::kilograms,
    units::radians,  units::hertz,    units::radiansPerSecond, units::acceleration,    units::metersPerSecond,
    units::newtons,  units::joules,   units::linearDamping,    units::newtonsPerMeter, units::angularDamping,
    units::momentum, units::impulse,  units::inertia,          units::angularMomentum, units::areaDensity,
    units::density};

/// A Unit only refers to its symbols, so they are kept for good.
std::string_view kept(std::string symbol) {
    static std::mutex mutex;
    static std::set<std::string> symbols;
    const std::scoped_lock lock(mutex);
    return *symbols.insert(std::move(symbol)).first;
}

std::string siSymbolOf(const Dimension& dimension) {
    constexpr std::array bases{"kg", "m", "s", "rad"};
    std::vector<std::string> above;
    std::string below;
    for (std::size_t i = 0; i < bases.size(); ++i) {
        const int power = std::abs(dimension[i]);
        const std::string factor = power == 1 ? bases[i] : fmt::format("{}^{}", bases[i], power);
        if (dimension[i] > 0) {
            above.push_back(factor);
        } else if (dimension[i] < 0) {
            below += "/" + factor;
        }
    }
    return (above.empty() && !below.empty() ? "1" : joined(above, " ")) + below;
}

template <class Change>
Unit withSymbols(const Unit& unit, const Change& change) {
    return {kept(change(std::string(unit.si))), kept(change(std::string(unit.customary))),
            kept(change(std::string(unit.metric))), KL_TEXT("that kind")};
}

}  // namespace

Unit unitNamed(std::string_view symbol) {
    symbol = trimmed(symbol);
    const auto measure = parseUnit(symbol);
    if (!measure) {
        throw InputError(
            {KL_TEXT("{} is not a known unit. Allowed: one such as m, cm/s, kg m^2, deg, W or 1/s"), inQuotes(symbol)});
    }
    std::optional<Unit> kind;
    for (const Unit& known : knownUnits) {
        const Measure shown = parseUnit(known.metric).value();
        if (shown.dimension != measure->dimension) {
            continue;
        }
        if (shown.size == measure->size && (shown.size != 1 || symbol == known.si || symbol == known.metric)) {
            return known;
        }
        kind = kind.value_or(known);
    }
    const std::string_view own = kept(std::string(symbol));
    const std::string_view si = measure->size == 1 ? own : (kind ? kind->si : kept(siSymbolOf(measure->dimension)));
    return {si, own, own, kind ? kind->noun : KL_TEXT("that kind")};
}

Unit perSecond(const Unit& unit) {
    return withSymbols(unit, [](const std::string& symbol) {
        if (symbol.ends_with("/s²")) {
            return symbol.substr(0, symbol.rfind('/')) + "/s³";
        }
        return symbol.empty() ? "1/s" : symbol + (symbol.ends_with("/s") ? "²" : "/s");
    });
}

Unit timesSecond(const Unit& unit) {
    return withSymbols(unit, [](const std::string& symbol) {
        if (symbol.ends_with("/s")) {
            return symbol == "1/s" ? "" : symbol.substr(0, symbol.size() - 2);
        }
        return symbol.empty() ? "s" : symbol + (symbol.find('/') == std::string::npos ? " s" : "·s");
    });
}

}  // namespace kinelab
