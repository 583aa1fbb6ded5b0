#include "ui/studies/standalone_label.h"

#include "core/model/text.h"
#include "ui/style/text.h"

namespace kinelab::ui {

QString standaloneLabel(const Parameter& parameter) {
    return translated(completedLabel(parameter.label, parameter.name));
}

QString standaloneLabel(const Result& result) {
    return translated(completedLabel(result.label, result.name));
}

QString standaloneLabel(const Channel& channel, const Description& scenario) {
    const std::string label = lowerCase(channel.label);
    if (channel.name == "energy_" + label) {
        return translated(channel.label + " energy");
    }
    // A component, such as "Along x" beside its vector.
    for (const Channel& whole : scenario.channels) {
        if (channel.name.starts_with(whole.name + "_") && label.find(lowerCase(whole.label)) == std::string::npos) {
            return translated(whole.label + " " + label);
        }
    }
    return translated(completedLabel(channel.label, channel.name));
}

}  // namespace kinelab::ui
