#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "core/model/drag.h"
#include "core/model/layer.h"
#include "core/model/parameter.h"

namespace kinelab {

/// The charts' palette, which suits color-blind readers. `ink` is the text color.
enum class Hue { blue, orange, green, purple, sky, red, yellow, gray, ink };

enum class Stroke { normal, bold, faint, dashed };

/// A quantity that changes in time.
struct Channel {
    std::string name;
    Message label;
    Message fullLabel;  ///< if `label` needs its chart's title to make sense: "Total energy" for "Total"
    Unit unit = units::none;
    Hue hue = Hue::blue;
    Stroke stroke = Stroke::normal;
    /// Only for drawing: it is left out of CSV, JSON and `describe`. A faint one is left out of legends too.
    bool drawnOnly = false;
    Layer layer = Layer::always;
    Message help;
    std::size_t part = 0;  ///< the one of the NumberedParts that it belongs to, from 1; 0 for none
};

/// A number that describes a whole run.
struct Result {
    std::string name;
    Message label;
    Unit unit = units::none;
    Message help;
    Message fullLabel;  ///< if `label` needs its value beside it to make sense: "Release time" for "Release"
};

struct Preset {
    std::string name;
    Message title;
    Message lookFor;                ///< one line on what to look for
    std::vector<Setting> settings;  ///< what differs from the defaults
};

/// Channels of one unit against time.
struct Chart {
    std::string name;
    Message title;
    std::vector<std::string> channels;
    bool shownAtFirst = false;
    bool fromStart = false;  ///< each channel less its first value
    bool downward = false;   ///< values grow down the page, as depths do
};

/// A direction from which the 2D view looks. The first also tells the 3D view which way is up.
struct Projection {
    std::string name = "side";  ///< in files
    Message label = KL_TEXT("Side");
    Position right{1, 0, 0};
    Position up{0, 1, 0};
};

/// The path of a point, drawn from the recorded channels.
struct Trail {
    std::string x;  ///< a channel's name; empty for 0
    std::string y;
    std::string z;
    double seconds = std::numeric_limits<double>::infinity();  ///< how far back it reaches
};

/// Like parts whose number is a parameter, such as a tower's wheels. Each may have parameters and channels of its own,
/// which the description lists last, part by part, for as many as there can be. A run has only those that exist.
struct NumberedParts {
    std::string countedBy;    ///< the parameter; empty if the scenario has no such parts
    Message noun;             ///< "Wheel"
    Message heading;          ///< "Single wheels"
    std::size_t offered = 0;  ///< how many appear in lists that do not follow the number
    bool onRequest = false;   ///< CSV and JSON leave their channels out unless asked
};

/// Everything about a scenario that does not depend on its values. Its help is `docs/models/NAME.md`.
struct Description {
    std::string name;
    Message title;
    Message shortTitle;  ///< a word, for its tile in the picker
    Message summary;     ///< one sentence
    std::vector<Parameter> parameters;
    std::vector<Channel> channels;  ///< Scenario appends the energies
    std::vector<Result> results;    ///< most telling first; Scenario appends `energy_error`
    std::vector<Option> events;
    std::vector<Option> outcomes;  ///< besides `completed` and `diverged`
    std::vector<Preset> presets;   ///< one of them has no settings: the defaults
    std::vector<Chart> charts;     ///< Scenario adds `energy` and `energy_change`, unless they are given
    NumberedParts parts;
    std::vector<std::string> likelyUnknowns;  ///< the parameters that people most often fit
    std::string presetAtFirst;                ///< what the window shows on a first visit, if not the defaults
    /// If the run has this event, the charts open on the time up to it.
    std::string chartsOpenUntil;
    std::vector<Projection> projections{{}};
    std::vector<Trail> trails;
    std::vector<Layer> layers;         ///< those that its scenes and charts use
    std::vector<Layer> layersAtFirst;  ///< those that are on until the user chooses
    double portraitTime = 0;           ///< the moment of the default run that the picker shows, in s
    bool hasDrawing = false;           ///< its models give a Drawing
    /// The same machine as a mechanism's `[points]`, `[parts]`, `[events]` and `[results]`, in terms of the parameters.
    /// It is told which are `auto`. Null if there is no such mechanism.
    std::string (*asParts)(const std::vector<std::string>& automatic) = nullptr;
    /// Why a user's machine is not sound yet. It then has only its names, so that it can be edited and saved.
    std::optional<InputError> fault;
};

}  // namespace kinelab
