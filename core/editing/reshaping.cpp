#include "core/editing/reshaping.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/definition/extension.h"
#include "core/editing/placement.h"
#include "core/editing/renaming.h"

namespace kinelab::editing {
namespace {

/// The points and bodies that a part acts on.
std::vector<std::string> membersOf(const Piece& part) {
    std::vector<std::string> names;
    for (const Entry& entry : part.entries) {
        if (meaningOf(part, Sort::part, entry) == Meaning::pieceName) {
            names.insert(names.end(), entry.words.begin(), entry.words.end());
        }
    }
    return names;
}

class Remover {
public:
    Remover(Definition& definition, const Survey& survey, Selection selection)
        : definition_(definition), machine_(definition.machine), survey_(survey), gone_(std::move(selection)) {}

    void run() {
        for (std::size_t count = 0; std::exchange(count, gone_.size()) < gone_.size();) {
            for (const Sort sort : allSorts) {
                for (Piece& piece : piecesOf(machine_, sort)) {
                    if (!gone_.contains({sort, piece.name}) && !survives(piece, sort)) {
                        gone_.insert({sort, piece.name});
                    }
                }
            }
            removeOrphans();
        }
        for (const Sort sort : allSorts) {
            std::erase_if(piecesOf(machine_, sort),
                          [&](const Piece& piece) { return gone_.contains({sort, piece.name}); });
        }
        std::erase_if(definition_.results, [&](const UserResult& result) {
            return std::ranges::any_of(std::array{result.from, result.to, result.at},
                                       [&](const std::optional<RunMoment>& moment) {
                                           return moment && std::holds_alternative<std::string>(*moment) &&
                                                  gone_.contains({Sort::event, std::get<std::string>(*moment)});
                                       });
        });
    }

private:
    bool isGone(const std::string& name) const {
        return gone_.contains({Sort::point, name}) || gone_.contains({Sort::part, name});
    }

    /// Mends the piece, and says whether enough of it is left.
    bool survives(Piece& piece, Sort sort) {
        if (sort == Sort::point &&
            std::ranges::any_of(placersOf(piece), [&](const std::string& name) { return isGone(name); })) {
            placeAt(piece, survey_.station(piece.name)->at);
        }
        bool whole = true;
        for (Entry& entry : piece.entries) {
            const Meaning meaning = meaningOf(piece, sort, entry);
            if (meaning == Meaning::other || !mend(entry, meaning)) {
                continue;
            }
            const std::vector<planar::Key>& keys = keysOf(piece, sort);
            const planar::Key& key = keys[findNamed(keys, entry.key).value()];
            const std::size_t least = key.name == "points" && piece.find("radius") == nullptr ? 2 : key.least;
            if (entry.words.size() < least) {
                whole = whole && !key.required;
                entry.words.clear();
            }
        }
        std::erase_if(piece.entries, [](const Entry& entry) { return entry.words.empty(); });
        const auto moves = [&](const std::string& name) {
            return survey_.figure(name) == nullptr || !survey_.figure(name)->isObstacle;
        };
        return whole && (piece.find("between") == nullptr || std::ranges::any_of(piece.words("between"), moves));
    }

    /// Says whether it lost words.
    bool mend(Entry& entry, Meaning meaning) const {
        const auto usesWhatIsGone = [&](const std::string& word) {
            return std::ranges::any_of(namesIn(word), [&](const std::string& name) { return isGone(ownerOf(name)); });
        };
        for (std::string& word : entry.words) {
            const auto number = meaning == Meaning::formula && entry.key != "when" && usesWhatIsGone(word)
                                    ? survey_.number(word, units::none)
                                    : std::nullopt;
            word = number ? tidy(*number) : word;
        }
        return std::erase_if(entry.words, [&](const std::string& word) {
                   return meaning == Meaning::formula
                              ? usesWhatIsGone(word)
                              : (meaning == Meaning::eventName ? gone_.contains({Sort::event, word}) : isGone(word));
               }) > 0;
    }

    void removeOrphans() {
        std::set<std::string> freed;
        std::set<std::string> used;
        for (const Piece& part : survey_.definition.machine.parts) {
            const std::vector<std::string> members =
                part.word("kind") == "contact" ? std::vector<std::string>() : membersOf(part);
            const bool onlyPushes = part.word("kind") == "force" || part.word("kind") == "drag";
            for (const std::string& name : members) {
                const bool standsAlone =
                    onlyPushes && survey_.station(name) != nullptr && survey_.station(name)->hasMass;
                (isGone(part.name) && !standsAlone ? freed : used).insert(name);
            }
        }
        for (const std::string& name : freed) {
            if (!used.contains(name) && survey_.station(name) != nullptr) {
                gone_.insert({Sort::point, name});
            }
        }
    }

