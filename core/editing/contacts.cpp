#include "core/editing/contacts.h"

#include <algorithm>

namespace kinelab::editing {
namespace {

bool liesAcross(const Figure& body, const Figure& ground) {
    if (!ground.isBar() || body.outline.empty()) {
        return false;
    }
    const Vec2 span = ground.outline[1] - ground.outline[0];
    const double slack = 1e-10 * span.norm();
    if (body.radius > 0) {
        return (ground.nearestEdgePoint(body.outline[0]) - body.outline[0]).norm() < body.radius - slack;
    }
    const auto height = [&](const Vec2& corner) { return moment(span.normalized(), corner - ground.outline[0]); };
    for (std::size_t i = 0; i < body.outline.size(); ++i) {
        const Vec2& a = body.outline[i];
        const Vec2& b = body.outline[(i + 1) % body.outline.size()];
        if (height(a) > slack && height(b) < -slack) {
            const double along = (a + (b - a) * height(a) / (height(a) - height(b)) - ground.outline[0]).dot(span);
            return along > 0 && along < span.squaredNorm();
        }
    }
    return false;
}

void meet(Definition& definition, const Survey& survey, const std::string& collider,
          const std::vector<std::string>& grounds) {
    const Figure* body = survey.figure(collider);
    if (body != nullptr ? body->isObstacle : survey.station(collider)->fixed) {
        return;
    }
    Piece* contact = findPiece(definition.machine, {Sort::part, groundContactOf(survey, collider)});
    std::vector<std::string> between = contact != nullptr ? contact->words("between") : std::vector{collider};
    for (const std::string& name : grounds) {
        const Figure& ground = *survey.figure(name);
        const auto isPinnedThere = [&](std::size_t i) {
            const Station& point = survey.stations[i];
            return point.fixed && (ground.nearestEdgePoint(point.at) - point.at).norm() < 1e-9;
        };
        if (std::ranges::count(between, name) == 0 &&
            (body == nullptr || (!liesAcross(*body, ground) && std::ranges::none_of(body->points, isPinnedThere)))) {
            between.push_back(name);
        }
    }
    if (contact != nullptr) {
        contact->setList("between", between);
    } else if (between.size() > 1) {
        const Piece made = Piece{freshName(definition, collider + "_on_ground", true)}
                               .set("kind", "contact")
                               .setList("between", between);
        definition.machine.parts.push_back(made);
        if (body != nullptr) {
            definition.machine.parts.back().set("friction", "0.3");
        }
    }
}

std::vector<std::string> groundsOf(const Survey& survey) {
    std::vector<std::string> grounds;
    for (const Figure& part : survey.figures) {
        grounds.insert(grounds.end(), part.isObstacle ? 1 : 0, part.name);
    }
    return grounds;
}

}  // namespace

bool hasGround(const Survey& survey) {
    return !groundsOf(survey).empty();
}

std::string groundContactOf(const Survey& survey, const std::string& collider) {
    const auto isGround = [&](const std::string& name) {
        return survey.figure(name) != nullptr && survey.figure(name)->isObstacle;
    };
    for (const Piece& part : survey.definition.machine.parts) {
        std::vector<std::string> others = part.words("between");
        if (std::erase(others, collider) > 0 && !isGround(collider) && std::ranges::all_of(others, isGround)) {
            return part.name;
        }
    }
    return "";
}

void meetGround(Definition& definition, const Constants& constants, const std::vector<std::string>& colliders) {
    const Survey survey(definition, constants);
    for (const std::string& collider : colliders) {
        meet(definition, survey, collider, groundsOf(survey));
    }
}

void meetNewGround(Definition& definition, const Constants& constants, const std::vector<std::string>& grounds) {
    const Survey survey(definition, constants);
    const auto consider = [&](const std::string& name, bool isSolid) {
        if (isSolid && (groundsOf(survey).size() == grounds.size() || !groundContactOf(survey, name).empty())) {
            meet(definition, survey, name, grounds);
        }
    };
    std::ranges::for_each(survey.figures, [&](const Figure& part) { consider(part.name, part.isBody()); });
    for (const Station& point : survey.stations) {
        consider(point.name, point.hasMass && std::ranges::none_of(point.parts, [&](std::size_t i) {
                                 return survey.figures[i].isBody();
                             }));
    }
}

Thing addContact(Definition& definition, const Survey& survey, const Selection& selection) {
    std::vector<std::string> between;
    for (const auto& [sort, name] : selection) {
        const bool isParticle = sort == Sort::point && survey.station(name)->hasMass;
        between.insert(between.end(), isParticle || (sort == Sort::part && survey.figure(name)->isBody()) ? 1 : 0,
                       name);
    }
    if (between.size() < 2) {
        throw InputError(KL_TEXT("only bodies and masses collide. Select two or more of them"));
    }
    const std::string name = freshName(definition, "contact");
    definition.machine.parts.push_back(Piece{name}.set("kind", "contact").setList("between", between));
    return {Sort::part, name};
}

}  // namespace kinelab::editing
