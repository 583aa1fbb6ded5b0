#include "core/study/sweep/axis.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/base/text.h"

namespace kinelab {
namespace {

constexpr std::string_view axisForm = "NAME=FROM:TO:COUNT, NAME=FROM:TO:COUNT:log or NAME=A,B,C";

std::vector<std::string_view> piecesOf(std::string_view text, char mark) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
        end = text.find(mark, start);
        pieces.push_back(trimmed(text.substr(start, end - start)));
    }
    return pieces;
}

/// Without the round-off of interpolation, so that a row says 0.3, and is the run that 0.3 gives.
double tidied(double value, double scale) {
    if (std::abs(value) < 1e-15 * scale) {
        return 0;
    }
    const std::string digits = fmt::format("{:.14g}", value);
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
}

}  // namespace

Axis Axis::parse(std::string_view text, const Scenario& scenario) {
    const auto [parameter, rest] = variedParameter(text, scenario, axisForm);
    Axis axis{.name = parameter.name};
    if (const auto pieces = piecesOf(rest, ':'); pieces.size() == 1) {
        auto& list = axis.values.emplace<std::vector<Value>>();
        for (const std::string_view piece : piecesOf(rest, ',')) {
            list.push_back(parameter.parse(piece));
        }
    } else if (pieces.size() == 3 || (pieces.size() == 4 && lowerCase(pieces[3]) == "log")) {
        const Parameter count{
            .name = "the count of " + axis.name, .type = ParameterType::integer, .allowed = between(1, maxSweepRuns)};
        axis.values = Spacing{parseRangeEnd(pieces[0], parameter), parseRangeEnd(pieces[1], parameter),
                              static_cast<std::size_t>(std::get<double>(count.parse(pieces[2]))), pieces.size() == 4};
    } else {
        throw InputError({KL_TEXT("vary {} is neither a range nor a list. Allowed: {}"), inQuotes(text), axisForm},
                         {axis.name});
    }
    axis.check(scenario);
    return axis;
}

std::string Axis::spelled() const {
    if (const auto* spacing = std::get_if<Spacing>(&values)) {
        return fmt::format("{}={}:{}:{}{}", name, exactNumber(spacing->from), exactNumber(spacing->to), spacing->count,
                           spacing->logarithmic ? ":log" : "");
    }
    std::vector<std::string> words;
    std::ranges::transform(std::get<std::vector<Value>>(values), std::back_inserter(words), spell);
    return name + "=" + joined(words, ",");
}

void Axis::check(const Scenario& scenario) const {
    const Parameter& parameter = scenario.parameters[scenario.parameterIndex(name)];
    const auto refuse = [&](const Message& reason) {
        const PerFrontEnd subject{.commandLine = {KL_TEXT("vary {}"), inQuotes(spelled())},
                                  .window = fieldOf(parameter)};
        throw InputError({KL_TEXT("{}: {}"), subject, reason}, {name});
    };
    if (size() == 0) {
        refuse(KL_TEXT("there are no values. Allowed: at least one"));
    }
    const auto* spacing = std::get_if<Spacing>(&values);
    if (spacing == nullptr) {
        std::ranges::for_each(std::get<std::vector<Value>>(values),
                              [&](const Value& value) { parameter.check(value); });
        return;
    }
    if (spacing->count == 1 && spacing->from == spacing->to) {
        parameter.check(spacing->from);
    } else {
        checkRange(parameter, spacing->from, spacing->to);
    }
    if (spacing->logarithmic && spacing->from <= 0) {
        refuse(KL_TEXT("a logarithmic range cannot reach 0. Allowed: a start above 0"));
    }
    if (const double wholeNumbers = spacing->to - spacing->from + 1;
        parameter.type == ParameterType::integer && static_cast<double>(size()) > wholeNumbers) {
        refuse({KL_TEXT("the range has too few whole numbers. Allowed: a count up to {}"), wholeNumbers});
    }
}

std::size_t Axis::size() const {
    const auto* spacing = std::get_if<Spacing>(&values);
    return spacing != nullptr ? spacing->count : std::get<std::vector<Value>>(values).size();
}

Value Axis::at(std::size_t index, const Parameter& parameter) const {
    if (const auto* list = std::get_if<std::vector<Value>>(&values)) {
        return list->at(index);
    }
    const auto [from, to, count, logarithmic] = std::get<Spacing>(values);
    if (index == 0 || index + 1 == count) {
        return index == 0 ? from : to;
    }
    const double part = static_cast<double>(index) / static_cast<double>(count - 1);
    const double value = logarithmic ? tidied(std::exp(std::lerp(std::log(from), std::log(to), part)), 0)
                                     : tidied(std::lerp(from, to, part), std::abs(from));
    if (parameter.type == ParameterType::integer) {
        // The crowded start of a logarithmic range would repeat its numbers.
        return std::max(std::round(value), from + static_cast<double>(index));
    }
    return std::clamp(value, from, to);
}

}  // namespace kinelab
