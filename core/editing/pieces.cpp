#include "core/editing/pieces.h"

#include <fmt/format.h>

#include <numbers>

#include "core/base/text.h"
#include "core/formula/words.h"
#include "core/planar/parts/part.h"

namespace kinelab::editing {

const std::vector<planar::Key>& keysOf(const Piece& piece, Sort sort) {
    static const std::vector<planar::Key> none;
    if (sort != Sort::part) {
        return sort == Sort::point ? planar::pointKeys() : planar::eventKeys();
    }
    const auto kind = findNamed(planar::partKinds(), piece.word("kind"));
    return kind ? planar::partKinds()[*kind].keys : none;
}

Meaning meaningOf(const Piece& piece, Sort sort, const Entry& entry) {
    const std::vector<planar::Key>& keys = keysOf(piece, sort);
    const auto key = findNamed(keys, entry.key);
    switch (key ? keys[*key].form : planar::Form::toggle) {
        case planar::Form::number:
            return Meaning::formula;
        case planar::Form::point:
        case planar::Form::body:
        case planar::Form::collider:
            return Meaning::pieceName;
        case planar::Form::place:
            return entry.words.size() == 1 ? Meaning::pieceName : Meaning::formula;
        case planar::Form::event:
            return Meaning::eventName;
        default:
            return sort == Sort::event && entry.key == "when" ? Meaning::formula : Meaning::other;
    }
}

std::vector<std::string> namesIn(std::string_view formula) {
    std::vector<std::string> names;
    formula = isPlain(std::string(formula)) ? "" : formula;
    while (!formula.empty()) {
        const auto number = numberAt(formula);
        const std::string_view name = number ? std::string_view() : nameAt(formula);
        names.insert(names.end(), name.empty() ? 0 : 1, std::string(name));
        formula.remove_prefix(number ? number->length : std::max<std::size_t>(name.size(), 1));
    }
    return names;
}

std::string ownerOf(const std::string& name) {
    const std::size_t dot = name.find('.');
    return dot == std::string::npos ? "" : name.substr(0, dot);
}

std::string freshName(const Definition& definition, const std::string& stem, bool mayBeBare) {
    const std::vector<std::string> own = definition.names();
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::count(own, name) > 0 || std::ranges::any_of(allSorts, [&](Sort sort) {
                   return findPiece(definition.machine, {sort, name}) != nullptr;
               });
    };
    const std::string cut = stem.substr(0, 42);
    std::string name = mayBeBare ? cut : cut + "1";
    for (int number = 2; isTaken(name); ++number) {
        name = cut + std::to_string(number);
    }
    return name;
}

std::string tidy(double value) {
    return exactNumber(std::abs(value) < 1e-13
                           ? 0
                           : parseQuantity(fmt::format("{:.12g}", std::isfinite(value) ? value : 0), units::none));
}

std::vector<std::string> tidy(const Vec2& vector) {
    return {tidy(vector.x()), tidy(vector.y())};
}

std::string tidy(double value, const Unit& unit) {
    return unit.si == units::radians.si ? tidy(value * 180 / std::numbers::pi) + " deg" : tidy(value);
}

bool isPlain(const std::string& word) {
    // "2*h" is two hours to a reader of units.
    const auto symbol = unitOfQuantity(word);
    return symbol && (symbol->empty() || (symbol->find_first_of("*/^") != 0 && sizeOfUnit(*symbol)));
}

}  // namespace kinelab::editing
