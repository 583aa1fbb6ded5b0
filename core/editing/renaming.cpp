#include "core/editing/renaming.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/formula/words.h"
#include "core/planar/build/terms.h"

namespace kinelab::editing {
namespace {

Value renamedValue(const Renaming& renaming, const Value& value) {
    const auto* tie = std::get_if<Formula>(&value);
    return tie != nullptr ? Formula(renaming.text(tie->text())) : value;
}

void moveExperiment(const Renaming& renaming, const Scenario& scenario, Experiment& experiment) {
    Experiment moved(scenario);
    for (std::size_t i = 0; i < experiment.values.size(); ++i) {
        const Parameter& old = experiment.scenario->parameters[i];
        const Value value = renamedValue(renaming, experiment.values[i]);
        if (const auto place = findNamed(scenario.parameters, renaming.name(old.name));
            place && scenario.parameters[*place].unit.si == old.unit.si && scenario.parameters[*place].allows(value)) {
            moved.values[*place] = value;
        }
    }
    moved.drags = experiment.drags;
    for (Drag& drag : moved.drags) {
        drag.point = renaming.of == Renaming::Of::piece && drag.point == renaming.from ? renaming.to : drag.point;
    }
    experiment = moved;
}

}  // namespace

std::string Renaming::name(const std::string& old) const {
    if (of == Of::piece && ownerOf(old) == from) {
        return to + old.substr(from.size());
    }
    return of == Of::entry && old == from ? to : old;
}

std::string Renaming::text(std::string_view formula) const {
    if (isPlain(std::string(formula))) {
        return std::string(formula);
    }
    std::string changed;
    while (!formula.empty()) {
        const auto number = numberAt(formula);
        const std::string word(
            formula.substr(0, number ? number->length : std::max<std::size_t>(nameAt(formula).size(), 1)));
        changed += number ? word : name(word);
        formula.remove_prefix(word.size());
    }
    return changed;
}

void Renaming::applyTo(Piece& piece, Sort sort) const {
    for (Entry& entry : piece.entries) {
        const Meaning meaning = meaningOf(piece, sort, entry);
        for (std::string& word : entry.words) {
            if (meaning == Meaning::formula) {
                word = text(word);
            } else if (word == from && ((meaning == Meaning::pieceName && of == Of::piece) ||
                                        (meaning == Meaning::eventName && of == Of::event))) {
                word = to;
            }
        }
    }
}

void Renaming::applyTo(Definition& definition) const {
    for (const Sort sort : allSorts) {
        for (Piece& piece : piecesOf(definition.machine, sort)) {
            piece.name = piece.name == from && of == (sort == Sort::event ? Of::event : Of::piece) ? to : piece.name;
            applyTo(piece, sort);
        }
    }
    std::ranges::for_each(definition.variables, [&](Variable& variable) { variable.name = name(variable.name); });
    for (UserChannel& channel : definition.channels) {
        channel.name = name(channel.name);
        channel.formula = Formula(text(channel.formula.text()));
    }
    for (UserResult& result : definition.results) {
        result.name = name(result.name);
        result.formula = Formula(text(result.formula.text()));
        for (std::optional<RunMoment>* moment : {&result.from, &result.to, &result.at}) {
            *moment = of == Of::event && *moment == RunMoment(from) ? RunMoment(to) : *moment;
        }
    }
}

Document Renaming::moved(const Scenario& scenario, Document document) const {
    const auto follow = [&](std::string& old) { old = name(old); };
    const ScenarioPtr before = document.experiment.scenario;
    moveExperiment(*this, scenario, document.experiment);
    std::ranges::for_each(document.pins, [&](Pin& pin) { moveExperiment(*this, scenario, pin); });
    std::erase_if(document.data, [&](const Measurement& data) {
        const auto channel = findNamed(scenario.channels, name(data.channel));
        return !channel ||
               scenario.channels[*channel].unit.si != before->channels[before->channelIndex(data.channel)].unit.si;
    });
    std::ranges::for_each(document.data, follow, &Measurement::channel);
    for (std::vector<TrialColumn>* columns :
         {&document.trials.given, &document.trials.measured, &document.trials.sigmas}) {
        std::ranges::for_each(*columns, follow, &TrialColumn::name);
    }
    std::ranges::for_each(document.report.estimates, follow, &FittedValue::name);
    std::ranges::for_each(document.lesson.sliders, follow);
    if (document.cursors) {
        follow(document.cursors->channel);
    }
    for (StudyPanel& panel : document.study.panels) {
        std::ranges::for_each(std::array{&panel.result, &panel.channel, &panel.overlay},
                              [&](std::string* old) { follow(*old); });
        std::ranges::for_each(panel.axes, follow, &Axis::name);
        for (Setting& setting : panel.settings) {
            setting = {name(setting.name), renamedValue(*this, setting.value)};
        }
    }
    Search& search = document.search;
    follow(search.result);
    std::ranges::for_each(search.ranges, follow, &SearchRange::name);
    std::ranges::for_each(search.targets, follow, &Target::result);
    for (Requirement& limit : search.requirements) {
        limit = {text(limit.result), limit.atMost, limit.limit, text(limit.against)};
    }
    std::ranges::for_each(search.builds.tolerances, follow, &Tolerance::name);
    std::ranges::for_each(document.scatter.tolerances, follow, &Tolerance::name);
    return movedTo(scenario, std::move(document));
}

Renaming renamingOf(const Machine& machine, const Thing& thing, const std::string& to) {
    Machine renamed = machine;
    findPiece(renamed, thing)->name = to;
    const planar::TermReader namesAreSound(renamed);
    return {thing.sort == Sort::event ? Renaming::Of::event : Renaming::Of::piece, thing.name, to};
}

}  // namespace kinelab::editing
