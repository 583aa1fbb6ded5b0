#pragma once

#include <cassert>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/base/text.h"
#include "core/model/parameter.h"

namespace kinelab {

/// Ties the members of a scenario's plain struct `P`, which holds the defaults, to their descriptions.
///
///     ParameterTable<SlinkyParameters> table;
///     table.group(KL_TEXT("Spring"));
///     table.add(&SlinkyParameters::stiffness, {.name = "stiffness", .label = KL_TEXT("Stiffness"), ...});
///
/// A member's type gives the parameter's: `double`, `std::optional<double>` (empty is `auto`), `int`, `bool`, or an
/// enumeration whose values are in the order of `choices`. Members of a base of `P` work too.
template <class P>
class ParameterTable {
public:
    /// The parameters added from here on belong to this group.
    void group(Message title) { group_ = std::move(title); }

    template <class T, class Owner>
    void add(T Owner::* member, Parameter parameter) {
        const T initial = P{}.*member;
        if constexpr (std::is_same_v<T, bool>) {
            parameter.type = ParameterType::boolean;
            parameter.defaultValue = initial;
            writers_.push_back([member](P& p, const Value& value) { p.*member = std::get<bool>(value); });
        } else if constexpr (std::is_enum_v<T>) {
            parameter.type = ParameterType::choice;
            parameter.defaultValue = parameter.choices.at(static_cast<std::size_t>(initial)).name;
            writers_.push_back([member, choices = parameter.choices](P& p, const Value& value) {
                p.*member = static_cast<T>(findNamed(choices, std::get<std::string>(value)).value());
            });
        } else if constexpr (std::is_same_v<T, std::optional<double>>) {
            parameter.takesAuto = true;
            parameter.defaultValue = initial ? Value(*initial) : Value(Auto{});
            writers_.push_back([member](P& p, const Value& value) {
                const auto* number = std::get_if<double>(&value);
                p.*member = number != nullptr ? T(*number) : std::nullopt;
            });
        } else {
            parameter.type = std::is_integral_v<T> ? ParameterType::integer : ParameterType::real;
            parameter.defaultValue = static_cast<double>(initial);
            writers_.push_back(
                [member](P& p, const Value& value) { p.*member = static_cast<T>(std::get<double>(value)); });
        }
        parameter.group = group_;
        parameters_.push_back(std::move(parameter));
    }

    const std::vector<Parameter>& parameters() const { return parameters_; }

    /// The struct for values that have been checked.
    P read(const Values& values) const {
        assert(values.size() >= writers_.size());
        P p;
        for (std::size_t i = 0; i < writers_.size(); ++i) {
            writers_[i](p, values[i]);
        }
        return p;
    }

private:
    Message group_;
    std::vector<Parameter> parameters_;
    std::vector<std::function<void(P&, const Value&)>> writers_;
};

}  // namespace kinelab
