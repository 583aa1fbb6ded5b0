#include "core/planar/build/terms.h"

#include <charconv>

#include "core/base/text.h"
#include "core/formula/words.h"

namespace kinelab::planar {
namespace {

Message countText(const Key& key) {
    if (key.least == key.most) {
        return key.least == 1 ? KL_TEXT("one") : Message(KL_TEXT("a list of {}"), key.least);
    }
    return {KL_TEXT("from {} to {}"), key.least, key.most};
}

}  // namespace

TermReader::TermReader(const Machine& machine) : machine_(machine) {
    const auto check = [](const Piece& piece, bool isNew) {
        if (piece.name.empty() || nameAt(piece.name) != piece.name || piece.name.find('.') != std::string::npos ||
            piece.name.size() > 48) {
            throw InputError(
                {KL_TEXT("{} is not a name. Allowed: up to 48 letters, digits and _, starting with a letter"),
                 inQuotes(piece.name)},
                {piece.name});
        }
        if (!isNew) {
            throw InputError({KL_TEXT("{} is taken. Allowed: a name of its own"), inQuotes(piece.name)}, {piece.name});
        }
    };
    for (const bool isPart : {false, true}) {
        for (std::size_t i = 0; const Piece& piece : isPart ? machine.parts : machine.points) {
            check(piece, names_.emplace(piece.name, Reference{i++, isPart}).second);
        }
    }
    for (std::size_t i = 0; const Piece& event : machine.events) {
        const bool reserved =
            event.name == "end" || event.name == "completed" || event.name == "diverged" || event.name == "jammed";
        check(event, !reserved && findNamed(machine.events, event.name) == i++);
    }
}

std::optional<std::size_t> TermReader::pointIn(const std::string& name) const {
    const auto found =
        name.ends_with(".x") || name.ends_with(".y") ? names_.find(name.substr(0, name.size() - 2)) : names_.end();
    return found != names_.end() && !found->second.isPart ? std::optional(found->second.index) : std::nullopt;
}

Reference TermReader::find(const Key& key, const std::string& name) const {
    if (key.form == Form::event) {
        return {indexOfNamed(machine_.events, name, KL_TEXT("event"))};
    }
    const auto suits = [&](const Reference& reference) {
        return reference.isPart ? (key.form == Form::body || key.form == Form::collider) &&
                                      machine_.parts[reference.index].word("kind") == "body"
                                : key.form != Form::body;
    };
    if (const auto found = names_.find(name); found != names_.end() && suits(found->second)) {
        return found->second;
    }
    std::vector<std::string> known;
    for (const std::vector<Piece>* pieces : {&machine_.points, &machine_.parts}) {
        for (const Piece& piece : *pieces) {
            known.insert(known.end(), suits(names_.at(piece.name)) ? 1 : 0, piece.name);
        }
    }
    throw unknownName(key.form == Form::body
                          ? KL_TEXT("body")
                          : (key.form == Form::collider ? KL_TEXT("body or point") : KL_TEXT("point")),
                      name, known);
}

Spec TermReader::read(const Piece& piece, const Message& noun, const std::vector<Key>& keys) const {
    Spec spec{piece.name, noun, &keys};
    for (const Entry& entry : piece.entries) {
        const auto index = findNamed(keys, entry.key);
        if (!index) {
            spec.refuse(unknownName(KL_TEXT("key"), entry.key, namesOf(keys)).message());
        }
        const Key& key = keys[*index];
        if (entry.words.size() < key.least || entry.words.size() > key.most) {
            spec.refuse({KL_TEXT("{} has {} values. Allowed: {}"), key.name, entry.words.size(), countText(key)});
        }
        Term term{.key = &key, .words = entry.words};
        for (const std::string& word : entry.words) {
            try {
                if (key.form == Form::number || (key.form == Form::place && entry.words.size() == 2)) {
                    term.numbers.push_back(parseNumber(word, key.unit));
                } else if (key.form == Form::color) {
                    parsePaint(word);
                } else if (key.form == Form::toggle && word != "true" && word != "false") {
                    throw InputError(KL_TEXT("it is no switch. Allowed: true or false"));
                } else if (key.form != Form::text && key.form != Form::toggle) {
                    term.references.push_back(find(key, word));
                }
            } catch (const InputError& fault) {
                spec.refuse({KL_TEXT("{} = {}: {}"), key.name, inQuotes(word), fault.message()});
            }
        }
        spec.terms.emplace(key.name, std::move(term));
    }
    for (const Key& key : keys) {
        if (key.required && !spec.has(key.name)) {
            spec.refuse({KL_TEXT("it has no {}. Allowed: {}"), key.name, countText(key)});
        }
    }
    return spec;
}

Number parseNumber(const std::string& text, const Unit& unit) {
    const auto symbol = unitOfQuantity(text);
    if (symbol && symbol->empty()) {
        return {parseQuantity(text, unit)};
    }
    try {
        Formula formula(text);
        // "2*h" is two hours to a reader of units.
        if (!formula.uses().empty()) {
            return {.formula = std::move(formula)};
        }
        if (!symbol || !sizeOfUnit(*symbol)) {
            return {formula.constant()};
        }
    } catch (const FormulaError&) {
        if (!symbol) {
            throw;
        }
    }
    return {parseQuantity(text, unit)};
}

const std::vector<std::string>& colorNames() {
    static const std::vector<std::string> names{"blue", "orange", "green", "purple", "sky",
                                                "red",  "yellow", "gray",  "black",  "wood"};
    return names;
}

Paint parsePaint(const std::string& text) {
    const auto named = std::ranges::find(colorNames(), lowerCase(text));
    if (named != colorNames().end()) {
        return *named == "wood" ? Paint(Rgb{0xc29a63}) : Paint(static_cast<Hue>(named - colorNames().begin()));
    }
    Rgb color;
    if (text.size() != 7 || text[0] != '#' ||
        std::from_chars(&text[1], text.data() + 7, color.value, 16).ptr != text.data() + 7) {
        throw InputError({KL_TEXT("{}, or #rrggbb"), unknownName(KL_TEXT("color"), text, colorNames()).message()});
    }
    return color;
}

}  // namespace kinelab::planar
