#include "core/planar/parts/part.h"

#include "core/base/text.h"

namespace kinelab::planar {

Live Site::live(std::string_view key, std::size_t which) const {
    const auto term = spec.terms.find(key);
    const auto formula = term == spec.terms.end() ? std::nullopt : term->second.numbers[which].live;
    return {formula ? 0 : number(key, which), formula};
}

Bond Site::surface() const {
    const double friction = numberOr("friction", 0);
    const double sticking = numberOr("static_friction", friction);
    if (sticking < friction) {
        spec.refuse({KL_TEXT("static_friction = {}. Allowed: at least its friction, {}"), shortNumber(sticking),
                     shortNumber(friction)});
    }
    return {.restitution = numberOr("restitution", 0), .friction = friction, .staticFriction = sticking};
}

Key frictionKey() {
    return numberKey("friction", KL_TEXT("Friction"), units::none, notNegative, 0);
}

Key staticFrictionKey() {
    return numberKey("static_friction", KL_TEXT("Static friction"), units::none, notNegative);
}

Key restitutionKey() {
    return numberKey("restitution", KL_TEXT("Restitution"), units::none, between(0, 1), 0);
}

const std::vector<PartKind>& partKinds() {
    static const std::vector<PartKind> kinds = [] {
        std::vector<PartKind> all{bodyKind(),    rodKind(),   ropeKind(),  springKind(), trackKind(),
                                  contactKind(), hingeKind(), forceKind(), dragKind()};
        for (PartKind& kind : all) {
            kind.keys.push_back(otherKey("kind", KL_TEXT("Kind"), Form::text));
            kind.keys.push_back(otherKey("label", KL_TEXT("Label"), Form::text));
            kind.keys.push_back(otherKey("color", KL_TEXT("Color"), Form::color));
            if (kind.name != "body") {
                kind.keys.push_back(otherKey("since", KL_TEXT("Acts since"), Form::event));
                kind.keys.push_back(otherKey("until", KL_TEXT("Acts until"), Form::event));
            }
        }
        return all;
    }();
    return kinds;
}

}  // namespace kinelab::planar
