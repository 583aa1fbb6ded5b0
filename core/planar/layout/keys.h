#pragma once

#include <functional>
#include <map>
#include <optional>

#include "core/model/model.h"
#include "core/planar/layout/structure.h"

namespace kinelab::planar {

/// What a key takes.
enum class Form {
    number,    ///< formulas
    point,     ///< points' names
    body,      ///< bodies' names
    collider,  ///< bodies' or points' names
    place,     ///< a point's name, or [x, y]
    toggle,
    text,
    color,
    event,
};

/// One key of a point, or of a kind of part. Files, refusals and the editor's forms all follow from these.
struct Key {
    std::string name;
    Message label;
    Form form = Form::number;
    Unit unit = units::none;
    Range allowed;
    std::optional<double> fallback;
    bool required = false;
    /// How many words it has. More than one stand in a list.
    std::size_t least = 1;
    std::size_t most = 1;
    bool live = false;  ///< its formulas may follow the motion

    Key needed() && {
        required = true;
        return std::move(*this);
    }
    Key count(std::size_t from, std::size_t to) && {
        least = from;
        most = to;
        return std::move(*this);
    }
    Key following() && {
        live = true;
        return std::move(*this);
    }
};

inline constexpr std::size_t mostPoints = 2000;
inline constexpr std::size_t mostParts = 500;
inline constexpr std::size_t mostEvents = 200;
inline constexpr std::size_t mostPairs = 5000;

inline Key numberKey(std::string name, Message label, const Unit& unit, Range allowed = anyNumber,
                     std::optional<double> fallback = {}) {
    return {std::move(name), std::move(label), Form::number, unit, allowed, fallback};
}

inline Key otherKey(std::string name, Message label, Form form) {
    return {std::move(name), std::move(label), form};
}

const std::vector<Key>& pointKeys();
const std::vector<Key>& eventKeys();

/// A formula of a key.
struct Number {
    double constant = 0;
    std::optional<Formula> formula;   ///< if it uses names
    std::optional<std::size_t> live;  ///< its place among those that follow the motion
};

/// A point, a part or an event that a key names.
struct Reference {
    std::size_t index = 0;
    bool isPart = false;
};

/// A key's value, once its names and formulas have been checked.
struct Term {
    const Key* key = nullptr;
    std::vector<Number> numbers;
    std::vector<Reference> references;
    std::vector<std::string> words;
};

/// A checked point or part.
struct Spec {
    std::string name;
    Message noun;
    const std::vector<Key>* keys = nullptr;
    std::map<std::string, Term, std::less<>> terms;

    bool has(std::string_view key) const { return terms.contains(key); }
    bool isOn(std::string_view key) const { return text(key) == "true"; }
    std::string text(std::string_view key) const { return has(key) ? terms.find(key)->second.words.front() : ""; }
    /// Empty if it has no such key.
    std::span<const Reference> references(std::string_view key) const;

    /// Throws InputError, with this name as its first field.
    [[noreturn]] void refuse(const Message& reason) const;
};

/// The numbers of a point or part, for one set of values.
class Reading {
public:
    using Evaluate = std::function<double(const Formula&)>;

    /// Both must outlive it.
    Reading(const Spec& itsSpec, const Evaluate& evaluate) : spec(itsSpec), evaluate_(evaluate) {}

    /// The key's formula, or else its fallback. Throws InputError if that is not allowed.
    double number(std::string_view key, std::size_t index = 0) const;
    double numberOr(std::string_view key, double otherwise) const { return spec.has(key) ? number(key) : otherwise; }
    Vec2 pair(std::string_view key) const { return {number(key, 0), number(key, 1)}; }

    const Spec& spec;

private:
    const Evaluate& evaluate_;
};

}  // namespace kinelab::planar