    Definition& definition_;
    Machine& machine_;
    const Survey& survey_;
    Selection gone_;
};

std::string stemOf(const std::string& name) {
    return name.substr(0, name.find_last_not_of("0123456789") + 1);
}

}  // namespace

void remove(Definition& definition, const Survey& survey, const Selection& selection) {
    Remover(definition, survey, selection).run();
}

Selection duplicate(Definition& definition, const Survey& survey, const Selection& selection, const Vec2& shift) {
    Machine& machine = definition.machine;
    std::set<std::string> copied = survey.pointsOf(selection);
    const auto isCopied = [&](const std::string& name) { return copied.contains(name); };
    std::ranges::for_each(
        selection, [&](const Thing& thing) { thing.sort == Sort::part ? void(copied.insert(thing.name)) : void(); });
    // A copy collides with the ground, and keeps its motor, as its original does.
    for (const Piece& part : machine.parts) {
        const std::vector<std::string> members = membersOf(part);
        const auto staysOrGoes = [&](const std::string& name) {
            return isCopied(name) || (survey.figure(name) != nullptr && survey.figure(name)->isObstacle);
        };
        if ((part.word("kind") == "contact" || part.word("kind") == "hinge") &&
            std::ranges::any_of(members, isCopied) && std::ranges::all_of(members, staysOrGoes)) {
            copied.insert(part.name);
        }
    }
    Selection made;
    std::vector<Renaming> renamings;
    for (const Sort sort : {Sort::point, Sort::part}) {
        for (Piece piece : piecesOf(survey.definition.machine, sort)) {
            if (!isCopied(piece.name)) {
                continue;
            }
            if (sort == Sort::point &&
                (piece.find("from") == nullptr || !std::ranges::all_of(placersOf(piece), isCopied))) {
                placeAt(piece, survey.station(piece.name)->at + shift);
            }
            piece.name =
                renamings.emplace_back(Renaming{.from = piece.name, .to = freshName(definition, stemOf(piece.name))})
                    .to;
            made.insert({sort, piece.name});
            piecesOf(machine, sort).push_back(piece);
        }
    }
    for (const Thing& thing : made) {
        std::ranges::for_each(
            renamings, [&](const Renaming& renaming) { renaming.applyTo(*findPiece(machine, thing), thing.sort); });
    }
    std::erase_if(made, [&](const Thing& thing) {
        return !selection.contains({thing.sort, std::ranges::find(renamings, thing.name, &Renaming::to)->from});
    });
    return made;
}

bool merge(Definition& definition, const Survey& survey, const std::string& point, const std::string& into) {
    Machine& machine = definition.machine;
    const std::vector<std::size_t>& own = survey.station(point)->parts;
    if (std::ranges::find_first_of(own, survey.station(into)->parts) != own.end()) {
        return false;
    }
    Piece& kept = *findPiece(machine, {Sort::point, into});
    if (followsFrom(machine, into, point)) {
        placeAt(kept, survey.station(into)->at);
    }
    for (const Entry& entry : findPiece(machine, {Sort::point, point})->entries) {
        if (!isPlacingKey(entry.key) && kept.find(entry.key) == nullptr) {
            kept.put(entry);
        }
    }
    std::erase_if(machine.points, [&](const Piece& piece) { return piece.name == point; });
    Renaming{.from = point, .to = into}.applyTo(definition);
    return true;
}

void unpin(Definition& definition, const Survey& survey, const std::string& point) {
    const Station& pin = *survey.station(point);
    for (std::size_t i = 1; i < pin.parts.size(); ++i) {
        Piece own{freshName(definition, stemOf(point))};
        placeAt(own, pin.at);
        if (survey.figures[pin.parts[i]].isObstacle) {
            own.set("fixed", "true");
        } else if (!survey.figures[pin.parts[i]].isBody()) {
            own.set("mass", "1");
        }
        Renaming{.from = point, .to = own.name}.applyTo(definition.machine.parts[pin.parts[i]], Sort::part);
        definition.machine.points.push_back(own);
    }
}

ScenarioPtr compileWhatFits(const Scenario& scenario, Definition definition, std::vector<std::string>& dropped) {
    try {
        return compile(scenario, definition);
    } catch (const InputError&) {
        Definition bare = definition;
        bare.channels.clear();
        bare.results.clear();
        std::vector<std::string> known = namesForChannels(*compile(scenario, bare));
        known.emplace_back("energy_error");
        for (std::size_t count = SIZE_MAX; std::exchange(count, dropped.size()) != dropped.size();) {
            const std::vector<std::string> own = definition.names();
            const auto isLost = [&](const auto& entry) {
                const bool lost = std::ranges::any_of(entry.formula.uses(), [&](const Formula::Use& use) {
                    return std::ranges::count(known, use.name) + std::ranges::count(own, use.name) == 0;
                });
                dropped.insert(dropped.end(), lost ? 1 : 0, entry.name);
                return lost;
            };
            std::erase_if(definition.channels, isLost);
            std::erase_if(definition.results, isLost);
        }
        return compile(scenario, definition);
    }
}

}  // namespace kinelab::editing
