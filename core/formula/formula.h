#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.h"

namespace kinelab {

/// A fault at some characters of a formula.
class FormulaError : public InputError {
public:
    /// `column` counts characters from 1.
    FormulaError(const Message& reason, std::size_t column, std::size_t length);

    std::size_t column() const { return column_; }
    std::size_t length() const { return length_; }

private:
    std::size_t column_;
    std::size_t length_;
};

/// Arithmetic that a user wrote, with sound syntax. What its names stand for is up to the place where it is used.
class Formula {
public:
    struct Use {
        std::string name;
        std::size_t column = 0;  ///< of its first use
    };

    Formula() = default;
    /// Throws FormulaError.
    explicit Formula(std::string_view typed);

    const std::string& text() const { return text_; }
    /// Each name once, besides `pi` and the functions.
    const std::vector<Use>& uses() const { return uses_; }
    /// Whether it has only numbers without units, and no name at all.
    bool isBare() const { return bare_; }

    /// Throws FormulaError, with the nearest name, unless it uses only these. `allowed` says in words what they are.
    void checkNames(std::span<const std::string> known, const Message& allowed) const;

    /// Of a formula that uses no names.
    double constant() const;

    bool operator==(const Formula& other) const { return text_ == other.text_; }

private:
    std::string text_;
    std::vector<Use> uses_;
    bool bare_ = true;
};

/// Throws InputError unless a formula could use this as a name.
void checkFormulaName(std::string_view name);

/// An order in which each formula comes after those that it uses. `formulas[i]` defines `names[i]`, or is null.
/// Throws InputError, with the members, if there is a cycle.
std::vector<std::size_t> evaluationOrder(std::span<const std::string> names, std::span<const Formula* const> formulas);

}  // namespace kinelab
