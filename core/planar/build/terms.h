#pragma once

#include <unordered_map>

#include "core/definition/machine.h"
#include "core/model/scene.h"
#include "core/planar/layout/keys.h"

namespace kinelab::planar {

/// Checks the keys of points, parts and events, and finds what their names stand for.
class TermReader {
public:
    /// The machine must outlive it. Throws InputError for a name that is none, or that stands twice.
    explicit TermReader(const Machine& machine);

    /// Throws InputError. The names in formulas are left unchecked.
    Spec read(const Piece& piece, const Message& noun, const std::vector<Key>& keys) const;

    /// The point that a formula means by "NAME.x" or "NAME.y".
    std::optional<std::size_t> pointIn(const std::string& name) const;

private:
    Reference find(const Key& key, const std::string& name) const;

    const Machine& machine_;
    std::unordered_map<std::string, Reference> names_;
};

/// A formula, or a number with its unit. Throws InputError.
Number parseNumber(const std::string& text, const Unit& unit);

const std::vector<std::string>& colorNames();

/// One of those, or "#rrggbb". Throws InputError.
Paint parsePaint(const std::string& text);

}  // namespace kinelab::planar
