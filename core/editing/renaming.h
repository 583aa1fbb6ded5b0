#pragma once

#include "core/editing/pieces.h"
#include "core/files/experiment/document.h"

namespace kinelab::editing {

struct Renaming {
    enum class Of {
        piece,  ///< a point or a part, and so its channels
        event,
        entry,  ///< a variable, a channel or a result of the user's
    };

    Of of = Of::piece;
    std::string from;
    std::string to;

    /// Of a parameter, a channel or a result.
    std::string name(const std::string& old) const;
    /// Each such name in a formula, or in the name of a chart.
    std::string text(std::string_view formula) const;

    /// The piece's references, and not its own name.
    void applyTo(Piece& piece, Sort sort) const;
    /// The name itself, and all that uses it.
    void applyTo(Definition& definition) const;
    /// The document in a scenario that has the new name. Its values, drags, pins, data and studies follow.
    Document moved(const Scenario& scenario, Document document) const;
};

/// Throws InputError unless the thing could be called so.
Renaming renamingOf(const Machine& machine, const Thing& thing, const std::string& to);

}  // namespace kinelab::editing
