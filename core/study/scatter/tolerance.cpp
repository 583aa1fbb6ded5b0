#include "core/study/scatter/tolerance.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/model/bounds.h"
#include "core/study/sweep/axis.h"

namespace kinelab {
namespace {

constexpr std::size_t mostTolerances = 100;

Parameter widthOf(const Parameter& parameter, bool relative) {
    if (parameter.type != ParameterType::real) {
        throw InputError(
            {KL_TEXT("{} cannot have a tolerance, since it is {}. Allowed: a parameter that takes any number"),
             fieldOf(parameter), parameter.allowedText()},
            {parameter.name});
    }
    return {.name = "the tolerance of " + parameter.name,
            .label = KL_TEXT("Tolerance"),
            .unit = relative ? units::fraction : parameter.unit,
            .allowed = notNegative};
}

}  // namespace

Tolerance Tolerance::parse(std::string_view text, const Scenario& scenario, double bareSize) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(
            {KL_TEXT("spread {} has no width. Allowed: NAME=WIDTH, or NAME=WIDTH:normal"), inQuotes(text)});
    }
    const Parameter& parameter = scenario.parameters[scenario.parameterIndex(trimmed(text.substr(0, equals)))];
    std::string_view width = trimmed(text.substr(equals + 1));
    Tolerance tolerance{parameter.name};
    if (const std::size_t colon = width.find(':'); colon != std::string_view::npos) {
        const std::string kind = lowerCase(trimmed(width.substr(colon + 1)));
        if (kind != "normal" && kind != "uniform") {
            throw unknownName(KL_TEXT("kind of spread"), kind, std::vector<std::string>{"normal", "uniform"});
        }
        tolerance.normal = kind == "normal";
        width = trimmed(width.substr(0, colon));
    }
    takePrefix(width, "±");
    tolerance.relative = width.ends_with('%');
    tolerance.width = std::get<double>(widthOf(parameter, tolerance.relative).parse(width, bareSize));
    return tolerance;
}

std::string Tolerance::spelled() const {
    return fmt::format("{}={}{}", name, relative ? fmt::format("{:.14g}%", 100 * width) : exactNumber(width),
                       normal ? ":normal" : "");
}

Message Tolerance::shown(const Scenario& scenario) const {
    const Quantity size{width, relative ? units::fraction : scenario.parameters[scenario.parameterIndex(name)].unit};
    return {normal ? KL_TEXT("σ {}") : KL_TEXT("± {}"), size};
}

void ScatterSettings::check(const Scenario& scenario) const {
    if (tolerances.empty() || tolerances.size() > mostTolerances) {
        throw InputError({KL_TEXT("{} parameters have a tolerance. Allowed: from 1 to {}{}"), tolerances.size(),
                          mostTolerances, PerFrontEnd{.commandLine = KL_TEXT(", each as --spread NAME=WIDTH")}});
    }
    checkVariedOnce(namesOf(tolerances));
    for (const Tolerance& tolerance : tolerances) {
        widthOf(scenario.parameters[scenario.parameterIndex(tolerance.name)], tolerance.relative)
            .check(tolerance.width);
    }
    scatterRunsParameter("runs").check(static_cast<double>(runs));
}

Parameter scatterRunsParameter(std::string name) {
    return {.name = std::move(name),
            .label = KL_TEXT("Runs"),
            .type = ParameterType::integer,
            .allowed = between(1, maxSweepRuns)};
}

Parameter seedParameter(std::string name) {
    return {.name = std::move(name),
            .label = KL_TEXT("Seed"),
            .type = ParameterType::integer,
            .allowed = between(0, 4294967295)};
}

}  // namespace kinelab
