#pragma once

#include <compare>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "core/definition/definition.h"
#include "core/mechanics/plane.h"
#include "core/planar/layout/keys.h"

/// Changes to a mechanism's definition, as a drawing board makes them. None needs the machine to be sound.
namespace kinelab::editing {

enum class Sort { point, part, event };

/// A point, a part or an event.
struct Thing {
    Sort sort = Sort::point;
    std::string name;

    auto operator<=>(const Thing&) const = default;
};

using Selection = std::set<Thing>;

inline constexpr std::array allSorts{Sort::point, Sort::part, Sort::event};

template <class AnyMachine>
auto& piecesOf(AnyMachine& machine, Sort sort) {
    return sort == Sort::point ? machine.points : (sort == Sort::part ? machine.parts : machine.events);
}

/// Null if there is none.
template <class AnyMachine>
auto* findPiece(AnyMachine& machine, const Thing& thing) {
    auto& pieces = piecesOf(machine, thing.sort);
    const auto found = std::ranges::find(pieces, thing.name, &Piece::name);
    return found == pieces.end() ? nullptr : &*found;
}

/// Empty for a part of an unknown kind.
const std::vector<planar::Key>& keysOf(const Piece& piece, Sort sort);

/// What a word of a piece stands for.
enum class Meaning { pieceName, eventName, formula, other };

Meaning meaningOf(const Piece& piece, Sort sort, const Entry& entry);

/// The names in a formula, which need not be sound.
std::vector<std::string> namesIn(std::string_view formula);
/// "bob" of "bob.x"; empty for a name without a dot.
std::string ownerOf(const std::string& name);

/// The stem with the first number that makes a name which nothing has; or without one, if it `mayBeBare`.
std::string freshName(const Definition& definition, const std::string& stem, bool mayBeBare = false);

/// A number as a person would type it, to 12 digits.
std::string tidy(double value);
std::vector<std::string> tidy(const Vec2& vector);
/// The same, but an angle is in degrees.
std::string tidy(double value, const Unit& unit);

/// Whether the word is a number, with or without a unit, and no formula of names.
bool isPlain(const std::string& word);

}  // namespace kinelab::editing
